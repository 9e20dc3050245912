"""Small duels for tests, written as `blue="Wd4 Le4"`: a kind's initial and a cell. The commands stand in corners."""

from components.duel.messages import DuelScenario, Orders, Placement, Resolved
from components.duel.pieces import Order
from components.selection import Tap
from game.match.match import Match
from systems.duel.board import KINDS

BY_INITIAL = {kind[0].upper(): kind for kind in KINDS}
STANCES = {"-": "advance", "x": "strike", "": "brace"}


def duel(blue="", red="", **setting):
    armies = {"blue": blue if "C" in blue else f"Ca1 {blue}", "red": red if "C" in red else f"Ci9 {red}"}
    units = (Placement(side, BY_INITIAL[word[0]], word[1:]) for side, army in armies.items() for word in army.split())
    return Match.new("duel", DuelScenario(units=tuple(units), **setting))


def orders(text, recruit="vanguard"):
    """`d4-d6` advances, `d4xd5` strikes and `d4` braces."""
    return Orders(tuple(Order(it[:2], STANCES[it[2:3]], it[3:] or None) for it in text.split()), recruit)


def turn(match, blue="", red="", times=1):
    for _ in range(times):
        match.act("blue", orders(blue))
        match.act("red", orders(red))
    return match


def army(match, side, viewer="all"):
    """Without its command."""
    units = (it for it in match.view(viewer).units if it.side == side and it.kind != "command")
    return " ".join(sorted(it.kind[0].upper() + it.at for it in units))


def cells(text):
    return set(text.split())


def report(match, viewer="all"):
    """The last turn, as the viewer was told of it."""
    return next(event for event in reversed(match.events(viewer)) if isinstance(event, Resolved))


def tapped(seat, text):
    """The reading of the last of these taps on cells and controls."""
    for word in text.split():
        reading = seat.tap(Tap(word) if len(word) == 2 else Tap(control=word))
    return reading
