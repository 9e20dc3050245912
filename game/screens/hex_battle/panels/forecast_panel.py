"""The forecast in the HUD: the whole exchange, before it is paid for."""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Defend, Drink, HexAction, Move, Skip, Wait
from components.hex_battle.events import Announced, Hit, PatchesLaid, Summoned
from components.hex_battle.state import Unit
from components.hex_battle.view import Fate, Forecast, HexView
from game.hud import theme
from game.hud.layout import CENTRE, Column, Flow, Widget
from game.hud.theme import Colour
from game.hud.widgets import Label
from game.locale import _
from game.screens.hex_battle.gauges import is_friend
from game.screens.hex_battle.panels.forecast_remarks import of_events, of_the_field, result_label
from game.screens.hex_battle.panels.hex_notes import lasting_notes, note_widgets
from game.screens.hex_battle.panels.sums import bill, run_in, sums
from game.screens.hex_battle.wording import narration, words
from game.screens.hex_battle.wording.fates import chance_to_land, fate_parts
from systems.hex_battle.damage import tires
from systems.hex_battle.field import Field
from systems.hex_battle.paths import steps_of
from systems.hex_battle.tapping.aftermath import field_after, landing
from systems.hex_battle.tapping.vantage import may_step_back, other_hexes

_MOST_IN_FULL, _MOST_EXPLAINED, _MOST_LISTED = 2, 4, 9
_DEEDS = Summoned, Announced, PatchesLaid
"""These do something without changing any unit."""


def forecast_lines(view: HexView, action: HexAction, outcome: Forecast) -> list[Widget | None]:
    unit, after = next(it for it in view.units if it.name == view.active), field_after(view, action)
    title = Label(
        narration.action_title(view, action), theme.BODY, theme.GOLD, id="forecast", face="bold", most_lines=1
    )
    fates = [] if isinstance(action, Defend | Skip) else _fates(view, view.units, outcome)
    ground = lasting_notes(view, action.to) if isinstance(action, Move) else []
    return [
        title,
        result_label(view, unit, action, sure=not (outcome.evade_chance or outcome.block_chance)),
        *fates,
        *note_widgets(ground),
        *_labels(_remarks(view, unit, action, outcome), theme.WARNING if fates else theme.TEXT),
        *(_announced(view, after, outcome) if any(it.unit == unit.name for it in after.blows) else ()),
        *_labels(of_the_field(unit, action, outcome, after), theme.WARNING),
    ]


def _labels(texts: Iterable[str], colour: Colour) -> list[Widget]:
    return [Label(text, theme.SMALL, colour) for text in texts if text]


def _announced(view: HexView, after: Field, outcome: Forecast) -> list[Widget]:
    """A walk after the announcement shows it again, since it changes the range and the slope."""
    events = landing(after, view.active or "")
    fates = _fates(view, after.units.values(), replace(outcome, fates=outcome.later, events=events), "later")
    when = _("Announced: it lands as this unit's next turn starts.")
    what = _("If nobody moves:") if fates else _("As things stand, it catches nobody.")
    return [Label(f"{when} {what}", theme.SMALL, id="announced"), *fates, *_labels(of_events(events), theme.WARNING)]


def _fates(view: HexView, before: Iterable[Unit], outcome: Forecast, id: str = "fate") -> list[Widget]:
    units, fates = {it.name: it for it in before}, sorted(outcome.fates, key=lambda it: it.unit == view.active)
    explained = len(fates) if len(fates) <= _MOST_EXPLAINED else 1
    crowd, lines = len(fates) > _MOST_IN_FULL, []
    for index, fate in enumerate(fates[:_MOST_LISTED]):
        head = _head(view, units[fate.unit], fate, outcome, theme.SMALL + 1 if crowd else theme.LARGE, id)
        entries = sums(outcome, fate.unit) if index < explained else []
        lines.append(Column([head, *(run_in if crowd and index else bill)(entries)], gap=0))
    more = _("and {count} more").format(count=len(fates) - _MOST_LISTED) if len(fates) > _MOST_LISTED else ""
    return [*lines, *_labels([more], theme.WARNING)]


def _head(view: HexView, unit: Unit, fate: Fate, outcome: Forecast, size: float, id: str) -> Widget:
    own = [event for event in outcome.events if isinstance(event, Hit) and event.target == unit.name]
    shield, collides = -sum(hit.shield_lost for hit in own), any(hit.cause == "collision" for hit in own)
    walks, chance = unit.name == view.active, chance_to_land(own)
    parts = fate_parts(unit, fate, shield=shield, walks=walks, collides=collides, chance=chance)
    hurt_friend = own and is_friend(unit, view)
    name = words.unit_name(unit)
    if any(hit.cause == "retaliation" for hit in own) and fate.life_change == -sum(hit.life_lost for hit in own):
        name = _("Your {unit}, after retaliation").format(unit=name)
    elif hurt_friend and unit.name != view.active:
        name = _("{unit} (friend!)").format(unit=name)
    result = ", ".join(parts) or (_("no harm") if own else _("regains charges"))
    colour = theme.WARNING if hurt_friend else theme.CREAM
    head = [
        Label(name, theme.SMALL, colour, id=f"{id}_of:{unit.name}", face="bold", grow=1),
        Label(result, size, colour, id=f"{id}:{unit.name}", face="bold"),
    ]
    return Flow(head, gap=2, align=CENTRE)


def _remarks(view: HexView, unit: Unit, action: HexAction, outcome: Forecast) -> list[str]:
    match action:
        case Wait():
            return [_("It acts later in this round, after all who did not wait.")]
        case Defend() if not view.rules.block_chance:
            return [_("Ends the turn. Until its next: defense +3.")]
        case Defend():
            text = _("Ends the turn. Until its next: defense +3, and a {chance}% chance to block a basic attack.")
            return [text.format(chance=view.rules.block_chance)]
        case Skip():
            return [_("Ends the turn. Until the end of its next: attack +2.")]
        case Move():
            tiring = not unit.acted and tires(unit, steps_of(Field.of(view), unit, outcome.path))
            return [_("After a full run, its attack this turn is 10% weaker.") if tiring else ""]
        case Cast() | Drink() if not outcome.fates and not any(isinstance(it, _DEEDS) for it in outcome.events):
            return [_("As far as can be seen, this would do nothing.")]
        case Attack() | Cast() | Drink():
            return [*_remarks_on_effects(outcome), _other_ways(view, unit, action)]
        case _:
            assert_never(action)


def _remarks_on_effects(outcome: Forecast) -> list[str]:
    return [
        *(f"{words.unit_name(it.state)}: {_('joins the battle')}" for it in outcome.events if isinstance(it, Summoned)),
        _("{chance}% chance that it evades").format(chance=outcome.evade_chance) if outcome.evade_chance else "",
        _("{chance}% chance that it blocks").format(chance=outcome.block_chance) if outcome.block_chance else "",
    ]


def _other_ways(view: HexView, unit: Unit, action: Attack | Cast | Drink) -> str:
    if isinstance(action, Drink) or not other_hexes(view, unit, action):
        return ""
    if action.via and may_step_back(unit, action):
        return _("It steps away first. Tap another lit hex, or your unit to strike from where it stands.")
    return _("Tap another lit hex to do it from there.")
