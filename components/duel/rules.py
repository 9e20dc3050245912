"""A duel's rules as data. Every default is the classic rule, and never changes."""

from typing import Annotated

from msgspec import Meta, Struct

from components.core import Cell
from components.duel.pieces import Kind
from components.saved import saved_as

LONGEST_ADVANCE = 4
CLASSIC_RIDGES: tuple[Cell, ...] = ("b4", "d3", "f3", "h4", "b6", "d7", "f7", "h6")

_Range = Annotated[int, Meta(ge=1, le=LONGEST_ADVANCE)]
_Sight = Annotated[int, Meta(ge=1, le=8)]
_Turns = Annotated[int, Meta(ge=1, le=20)]
Count = Annotated[int, Meta(ge=0, le=99)]


class _ByKind(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    def of(self, kind: Kind) -> int:
        number: int = getattr(self, kind)
        return number


class Ranges(_ByKind, frozen=True):
    """How many cells each kind may advance."""

    command: _Range = 1
    vanguard: _Range = 3
    warden: _Range = 2
    lancer: _Range = 2
    scout: _Range = 2


class Sights(_ByKind, frozen=True):
    command: _Sight = 2
    vanguard: _Sight = 1
    warden: _Sight = 2
    lancer: _Sight = 1
    scout: _Sight = 4


@saved_as("DuelRules")
class DuelRules(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """On the game entity, and in every view."""

    nodes_to_hold: Annotated[int, Meta(ge=1, le=9)] = 3
    hold_to_win: _Turns = 4
    turn_limit: Annotated[int, Meta(ge=1, le=200)] = 60
    keeps_for: _Turns = 4
    """Turns for which a node stays owned without a brace."""
    base_income: Count = 1
    node_income: Count = 1
    fed_free: Annotated[int, Meta(ge=1, le=50)] = 4
    """Each unit past this many costs 1 upkeep."""
    recruit_cost: Annotated[int, Meta(ge=1, le=9)] = 3
    full_army: Annotated[int, Meta(ge=1, le=50)] = 7
    moves: Ranges = Ranges()
    sight: Sights = Sights()
    overwhelm: bool = False
    """Two fighters that strike one bracer kill it, whatever it is, and survive."""
    retreat: bool = False
    """A unit that leaves a struck cell, and ends its move out of the striker's reach, gets away."""


CLASSIC = DuelRules()
