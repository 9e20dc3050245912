"""A turn of the Fog Duel as lines of a log, the gravest first."""

from collections.abc import Iterator, Sequence

from components.duel.messages import Fighter, Resolved
from game.locale import _, pgettext
from game.screens.duel.clashes import Clash, clashes, misses, standing_on
from game.screens.duel.narration import as_advancing_object, as_object, name, with_side


def log(turn: Resolved) -> Iterator[str]:
    yield from (text for _clash, text in clash_lines(turn))
    for unit in turn.starved:
        yield _("{unit} starves to death").format(unit=with_side(unit.side, unit.kind))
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
    for order in misses(turn):
        if striker := standing_on(turn, order.at):
            yield _("{unit} misses at {at}").format(unit=with_side(striker.side, striker.kind), at=order.to)


def told(turn: Resolved) -> list[str]:
    """The log, which says so if nothing happened."""
    return list(log(turn)) or [_("Nobody fell, and no node changed hands.")]


def clash_lines(turn: Resolved) -> Iterator[tuple[Clash, str]]:
    """Each death is told once. Whoever else had a hand in it is only named."""
    mourned: set[Fighter] = set()
    for clash in clashes(turn.exchanges):
        if clash.reason == "escaped":
            yield clash, _escape(clash)
            continue
        winner, loser = clash.parties
        if winner in mourned and winner.died:
            winner, loser = loser, winner
        text = _first_news(clash, winner) if loser not in mourned else _more_news(winner, mourned)
        caught = clash.reason == "caught" and loser not in mourned
        yield (
            clash,
            text.format(
                unit=with_side(winner.side, winner.kind),
                units=_jointly(clash.strikers),
                other=as_advancing_object(loser.kind) if caught else as_object(loser.kind),
                rival=with_side(loser.side, loser.kind),
                at=clash.at,
            ),
        )
        # Two who were only glimpsed in the fog look alike, and may well be two.
        mourned.update(it for it in (winner, loser) if it.died and (it.id or it.at))


def _escape(clash: Clash) -> str:
    unit = with_side(clash.met.side, clash.met.kind)
    if len(clash.strikers) > 1:
        return _("{unit} escapes a joint blow at {at}").format(unit=unit, at=clash.at)
    whose = {
        "vanguard": pgettext("whose strike", "the Vanguard's"),
        "warden": pgettext("whose strike", "the Warden's"),
        "lancer": pgettext("whose strike", "the Lancer's"),
        "scout": pgettext("whose strike", "the Scout's"),
    }[clash.strikers[0].kind]
    return _("{unit} escapes {whose} strike at {at}").format(unit=unit, whose=whose, at=clash.at)


def _jointly(strikers: Sequence[Fighter]) -> str:
    *others, last = with_side(strikers[0].side, strikers[0].kind), *(name(it.kind) for it in strikers[1:])
    return _("{units} and {unit}").format(units=", ".join(others), unit=last) if others else last


def _first_news(clash: Clash, winner: Fighter) -> str:
    texts = {
        "traded": _("{unit} and {rival} kill each other at {at}"),
        "broken": _("{unit} breaks and kills {other} at {at}"),
        "overwhelmed": _("{units} overwhelm {other} at {at}"),
        "caught": _("{unit} kills {other} advancing at {at}"),
        "repelled": _("{unit} braces and kills {other} at {at}"),
    }
    if clash.reason in texts:
        return texts[clash.reason]
    if winner.kind == "scout":
        return _("{unit} kills {other} at {at}")
    return _("{unit} kills {other} at {at}: a scout loses to any other kind")


def _more_news(winner: Fighter, mourned: set[Fighter]) -> str:
    if winner.died and winner not in mourned:
        return _("{unit} also hits {other} at {at}, and dies")
    return _("{unit} also hits {other} at {at}")
