"""The duel as one viewer may know it."""

from collections.abc import Mapping

import esper
from msgspec import UNSET

from components.core import Cell, Outcome, Side, Viewer
from components.duel.messages import DuelView
from components.duel.pieces import Ghost, Kind, Unit
from components.duel.state import Clock, Memories, Puzzle, Sealed, Stores, Territory
from systems.duel.board import CELLS
from systems.duel.fog import noting
from systems.duel.nodes import owned
from systems.duel.setting import rules_in_force
from systems.duel.sight import cells_in
from systems.duel.supply import income, upkeep
from systems.duel.units import army_of, sight_of
from systems.state import GAME, game


def view_for(viewer: Viewer) -> DuelView:
    rules, clock, territory = rules_in_force(), game(Clock), game(Territory)
    count, puzzle = owned(territory.nodes), esper.try_component(GAME, Puzzle)
    ghosts: list[Ghost] = []
    if viewer == "all":
        blue, red = army_of("blue"), army_of("red")
        units, visible, committed = blue + red, CELLS, None
        upkeeps: dict[Side, int] = {"blue": upkeep(rules, len(blue)), "red": upkeep(rules, len(red))}
    else:
        own, (seen, in_sight) = army_of(viewer), sight_of(viewer)
        enemies, ghosts = _known_enemies(viewer, in_sight, clock.turn)
        units, visible = own + enemies, cells_in(seen)
        committed, upkeeps = game(Sealed).orders.get(viewer), {viewer: upkeep(rules, len(own))}
    return DuelView(
        side=viewer,
        result=esper.try_component(GAME, Outcome),
        turn=clock.turn,
        turn_limit=rules.turn_limit,
        units=tuple(units),
        ghosts=tuple(ghosts),
        visible=visible,
        ridges=territory.ridges,
        nodes=territory.nodes,
        supply=game(Stores).supply.copy(),
        hold=clock.hold.copy(),
        hold_to_win=rules.hold_to_win,
        income={"blue": income(rules, count["blue"]), "red": income(rules, count["red"])},
        upkeep=upkeeps,
        committed=committed,
        rules=rules,
        win_within=puzzle.win_within if puzzle else UNSET,
        open_orders=puzzle.open_orders.copy() if puzzle else UNSET,
    )


def _known_enemies(side: Side, in_sight: Mapping[str, tuple[Kind, Cell]], turn: int) -> tuple[list[Unit], list[Ghost]]:
    memory = game(Memories).by_side[side]
    if not in_sight.keys() <= memory.sightings.keys():  # somebody has come into sight since Fog last ran
        memory = noting(memory, side, in_sight, turn)
    enemies, ghosts = [], []
    for true_id, last in memory.sightings.items():
        if true_id in in_sight:
            kind, cell = in_sight[true_id]
            enemies.append(Unit(last.id, last.side, kind, cell))
        else:
            ghosts.append(last)
    return enemies, ghosts
