"""A turn of the Fog Duel as lines of a log, the gravest first."""

from collections import Counter
from collections.abc import Iterator, Sequence

from components.core import Side
from components.duel.messages import Fighter, Resolved
from components.duel.pieces import Kind
from game.locale import N_, _, pgettext
from game.screens.duel.clashes import Clash, clashes, misses, standing_on
from game.screens.duel.halts import Hindrance, barred_cell, hindrance
from game.screens.duel.narration import as_advancing_object, as_object, name, with_side

_HINDRANCES: dict[Hindrance, str] = {
    "friend_stands": N_("a friend stands there"),
    "enemy_stands": N_("an enemy stands there"),
    "friend_comes": N_("a friend makes for it too"),
    "other_comes": N_("someone else makes for it too"),
    "unseen": N_("someone is in the way"),
}
_COUNTS = {2: N_("two"), 3: N_("three"), 4: N_("four")}
_SEVERAL: dict[tuple[Side, Kind], str] = {
    ("blue", "vanguard"): N_("{count} blue Vanguards"),
    ("blue", "warden"): N_("{count} blue Wardens"),
    ("blue", "lancer"): N_("{count} blue Lancers"),
    ("red", "vanguard"): N_("{count} red Vanguards"),
    ("red", "warden"): N_("{count} red Wardens"),
    ("red", "lancer"): N_("{count} red Lancers"),
}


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
        if cell := barred_cell(move):
            why = _(_HINDRANCES[hindrance(turn, move, cell)])
            yield _("{unit} is halted short of {at}: {why}").format(
                unit=with_side(move.side, move.kind), at=cell, why=why
            )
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
                where=_where(clash, loser),
                here=_where(clash, winner),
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
    side, kinds = strikers[0].side, Counter(it.kind for it in strikers).most_common()
    *others, last = (_several(side, kind, count, first=not index) for index, (kind, count) in enumerate(kinds))
    text = _("{units} and {unit}").format(units=", ".join(others), unit=last) if others else last
    return text[0].upper() + text[1:]


def _several(side: Side, kind: Kind, count: int, first: bool) -> str:
    if count in _COUNTS and (side, kind) in _SEVERAL:
        return _(_SEVERAL[side, kind]).format(count=_(_COUNTS[count]))
    return (with_side(side, kind) if first else name(kind)) + f" ×{count}" * (count > 1)


def _where(clash: Clash, fighter: Fighter) -> str:
    """Of a striker that was not seen, only the cell that it struck is known."""
    place = clash.place_of(fighter)
    return _("at {cell}").format(cell=place) if place else _("beside {cell}").format(cell=clash.at)


def _first_news(clash: Clash, winner: Fighter) -> str:
    texts = {
        "traded": _("{unit} {here} and {rival} {where} kill each other"),
        "broken": _("{unit} breaks and kills {other} {where}"),
        "overwhelmed": _("{units} overwhelm {other} {where}"),
        "caught": _("{unit} kills {other} advancing {where}"),
        "repelled": _("{unit} braces and kills {other} {where}"),
    }
    if clash.reason in texts:
        return texts[clash.reason]
    if winner.kind == "scout":
        return _("{unit} kills {other} {where}")
    return _("{unit} kills {other} {where}: a scout loses to any other kind")


def _more_news(winner: Fighter, mourned: set[Fighter]) -> str:
    if winner.died and winner not in mourned:
        return _("{unit} also hits {other} {where}, and dies")
    return _("{unit} also hits {other} {where}")
