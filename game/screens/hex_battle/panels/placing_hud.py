"""Lays out a Hex Battle before round 1, while a squad is being placed."""

from functools import partial

from components.core import HUMAN
from components.hex_battle.placing import PlacingAction, Ready
from components.hex_battle.view import HexView
from game.hud import icons, theme
from game.hud.kept import Keeper
from game.hud.layout import CENTRE, Column, Row, Stack, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading, panel
from game.locale import N_, _
from game.screens.base import common
from game.screens.hex_battle.panels.battle_hud import EDGE, GAP, shelf_height
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.panels.fact_panels import card_panel, hex_panel
from game.screens.hex_battle.panels.mission_panel import briefing
from game.screens.hex_battle.panels.prompts import hint_panel
from game.screens.hex_battle.panels.sequence_bar import sequence_bar
from game.screens.hex_battle.panels.shelf import Shelf
from game.screens.hex_battle.panels.side_panels import SIDEBAR
from game.screens.hex_battle.panels.tools import hint_button
from game.screens.hex_battle.wording.words import unit_name
from systems.hex_battle.tapping.placing_taps import picked

_FOOT = 113
"""In portrait, as high as the action bars that take its place."""
PLACING_REFUSALS = {
    "no_unit": N_("First tap one of your own pieces."),
    "not_a_start": N_("The squad can stand only on the lit hexes."),
}


def placing_hud(screen: BattleCommands[HexView], room: Room) -> Widget:
    view = screen.view
    tools = Row([common.menu_button(screen.shell), common.undo_button(screen), hint_button(screen)], gap=GAP)
    width = room.width - 2 * EDGE - (0 if room.portrait else SIDEBAR + GAP)
    sequence = sequence_bar(view, width, screen.shown_aim.inspected, screen.inspect, screen.hover_card)
    board, facts = Stack(id="board", grow=1), Shelf([_facts(screen)], room.portrait)
    if room.portrait:
        facts.height = shelf_height(room)
        words, ready = Column([_title(screen), _prompt(screen)], gap=0, grow=1, width=0), _ready(screen)
        ready.width, ready.height = 200, 64
        foot = Row([words, ready], align=CENTRE, height=_FOOT, pad=(14, 0), fill=theme.PANEL, edge=theme.EDGE)
        rows = [common.billing(screen, one_line=True), tools, sequence, board, facts, None if view.result else foot]
        return Column(rows, gap=GAP, pad=EDGE)
    facts.grow = 1
    onward = None if view.result else panel([_title(screen), _prompt(screen), _ready(screen)], gap=6)
    left = Column([tools, common.billing(screen), facts, onward], gap=GAP, width=SIDEBAR)
    return Row([left, Column([sequence, board], gap=GAP, grow=1, width=0)], gap=GAP, pad=EDGE)


def placing_hint(view: HexView, action: PlacingAction) -> str:
    if isinstance(action, Ready):
        return _("the squad stands well, so begin")
    unit = next(it for it in view.units if it.name == action.unit)
    return _("{unit} to the marked hex").format(unit=unit_name(unit))


def _waits(screen: BattleCommands[HexView]) -> bool:
    return screen.view.to_act not in (None, screen.seat.side)


def _title(screen: BattleCommands[HexView]) -> Widget:
    side = screen.view.to_act
    if side is None or not (screen.flow.hotseat or _waits(screen)):
        return heading(_("Place the squad"), 22, id="title", align=CENTRE)
    text = _("Blue places its squad") if side == "blue" else _("Red places its squad")
    return Label(text, 22, theme.side_colours(side).text, id="title", face="title", align=CENTRE)


def _facts(screen: BattleCommands[HexView]) -> Widget:
    view = screen.view
    unit = next((it for it in view.units if it.name == screen.shown_aim.inspected), None)
    if unit and unit.name != screen.in_tip:
        return card_panel(screen, view, unit, Keeper())
    return hex_panel(screen, view) or hint_panel(screen) or briefing(screen.shell, view)


def _prompt(screen: BattleCommands[HexView]) -> Widget:
    if _waits(screen):
        text = _("You will see it when both are ready.") if screen.view.secret_placing else _("Wait until it is ready.")
    elif screen.flow.overdue:
        text = _("Your move waits to be sent.")
    elif picked(screen.view, screen.aim):
        text = _("Tap a lit hex, or a friend to swap with.")
    else:
        text = _("Tap one of your units, then a lit hex.")
    return Label(text, theme.BODY, theme.CREAM, id="help", align=CENTRE, height=46)


def _ready(screen: BattleCommands[HexView]) -> Widget:
    flow = screen.flow
    text = _("Done placing") if set(screen.seat.status.players.values()) == {HUMAN} else _("Fight")
    act = partial(flow.act, Ready())
    return Button("fight", text, act, enabled=flow.my_turn, style="primary", icon=icons.blade, key="e")
