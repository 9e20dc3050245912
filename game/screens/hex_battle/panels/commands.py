"""Commanding a battle, in a Hex Battle or in a campaign: taps, hovering, held keys and Auto."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from components.core import Cell
from components.hex_battle.actions import Cast, Drink, HexAction, Move
from components.hex_battle.state import Stance, Unit
from components.hex_battle.view import Aim, Forecast, HexView
from components.selection import Tap
from game.hud import theme
from game.hud.layout import Widget
from game.locale import _
from game.match.seat import Seat
from game.scene import marks
from game.screens.base.lesson import Lesson
from game.screens.base.play_screen import PlayScreen
from game.screens.base.trial import Drop, Trial, Way
from game.screens.hex_battle import dragging
from game.screens.hex_battle.onlooker import Onlooker
from game.screens.hex_battle.panels import inspecting
from game.screens.hex_battle.panels.action_bar import STANCE_KEYS
from game.screens.hex_battle.panels.hex_notes import explanation
from game.screens.hex_battle.panels.standing_rules import Standing, of_sides
from game.screens.hex_battle.threats.arrows import show_hint, struck_by
from game.screens.hex_battle.threats.threat_layer import ThreatLayer, enemy_in_question, hide_threats
from game.screens.hex_battle.threats.threat_survey import ThreatSurvey
from game.screens.hex_battle.wording import narration
from game.shell.shell import Shell
from game.shell.tip import Facts
from systems.hex_battle.field import Field
from systems.hex_battle.legal import checked, own_active
from systems.hex_battle.stances import STANCES
from systems.hex_battle.tapping import taps
from systems.hex_battle.tapping.turn_end import closing_stance
from systems.refusal import Refused
from systems.rules import ViewT

HOLD_SECONDS = 0.6
_range_mark = partial(marks.wash, colour=theme.SILVER, strength=0.45)


class BattleCommands(PlayScreen[ViewT]):
    never_held = ("menu", "auto")

    def __init__(self, shell: Shell, seats: Sequence[Seat], lesson: Lesson | None) -> None:
        self.hovered_slot: int | None = None
        self.held: tuple[Stance, float] | None = None
        self.threat_layer = ThreatLayer()
        self.onlooker = Onlooker()
        self._closing: tuple[HexView, Stance | None] | None = None
        self._lacking: tuple[HexView, int, bool] | None = None
        self._tipped: str | None = None
        self._held_at = self._inputs_seen = 0
        self._hovered_cell: Cell | None = None
        self._hovered_card: str | None = None
        super().__init__(shell, seats, lesson)

    @abstractmethod
    def battle_in(self, view: ViewT) -> HexView | None: ...

    @property
    @abstractmethod
    def aim(self) -> Aim:
        """What the seat has aimed, without what the pointer is over."""

    @property
    def battle(self) -> HexView | None:
        return self.battle_in(self.view)

    @property
    def commanded(self) -> Unit | None:
        """The active unit, while it waits for the player."""
        return own_active(self.battle) if self._waits and self.battle else None

    @property
    def _waits(self) -> bool:
        return self.flow.my_turn and not self.flow.playing and not self.flow.auto

    @property
    def closing(self) -> Stance | None:
        """How one tap would end the turn. It asks for the threats, so it is worked out once for each view."""
        if not (self.commanded and self.battle) or self.pointer in STANCES.values():  # a lesson wants that very button
            return None
        if self._closing is None or self._closing[0] is not self.battle:
            action = closing_stance(self.battle)
            self._closing = self.battle, STANCES[action] if action else None
        return self._closing[1]

    @property
    def lacks_a_target(self) -> bool:
        """Whether an ability is armed that nothing is lit for. It is worked out once for each view and slot."""
        battle, aim = self.battle, self.aim
        if not (battle and self.commanded and aim.armed and aim.action is None):
            return False
        if self._lacking is None or self._lacking[0] is not battle or self._lacking[1] != aim.slot:
            self._lacking = battle, aim.slot, set(taps.marks(battle, aim).values()) <= {"selected"}
        return self._lacking[2]

    @property
    def in_tip(self) -> str | None:
        """The unit or the slot whose card is up in a tip, so that the panels need not repeat it."""
        return self._tipped if self.shell.notices.has_tip else None

    @property
    def shown_aim(self) -> Aim:
        """The aim with what the pointer is over. Hovering shows what a first tap would, and never counts as one."""
        battle, cell = self.battle, self._hovered_cell
        if self.drop:
            return dragging.aim_in(self.drop.choice)
        aim = self.aim if self.commanded else Aim(self.aim.slot, inspected=self.aim.inspected)
        if battle and cell and self.commanded and aim.action is None:
            aim = replace(aim, action=taps.interpret(battle, aim, Tap(cell)).choice.action)
        under = next((unit.name for unit in battle.units if unit.at == cell), None) if battle else None
        return replace(aim, inspected=self._hovered_card or under or self.onlooker.unit or aim.inspected)

    @property
    def explained(self) -> Cell | None:
        """The hex that was tapped last, if there is anything to say of it."""
        cell = self.onlooker.cell
        return cell if self.battle and cell and explanation(self.battle, cell) else None

    @property
    def only_a_hovered_move(self) -> bool:
        return not self.drop and self.aim.action is None and isinstance(self.shown_aim.action, Move)

    def standing_rules(self, battle: HexView) -> list[Standing]:
        return of_sides(battle)

    def about_the_battle(self) -> tuple[str, str]:
        """Its title and description."""
        return self.shell.navigator.about_the_game()

    def puzzle_panel(self) -> Widget | None:
        """If the battle is a puzzle."""
        return None

    @property
    def puzzle_lost(self) -> bool:
        return False

    def caveat(self, outcome: Forecast) -> str:
        """What the mode around the battle adds to a forecast."""
        return ""

    def explain(self, refusal: str) -> str:
        return _(narration.REFUSALS[refusal])

    def try_drag(self, trial: Trial, way: Way) -> Drop | None:
        return dragging.try_drag(trial, way, self.battle_in(trial.view))

    def about_cell(self, cell: Cell) -> Facts:
        self._tipped = next((it.name for it in self.battle.units if it.at == cell), None) if self.battle else None
        return super().about_cell(cell)

    def about_control(self, id: str) -> Facts:
        kind, _colon, name = id.partition(":")
        self._tipped = name if kind in ("card", "next") else f"slot:{self.aim.slot}" if id == "activate" else id
        return inspecting.about_control(self.shell, self.battle, id, self.aim.slot) if self.battle else ()

    def threats(self) -> Iterable[Cell]:
        """None get the plain mark: the threat layer draws them."""
        return ()

    def toggle_threats(self) -> None:
        super().toggle_threats()
        if self.threats_shown and self.commanded and self.aim.inspected:
            self.use("cancel")  # or they would give way to that unit's reach

    @property
    def survey(self) -> ThreatSurvey | None:
        """The threats that are on show."""
        return survey if (survey := self._survey) and survey.begun else None

    @property
    def _survey(self) -> ThreatSurvey | None:
        """Those that are asked for. They give way to the reach of an enemy that has been tapped for it."""
        battle, unit, aim = self.battle, self.commanded, self.aim
        if not (self.threats_shown and battle and unit) or (aim.action is None and enemy_in_question(battle, aim)):
            return None
        return self.threat_layer.survey(battle, unit, aim)

    def update_stage(self) -> None:
        super().update_stage()
        stage, battle = self.shell.stage, self.battle
        stage.mark_cells("explained", {self.explained: marks.cursor} if self.explained else {}, order=28)
        if battle:
            hint = self.flow.hint if self.commanded and not (self.aim.action or self.drop) else None
            show_hint(stage, battle, hint or self._kept_in(battle))
        in_range: Iterable[Cell] = ()
        if battle and self.lacks_a_target and (unit := self.commanded):
            in_range = Field.of(battle).within(unit.at, unit.profile.abilities[self.aim.slot].range)
        stage.mark_cells("range", dict.fromkeys(in_range, _range_mark), order=12)
        if battle and not (self.flow.playing or self.flow.handing_over):
            self.threat_layer.show(stage, battle, self.shown_aim, self.survey)
        else:
            hide_threats(stage)

    def _kept_in(self, battle: HexView) -> HexAction | None:
        """A kept move may come from a file, and only a legal one has a forecast to draw."""
        with suppress(Refused):
            if isinstance(kept := self.flow.kept, HexAction):
                return checked(battle, kept)
        return None

    def _marks(self) -> Mapping[Cell, str]:
        """The target of a hint is the only one that is framed."""
        found, advised = super()._marks(), struck_by(self.flow.hint)
        return {at: it for at, it in found.items() if it != "attack" or at == advised} if advised else found

    def animate(self, events: Sequence[Any], before: ViewT, after: ViewT) -> None:
        hide_threats(self.shell.stage)  # they would stay behind as the pieces move
        if battle := self.battle_in(before):
            show_hint(self.shell.stage, battle, None)
        super().animate(events, before, after)

    @property
    def busy(self) -> bool:
        return super().busy or self.threat_layer.searching or not (self._survey is None or self._survey.done)

    def announce_hint(self, action: Any) -> None:
        """In a battle the panels tell it: a message over the field would hide the far rank."""
        if self.battle:
            self.onlooker.look_away()
            self.refresh()
        else:
            super().announce_hint(action)

    def describe_hint(self, action: Any) -> str:
        assert self.battle
        return narration.hint(self.battle, action)

    @property
    def hinted_control(self) -> str | None:
        hint: Any = self.flow.hint if self.battle else None
        if isinstance(hint, Cast):
            return f"slot:{hint.slot}"
        return f"item:{hint.item}" if isinstance(hint, Drink) else STANCES.get(hint)

    def hint_cells(self, action: Any) -> Iterable[Cell]:
        return [cell for key in ("to", "via") if (cell := getattr(action, key, None))]

    def allows_auto(self, view: ViewT) -> bool:
        return self.battle_in(view) is not None

    def use(self, control: str) -> None:
        self.send(Tap(control=control))

    def inspect(self, name: str) -> None:
        self._hovered_card = None
        self.send(Tap(control=f"inspect:{name}"))

    def send(self, tap: Tap) -> None:
        self._hovered_cell = self.hovered_slot = None
        self.flow.settle()
        timeline, was_playing = self.shell.stage.timeline, self.flow.playing
        self.onlooker.note(self.battle, tap, heeded=self._waits, armed=self.aim.armed)
        if self.battle and timeline.busy:
            self.flow.catch_up()
        elif not (self.battle and self.flow.auto):
            super().send(tap)
        if self.aim.action or (self.flow.playing and not was_playing):
            self.onlooker.look_away()

    def refuse(self, refusal: str) -> None:
        """An enemy's card, or a hex that explains itself, also says why it is out of reach."""
        if self.battle and (self.explained or self.aim.inspected):
            self.onlooker.refusal = refusal
            self.shell.sound.play("select")
        else:
            super().refuse(refusal)

    def refresh(self) -> None:
        self.onlooker.refusal = None  # it was of the position before
        super().refresh()

    def cover(self) -> None:
        self.onlooker.look_away()
        super().cover()

    def tap(self, cell: Cell | None) -> None:
        self.send(Tap(cell) if cell else Tap(control="cancel"))

    def hover(self, cell: Cell | None) -> None:
        self._hovered_cell = cell
        if self.battle and not self.flow.playing:
            self.shell.refresh()

    def hover_card(self, name: str, entered: bool) -> None:
        self._hovered_card = name if entered else None

    def hover_slot(self, slot: int, entered: bool) -> None:
        self.hovered_slot = slot if entered else None

    def key(self, key: str, down: bool) -> bool:
        if key in STANCE_KEYS and self.battle:
            self.held = (STANCE_KEYS[key], 0) if down and self.commanded and not self.lesson else None
            self._held_at = self.shell.input.count
            self.shell.refresh()
        elif key in ("1", "2", "3", "4", "a") and self.battle:
            if down and not self.lesson:
                self.use("activate" if key == "a" else f"select:{key}")
        elif key == "e" and self.closing:
            if down and not self.lesson:
                self.use("end_turn")
        else:
            return super().key(key, down)
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._inputs_seen == self.shell.input.count:  # a tap is answered first
            self._work_on_threats()
        self._inputs_seen = self.shell.input.count
        if self.held:
            stance, filled = self.held[0], self.held[1] + seconds / HOLD_SECONDS
            undisturbed = self.shell.input.count == self._held_at
            self.held = (stance, filled) if filled < 1 and undisturbed else None
            if filled >= 1 and undisturbed:
                self._take(stance)
            self.shell.refresh()

    def _work_on_threats(self) -> None:
        if self.threat_layer.searching:
            if self.threat_layer.search():
                self.shell.refresh()
        elif (survey := self._survey) and not survey.done:
            survey.carry_on()
            self.shell.refresh()

    def _take(self, stance: Stance) -> None:
        """Holding the key stands for both taps of the button."""
        self.use("cancel")
        self.use(stance)
        if self.aim.action:
            self.use(stance)
