"""Supply: nodes feed an army. One that outgrows them starves, and a surplus buys recruits."""

from collections.abc import Collection, Container

from components.core import Cell, Side
from components.duel.pieces import Kind, Unit
from components.duel.state import Resolution, Stores, Territory
from systems.duel.board import GATES
from systems.duel.nodes import owned
from systems.duel.phase import Phase
from systems.duel.units import enlist, gather, kill
from systems.state import game

FED_FREE = 4
RECRUIT_COST = 3
FULL_ARMY = 7
FIRST_TO_STARVE: tuple[Kind, ...] = ("scout", "lancer", "vanguard", "warden")


class Supply(Phase):
    def resolve(self, turn: Resolution) -> None:
        supply, nodes, armies = game(Stores).supply, owned(game(Territory).nodes), gather()
        for side, army in armies.items():
            if unit := starving(army, nodes[side]):
                kill(unit)
                army.remove(unit)
                turn.starved.append(unit)
            supply[side] = banked(supply[side], len(army), nodes[side])
        for side, army in armies.items():
            if not may_recruit(supply[side], len(army), nodes[side]):
                continue
            if cell := free_gate(side, {unit.at for unit in armies["blue"] + armies["red"]}):
                supply[side] -= RECRUIT_COST
                turn.recruited.append(enlist(side, turn.recruits_wanted[side], cell))


def income(nodes: int) -> int:
    return 1 + nodes


def upkeep(units: int) -> int:
    return units - FED_FREE if units > FED_FREE else 0


def starving(army: Collection[Unit], nodes: int) -> Unit | None:
    """The unit that starves, if upkeep is above income; saved supply does not help. List the army oldest first."""
    if upkeep(len(army)) <= income(nodes):
        return None
    return next(unit for kind in FIRST_TO_STARVE for unit in army if unit.kind == kind)


def banked(supply: int, units: int, nodes: int) -> int:
    return max(0, supply + income(nodes) - upkeep(units))


def may_recruit(supply: int, units: int, nodes: int) -> bool:
    return supply >= RECRUIT_COST and units < FULL_ARMY and upkeep(units + 1) <= income(nodes)


def free_gate(side: Side, occupied: Container[Cell]) -> Cell | None:
    return next((cell for cell in GATES[side] if cell not in occupied), None)
