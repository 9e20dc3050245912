"""Lays out a Hex Battle before round 1, while a squad is being placed."""

from functools import partial

from components.hex_battle.placing import PlacingAction, Ready
from components.hex_battle.view import HexView
from game.hud import icons, theme
from game.hud.layout import CENTRE, Column, Row, Stack, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading
from game.locale import N_, _
from game.screens.base import common
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.panels.fact_panels import card_panel, hex_panel
from game.screens.hex_battle.panels.mission_panel import briefing
from game.screens.hex_battle.panels.sequence_bar import sequence_bar
from game.screens.hex_battle.panels.side_panels import MARGIN, SIDEBAR
from game.screens.hex_battle.wording.words import unit_name
from systems.hex_battle.tapping.placing_taps import picked

PLACING_REFUSALS = {
    "no_unit": N_("First tap one of your own pieces."),
    "not_a_start": N_("The squad can stand only on the lit hexes."),
}


def placing_hud(screen: BattleCommands[HexView], room: Room) -> Widget:
    view = screen.view
    tools = Row([common.menu_button(screen.shell), common.undo_button(screen)], gap=6)
    width = room.width - 2 * MARGIN - (0 if room.portrait else SIDEBAR + theme.GAP)
    sequence = sequence_bar(view, width, screen.shown_aim.inspected, screen.inspect, screen.hover_card)
    board, facts = Stack(id="board", grow=1), _facts(screen)
    onward = Column([_title(screen), _prompt(screen), _ready(screen)])
    if room.portrait:
        foot = Row(
            [Stack([facts], id="offers", grow=1, width=300), Column([space(), onward], width=SIDEBAR)], height=300
        )
        return Column([tools, sequence, board, foot], pad=MARGIN)
    left = Column([tools, Column([facts], id="offers", grow=1), onward], width=SIDEBAR)
    return Row([left, Column([sequence, board], grow=1, width=0)], pad=MARGIN)


def placing_hint(view: HexView, action: PlacingAction) -> str:
    if isinstance(action, Ready):
        return _("the squad stands well, so begin")
    unit = next(it for it in view.units if it.name == action.unit)
    return _("{unit} to the marked hex").format(unit=unit_name(unit))


def _title(screen: BattleCommands[HexView]) -> Widget:
    side = screen.view.to_act
    if not (screen.flow.hotseat and side):
        return heading(_("Place the squad"), 22, id="title", align=CENTRE)
    text = _("Blue places its squad") if side == "blue" else _("Red places its squad")
    return Label(text, 22, theme.side_colours(side).text, id="title", face="title", align=CENTRE)


def _facts(screen: BattleCommands[HexView]) -> Widget:
    view = screen.view
    if unit := next((it for it in view.units if it.name == screen.shown_aim.inspected), None):
        return card_panel(screen, view, unit)
    return hex_panel(screen, view) or briefing(screen.shell, view)


def _prompt(screen: BattleCommands[HexView]) -> Widget:
    holding = picked(screen.view, screen.aim)
    text = _("Tap a lit hex, or a friend to swap with.") if holding else _("Tap one of your units, then a lit hex.")
    return Label(text, theme.BODY, theme.CREAM, id="help", align=CENTRE, height=46)


def _ready(screen: BattleCommands[HexView]) -> Widget:
    flow = screen.flow
    text = _("I am ready") if flow.hotseat else _("Fight")
    act = partial(flow.act, Ready())
    return Button("fight", text, act, enabled=flow.my_turn, style="primary", icon=icons.blade, key="e")
