"""Lays out a battle: the sequence above the field, the actions below it, and what is known beside it."""

from collections.abc import Sequence
from typing import Any

from components.hex_battle.actions import HexAction, Move
from components.hex_battle.view import HexView
from game.hud import icons, theme
from game.hud.layout import CENTRE, START, Column, Row, Stack, Widget, space
from game.hud.plan import Plan
from game.hud.room import Room
from game.hud.widgets import Button, Label, panel
from game.locale import _
from game.screens.base import common
from game.screens.base.dialog import Dialog, Pager
from game.screens.hex_battle import cards
from game.screens.hex_battle.action_bar import ActionBar
from game.screens.hex_battle.battle_log import BattleLog, Line, enemy_hides, opening_of
from game.screens.hex_battle.commands import BattleCommands
from game.screens.hex_battle.fact_panels import card_panel, hex_panel
from game.screens.hex_battle.forecast_panel import forecast_lines
from game.screens.hex_battle.mission_panel import briefing, has_mission, mission_button
from game.screens.hex_battle.move_warnings import move_warnings
from game.screens.hex_battle.sequence_bar import sequence_bar
from game.screens.hex_battle.threat_panel import threat_panel, threats_button
from game.shell.shell import Shell
from systems.hex_battle.forecast import forecast

SIDEBAR, MARGIN = 284, 12
_STATUS, _MISSION, _LEAST_FIELD = 128, 350, 290
_SHELF, _BARS = 300, 158
"""The height of the panels in portrait, and what the tools, the action bar and the margins take in landscape."""
_LOG_LINES, _LOG_PAGE = 5, 16


class BattleHud:
    def __init__(self, screen: BattleCommands[Any]) -> None:
        self._screen, self._satchel = screen, Pager()
        self._story = BattleLog()
        # A resumed battle may have lost units already.
        opening = screen.battle and screen.battle_in(screen.seat.view_after(opening_of(screen.flow.past()) + 1))
        self._story.meet(opening.units if opening else ())

    def compose(self, room: Room, view: HexView) -> Widget:
        screen = self._screen
        self._story.meet(view.units)
        aim = screen.shown_aim
        bar = ActionBar(
            view,
            screen.aim,
            screen.commanded,
            screen.use,
            screen.hover_slot,
            screen.held,
            self._satchel,
            screen.closing,
        )
        status = self._status(view, room)
        width = room.width - 2 * MARGIN - (0 if room.portrait else SIDEBAR + (status.width or 0) + 2 * theme.GAP)
        sequence = sequence_bar(view, width, aim.inspected, screen.inspect, screen.hover_card)
        board, banner = Stack(id="board", grow=1), screen.lesson.banner() if screen.lesson else None
        panels = _fitting(self._panels(view, room), room)
        threats = threats_button(screen.threats_shown, screen.toggle_threats, not view.result)
        if room.portrait:
            for box in panels:
                box.grow, box.width = 1, 300
            mission = None
            if has_mission(view) and _is_narrow(room):
                mission, board.height = mission_button(screen.shell, view, [], None), _LEAST_FIELD
            return Column(
                [
                    Row([self._tools(), None if status.grow else space(), status], align=CENTRE),
                    mission,
                    sequence,
                    board,
                    banner,
                    Row(panels, height=_SHELF),
                    Row([threats, space(), bar.abilities()]),
                    bar.stances_and_potions(),
                ],
                pad=MARGIN,
            )
        return Column(
            [
                Row(
                    [
                        Column([self._tools(), *panels], width=SIDEBAR),
                        Column([Row([status, sequence]), board, banner], grow=1, width=0),
                    ],
                    grow=1,
                ),
                Row([bar.stances_and_potions(), space(), threats, space(), bar.abilities()]),
            ],
            pad=MARGIN,
        )

    def _tools(self) -> Widget:
        screen = self._screen
        on = screen.flow.auto
        auto = Button(
            "auto", _("Auto"), screen.flow.toggle_auto, style="chosen" if on else "quiet", small=True, icon=icons.play
        )
        auto.enabled = not screen.view.result
        buttons = [common.menu_button(screen.shell), common.undo_button(screen), auto]
        for button in buttons:
            button.grow = 1
        return Row(buttons, gap=6)

    def _status(self, view: HexView, room: Room) -> Widget:
        colour = theme.side_colours(view.to_act).text if view.to_act else theme.GOLD
        state = Label(
            common.turn_status(self._screen, view.to_act), theme.SMALL, colour, id="status", face="title", align=CENTRE
        )
        moment = Label(_("Round {round}").format(round=view.round), theme.SMALL, id="round", align=CENTRE, wrap=False)
        if not has_mission(view) or _is_narrow(room):
            return Column([state, moment], gap=0, justify=CENTRE, width=_STATUS)
        state.align, state.wrap, state.grow = START, False, 1
        button = mission_button(self._screen.shell, view, [state, moment], _MISSION)
        button.grow = room.portrait
        return button

    def _panels(self, view: HexView, room: Room) -> list[Widget]:
        """At most two: the forecast, an ability or a hex, then a unit's card, then the log. Threats go second."""
        screen, aim = self._screen, self._screen.shown_aim
        if self._briefs(view):
            return [briefing(screen.shell, view, theme.BODY if room.portrait else theme.SMALL)]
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
            first = [cards.ability_note(ability, 5, view.rules.advanced), prompt] if ability else []
        boxes = [
            panel(first, id="outlook", edge=theme.GOLD, gap=4) if first else hex_panel(screen, view),
            card_panel(screen, view, unit) if unit else None,
            self._log(),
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

    def _log(self) -> Widget:
        shell = self._screen.shell
        lines = [_label(line, theme.SMALL - 1, 1) for line in reversed(self._lines(_LOG_LINES))]
        face = Column(
            [Label(_("Combat log"), theme.SMALL, theme.MUTED, face="bold"), *lines], gap=1, pad=(12, 8), justify=START
        )

        def whole() -> None:
            shell.open_dialog(_WholeLog(shell, self._lines(None)))

        return Button("log", _("Combat log"), whole, style="quiet", child=face, height=132)

    def _lines(self, most: int | None) -> list[Line]:
        return self._story.lines(self._screen.flow.past(), most)


def _is_narrow(room: Room) -> bool:
    """With large text in portrait, the mission needs a row of its own. The text gives way before the field does."""
    return room.portrait and room.width < 2 * _MISSION


def _fitting(panels: list[Widget], room: Room) -> list[Widget]:
    """A long forecast or explanation takes the second panel's room too, rather than the field's or the text's size."""
    if len(panels) < 2 or getattr(panels[0], "id", "") not in ("outlook", "hex"):
        return panels
    plan = Plan(room.scale)
    width = plan.px((room.width - 2 * MARGIN - theme.GAP) / 2 if room.portrait else SIDEBAR)
    first, second = (box.height_at(plan, width) / room.scale for box in panels)
    fits = first <= max(_SHELF, second) if room.portrait else first + theme.GAP + second <= room.height - _BARS
    return panels if fits else panels[:1]


def _label(line: Line, size: float, most_lines: int) -> Widget:
    colour = theme.side_colours(line.side).text if line.side else theme.TEXT
    return Label(line.text, size, colour, most_lines=most_lines)


class _WholeLog(Dialog):
    def __init__(self, shell: Shell, latest_first: Sequence[Line]) -> None:
        super().__init__(shell)
        self._lines, self._pager = latest_first[::-1], Pager()
        self._pager.page = len(latest_first)

    def title(self) -> str:
        return _("Combat log")

    def body(self, room: Room) -> Sequence[Widget | None]:
        lines = [_label(line, theme.BODY, 2) for line in self._pager.slice(self._lines, _LOG_PAGE)]
        return [Column(lines, gap=2, height=400), self._pager.controls()]
