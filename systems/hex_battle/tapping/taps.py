"""What a tap means in a Hex Battle, and which hexes light up. A first tap aims, and the same tap again commits.

The controls are `wait`, `defend`, `skip`, `item:ID`, `slot:N` (select and activate), `select:N`, `activate`,
`inspect:NAME`, `via:HEX` (strike from there), `confirm` and `cancel`. `end_turn` takes one tap, once the unit has
nothing useful left to do.
"""

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.actions import Attack, Cast, Drink, HexAction, Move
from components.hex_battle.state import Unit
from components.hex_battle.view import Aim, HexView
from components.selection import Reading, Tap
from systems.hex_battle import damage
from systems.hex_battle.field import Field
from systems.hex_battle.forecast import forecast
from systems.hex_battle.hindrances import hindrance
from systems.hex_battle.legal import A_WALK_MAY_HELP, approaches, own_active, possible, why_not
from systems.hex_battle.paths import Path, after_walking, reach, steps_of
from systems.hex_battle.stances import STANCES
from systems.hex_battle.tapping.turn_end import closing_stance
from systems.hex_battle.tapping.vantage import best_approach, may_step_back, other_hexes
from systems.hex_battle.targeting import aims, why_not_ready

_STANCES: dict[str, HexAction] = {name: action for action, name in STANCES.items()}


def interpret(view: HexView, choice: Aim, tap: Tap) -> Reading[Aim]:
    unit, idle = own_active(view), Aim(choice.slot)
    control, _, argument = (tap.control or "").partition(":")
    if control == "inspect":
        return Reading(Aim(choice.slot, inspected=None if argument == choice.inspected else argument))
    if unit is None or control == "cancel":
        return Reading(idle)
    if tap.cell is not None:
        return _on_cell(view, unit, choice, tap.cell)
    if control == "confirm":
        return Reading(idle, choice.action)
    if control == "via" and isinstance(choice.action, Attack | Cast):
        return _aim(view, unit, Aim(choice.slot, choice.armed), replace(choice.action, via=argument))
    if control == "end_turn":
        return Reading(idle, closing_stance(view))
    if control in _STANCES or control == "item":
        return _aim(view, unit, choice, _STANCES.get(control) or Drink(argument))
    slot = int(argument) if argument.isdecimal() else choice.slot
    if slot not in unit.profile.abilities:
        return Reading(idle, refusal="no_ability")
    return Reading(Aim(slot)) if control == "select" else _activate(view, unit, choice, slot)


def _activate(view: HexView, unit: Unit, choice: Aim, slot: int) -> Reading[Aim]:
    ability = unit.profile.abilities[slot]
    if refusal := why_not_ready(unit, ability):
        return Reading(Aim(slot), refusal=refusal)
    if ability.target == "self":
        return _aim(view, unit, Aim(slot, action=choice.action), Cast(slot))
    return Reading(Aim(slot, armed=not (choice.armed and choice.slot == slot)))


def _aim(view: HexView, unit: Unit, choice: Aim, action: HexAction) -> Reading[Aim]:
    if refusal := why_not(view, unit, action):
        return Reading(Aim(choice.slot), refusal=refusal)
    if action == choice.action:
        return Reading(Aim(choice.slot), action)
    return Reading(Aim(choice.slot, choice.armed and isinstance(action, Cast), action))


def _on_cell(view: HexView, unit: Unit, choice: Aim, cell: Cell) -> Reading[Aim]:
    aimed, tapped = choice.action, Field.of(view).at(cell)
    if isinstance(aimed, Attack | Cast):
        if cell in (aimed.to or unit.at, aimed.via):
            return Reading(Aim(choice.slot), aimed)
        if cell == unit.at and may_step_back(unit, aimed):
            return _aim(view, unit, choice, replace(aimed, via=None))
        if cell in other_hexes(view, unit, aimed):
            return _aim(view, unit, choice, replace(aimed, via=cell))
    if choice.armed:
        return _strike(view, unit, choice, Cast(choice.slot, cell))
    if tapped and tapped.side != unit.side:
        reading = _strike(view, unit, choice, Attack(cell))
        return Reading(Aim(choice.slot, inspected=tapped.name), refusal=reading.refusal) if reading.refusal else reading
    if tapped:
        return Reading(Aim(choice.slot, inspected=None if tapped.name == choice.inspected else tapped.name))
    if aimed is None or isinstance(aimed, Move):
        return _aim(view, unit, choice, Move(cell))
    return Reading(Aim(choice.slot))


def _strike(view: HexView, unit: Unit, choice: Aim, action: Attack | Cast) -> Reading[Aim]:
    """Aim the action, with a walk before it if it needs one, or if a shot would do better than a blow."""
    refusal = why_not(view, unit, action)
    if refusal not in A_WALK_MAY_HELP and (refusal or not may_step_back(unit, action)):
        return _aim(view, unit, choice, action)
    if walked := best_approach(view, unit, action):
        return _aim(view, unit, choice, walked)
    in_the_way = hindrance(view, lambda eased: bool(approaches(eased, unit, action)))
    return Reading(Aim(choice.slot), refusal=in_the_way or refusal)


def marks(view: HexView, choice: Aim) -> dict[Cell, str]:
    unit, aimed = own_active(view), choice.action
    if unit is None:
        return {}
    if aimed is None or isinstance(aimed, Move):
        lit = _targets(view, unit, choice.slot) if choice.armed else _options(view, unit)
        return {unit.at: "selected", **lit, **({aimed.to: "chosen"} if aimed else {})}
    lit = {unit.at: "selected", **dict.fromkeys(forecast(view, aimed).area, "area")}
    if isinstance(aimed, Attack | Cast):
        field, paths = Field.of(view), other_hexes(view, unit, aimed)
        lit |= {cell: _walk_mark(field, unit, path) for cell, path in paths.items()}
        if aimed.via:
            lit[aimed.via] = "chosen"
        if aimed.to:
            lit[aimed.to] = "aimed"
    return lit


def _options(view: HexView, unit: Unit) -> dict[Cell, str]:
    field = Field.of(view)
    walks = {cell: _walk_mark(field, unit, path) for cell, path in reach(field, unit).items()}
    attacks = [Attack(other.at) for other in view.units if other.side != unit.side]
    able = possible(view, unit, attacks)
    return walks | {attack.to: "attack" for attack in attacks if attack in able}


def _targets(view: HexView, unit: Unit, slot: int) -> dict[Cell, str]:
    ability = unit.profile.abilities[slot]
    if ability.target in ("hex", "area"):
        field = Field.of(view)
        near = {cell: "target" for cell in aims(field, unit, ability) if cell}
        far: set[Cell | None] = set()
        for path in reach(field, unit).values():
            walked = field.units[unit.name] = after_walking(field, unit, path)
            far.update(aims(field, walked, ability))
        return {cell: "far_target" for cell in far if cell and cell != unit.at} | near
    able = possible(view, unit, (Cast(slot, other.at) for other in view.units))
    return {other.at: "target" for other in view.units if Cast(slot, other.at) in able}


def _walk_mark(field: Field, unit: Unit, path: Path) -> str:
    return "tiring" if not unit.acted and damage.tires(unit, steps_of(field, unit, path)) else "move"
