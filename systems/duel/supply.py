"""Supply: nodes feed an army. One that outgrows them starves, and a surplus buys recruits."""

from collections.abc import Collection, Container

from components.core import SIDES, Cell, Side
from components.duel.pieces import Kind, Unit
from components.duel.state import Resolution, Stores, Territory
from systems.duel.board import GATES
from systems.duel.nodes import owned
from systems.duel.step import TurnStep
from systems.duel.units import army_of, enlist, head_count, kill, living
from systems.state import game

FED_FREE = 4
RECRUIT_COST = 3
FULL_ARMY = 7
FIRST_TO_STARVE: tuple[Kind, ...] = ("scout", "lancer", "vanguard", "warden")


class Supply(TurnStep):
    def resolve(self, turn: Resolution) -> None:
        supply, nodes = game(Stores).supply, owned(game(Territory).nodes)
        units = head_count()
        for side in SIDES:
            if is_hungry(units[side], nodes[side]):
                turn.starved.append(first_to_starve(army_of(side)))
                kill(turn.starved[-1])
                units[side] -= 1
            supply[side] = banked(supply[side], units[side], nodes[side])
        recruiting = [side for side in SIDES if may_recruit(supply[side], units[side], nodes[side])]
        occupied = {unit.at for unit in living()} if recruiting else ()
        for side in recruiting:
            if cell := free_gate(side, occupied):
                supply[side] -= RECRUIT_COST
                turn.recruited.append(enlist(side, turn.recruits_wanted[side], cell))


def income(nodes: int) -> int:
    return 1 + nodes


def upkeep(units: int) -> int:
    return units - FED_FREE if units > FED_FREE else 0


def is_hungry(units: int, nodes: int) -> bool:
    """Whether a unit starves this turn. Saved supply does not help."""
    return upkeep(units) > income(nodes)


def first_to_starve(army: Collection[Unit]) -> Unit:
    """List the army oldest first."""
    return next(unit for kind in FIRST_TO_STARVE for unit in army if unit.kind == kind)


def banked(supply: int, units: int, nodes: int) -> int:
    return max(0, supply + income(nodes) - upkeep(units))


def may_recruit(supply: int, units: int, nodes: int) -> bool:
    return supply >= RECRUIT_COST and units < FULL_ARMY and not is_hungry(units + 1, nodes)


def free_gate(side: Side, occupied: Container[Cell]) -> Cell | None:
    return next((cell for cell in GATES[side] if cell not in occupied), None)
