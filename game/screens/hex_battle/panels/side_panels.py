"""Which panels stand beside the field, or under it in portrait."""

from typing import Any

from components.hex_battle.actions import HexAction, Move
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.kept import Keeper
from game.hud.layout import Row, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label, panel
from game.locale import _
from game.screens.hex_battle.panels import cards
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.panels.fact_panels import card_panel, hex_panel
from game.screens.hex_battle.panels.forecast_panel import forecast_lines
from game.screens.hex_battle.panels.log_panel import LogPanel
from game.screens.hex_battle.panels.mission_panel import briefing, has_mission
from game.screens.hex_battle.panels.move_warnings import move_warnings
from game.screens.hex_battle.panels.prompts import hint_panel, target_prompt
from game.screens.hex_battle.panels.shelf import Shelf
from game.screens.hex_battle.threats.threat_panel import threat_panel
from game.screens.hex_battle.wording.battle_log import enemy_hides
from systems.hex_battle.forecast import forecast

SIDEBAR, MARGIN = 284, 12


class SidePanels:
    def __init__(self, screen: BattleCommands[Any]) -> None:
        self._screen, self.log, self._keep = screen, LogPanel(screen), Keeper()

    def compose(self, view: HexView, room: Room) -> Shelf:
        self.log.meet(view)
        screen = self._screen
        puzzle = None if view.result else screen.puzzle_panel()
        if self._briefs(view) or (puzzle and self._nothing_asked):
            card = self._card(view, self._in_question(view), brief=True)
            return Shelf([puzzle or briefing(screen.shell, view), *filter(None, [card])], room.portrait, card)
        log = self.log.compose()
        panels = self._panels(view, log, room)
        if puzzle and screen.puzzle_lost and not screen.aim.action:
            panels = [puzzle, panels[0]]
        return Shelf(panels, room.portrait, self._spare(panels, log))

    def _panels(self, view: HexView, log: Widget, room: Room) -> list[Widget]:
        """At most two: the forecast, an ability or a hex, then a hint, a card and the log. Threats go second."""
        screen, aim = self._screen, self._screen.shown_aim
        unit = self._in_question(view)
        first: list[Widget | None] = []
        if aim.action and not screen.only_a_hovered_move:
            outcome = forecast(view, aim.action)
            lines = [*forecast_lines(view, aim.action, outcome), *self._warnings(view, aim.action)]
            if caveat := screen.caveat(outcome):
                lines.append(Label(caveat, theme.SMALL, theme.WARNING, id="caveat"))
            first = [*lines, self._confirmation() if screen.aim.action else None]
            target = next((it for it in view.units if it.at == getattr(aim.action, "to", None)), None)
            unit = None if len(outcome.fates) > 2 else target or unit
            if unit is None and not screen.survey:
                return [panel(first, id="outlook", edge=theme.GOLD, gap=4)]
        elif screen.commanded and (aim.armed or screen.hovered_slot):
            first = self._ability(view, screen.commanded, screen.hovered_slot or aim.slot)
        lead = panel(first, id="outlook", edge=theme.GOLD, gap=4) if any(first) else hex_panel(screen, view)
        lead, hint = (lead, None if screen.aim.action else hint_panel(screen)) if lead else (hint_panel(screen), None)
        brief = room.portrait and lead is not None and not self._card_asked_for
        boxes = [lead, hint, self._card(view, unit, brief), log]
        shown: list[Widget] = [box for box in boxes if box]
        if survey := screen.survey:
            place = 2 if boxes[0] and screen.aim.inspected else 1
            shown.insert(place, threat_panel(view, survey.active, screen.aim.action, survey.chosen))
        return shown[:2]

    def _in_question(self, view: HexView) -> Unit | None:
        units, names = (
            (*view.units, *(it.unit for it in view.arrivals)),
            (self._screen.shown_aim.inspected, view.active),
        )
        return next((it for name in names for it in units if it.name == name), None)

    def _card(self, view: HexView, unit: Unit | None, brief: bool) -> Widget | None:
        if unit is None or unit.name == self._screen.in_tip:
            return None
        if brief:
            return panel(cards.brief_card(self._screen.shell, unit, view.rules.advanced), id="card", gap=3)
        return card_panel(self._screen, view, unit, self._keep)

    def _ability(self, view: HexView, unit: Unit, slot: int) -> list[Widget | None]:
        screen, ability = self._screen, unit.profile.abilities.get(slot)
        if ability is None:
            return []
        told = screen.in_tip == f"slot:{slot}"
        return [
            None if told else cards.ability_note(ability, view.rules.advanced, unit.profile.damage),
            target_prompt(screen, ability) if screen.aim.armed and slot == screen.aim.slot else None,
        ]

    @property
    def _card_asked_for(self) -> bool:
        return bool(self._screen.aim.inspected or self._screen.onlooker.unit)

    @property
    def _nothing_asked(self) -> bool:
        screen, aim = self._screen, self._screen.shown_aim
        aimed = (aim.action and not screen.only_a_hovered_move) or aim.armed or screen.hovered_slot
        return not (aimed or self._card_asked_for or screen.explained or screen.threats_shown or screen.flow.hint)

    def _briefs(self, view: HexView) -> bool:
        screen = self._screen
        unread = view.round <= 1 and view.side not in screen.onlooker.briefed and has_mission(view)
        asked = screen.aim.action or screen.explained or screen.onlooker.unit or screen.threats_shown
        return unread and not (asked or screen.flow.hint or screen.lesson or view.result)

    def _warnings(self, view: HexView, action: HexAction) -> list[Widget | None]:
        if not isinstance(action, Move):
            return []
        return move_warnings(enemy_hides(self._screen.flow.past(), view))

    def _confirmation(self) -> Widget:
        use = self._screen.use
        cancel = Button("cancel", _("Cancel"), lambda: use("cancel"), style="quiet", small=True, key="backspace")
        return Row(
            [cancel, Button("confirm", _("Confirm"), lambda: use("confirm"), style="primary", small=True, grow=1)]
        )

    def _spare(self, panels: list[Widget], log: Widget) -> Widget | None:
        """The log, or else a card that has not been tapped for."""
        if len(panels) < 2:
            return None
        if panels[1] is log:
            return log
        return None if self._card_asked_for else next((it for it in panels if getattr(it, "id", "") == "card"), None)
