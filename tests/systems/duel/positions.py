"""Small duels for tests, written as `blue="Wd4 Le4"`: a kind's initial and a cell. The commands stand in corners."""

from components.duel.messages import DuelScenario, Orders, Placement
from components.duel.pieces import Order
from game.match.match import Match
from systems.duel.board import KINDS

BY_INITIAL = {kind[0].upper(): kind for kind in KINDS}


def duel(blue="", red=""):
    armies = {"blue": blue if "C" in blue else f"Ca1 {blue}", "red": red if "C" in red else f"Ci9 {red}"}
    units = (Placement(side, BY_INITIAL[word[0]], word[1:]) for side, army in armies.items() for word in army.split())
    return Match.new("duel", DuelScenario(units=tuple(units)))


def orders(text, recruit="vanguard"):
    """`d4-d6` advances and `d4xd5` strikes."""
    return Orders(tuple(Order(it[:2], "advance" if it[2] == "-" else "strike", it[3:]) for it in text.split()), recruit)


def turn(match, blue="", red="", times=1):
    for _ in range(times):
        match.act("blue", orders(blue))
        match.act("red", orders(red))
    return match


def army(match, side, viewer="all"):
    """Without its command."""
    units = (it for it in match.view(viewer).units if it.side == side and it.kind != "command")
    return " ".join(sorted(it.kind[0].upper() + it.at for it in units))
