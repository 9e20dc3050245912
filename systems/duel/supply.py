"""Supply: nodes feed an army. One that outgrows them starves, and a surplus buys recruits."""

from collections.abc import Collection, Container
from functools import lru_cache
from typing import NamedTuple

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


class Provision(NamedTuple):
    """What a turn's supply does to one side."""

    starves: bool
    saved: int
    """Before any recruit is paid for."""
    recruits: bool
    """If a cell of its home rank is free."""


class Supply(TurnStep):
    def resolve(self, turn: Resolution) -> None:
        supply, nodes = game(Stores).supply, owned(game(Territory).nodes)
        units, recruiting = head_count(), []
        for side in SIDES:
            starves, supply[side], recruits = provision(turn.rules, supply[side], units[side], nodes[side])
            if starves:
                turn.starved.append(first_to_starve(army_of(side)))
                kill(turn.starved[-1])
            if recruits:
                recruiting.append(side)
        occupied = {unit.at for unit in living()} if recruiting else ()
        for side in recruiting:
            if cell := free_gate(side, occupied):
                supply[side] -= turn.rules.recruit_cost
                turn.recruited.append(enlist(side, turn.recruits_wanted[side], cell))


@lru_cache(maxsize=4096)
def provision(rules: DuelRules, supply: int, units: int, nodes: int) -> Provision:
    starves = is_hungry(rules, units, nodes)
    fed = units - starves
    saved = banked(rules, supply, fed, nodes)
    has_room = fed < rules.full_army and not is_hungry(rules, fed + 1, nodes)
    return Provision(starves, saved, has_room and saved >= rules.recruit_cost)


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


def free_gate(side: Side, occupied: Container[Cell]) -> Cell | None:
    return next((cell for cell in GATES[side] if cell not in occupied), None)
