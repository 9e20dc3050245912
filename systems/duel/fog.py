"""Fog: which enemies a side sees, and what it remembers of the others."""

from components.core import OTHER, SIDES, Side
from components.duel.pieces import Ghost
from components.duel.state import Clock, Memories, Memory, Resolution
from systems.duel.board import BIT
from systems.duel.phase import Phase
from systems.duel.sight import seen_by
from systems.duel.units import Armies, gather
from systems.state import game


class Fog(Phase):
    def resolve(self, turn: Resolution) -> None:
        remember()


def remember() -> None:
    """Note in each side's memory what it sees now."""
    armies, memories, now = gather(), game(Memories).by_side, game(Clock).turn
    for side in SIDES:
        memories[side] = look(side, armies, seen_by(armies[side]), memories[side], now)


def look(side: Side, armies: Armies, seen: int, memory: Memory, turn: int) -> Memory:
    """The memory after a look at the cells in `seen`: the dead are forgotten, and those in sight brought up to date.

    Enemies are named and listed in the order in which they were first seen, so that neither tells their age.
    """
    foes, named = {foe.id: foe for foe in armies[OTHER[side]]}, memory.named
    sightings = {}
    for true_id, last in memory.sightings.items():
        if foe := foes.pop(true_id, None):
            sightings[true_id] = Ghost(last.id, foe.side, foe.kind, foe.at, turn) if BIT[foe.at] & seen else last
    if strangers := [(foe.at, foe) for foe in foes.values() if BIT[foe.at] & seen]:
        for cell, foe in sorted(strangers, reverse=side == "red"):
            named += 1
            sightings[foe.id] = Ghost(f"{foe.side}-seen-{named}", foe.side, foe.kind, cell, turn)
    return Memory(sightings, named)
