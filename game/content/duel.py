"""The Fog Duel's stock deployment."""

from functools import cache

from components.core import Cell
from components.duel.messages import DuelScenario, Placement
from components.duel.pieces import Kind
from game.content.shipped import Stock
from systems.duel.board import TURNED

_BLUE: tuple[tuple[Kind, Cell], ...] = (
    ("command", "e1"),
    ("warden", "d1"),
    ("warden", "f1"),
    ("scout", "b1"),
    ("vanguard", "c2"),
    ("lancer", "e2"),
    ("vanguard", "g2"),
)


@cache
def stock_duel() -> DuelScenario:
    blue = [Placement("blue", kind, cell) for kind, cell in _BLUE]
    red = [Placement("red", kind, TURNED[cell]) for kind, cell in _BLUE]
    return DuelScenario(units=(*blue, *red))


def all_stock() -> list[Stock]:
    return [Stock.fixed("classic", stock_duel(), "Classic")]
