"""The rules and the map of a duel: checking a scenario's, and reading the running game's."""

from collections.abc import Sequence

import esper

from components.core import SIDES, Cell
from components.duel.messages import DuelScenario
from components.duel.pieces import Node
from components.duel.rules import CLASSIC, DuelRules
from systems.duel.board import SIZE
from systems.grids.cells import read_cell
from systems.refusal import BadScenario, Refused
from systems.state import GAME

MOST_NODES = 9


def rules_in_force() -> DuelRules:
    """A save from before the rules were data has none, and is classic."""
    return esper.try_component(GAME, DuelRules) or CLASSIC


def starting_nodes(scenario: DuelScenario) -> tuple[Node, ...]:
    """Raises `BadScenario` if the nodes, or the victory clocks, do not fit the rules."""
    rules, sites = scenario.rules, scenario.nodes
    if not 1 <= len(sites) <= MOST_NODES:
        raise BadScenario(("nodes",), f"a duel has from 1 to {MOST_NODES} nodes; this one has {len(sites)}")
    cells = _cells([site.at for site in sites], "nodes", "at")
    if not len(sites) / 2 < rules.nodes_to_hold <= len(sites):
        wanted = f"from {len(sites) // 2 + 1} to {len(sites)}, so that one side can hold them but not both"
        raise BadScenario(("nodes",), f"with {len(sites)} nodes, rules.nodes_to_hold must be {wanted}")
    nodes = []
    for index, (cell, site) in enumerate(zip(cells, sites, strict=True)):
        if site.left is not None and site.owner is None:
            raise BadScenario(("nodes", index, "left"), f"the node on {cell} has no owner, so it has no turns left")
        if (left := rules.keeps_for if site.left is None else site.left) > rules.keeps_for:
            raise BadScenario(("nodes", index, "left"), f"a node keeps for {rules.keeps_for} turns at most")
        nodes.append(Node(cell, site.owner, left) if site.owner else Node(cell))
    for side in SIDES:
        if (hold := scenario.hold.get(side, 0)) >= rules.hold_to_win:
            raise BadScenario(("hold", side), f"it must be under {rules.hold_to_win}, at which {side} has won")
        if hold and sum(node.owner == side for node in nodes) < rules.nodes_to_hold:
            raise BadScenario(("hold", side), f"{side} must own {rules.nodes_to_hold} nodes for its clock to run")
    return tuple(nodes)


def ridges_of(scenario: DuelScenario) -> tuple[Cell, ...]:
    return _cells(scenario.ridges, "ridges")


def _cells(written: Sequence[str], key: str, *inside: str) -> tuple[Cell, ...]:
    cells: list[Cell] = []
    for index, text in enumerate(written):
        try:
            cell = read_cell(text, SIZE, SIZE)
        except Refused as refusal:
            raise BadScenario((key, index, *inside), str(refusal)) from None
        if cell in cells:
            raise BadScenario((key, index, *inside), f"{cell} is listed twice")
        cells.append(cell)
    return tuple(cells)
