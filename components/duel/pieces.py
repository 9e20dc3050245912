"""The duel's pieces on the board (units, ghosts and nodes), their orders, and how a strike ends."""

from typing import Literal

from msgspec import Struct, field

from components.core import Cell, Side

Kind = Literal["command", "vanguard", "warden", "lancer", "scout"]
Stance = Literal["advance", "brace", "strike"]
Reason = Literal["scout_met", "scout_struck", "caught", "broken", "repelled", "traded", "overwhelmed", "escaped"]
"""Why an exchange went as it did: the unit met was a scout; the striker was; an advancer was caught; the survivor's
kind breaks the other's; a brace held against the strike; two strikers killed each other; two strikes broke a brace;
the unit retreated from the struck cell, and nobody died."""


class Unit(Struct, frozen=True, gc=False):
    id: str
    """Stable for one viewer. A side numbers its enemies as it first sees them, so an id betrays no recruit."""
    side: Side
    kind: Kind
    at: Cell


class Ghost(Struct, frozen=True, gc=False):
    """Where and when an enemy was last seen."""

    id: str
    side: Side
    kind: Kind
    at: Cell
    turn: int


class Node(Struct, frozen=True, gc=False, cache_hash=True):
    at: Cell
    owner: Side | None = None
    left: int | None = None
    """Turns that it keeps without a brace; at 0 it rots in the coming turn."""


class Order(Struct, frozen=True, gc=False, cache_hash=True, omit_defaults=True, forbid_unknown_fields=True):
    at: Cell = field(name="from")
    stance: Stance
    to: Cell | None = None


class Verdict(Struct, frozen=True, gc=False):
    """How a strike that meets a unit ends."""

    striker_dies: bool
    met_dies: bool
    reason: Reason


class Meeting(Struct, frozen=True, gc=False):
    """A strike on the cell `at` that met a unit. Both units are as they stood when the turn began."""

    at: Cell
    striker: Unit
    met: Unit
    stance: Stance
    verdict: Verdict
