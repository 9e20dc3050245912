"""A hint in words: what each order is for, and why that recruit."""

from components.duel.choice import Motive, Why
from components.duel.messages import DuelView, Orders
from components.duel.pieces import Kind
from game.locale import N_, _
from game.screens.duel.narration import as_object, name
from systems.duel.board import BREAKS
from systems.duel.motives import known_prey, motives
from systems.duel.orders import own_units

_TEXTS: dict[Motive, str] = {
    "overwhelms": N_("{unit} and a friend overwhelm {other}"),
    "breaks": N_("{unit} strikes {other}, which it breaks"),
    "kills_scout": N_("{unit} strikes {other}, which cannot win"),
    "claims": N_("{unit} braces to claim the node"),
    "renews": N_("{unit} braces to renew the node"),
    "retreats": N_("{unit} retreats from {rival}, which can kill it"),
    "leaves_breaker": N_("{unit} leaves the reach of {rival}, which can kill it"),
    "slips_out": N_("{unit} avoids being outnumbered"),
    "heads_off": N_("{unit} bars the way, if {rival} makes for {to}"),
    "catches": N_("{unit} bets that {rival} will move"),
    "goes_to_claim": N_("{unit} goes to claim the node on {to}"),
    "goes_to_renew": N_("{unit} goes to man the node on {to}"),
    "closes_on_prey": N_("{unit} closes on {other}, which it breaks"),
    "joins": N_("{unit} joins a friend to outnumber {other}"),
    "guards_node": N_("{unit} guards the node on {to}"),
    "bars": N_("{unit} guards {to}, where {rival} could step"),
    "guards": N_("{unit} guards {to}"),
    "withstands": N_("{unit} braces: {rival} dies if it strikes alone"),
    "makes_room": N_("{unit} makes room for {other}"),
    "covers_node": N_("{unit} covers the node on {to}"),
    "nears_node": N_("{unit} nears the node on {to}"),
    "looks": N_("{unit} looks into the fog from {to}"),
    "moves": N_("{unit} moves to {to}"),
    "is_halted": N_("{unit} stays: a friend is in its way"),
}


def reasons(view: DuelView, hint: Orders) -> list[str]:
    """A line for each order that has a purpose, the weightiest first."""
    return [_sentence(why) for why in motives(view, hint.orders)] or [_("All brace.")]


def _sentence(why: Why) -> str:
    other, rival = (as_object(why.other), name(why.other)) if why.other else ("", "")
    return _(_TEXTS[why.motive]).format(unit=f"{name(why.kind)} {why.at}", other=other, rival=rival, to=why.to)


def recruit_reason(view: DuelView, kind: Kind) -> str:
    if kind not in BREAKS:
        text = _("Recruit {kind}: its sight is {count}.")
        return text.format(kind=name(kind), count=view.rules.sight.of(kind))
    if count := known_prey(view, kind):
        text = _("Recruit {kind}: it breaks {prey}, of which the enemy has at least {count}.")
    elif all(unit.kind != kind for unit in own_units(view)):
        text = _("Recruit {kind}: nothing of yours breaks {prey}.")
    else:
        text = _("Recruit {kind}: it breaks {prey}.")
    return text.format(kind=name(kind), prey=as_object(BREAKS[kind]), count=count)
