"""Fog: what each side sees once a turn is over, and the ghosts of what it no longer does."""

from collections.abc import Mapping

from components.core import OTHER, Side
from components.duel.pieces import Ghost, Unit
from components.duel.state import Clock, Intelligence, Outlook, Resolution
from systems.duel.board import BIT
from systems.duel.sight import seen_by
from systems.duel.units import Phase
from systems.state import game


class Fog(Phase):
    def resolve(self, turn: Resolution) -> None:
        now = game(Clock).turn
        armies, before = turn.armies, turn.outlooks_before
        game(Intelligence).outlooks = {
            "blue": look("blue", armies, before["blue"], now),
            "red": look("red", armies, before["red"], now),
        }


def look(side: Side, armies: Mapping[Side, Mapping[str, Unit]], before: Outlook, turn: int) -> Outlook:
    """Enemies are named and listed in the order in which they were first seen, so that neither tells their age."""
    own, foes = tuple(armies[side].values()), armies[OTHER[side]]
    seen, named = seen_by(own), before.named
    sightings, enemies, ghosts = {}, [], []
    for true_id, last in before.sightings.items():
        if foe := foes.get(true_id):
            if BIT[foe.at] & seen:
                last = Ghost(last.id, foe.side, foe.kind, foe.at, turn)
                enemies.append(Unit(last.id, foe.side, foe.kind, foe.at))
            else:
                ghosts.append(last)
            sightings[true_id] = last
    if strangers := [(foe.at, foe) for foe in foes.values() if BIT[foe.at] & seen and foe.id not in sightings]:
        for cell, foe in sorted(strangers, reverse=side == "red"):
            named += 1
            alias = f"{foe.side}-seen-{named}"
            sightings[foe.id] = Ghost(alias, foe.side, foe.kind, cell, turn)
            enemies.append(Unit(alias, foe.side, foe.kind, cell))
    return Outlook(own, tuple(enemies), tuple(ghosts), sightings, named)
