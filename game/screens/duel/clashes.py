"""A turn's exchanges as the blows that a watcher sees, and who fell."""

from collections.abc import Sequence
from typing import NamedTuple

from components.core import Cell, Side
from components.duel.messages import Exchange, Fighter, Resolved, Starved
from components.duel.pieces import Kind, Order, Reason, Unit
from systems.duel.board import BREAKS

_JOINT: tuple[Reason, ...] = "overwhelmed", "escaped"


class Clash(NamedTuple):
    at: Cell
    strikers: tuple[Fighter, ...]
    """More than one only where they overwhelm a brace together, or one unit escapes them all."""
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
    def kills_met(self) -> bool:
        """By this blow, whatever others it took."""
        return self.reason != "escaped" and (self.reason == "traded" or not self.kills_striker)

    @property
    def kills_striker(self) -> bool:
        if self.reason == "broken":
            return BREAKS.get(self.met.kind) == self.strikers[0].kind
        return self.reason in ("repelled", "scout_struck", "traded")

    @property
    def parties(self) -> tuple[Fighter, Fighter]:
        """The winner, then the loser. In a trade the striker comes first, and in an escape the one that got away."""
        return (self.strikers[0], self.met) if self.kills_met else (self.met, self.strikers[0])


class Death(NamedTuple):
    side: Side
    kind: Kind
    at: Cell | None
    """The struck cell, but for a striker in sight its own. None for one that starved unseen."""


def clashes(exchanges: Sequence[Exchange]) -> list[Clash]:
    """Two units that strike each other make one clash, on the cell where a unit dies. So does a joint blow."""
    found: list[Clash] = []
    for it in sorted(exchanges, key=_gravest_first):
        for index, known in enumerate(found):
            if (known.strikers, known.met) == ((it.met,), it.striker):
                found[index] = known._replace(mutual=True)
                break
            if it.reason in _JOINT and (it.reason, it.at) == (known.reason, known.at):
                found[index] = known._replace(strikers=(*known.strikers, it.striker))
                break
        else:
            found.append(_alone(it))
    return found


def _gravest_first(it: Exchange) -> tuple[bool, bool, Side, Kind, Cell]:
    return it.reason == "escaped", not _alone(it).kills_met, it.striker.side, it.striker.kind, it.striker.at or ""


def _alone(exchange: Exchange) -> Clash:
    return Clash(exchange.at, (exchange.striker,), exchange.met, exchange.reason)


def misses(turn: Resolved) -> list[Order]:
    """The viewer's own strikes that met nobody."""
    landed = {it.striker.at for it in turn.exchanges}
    return [order for order in turn.strikes if order.at not in landed]


def standing_on(turn: Resolved, cell: Cell) -> Fighter | Starved | Unit | None:
    """Who is known to have stood there when the moves were over, though it may have died since."""
    fighters = [it for exchange in turn.exchanges for it in (exchange.striker, exchange.met)]
    veterans = [it for it in turn.view.units if it not in turn.recruited]
    known: list[Fighter | Starved | Unit] = [*fighters, *turn.starved, *veterans]
    return next((it for it in known if it.at == cell), None)


def deaths(turn: Resolved) -> list[Death]:
    """Each once, though several may have hit it."""
    slain = {
        (it.id or it.at or clash.at, it.side, it.kind): Death(it.side, it.kind, clash.place_of(it) or clash.at)
        for clash in clashes(turn.exchanges)
        for it in clash.fighters
        if it.died
    }
    return [*slain.values(), *(Death(it.side, it.kind, it.at) for it in turn.starved)]
