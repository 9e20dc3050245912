"""A rehearsal: the coming turn, played by the real rules on the board that a side supposes. It needs only the view."""

from collections.abc import Container

from msgspec.structs import replace

from components.core import OTHER, SIDES, Cell, Side
from components.duel.messages import DuelView, Resolved
from components.duel.pieces import Ghost, Kind, Unit
from components.duel.rehearsal import Guesses, Script
from systems.duel import supply
from systems.duel.board import CELLS
from systems.duel.nodes import owned
from systems.duel.report import whole_truth
from systems.duel.sight import cells_in, fields_of, seen_by
from systems.duel.turn import by_cell, imagine
from systems.grids.square import king_moves


def ghost_places(view: DuelView, guesses: Guesses) -> dict[str, Cell]:
    """Where each ghost stands. One that has plainly left its cell starts on the nearest in the fog, off the nodes."""
    places = dict(guesses.places)
    ghosts = sorted(view.ghosts, key=lambda ghost: -ghost.turn)
    for ghost in ghosts:
        if ghost.at in hiding_places(view, places.values()):
            places.setdefault(ghost.id, ghost.at)
    nodes = [node.at for node in view.nodes]
    for ghost in ghosts:
        if ghost.id not in places and (free := hiding_places(view, places.values())):
            places[ghost.id] = min(free, key=lambda cell: (king_moves(cell, ghost.at), cell in nodes))
    return places


def displaced_ghosts(view: DuelView, guesses: Guesses) -> dict[Ghost, Cell]:
    """Those that stand elsewhere than they were last seen, though the player has not moved them."""
    first, now = ghost_places(view, Guesses()), ghost_places(view, guesses)
    return {it: first[it.id] for it in view.ghosts if it.id in first and it.at != first[it.id] == now[it.id]}


def hiding_places(view: DuelView, taken: Container[Cell]) -> list[Cell]:
    """The free cells in the fog, from the enemy's edge of the board."""
    cells = reversed(CELLS) if view.side == "blue" else CELLS
    return [cell for cell in cells if cell not in view.visible and cell not in taken]


def supposed(view: DuelView, guesses: Guesses) -> DuelView:
    """The view with each ghost as a unit."""
    places = ghost_places(view, guesses)
    ghosts = [Unit(it.id, it.side, it.kind, places[it.id]) for it in view.ghosts if it.id in places]
    return replace(view, units=(*view.units, *ghosts), ghosts=())


def from_across(view: DuelView) -> DuelView:
    """The same view with the enemy's units as its own, so that they can be given orders."""
    assert view.side != "all"
    return replace(view, side=OTHER[view.side])


def rehearse(view: DuelView, script: Script) -> Resolved:
    """The turn as it would go. The enemy's supply is left out, since the size of its army is a secret."""
    assert view.side != "all"
    side, rules = view.side, view.rules
    board = {unit.at: unit for unit in supposed(view, script.guesses).units}
    turn = imagine(view, board, by_cell([*script.own.orders, *script.guesses.draft.orders]))
    units = [
        replace(unit, at=turn.trails[at][-1]) if at in turn.trails else unit
        for at, unit in board.items()
        if at not in turn.dead
    ]
    nodes = owned(turn.nodes)
    starved, recruited, saved = _provide(view, side, units, nodes[side], script.own.recruit)
    own = [*(it for it in units if it.side == side and it not in starved), *recruited]
    after = replace(
        view,
        result=turn.outcome,
        turn=turn.number,
        units=(*own, *(it for it in units if it.side != side)),
        ghosts=(),
        visible=cells_in(seen_by(own, fields_of(view.ridges, rules.sight))),
        nodes=turn.nodes,
        supply={side: saved},
        hold=dict(turn.hold),
        income={it: supply.income(rules, nodes[it]) for it in SIDES},
        upkeep={side: supply.upkeep(rules, len(own))},
    )
    return whole_truth(turn, view.nodes, starved, recruited, after)


def _provide(
    view: DuelView, side: Side, units: list[Unit], nodes: int, wanted: Kind
) -> tuple[list[Unit], list[Unit], int]:
    """Who starves, who arrives, and the supply that is left."""
    rules, army = view.rules, [it for it in units if it.side == side]
    starves, saved, recruits = supply.provision(rules, view.supply[side], len(army), nodes)
    starved = [supply.first_to_starve(army)] if starves else []
    gate = supply.free_gate(side, {it.at for it in units if it not in starved})
    if gate and recruits:
        return starved, [Unit("recruit", side, wanted, gate)], saved - rules.recruit_cost
    return starved, [], saved
