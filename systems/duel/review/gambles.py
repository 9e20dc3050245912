"""Which guess went wrong in a sound turn, by the report of that turn."""

from collections.abc import Iterator

from components.core import Cell
from components.duel.messages import DuelView, Exchange, Fighter, Resolved
from components.review import Reason, Stroke
from systems.duel.ai.lookahead import Plan
from systems.duel.ai.routes import PREY
from systems.duel.board import NEIGHBOURS
from systems.duel.movement import walk
from systems.duel.orders import own_units
from systems.duel.review.strokes import blow, stand


def lost_gamble(view: DuelView, played: Plan, report: Resolved) -> Reason | None:
    """The gravest that went wrong. A death that no order could have escaped was no gamble."""
    turn = _Outcome(view, played, report)
    return next(
        (it for kind in (turn.deaths, turn.escapes, turn.halts, turn.misses, turn.raids) for it in kind()), None
    )


class _Outcome:
    def __init__(self, view: DuelView, played: Plan, report: Resolved) -> None:
        self._view, self._played, self._report = view, played, report
        self._own = {unit.at: unit for unit in own_units(view)}
        self._in_sight = {unit.id: unit for unit in view.units if unit.side != view.side}

    def deaths(self) -> Iterator[Reason]:
        for it in sorted(self._report.exchanges, key=lambda it: it.met.kind != "command"):
            if it.striker.side == self._view.side and it.striker.died:
                code = "gamble_braced" if it.met.stance == "brace" else "gamble_struck_back"
                yield self._reason(code, it.striker, it.met, it, (stand(it.at),))
            elif it.met.side == self._view.side and it.met.died and self._had_a_choice(it):
                code = "gamble_struck_there" if it.met.stance == "advance" else "gamble_stood"
                strikers = [
                    other.striker.at for other in self._report.exchanges if other.met == it.met and other.at == it.at
                ]
                dangers = tuple(blow(at, it.at) for at in strikers if at) or (stand(it.at),)
                yield self._reason(code, it.met, it.striker, it, dangers)

    def escapes(self) -> Iterator[Reason]:
        for it in self._report.exchanges:
            if it.reason == "escaped" and it.striker.side == self._view.side and it.met.id in self._in_sight:
                yield self._reason("gamble_slipped", it.striker, it.met, it, self._walk_of(it.met.id))

    def halts(self) -> Iterator[Reason]:
        """Those that no friend caused."""
        unhindered = walk(self._own, self._played)
        for move in self._report.moves:
            start, end, to = move.path[0], move.path[-1], move.halted_short_of
            if to and start and end and (trail := unhindered[start])[-1] == to:
                yield Reason("gamble_halted", move.id or "", detail=to, dangers=(stand(trail[trail.index(end) + 1]),))

    def misses(self) -> Iterator[Reason]:
        """Strikes that hit nobody, while an enemy went to a cell nearby."""
        hit = [it.striker.at for it in self._report.exchanges if it.striker.side == self._view.side]
        paths = [move.path for move in self._report.moves if move.side != self._view.side]
        for order in self._report.strikes:
            if order.at not in hit and order.to and (near := [it for it in paths if it[-1] in NEIGHBOURS[order.to]]):
                dangers = tuple(stroke for path in near for stroke in _walk(path))
                yield Reason("gamble_missed", self._own[order.at].id, detail=order.to, dangers=dangers)

    def raids(self) -> Iterator[Reason]:
        held = [node.at for node in self._view.nodes if node.owner == self._view.side]
        for node in self._report.claimed:
            if node.at in held and node.at not in self._view.visible:
                yield Reason("gamble_raided", detail=node.at, dangers=(stand(node.at),))

    def _had_a_choice(self, it: Exchange) -> bool:
        """Without retreat, a unit that began beside its killer was lost whatever it did."""
        beside = it.striker.id in self._in_sight and any(
            unit.id == it.met.id and self._in_sight[it.striker.id].at in NEIGHBOURS[at]
            for at, unit in self._own.items()
        )
        return self._view.rules.retreat or not (beside and it.met.kind in PREY[it.striker.kind])

    def _reason(self, code: str, own: Fighter, enemy: Fighter, it: Exchange, dangers: tuple[Stroke, ...]) -> Reason:
        other = enemy.id if enemy.id and enemy.id in self._in_sight else ""
        return Reason(code if other else "gamble_unseen", own.id or "", other, detail=it.at, dangers=dangers)

    def _walk_of(self, name: str | None) -> tuple[Stroke, ...]:
        return next((_walk(move.path) for move in self._report.moves if move.id == name), ())


def _walk(path: tuple[Cell | None, ...]) -> tuple[Stroke, ...]:
    """As much of an enemy's advance as was seen."""
    seen = tuple(cell for cell in path if cell)
    return (Stroke("move", seen),) if len(seen) > 1 else ()
