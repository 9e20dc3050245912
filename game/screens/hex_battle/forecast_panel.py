"""The forecast in the HUD: the whole exchange, before it is paid for."""

from typing import assert_never

from components.hex_battle.actions import Attack, Cast, Defend, Drink, HexAction, Move, Skip, Wait
from components.hex_battle.events import Hit, Summoned
from components.hex_battle.state import Unit
from components.hex_battle.view import Fate, Forecast, HexView
from game.hud import theme
from game.hud.layout import Column, Widget
from game.hud.widgets import Label
from game.locale import _
from game.screens.hex_battle import narration, words
from game.screens.hex_battle.pieces import is_friend
from game.screens.hex_battle.sums import sums
from systems.grids.hexes import distance
from systems.hex_battle.damage import tires

_MOST_EXPLAINED, _MOST_LISTED = 4, 9


def forecast_lines(view: HexView, action: HexAction, outcome: Forecast) -> list[Widget | None]:
    units = {unit.name: unit for unit in view.units}
    title = Label(
        narration.action_title(view, action), theme.LARGE, theme.GOLD, id="forecast", face="bold", most_lines=1
    )
    fates = [] if isinstance(action, Defend | Skip) else sorted(outcome.fates, key=lambda it: it.unit == view.active)
    explained = len(fates) if len(fates) <= _MOST_EXPLAINED else 1
    lines = [
        _fate(view, units[it.unit], it, outcome, index < explained) for index, it in enumerate(fates[:_MOST_LISTED])
    ]
    more = _("and {count} more").format(count=len(fates) - _MOST_LISTED) if len(fates) > _MOST_LISTED else ""
    remarks = [more, *_remarks(view, units[view.active or ""], action, outcome)]
    return [
        title,
        *lines,
        *(Label(text, theme.SMALL, theme.WARNING if fates else theme.TEXT) for text in remarks if text),
    ]


def _fate(view: HexView, unit: Unit, fate: Fate, outcome: Forecast, explained: bool) -> Widget:
    own = [event for event in outcome.events if isinstance(event, Hit) and event.target == unit.name]
    shield = -sum(hit.shield_lost for hit in own)
    shoved = fate.at != unit.at and unit.name != view.active
    parts = [
        *narration.changes(fate.life_change, fate.armor_change, shield),
        *(words.status_name(status.name).lower() for status in fate.gains),
        *(_("no longer {status}").format(status=words.status_name(name).lower()) for name in fate.loses),
        *([narration.journey("push", distance(unit.at, fate.at))] if shoved else []),
        *([_("dies")] if fate.dies else []),
    ]
    hurt_friend = own and is_friend(unit, view)
    name = words.unit_name(unit)
    if any(hit.cause == "retaliation" for hit in own) and fate.life_change == -sum(hit.life_lost for hit in own):
        name = _("Retaliation")
    elif hurt_friend and unit.name != view.active:
        name = _("{unit} (friend!)").format(unit=name)
    text = f"{name}: {', '.join(parts) or (_('no harm') if own else _('regains charges'))}"
    head = Label(
        text, theme.SMALL + 1, theme.WARNING if hurt_friend else theme.CREAM, id=f"fate:{unit.name}", face="bold"
    )
    lines = sums(outcome, unit.name) if explained else []
    return Column([head, *(Label(text, theme.SMALL - 1, theme.MUTED) for text in lines)], gap=0)


def _remarks(view: HexView, unit: Unit, action: HexAction, outcome: Forecast) -> list[str]:
    match action:
        case Wait():
            return [_("It acts later in this round, after all who did not wait.")]
        case Defend():
            text = _("Ends the turn. Until its next: defense +3, and a {chance}% chance to block a basic attack.")
            return [text.format(chance=view.rules.block_chance)]
        case Skip():
            return [_("Ends the turn. Until the end of its next: attack +2.")]
        case Move():
            tiring = not unit.acted and tires(unit, len(outcome.path) - 1)
            return [_("After a full run, its attack this turn is 10% weaker.") if tiring else ""]
        case Cast() | Drink() if not outcome.fates and not any(isinstance(it, Summoned) for it in outcome.events):
            return [_("As far as can be seen, this would do nothing.")]
        case Attack() | Cast() | Drink():
            return _remarks_on_effects(action, outcome)
        case _:
            assert_never(action)


def _remarks_on_effects(action: HexAction, outcome: Forecast) -> list[str]:
    return [
        *(f"{words.unit_name(it.state)}: {_('joins the battle')}" for it in outcome.events if isinstance(it, Summoned)),
        _("{chance}% chance that it evades").format(chance=outcome.evade_chance) if outcome.evade_chance else "",
        _("{chance}% chance that it blocks").format(chance=outcome.block_chance) if outcome.block_chance else "",
        _("Tap another lit hex to do it from there.") if getattr(action, "via", None) else "",
    ]
