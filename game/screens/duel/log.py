"""A turn of the Fog Duel as lines of a log, the gravest first."""

from collections.abc import Iterator, Sequence

from components.duel.messages import Exchange, Fighter, Resolved
from game.locale import _
from game.screens.duel.narration import as_advancing_object, as_object, with_side


def log(turn: Resolved) -> Iterator[str]:
    yield from _of_exchanges(clashes(turn.exchanges))
    for unit in turn.starved:
        yield _("{unit} starves").format(unit=with_side(unit.side, unit.kind))
    for node in turn.claimed:
        text = _("Blue claims the node on {at}") if node.owner == "blue" else _("Red claims the node on {at}")
        yield text.format(at=node.at)
    for node in turn.rotted:
        text = _("Blue's node on {at} rots") if node.owner == "blue" else _("Red's node on {at} rots")
        yield text.format(at=node.at)
    for recruit in turn.recruited:
        yield _("{unit} arrives on {at}").format(unit=with_side(recruit.side, recruit.kind), at=recruit.at)
    for move in turn.moves:
        if move.halted_short_of:
            text = _("{unit} is halted short of {at}")
            yield text.format(unit=with_side(move.side, move.kind), at=move.halted_short_of)


def clashes(exchanges: Sequence[Exchange]) -> list[Exchange]:
    """Two units that strike each other make two exchanges but one clash: the one on the cell where a unit dies."""
    kept: list[Exchange] = []
    for exchange in sorted(exchanges, key=lambda it: (not it.met.died, it.striker.side)):
        if all((it.striker, it.met) != (exchange.met, exchange.striker) for it in kept):
            kept.append(exchange)
    return kept


def parties(exchange: Exchange) -> tuple[Fighter, Fighter]:
    """The winner, then the loser. In a trade both lose, and the striker comes first."""
    pair = exchange.striker, exchange.met
    return pair if exchange.met.died else (pair[1], pair[0])


def _of_exchanges(exchanges: Sequence[Exchange]) -> Iterator[str]:
    """Each death is told once. Whoever else had a hand in it is only named."""
    mourned: set[Fighter] = set()
    for exchange in exchanges:
        winner, loser = parties(exchange)
        if winner in mourned and winner.died:
            winner, loser = loser, winner
        text = _first_news(exchange, winner) if loser not in mourned else _more_news(winner, mourned)
        caught = exchange.reason == "caught" and loser not in mourned
        yield text.format(
            unit=with_side(winner.side, winner.kind),
            other=as_advancing_object(loser.kind) if caught else as_object(loser.kind),
            rival=with_side(loser.side, loser.kind),
            at=exchange.at,
        )
        # Two who were only glimpsed in the fog look alike, and may well be two.
        mourned.update(it for it in (winner, loser) if it.died and (it.id or it.at))


def _first_news(exchange: Exchange, winner: Fighter) -> str:
    texts = {
        "traded": _("{unit} and {rival} fell each other at {at}"),
        "broken": _("{unit} breaks {other} at {at}"),
        "caught": _("{unit} catches {other} advancing at {at}"),
        "repelled": _("{unit} braces and repels {other} at {at}"),
    }
    if exchange.reason in texts:
        return texts[exchange.reason]
    if winner.kind == "scout":
        return _("{unit} cuts down {other} at {at}")
    return _("{unit} cuts down {other} at {at}: a scout loses to any other kind")


def _more_news(winner: Fighter, mourned: set[Fighter]) -> str:
    if winner.died and winner not in mourned:
        return _("{unit} also hits {other} at {at}, and falls")
    return _("{unit} also hits {other} at {at}")
