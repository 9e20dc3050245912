"""Lays out a battle: the sequence above the field, the actions below it, and what is known beside it."""

from functools import partial
from typing import Any

from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.kept import Keeper
from game.hud.layout import CENTRE, START, Column, Row, Stack, Widget, space
from game.hud.room import Room
from game.hud.widgets import Label
from game.locale import _
from game.screens.base import common
from game.screens.base.pager import Pager
from game.screens.hex_battle.panels.action_bar import ActionBar
from game.screens.hex_battle.panels.boss_bar import boss_bar, boss_in
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.panels.mission_panel import has_mission, mission_button
from game.screens.hex_battle.panels.sequence_bar import sequence_bar
from game.screens.hex_battle.panels.side_panels import SIDEBAR, SidePanels
from game.screens.hex_battle.panels.standing_rules import standing_button
from game.screens.hex_battle.panels.tools import game_tools, hint_button, threats_button

EDGE, GAP = 8, 5
"""Round the window, and between the bars: every point saved goes to the field."""
_STATUS, _MISSION, _HEAD = 128, 350, 62
_UPRIGHT_BARS, _FIELD_SHARE = 296, 0.61
"""What all but the field and the panels take in portrait, and the share of the height that the field should get."""
_LEAST_SHELF, _MOST_SHELF, _LEAST_FIELD = 160, 300, 290


class BattleHud:
    def __init__(self, screen: BattleCommands[Any]) -> None:
        self._screen, self._satchel, self._panels = screen, Pager(), SidePanels(screen)
        self._keep = Keeper()

    def compose(self, room: Room, view: HexView, onward: Widget | None = None) -> Widget:
        """`onward` takes the place of Hint and Threats once the battle is over."""
        screen, keep = self._screen, self._keep
        inspected, flow = screen.shown_aim.inspected, screen.flow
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
        stances = keep("stances", (bar.aim.action, bar.unit, bar.held, bar.closing), bar.stances)
        abilities = keep("abilities", (view, bar.aim, bar.unit), bar.abilities)
        tools = keep("tools", (view.result, flow.auto, flow.can_undo), partial(game_tools, screen))
        whose = common.turn_status(screen, view.to_act)
        status = keep("status", (view, room, whose), partial(self._status, view, room, whose))
        boss = keep("boss", foe, partial(boss_bar, screen.shell, *foe)) if (foe := boss_in(view)) else None
        panels = self._panels.compose(view, room)
        width = room.width - 2 * EDGE - (0 if room.portrait else SIDEBAR + (status.width or 0) + 2 * GAP)
        order = view, width, inspected
        sequence = keep("sequence", order, partial(sequence_bar, *order, screen.inspect, screen.hover_card))
        standing = self._standing(view)
        board, banner = Stack(id="board", grow=1), screen.lesson.banner() if screen.lesson else None
        counsel = [onward] if onward else [it(screen, tall=not room.portrait) for it in (hint_button, threats_button)]
        if room.portrait:
            panels.height, board.height = shelf_height(room), _LEAST_FIELD
            narrow = has_mission(view) and _is_narrow(room)
            bill = common.billing(screen, one_line=True)
            rows = [
                Row([bill, space(), standing], align=CENTRE) if standing else bill,
                Row([tools, None if status.grow else space(), status], gap=GAP, align=CENTRE),
                mission_button(screen.shell, view, [], None) if narrow else None,
                sequence,
                boss,
                board,
                banner,
                panels,
                Row([bar.potions(low=True), space(), self._panels.log.button(), *counsel], gap=GAP),
                Row([stances, abilities], gap=GAP),
            ]
            return Column(rows, gap=GAP, pad=EDGE)
        panels.grow = 1
        left = Column([tools, common.billing(screen), standing, boss, panels], gap=GAP, width=SIDEBAR)
        right = Column([Row([status, sequence], gap=GAP), board, banner], gap=GAP, grow=1, width=0)
        foot = Row([stances, bar.potions(), space(), *counsel, abilities], gap=GAP)
        return Column([Row([left, right], gap=GAP, grow=1), foot], gap=GAP, pad=EDGE)

    def _standing(self, view: HexView) -> Widget | None:
        rules = self._screen.standing_rules(view)
        return self._keep("standing", rules, partial(standing_button, self._screen.shell, rules)) if rules else None

    def _status(self, view: HexView, room: Room, whose: str) -> Widget:
        colour = theme.side_colours(view.to_act).text if view.to_act else theme.GOLD
        state = Label(whose, theme.SMALL, colour, id="status", face="title", align=CENTRE)
        moment = Label(_("Round {round}").format(round=view.round), theme.SMALL, id="round", align=CENTRE, wrap=False)
        if not has_mission(view) or _is_narrow(room):
            return Column([state, moment], gap=0, justify=CENTRE, width=_STATUS, fill=theme.PANEL)
        state.align, state.wrap, state.grow = START, False, 1
        button = mission_button(self._screen.shell, view, [state, moment], _MISSION)
        button.grow, button.height = room.portrait, _HEAD
        return button


def shelf_height(room: Room) -> float:
    """In portrait. It hangs on the window alone, and so does the field's."""
    return max(_LEAST_SHELF, min(_MOST_SHELF, room.height * (1 - _FIELD_SHARE) - _UPRIGHT_BARS))


def _is_narrow(room: Room) -> bool:
    """With large text in portrait, the mission needs a row of its own. The text gives way before the field does."""
    return room.portrait and room.width < 2 * _MISSION
