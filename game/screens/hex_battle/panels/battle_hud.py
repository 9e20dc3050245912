"""Lays out a battle: the sequence above the field, the actions below it, and what is known beside it."""

from typing import Any

from components.hex_battle.view import HexView
from game.hud import icons, theme
from game.hud.layout import CENTRE, START, Column, Row, Stack, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base import common
from game.screens.base.dialog import Pager
from game.screens.hex_battle.panels.action_bar import ActionBar
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.panels.mission_panel import has_mission, mission_button
from game.screens.hex_battle.panels.sequence_bar import sequence_bar
from game.screens.hex_battle.panels.side_panels import MARGIN, SHELF, SIDEBAR, SidePanels
from game.screens.hex_battle.threats.threat_panel import threats_button

_STATUS, _MISSION, _LEAST_FIELD = 128, 350, 290


class BattleHud:
    def __init__(self, screen: BattleCommands[Any]) -> None:
        self._screen, self._satchel, self._panels = screen, Pager(), SidePanels(screen)

    def compose(self, room: Room, view: HexView) -> Widget:
        screen = self._screen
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
        panels = self._panels.compose(view, room)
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
                    Row(panels, id="offers", height=SHELF),
                    Row([threats, space(), bar.abilities()]),
                    bar.stances_and_potions(),
                ],
                pad=MARGIN,
            )
        return Column(
            [
                Row(
                    [
                        Column([self._tools(), *panels], id="offers", width=SIDEBAR),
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


def _is_narrow(room: Room) -> bool:
    """With large text in portrait, the mission needs a row of its own. The text gives way before the field does."""
    return room.portrait and room.width < 2 * _MISSION
