"""The Fog Duel in sentences: names, the log, warnings and refusals."""

from collections.abc import Iterator

from components.core import Side
from components.duel.choice import Caution
from components.duel.messages import Exchange, Resolved
from components.duel.pieces import Kind, Order, Stance, Verdict
from game.locale import N_, _, pgettext

KINDS: dict[Kind, str] = {
    "command": N_("Command"),
    "vanguard": N_("Vanguard"),
    "warden": N_("Warden"),
    "lancer": N_("Lancer"),
    "scout": N_("Scout"),
}
STANCES: dict[Stance, str] = {"advance": N_("Advance"), "brace": N_("Brace"), "strike": N_("Strike")}
REFUSALS = {
    "game_over": N_("The game is over."),
    "committed": N_("Your orders are sealed."),
    "no_follower": N_("First tap the unit that is to follow."),
    "nothing_selected": N_("First tap one of your own pieces."),
    "cannot_strike": N_("A command cannot strike."),
    "not_adjacent": N_("A strike reaches only the eight cells around the unit."),
    "out_of_reach": N_("Out of reach: a unit advances in a straight line, to a lit cell."),
}
_CAUTIONS = {
    "node_rots": N_("Your node on {at} will rot. Brace on it to keep it."),
    "unit_starves": N_("{kind} on {at} will starve: upkeep is above income."),
    "bounces": N_("{kind} from {at} will bounce off a friend before {to}."),
    "may_bounce": N_("{kind} from {at} will bounce before {to}, unless the enemy moves."),
    "same_cell": N_("Two of your units are bound for {to}. Both will halt."),
    "scout_strikes": N_("The scout on {at} dies if its strike meets anything but a scout."),
    "command_exposed": N_("Your command advances beside an enemy. One strike would lose the game."),
}


def name(kind: Kind) -> str:
    return _(KINDS[kind])


def letter(kind: Kind) -> str:
    return name(kind)[0]


def _as_object(kind: Kind) -> str:
    return {
        "command": pgettext("object", "Command"),
        "vanguard": pgettext("object", "Vanguard"),
        "warden": pgettext("object", "Warden"),
        "lancer": pgettext("object", "Lancer"),
        "scout": pgettext("object", "Scout"),
    }[kind]


def _with_side(side: Side, kind: Kind) -> str:
    return (_("Blue {kind}") if side == "blue" else _("Red {kind}")).format(kind=name(kind))


def caution(warning: Caution) -> str:
    return _(_CAUTIONS[warning.code]).format(at=warning.at, to=warning.to, kind=warning.kind and name(warning.kind))


def order(written: Order) -> str:
    return f"{written.at} {_(STANCES[written.stance]).lower()} {written.to or ''}".strip()


def who_dies(verdict: Verdict, target: str, striker: str) -> str:
    return _("both die") if verdict.met_dies and verdict.striker_dies else target if verdict.met_dies else striker


def log(turn: Resolved) -> Iterator[str]:
    yield from dict.fromkeys(map(_exchange, turn.exchanges))
    for unit in turn.starved:
        yield _("{unit} starves").format(unit=_with_side(unit.side, unit.kind))
    for node in turn.claimed:
        yield (_("Blue claims the node on {at}") if node.owner == "blue" else _("Red claims the node on {at}")).format(
            at=node.at
        )
    for node in turn.rotted:
        yield (_("Blue's node on {at} rots") if node.owner == "blue" else _("Red's node on {at} rots")).format(
            at=node.at
        )
    for recruit in turn.recruited:
        yield _("{unit} arrives on {at}").format(unit=_with_side(recruit.side, recruit.kind), at=recruit.at)
    for move in turn.moves:
        if move.halted_short_of:
            yield _("{unit} is halted short of {at}").format(
                unit=_with_side(move.side, move.kind), at=move.halted_short_of
            )


def _exchange(exchange: Exchange) -> str:
    winner, loser = (exchange.striker, exchange.met) if exchange.met.died else (exchange.met, exchange.striker)
    if exchange.reason == "traded":
        text = _("Two strikers fell each other at {at}: {first} and {second}")
        first, second = sorted(_with_side(it.side, it.kind) for it in (winner, loser))
        return text.format(at=exchange.at, first=first, second=second)
    texts = {
        "broken": _("{unit} breaks {other} at {at}"),
        "caught": _("{unit} catches {other} advancing at {at}"),
        "repelled": _("{unit} braces and repels {other} at {at}"),
    }
    text = texts.get(exchange.reason) or _("{unit} cuts down {other} at {at}: a scout loses every exchange")
    return text.format(unit=_with_side(winner.side, winner.kind), other=_as_object(loser.kind), at=exchange.at)
