"""Supply: nodes feed an army. One that outgrows them starves, and a surplus buys recruits."""

from collections.abc import Collection, Container

from components.core import SIDES, Cell, Side
from components.duel.pieces import Kind, Unit
from components.duel.state import Resolution, Stores, Territory
from systems.duel.board import GATES
from systems.duel.nodes import owned
from systems.duel.units import Phase, enlist, fell
from systems.state import game

FED_FREE = 4
RECRUIT_COST = 3
FULL_ARMY = 7
FIRST_TO_STARVE: tuple[Kind, ...] = ("scout", "lancer", "vanguard", "warden")


class Supply(Phase):
    def resolve(self, turn: Resolution) -> None:
        supply, nodes, armies = game(Stores).supply, owned(game(Territory).nodes), turn.armies
        for side in SIDES:
            if unit := starving(armies[side].values(), nodes[side]):
                fell(turn, unit)
                turn.starved.append(unit)
            supply[side] = banked(supply[side], len(armies[side]), nodes[side])
        for side in SIDES:
            if not may_recruit(supply[side], len(armies[side]), nodes[side]):
                continue
            if cell := free_gate(side, {unit.at for army in armies.values() for unit in army.values()}):
                supply[side] -= RECRUIT_COST
                unit = enlist(side, turn.wanted[side], cell)
                armies[side][unit.id] = unit
                turn.recruited.append(unit)


def income(nodes: int) -> int:
    return 1 + nodes


def upkeep(units: int) -> int:
    return units - FED_FREE if units > FED_FREE else 0


def starving(army: Collection[Unit], nodes: int) -> Unit | None:
    """Who starves, whatever is banked. The army is listed oldest first."""
    if upkeep(len(army)) <= income(nodes):
        return None
    return next(unit for kind in FIRST_TO_STARVE for unit in army if unit.kind == kind)


def banked(supply: int, units: int, nodes: int) -> int:
    return max(0, supply + income(nodes) - upkeep(units))


def may_recruit(supply: int, units: int, nodes: int) -> bool:
    return supply >= RECRUIT_COST and units < FULL_ARMY and upkeep(units + 1) <= income(nodes)


def free_gate(side: Side, occupied: Container[Cell]) -> Cell | None:
    return next((cell for cell in GATES[side] if cell not in occupied), None)
