"""Lays out the campaign between battles: on the road, and while the squad is being placed."""

from collections.abc import Callable
from functools import partial

from components.campaign import actions
from components.campaign.road import Stop
from components.campaign.view import CampaignView
from game.hud import icons, theme
from game.hud.layout import CENTRE, Column, Flow, Row, Stack, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading, panel
from game.locale import _
from game.screens.base import common
from game.screens.campaign import narration, road_scene, wares
from game.screens.campaign.deal import Choice, Deal
from game.screens.campaign.facts import stop_facts
from game.screens.campaign.mirror import CampaignMirror
from game.screens.campaign.roster import member_tile, purse
from game.screens.campaign.squad_sheet import SquadSheet
from game.screens.hex_battle import emblems
from game.screens.hex_battle.panels import cards
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.panels.side_panels import MARGIN

_SIDEBAR = 300


class RoadHud:
    def __init__(self, screen: BattleCommands[CampaignView], mirror: CampaignMirror, visit: Callable[[], None]) -> None:
        self._mirror, self._visit = mirror, visit
        self._screen, self._view, self._shell = screen, screen.view, screen.shell

    def compose(self, room: Room) -> Widget:
        screen, placing = self._screen, self._view.phase == "deploy"
        tools = Row([common.menu_button(self._shell), common.undo_button(screen)], gap=6, width=_SIDEBAR)
        title = heading(_("Place the squad"), id="title", align=CENTRE) if placing else self._region()
        board, banner = Stack(id="board", grow=1), screen.lesson.banner() if screen.lesson else None
        side, onward = self._placing() if placing else self._travelling()
        if room.portrait:
            top = Row([tools, space(), purse(self._view)], align=CENTRE)
            side.grow = 1
            foot = Row([side, Column([*self._care(), space(), *onward], width=230)], height=330)
            return Column([top, title, board, banner, foot, Flow(self._tiles(), gap=5)], pad=MARGIN)
        title.grow = 1
        left = Column([tools, side, space(), *onward], width=_SIDEBAR)
        right = Column([Row([title, purse(self._view)], align=CENTRE), board, banner], grow=1, width=0)
        foot = Row([*self._tiles(), space(), *self._care()], gap=5)
        return Column([Row([left, right], grow=1), foot], pad=MARGIN)

    def _tiles(self) -> list[Widget]:
        return [member_tile(self._view, it, partial(self._open_squad, it.name)) for it in self._view.squad]

    def _open_squad(self, name: str) -> None:
        self._shell.open_dialog(SquadSheet(self._screen, name))

    def _care(self) -> list[Widget]:
        def button(id: str, text: str, deed: actions.Deed) -> Widget:
            def consider() -> None:
                if self._screen.lesson:
                    self._screen.flow.act(deed)
                else:
                    card = wares.care_card(isinstance(deed, actions.Heal), self._view.content)
                    self._shell.open_dialog(Deal(self._screen, text, [Choice(deed)], [card]))

            return Button(
                id, text, consider, small=True, icon=emblems.heart if id == "heal_all" else emblems.breastplate
            )

        return [
            button("heal_all", _("Heal all"), actions.Heal()),
            button("repair_all", _("Repair all"), actions.Repair()),
        ]

    def _region(self) -> Widget:
        mirror, regions = self._mirror, road_scene.regions_of(self._view)
        index = regions.index(mirror.region(self._view))

        def arrow(id: str, by: int) -> Widget:
            there = regions[(index + by) % len(regions)]
            icon, able = icons.left if by < 0 else icons.right, 0 <= index + by < len(regions)
            return Button(
                id, "", partial(setattr, mirror, "browsed", there), enabled=able, style="quiet", small=True, icon=icon
            )

        name = heading(_(self._view.content.lore.regions[regions[index]].title), 24, id="title", align=CENTRE)
        return Row([arrow("region_previous", -1), name, arrow("region_next", 1)], gap=14, align=CENTRE, justify=CENTRE)

    def _travelling(self) -> tuple[Widget, list[Widget | None]]:
        screen, view, here = self._screen, self._view, self._view.here
        picked = road_scene.stop_named(view, screen.seat.choice.stop)
        stop = here if here and picked and picked.id == here.id else picked
        buttons: list[Widget | None] = [
            Button("visit", _(narration.WAYS_BACK[here.kind]), self._visit, small=True, enabled=not screen.flow.playing)
            if here and not here.fight
            else None,
            self._go(stop) if stop and stop.id in view.ahead else None,
        ]
        if stop:
            return panel(stop_facts(stop, view.content), id="stop", gap=3), buttons
        region = view.content.lore.regions[self._mirror.region(view)]
        prompt = Label(
            _("Tap a stop to see what it holds. The ringed ones are a day's march away."), colour=theme.CREAM, id="help"
        )
        return panel([Label(_(region.description), theme.SMALL), prompt], id="stop", gap=8), buttons

    def _go(self, stop: Stop) -> Widget:
        return Button(
            "travel", _("Travel"), partial(self._screen.flow.act, actions.Travel(stop.id)), style="primary", key="e"
        )

    def _placing(self) -> tuple[Widget, list[Widget | None]]:
        screen, view = self._screen, self._view
        assert view.battlefield and view.here
        fight = Button(
            "fight", _("Fight"), partial(screen.flow.act, actions.Engage()), style="primary", icon=icons.blade, key="e"
        )
        prompt = Label(_("Tap one of your units, then a lit hex."), theme.SMALL, theme.CREAM, id="help")
        unit = next((it for it in view.battlefield.units if it.name == screen.aim.inspected), None)
        card = cards.unit_card(self._shell, unit, advanced=False) if unit else None
        facts = card or stop_facts(view.here, view.content)
        return panel([*facts, prompt], id="stop", gap=3), [fight]
