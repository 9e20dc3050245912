"""The Fog Duel's stock scenarios: the classic one, and the maps of the Onslaught rules.

Each is written as blue's half, and red's is that half turned 180°, so none can favour a seat.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from components.core import OTHER, Cell
from components.duel.messages import DuelScenario, Placement, Site
from components.duel.pieces import Kind
from components.duel.rules import DuelRules
from game.content.shipped import Stock, stock_files, stock_names, stock_table
from systems.duel.board import TURNED

_MAPS = "duel/maps"


class _Post(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind
    at: Cell


class _Half(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    description: str
    nodes: tuple[Site, ...]
    ridges: tuple[Cell, ...]
    units: tuple[_Post, ...]
    rules: dict[str, Any] = {}


_CLASSIC_ARMY = (
    _Post("command", "e1"),
    _Post("warden", "d1"),
    _Post("warden", "f1"),
    _Post("scout", "b1"),
    _Post("vanguard", "c2"),
    _Post("lancer", "e2"),
    _Post("vanguard", "g2"),
)


@cache
def stock_duel() -> DuelScenario:
    return DuelScenario(units=_armies(_CLASSIC_ARMY))


@cache
def onslaught_maps() -> Mapping[str, DuelScenario]:
    rules, files = stock_table("duel/onslaught.toml"), zip(stock_names(_MAPS), stock_files(_MAPS), strict=True)
    return {name: _whole(msgspec.convert(stock_table(file), _Half), rules) for name, file in files}


def all_stock() -> list[Stock]:
    return [Stock.fixed("classic", stock_duel(), "Classic"), *(Stock.fixed(*it) for it in onslaught_maps().items())]


def _whole(half: _Half, rules: dict[str, Any]) -> DuelScenario:
    turned = (Site(TURNED[it.at], it.owner and OTHER[it.owner], it.left) for it in half.nodes)
    return DuelScenario(
        title=half.title,
        description=half.description,
        units=_armies(half.units),
        rules=msgspec.convert(rules | half.rules, DuelRules),
        nodes=tuple(dict.fromkeys((*half.nodes, *turned))),
        ridges=(*half.ridges, *(TURNED[cell] for cell in half.ridges)),
    )


def _armies(blue: Sequence[_Post]) -> tuple[Placement, ...]:
    return (
        *(Placement("blue", it.kind, it.at) for it in blue),
        *(Placement("red", it.kind, TURNED[it.at]) for it in blue),
    )
