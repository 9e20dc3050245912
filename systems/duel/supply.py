"""Supply: nodes feed an army. One that outgrows them starves, and a surplus buys recruits."""

from collections.abc import Collection, Container

from components.core import SIDES, Cell, Side
from components.duel.pieces import Kind, Unit
from components.duel.rules import DuelRules
from components.duel.state import Resolution, Stores, Territory
from systems.duel.board import GATES
from systems.duel.nodes import owned
from systems.duel.step import TurnStep
from systems.duel.units import army_of, enlist, head_count, kill, living
from systems.state import game

FIRST_TO_STARVE: tuple[Kind, ...] = ("scout", "lancer", "vanguard", "warden")


class Supply(TurnStep):
    def resolve(self, turn: Resolution) -> None:
        supply, nodes = game(Stores).supply, owned(game(Territory).nodes)
        rules, units = turn.rules, head_count()
        for side in SIDES:
            if is_hungry(rules, units[side], nodes[side]):
                turn.starved.append(first_to_starve(army_of(side)))
                kill(turn.starved[-1])
                units[side] -= 1
            supply[side] = banked(rules, supply[side], units[side], nodes[side])
        recruiting = [side for side in SIDES if may_recruit(rules, supply[side], units[side], nodes[side])]
        occupied = {unit.at for unit in living()} if recruiting else ()
        for side in recruiting:
            if cell := free_gate(side, occupied):
                supply[side] -= rules.recruit_cost
                turn.recruited.append(enlist(side, turn.recruits_wanted[side], cell))


def income(rules: DuelRules, nodes: int) -> int:
    return rules.base_income + rules.node_income * nodes


def upkeep(rules: DuelRules, units: int) -> int:
    return units - rules.fed_free if units > rules.fed_free else 0


def is_hungry(rules: DuelRules, units: int, nodes: int) -> bool:
    """Whether a unit starves this turn. Saved supply does not help."""
    return upkeep(rules, units) > income(rules, nodes)


def first_to_starve(army: Collection[Unit]) -> Unit:
    """List the army oldest first."""
    return next(unit for kind in FIRST_TO_STARVE for unit in army if unit.kind == kind)


def banked(rules: DuelRules, supply: int, units: int, nodes: int) -> int:
    return max(0, supply + income(rules, nodes) - upkeep(rules, units))


def may_recruit(rules: DuelRules, supply: int, units: int, nodes: int) -> bool:
    return supply >= rules.recruit_cost and units < rules.full_army and not is_hungry(rules, units + 1, nodes)


def free_gate(side: Side, occupied: Container[Cell]) -> Cell | None:
    return next((cell for cell in GATES[side] if cell not in occupied), None)
