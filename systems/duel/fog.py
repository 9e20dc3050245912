"""Fog: which enemies a side sees, and what it remembers of the others."""

from collections.abc import Mapping

from components.core import OTHER, SIDES, Cell, Side
from components.duel.pieces import Ghost, Kind
from components.duel.state import Clock, Memories, Memory, Resolution
from systems.duel.step import TurnStep
from systems.duel.units import living_ids, sight_of
from systems.state import game


class Fog(TurnStep):
    def resolve(self, turn: Resolution) -> None:
        remember()


def remember() -> None:
    """Bring each side's memory up to date: the dead are forgotten, and those in sight noted."""
    alive, memories, now = living_ids(), game(Memories).by_side, game(Clock).turn
    for side in SIDES:
        memory = memories[side]
        if not alive.issuperset(memory.sightings):
            memory = Memory({id: last for id, last in memory.sightings.items() if id in alive}, memory.named)
        _, in_sight = sight_of(side)
        memories[side] = noting(memory, side, in_sight, now) if in_sight else memory


def noting(memory: Memory, side: Side, in_sight: Mapping[str, tuple[Kind, Cell]], turn: int) -> Memory:
    """The side's memory with these enemies, given by their true ids, seen in this turn.

    Enemies are named and listed in the order in which they were first seen, so that neither tells their age.
    """
    enemy, sightings, named, strangers = OTHER[side], memory.sightings.copy(), memory.named, []
    for true_id, (kind, cell) in in_sight.items():
        if true_id in sightings:
            sightings[true_id] = Ghost(sightings[true_id].id, enemy, kind, cell, turn)
        else:
            strangers.append((cell, kind, true_id))
    for cell, kind, true_id in sorted(strangers, reverse=side == "red"):
        named += 1
        sightings[true_id] = Ghost(f"{enemy}-seen-{named}", enemy, kind, cell, turn)
    return Memory(sightings, named)
