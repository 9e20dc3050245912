"""What the active unit may do, worked out from its side's view."""

from collections.abc import Iterable

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.actions import Attack, Cast, Defend, Drink, HexAction, Move, Skip, Wait
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from systems.grids.cells import read_cell
from systems.hex_battle.combat import why_not_attack
from systems.hex_battle.field import Field
from systems.hex_battle.hindrances import hindrance
from systems.hex_battle.paths import Path, after_walking, reach
from systems.hex_battle.stances import why_not_wait
from systems.hex_battle.statuses import status_of
from systems.hex_battle.targeting import aims, why_not_aim, why_not_ready, why_not_stand
from systems.refusal import Refused

A_WALK_MAY_HELP = ("out_of_range", "engaged")
CAUSES = {
    "moved": "it has moved this turn",
    "rooted": "it is rooted",
    "not_empty": "that hex is not empty",
    "too_far": "no free path within its speed leads there",
    "impassable": "nobody can stand on that ground",
    "held_up": "a walk ends on coming next to an enemy, and one is in the way",
    "rough_going": "rough ground on the way takes more steps than it has",
    "way_closed": "ground that cannot be walked is in the way",
    "acted": "it has acted this turn",
    "no_enemy": "no enemy stands there",
    "no_ally": "no friend stands there",
    "taunted": "it is taunted, and may single out only its taunter",
    "out_of_range": "the target is out of range",
    "engaged": "it cannot shoot with an enemy next to it",
    "no_ability": "it has no ability in that slot",
    "no_charges": "it has too few charges",
    "too_weak": "it has too little life to pay for the ability",
    "too_healthy": "the target has too much life left for this ability",
    "no_room": "there is no room",
    "needs_target": "the ability needs a target in 'to'",
    "needs_no_target": "the ability takes no target",
    "no_item": "the satchel holds no such potion",
    "waited": "it has waited in this round",
    "too_late_to_wait": "it can wait only before it moves or acts",
}


def own_active(view: HexView) -> Unit | None:
    """The active unit, if it is the viewer's."""
    return next((unit for unit in view.units if unit.name == view.active and unit.side == view.side), None)


def legal_actions(view: HexView) -> list[HexAction]:
    """The viewer's legal actions. An attack or ability with `via` is not listed: it is a move and then one of these."""
    unit = own_active(view)
    return actions_of(Field.of(view), unit, [potion.item.id for potion in view.potions]) if unit else []


def actions_of(field: Field, unit: Unit, potions: Iterable[str]) -> list[HexAction]:
    """Those of the active unit, on a field that holds only what its side sees. `potions` are those in its satchel."""
    ready = {slot: it for slot, it in unit.profile.abilities.items() if not why_not_ready(unit, it)}
    return [
        *(Move(cell) for cell in reach(field, unit)),
        *(Attack(other.at) for other in field.units.values() if not why_not_attack(field, unit, other)),
        *(Cast(slot, to) for slot, ability in ready.items() for to in aims(field, unit, ability)),
        *(Drink(potion) for potion in potions if not unit.acted),
        *(() if why_not_wait(unit) else (Wait(),)),
        Defend(),
        Skip(),
    ]


def checked(view: HexView, action: HexAction) -> HexAction:
    """The action with its cells spelt as ours are, or a refusal."""
    unit = own_active(view)
    if unit is None:
        raise Refused("not_your_turn", f"{view.side} is not to act")
    for key in "to", "via":
        if (cell := getattr(action, key, None)) is not None:
            action = replace(action, **{key: read_cell(cell, view.terrain.files, view.terrain.ranks)})
    if code := why_not(view, unit, action):
        raise Refused(code, f"{unit.name} cannot do that: {CAUSES[code]}")
    return action


def why_not(view: HexView, unit: Unit, action: HexAction) -> str | None:
    field = Field.of(view)
    if isinstance(action, Wait):
        return why_not_wait(unit)
    if isinstance(action, Drink):
        return next((potion.refusal for potion in view.potions if potion.item.id == action.item), "no_item")
    if isinstance(action, Defend | Skip):
        return None
    if to := action.to if isinstance(action, Move) else action.via:
        if (path := reach(field, unit).get(to)) is None:
            return _why_not_walk(view, unit, to)
        unit = field.units[unit.name] = after_walking(field, unit, path)
    return None if isinstance(action, Move) else why_not_here(field, unit, action)


def why_not_here(field: Field, unit: Unit, action: Attack | Cast) -> str | None:
    """The code of why the unit cannot do this from where it stands, or None. The action's `via` is ignored."""
    if isinstance(action, Attack):
        return why_not_attack(field, unit, field.at(action.to))
    ability = unit.profile.abilities.get(action.slot)
    return why_not_ready(unit, ability) or why_not_aim(field, unit, ability, action.to) if ability else "no_ability"


def approaches(view: HexView, unit: Unit, action: Attack | Cast) -> dict[Cell, Path]:
    """The hexes that the unit could walk to and do this from."""
    field, found = Field.of(view), {}
    for cell, path in reach(field, unit).items():
        field.units[unit.name] = after_walking(field, unit, path)
        if not why_not_here(field, field.units[unit.name], action):
            found[cell] = path
    return found


def possible(view: HexView, unit: Unit, actions: Iterable[Attack | Cast]) -> set[Attack | Cast]:
    """Those that the unit could do from where it stands, or after a walk. Each walk is imagined once for them all."""
    field = Field.of(view)
    refusals = {action: why_not_here(field, unit, action) for action in actions}
    found = {action for action, refusal in refusals.items() if refusal is None}
    far = [action for action, refusal in refusals.items() if refusal in A_WALK_MAY_HELP]
    for path in reach(field, unit).values() if far else ():
        walked = field.units[unit.name] = after_walking(field, unit, path)
        found.update([action for action in far if action not in found and not why_not_here(field, walked, action)])
    return found


def _why_not_walk(view: HexView, unit: Unit, to: Cell) -> str:
    if unit.moved:
        return "moved"
    if status_of(unit, "rooted"):
        return "rooted"
    if refusal := why_not_stand(Field.of(view), to):
        return refusal
    return hindrance(view, lambda eased: to in reach(Field.of(eased), unit)) or "too_far"
