"""The panels that answer a tap on the field: a hex explained, and a unit's card with its place in the battle."""

from functools import partial
from typing import Any

from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.kept import Keeper
from game.hud.layout import Widget
from game.hud.widgets import Label, panel
from game.locale import N_, _
from game.screens.hex_battle.panels import cards
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.panels.hex_notes import explanation, ground_under, note_widgets
from game.screens.hex_battle.panels.sequence_bar import next_of_each_kind
from game.screens.hex_battle.threats.reach_marks import reach_key
from game.screens.hex_battle.threats.threat_layer import enemy_in_question
from game.screens.hex_battle.wording.mission_words import part_of

_NO_ATTACK = {
    "out_of_range": N_("Out of your unit's range."),
    "acted": N_("Your unit has already acted."),
    "engaged": N_("Your unit cannot shoot with an enemy next to it."),
    "taunted": N_("Your unit may attack only its taunter."),
}
"""On an enemy's card, "this unit" would be the wrong one."""


def hex_panel(screen: BattleCommands[Any], view: HexView) -> Widget | None:
    cell, refusal = screen.onlooker.cell, None if screen.aim.inspected else screen.onlooker.refusal
    if not (cell and (notes := explanation(view, cell))):
        return None
    why = Label(screen.explain(refusal), theme.SMALL, theme.WARNING, id="hex_refusal") if refusal else None
    return panel([*note_widgets(notes), why], id="hex", edge=theme.BRASS, gap=4)


def card_panel(screen: BattleCommands[Any], view: HexView, unit: Unit, keep: Keeper) -> Widget:
    told = _facts(view, unit, unit.name == screen.shown_aim.inspected)
    facts = [Label(text, theme.SMALL, theme.GOLD, id=id, most_lines=2) for id, text in told if text]
    of = screen.shell, unit, view.rules.advanced
    head, *card = keep.each("card", of, partial(cards.unit_card, *of))
    shows_reach = unit == enemy_in_question(view, screen.shown_aim)
    key = reach_key(screen.threat_layer.reach(view, unit), bool(screen.shown_aim.action)) if shows_reach else None
    return panel([head, _why_no_attack(screen, unit), *card, *facts, key], id="card", gap=3)


def _why_no_attack(screen: BattleCommands[Any], unit: Unit) -> Widget | None:
    refusal = screen.onlooker.refusal
    if not refusal or unit.name != screen.aim.inspected:
        return None
    text = _(_NO_ATTACK[refusal]) if refusal in _NO_ATTACK else screen.explain(refusal)
    return Label(text, theme.SMALL, theme.WARNING, id="card_refusal")


def _facts(view: HexView, unit: Unit, inspected: bool) -> list[tuple[str, str]]:
    facts = [("card_part", part_of(view, unit))]
    if inspected and unit.name in next_of_each_kind(view):
        facts.append(("card_eye", _("The eye on its card: of its kind, it acts next.")))
    if arrival := next((it for it in view.arrivals if it.unit.name == unit.name), None):
        return [*facts, ("card_arrives", _("Comes in round {round}").format(round=arrival.round))]
    if ground := ground_under(view, unit.at):
        facts.append(("card_ground", _("Stands on: {ground}").format(ground=ground)))
    for ability in (unit.profile.abilities[blow.slot] for blow in view.blows if blow.unit == unit.name):
        facts.append(("card_blow", _("Announced: {ability}").format(ability=_(ability.title))))
    return facts
