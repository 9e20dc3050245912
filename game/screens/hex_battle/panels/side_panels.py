"""Which panels stand beside the field, or under it in portrait."""

from typing import Any

from components.hex_battle.actions import HexAction, Move
from components.hex_battle.view import HexView
from game.hud import theme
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
from game.screens.hex_battle.panels.shelf import Shelf
from game.screens.hex_battle.threats.threat_panel import threat_panel
from game.screens.hex_battle.wording.battle_log import enemy_hides
from systems.hex_battle.forecast import forecast

SIDEBAR, MARGIN = 284, 12


class SidePanels:
    def __init__(self, screen: BattleCommands[Any]) -> None:
        self._screen, self._log = screen, LogPanel(screen)

    def compose(self, view: HexView, room: Room) -> Shelf:
        self._log.meet(view)
        if self._briefs(view):
            return Shelf([briefing(self._screen.shell, view)], room.portrait)
        panels = self._panels(view)
        return Shelf(panels, room.portrait, self._spare(panels))

    def _panels(self, view: HexView) -> list[Widget]:
        """At most two: the forecast, an ability or a hex, then a unit's card, then the log. Threats go second."""
        screen, aim = self._screen, self._screen.shown_aim
        units = *view.units, *(arrival.unit for arrival in view.arrivals)
        unit = next((it for name in (aim.inspected, view.active) for it in units if it.name == name), None)
        first: list[Widget | None] = []
        if aim.action and not screen.only_a_hovered_move:
            outcome = forecast(view, aim.action)
            lines = [*forecast_lines(view, aim.action, outcome), *self._warnings(view, aim.action)]
            first = [*lines, self._confirmation() if screen.aim.action else None]
            target = next((it for it in view.units if it.at == getattr(aim.action, "to", None)), None)
            unit = None if len(outcome.fates) > 2 else target or unit
            if unit is None and not screen.survey:
                return [panel(first, id="outlook", edge=theme.GOLD, gap=4)]
        elif screen.commanded and (aim.armed or screen.hovered_slot):
            ability = screen.commanded.profile.abilities.get(screen.hovered_slot or aim.slot)
            prompt = Label(_("Tap a lit target."), theme.SMALL, theme.GOLD, id="prompt") if aim.armed else None
            first = (
                [cards.ability_note(ability, view.rules.advanced, screen.commanded.profile.damage), prompt]
                if ability
                else []
            )
        boxes = [
            panel(first, id="outlook", edge=theme.GOLD, gap=4) if first else hex_panel(screen, view),
            card_panel(screen, view, unit) if unit else None,
            self._log.compose(),
        ]
        shown: list[Widget] = [box for box in boxes if box]
        if survey := screen.survey:
            place = 2 if boxes[0] and screen.aim.inspected else 1
            shown.insert(place, threat_panel(view, survey.active, screen.aim.action, survey.chosen))
        return shown[:2]

    def _briefs(self, view: HexView) -> bool:
        screen = self._screen
        unread = view.round <= 1 and view.side not in screen.onlooker.briefed and has_mission(view)
        asked = screen.aim.action or screen.explained or screen.onlooker.unit or screen.threats_shown
        return unread and not (asked or screen.lesson or view.result)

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

    def _spare(self, panels: list[Widget]) -> Widget | None:
        """The log, or else a card that has not been tapped for."""
        named = {getattr(it, "id", ""): it for it in panels} if len(panels) == 2 else {}
        asked = self._screen.aim.inspected or self._screen.onlooker.unit
        return named.get("log") or (None if asked else named.get("card"))
