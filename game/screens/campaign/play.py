"""The Campaign's screen. Which HUD it shows follows the phase of the run."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from components.campaign.actions import Choose, Claim, Deed, March, Proceed, Travel
from components.campaign.events import Arrived
from components.campaign.records import Report
from components.campaign.view import CampaignView, Focus
from components.hex_battle.view import Aim, Forecast, HexView
from components.selection import Tap
from game.hud.layout import START, Anchor, Column, Stack, Widget
from game.hud.room import Room
from game.locale import _
from game.match.seat import Seat
from game.screens.base import common
from game.screens.base.lesson import Lesson
from game.screens.campaign import narration
from game.screens.campaign.chronicle import locks
from game.screens.campaign.chronicle.book import chronicle_button
from game.screens.campaign.fight_words import omen_text
from game.screens.campaign.homecoming import Homecoming
from game.screens.campaign.in_force import in_force
from game.screens.campaign.mirror import CampaignMirror
from game.screens.campaign.muster import Muster
from game.screens.campaign.road_hud import RoadHud
from game.screens.campaign.stories.ending_sheet import EndingSheet
from game.screens.campaign.stories.teller import Teller
from game.screens.campaign.visit import Visit
from game.screens.hex_battle.account.sheet import AccountSheet
from game.screens.hex_battle.panels.battle_hud import BattleHud
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.panels.side_panels import MARGIN
from game.screens.hex_battle.panels.standing_rules import Standing
from game.shell.shell import Shell
from systems.campaign.fighting import dressings_hold


class CampaignScreen(BattleCommands[CampaignView]):
    mirror: CampaignMirror

    def __init__(self, shell: Shell, seats: Sequence[Seat], lesson: Lesson | None) -> None:
        super().__init__(shell, seats, lesson)
        self._battle_hud, self._account = BattleHud(self), AccountSheet(self)
        self._muster = Muster(shell, self.view) if self.view.phase == "muster" else None
        self._just_arrived = False
        self._homecoming, self._teller, self._ending = Homecoming(self), Teller(self), EndingSheet(shell)

    def make_mirror(self) -> CampaignMirror:
        return CampaignMirror(self.shell)

    def battle_in(self, view: CampaignView) -> HexView | None:
        return view.battle

    @property
    def aim(self) -> Aim:
        aim: Aim = self.seat.choice.aim
        return aim

    @property
    def shown_choice(self) -> Focus:
        focus: Focus = self.seat.choice
        return replace(focus, aim=self.shown_aim)

    @property
    def offers_hint(self) -> bool:
        return self.view.phase in ("road", "deploy", "battle", "report")

    @property
    def offers_threats(self) -> bool:
        return self.battle is not None

    def explain(self, refusal: str) -> str:
        return super().explain(refusal) if self.battle else _(narration.REFUSALS[refusal])

    def describe_hint(self, action: Any) -> str:
        if isinstance(action, Travel):
            return f"{_('Travel')} · {narration.stop_title(next(it for it in self.view.road if it.id == action.to))}"
        if isinstance(action, Claim | Choose | Proceed):
            return narration.choice_text(action, self.view)
        return (
            narration.advice(action, self.view.content)
            if isinstance(action, Deed | March)
            else super().describe_hint(action)
        )

    def standing_rules(self, battle: HexView) -> list[Standing]:
        return in_force(self.view, battle)

    def about_the_battle(self) -> tuple[str, str]:
        here, omens = self.view.here, self.view.content.lore.omens
        if not (here and here.fight):
            return "", ""
        omen = omen_text(omens[here.fight.omen]) if here.fight.omen else ""
        return here.title, f"{_(here.description)} {omen}".strip()

    def caveat(self, outcome: Forecast) -> str:
        squad = {it.name for it in self.view.squad}
        mends = any(it.unit in squad and max(it.life_change, it.armor_change) > 0 for it in outcome.fates)
        text = _("Half the foes have fallen: what is regained now lasts only for this battle.")
        return text if mends and not dressings_hold(self.view) else ""

    def send(self, tap: Tap) -> None:
        if self._teller.holds_back(tap):
            return
        super().send(tap)
        if self.view.phase == "deploy":
            self.onlooker.cell = tap.cell

    def visit(self) -> None:
        if self.view.tale:
            self._teller.tell()
        else:
            self.shell.open_dialog(Visit(self))

    def animate(self, events: Sequence[Any], before: CampaignView, after: CampaignView) -> None:
        if any(isinstance(event, Arrived) for event in events):
            self.mirror.browsed, self._just_arrived = None, not (self.lesson or after.tale or after.phase == "deploy")
        if before.phase != after.phase:
            self.onlooker.look_away()
            # Another screen comes up under the finger.
            self.shell.input.hold(0.35)
        super().animate(events, before, after)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._just_arrived and not self.flow.playing:
            self._just_arrived = False
            if self.view.phase == "road":
                self.visit()
        if not self.flow.playing:
            self._homecoming.carry_on()
            self._teller.carry_on()

    def compose(self, room: Room) -> Widget:
        view = self.view
        if view.battle:
            return self._battle_hud.compose(room, view.battle)
        if view.phase in ("road", "deploy"):
            return RoadHud(self, self.mirror, self.visit).compose(room)
        menu = Anchor(common.menu_button(self.shell), START, START)
        if view.phase == "muster" and self._muster:
            return self._muster.compose(view, room, self.flow.act, menu)
        banner = self.lesson.banner() if self.lesson else None
        return Column([menu, Stack([Stack(id="board"), self._sheet(room)], grow=1), banner], pad=MARGIN)

    def _sheet(self, room: Room) -> Widget:
        view = self.view
        if view.phase == "report" and view.report:
            return self._homecoming.compose(view.report, self._told(view.report), room)
        news, book = locks.announcement(self._unlocked), chronicle_button(self.shell, quiet=True)
        return self._ending.compose(view, room, lambda: self._told(view.report) if view.report else None, news, [book])

    @cached_property
    def _unlocked(self) -> list[str]:
        return locks.just_opened(self.shell.navigator)

    def _told(self, report: Report) -> Widget:
        return self._account.in_brief("blue" if report.won else "red")
