"""A turn's exchanges as the blows that a watcher sees, and who fell."""

from collections.abc import Sequence
from typing import NamedTuple

from components.core import Cell, Side
from components.duel.messages import Exchange, Fighter, Resolved
from components.duel.pieces import Kind, Reason


class Clash(NamedTuple):
    at: Cell
    strikers: tuple[Fighter, ...]
    """More than one only where they overwhelm a brace together."""
    met: Fighter
    reason: Reason
    mutual: bool = False
    """The unit that was met struck at the striker too."""

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        return *self.strikers, self.met

    def place_of(self, fighter: Fighter) -> Cell | None:
        """Where it is as the blow lands. An advancer may have gone on from there."""
        return self.at if fighter == self.met else fighter.at

    @property
    def parties(self) -> tuple[Fighter, Fighter]:
        """The winner, then the loser. In a trade both lose, and the striker comes first."""
        return (self.strikers[0], self.met) if self.met.died else (self.met, self.strikers[0])


class Death(NamedTuple):
    side: Side
    kind: Kind
    at: Cell | None
    """The struck cell, but for a striker in sight its own. None for one that starved unseen."""


def clashes(exchanges: Sequence[Exchange]) -> list[Clash]:
    """Two units that strike each other make one clash, on the cell where a unit dies. So does a joint blow."""
    found: list[Clash] = []
    for it in sorted(exchanges, key=lambda it: (not it.met.died, it.striker.side, it.striker.kind)):
        for index, known in enumerate(found):
            if (known.strikers, known.met) == ((it.met,), it.striker):
                found[index] = known._replace(mutual=True)
                break
            if it.reason == known.reason == "overwhelmed" and it.at == known.at:
                found[index] = known._replace(strikers=(*known.strikers, it.striker))
                break
        else:
            found.append(Clash(it.at, (it.striker,), it.met, it.reason))
    return found


def deaths(turn: Resolved) -> list[Death]:
    """Each once, though several may have hit it."""
    slain = {
        (it.id or it.at or clash.at, it.side, it.kind): Death(it.side, it.kind, clash.place_of(it) or clash.at)
        for clash in clashes(turn.exchanges)
        for it in clash.fighters
        if it.died
    }
    return [*slain.values(), *(Death(it.side, it.kind, it.at) for it in turn.starved)]
