"""The duel's own components. All but `Soldier` are on the game entity."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import msgspec
from msgspec import Struct

from components.core import Cell, Outcome, Side
from components.duel.messages import Orders
from components.duel.pieces import Ghost, Kind, Meeting, Node, Order, Unit
from components.duel.rules import CLASSIC, CLASSIC_RIDGES, DuelRules
from components.saved import Transient, saved_as


@saved_as("Soldier")
@dataclass(slots=True)
class Soldier:
    kind: Kind
    number: int
    """Counts its side's units in the order of their arrival: the lowest is the oldest."""


@saved_as("Clock")
@dataclass(slots=True)
class Clock:
    turn: int
    hold: dict[Side, int]


@saved_as("Territory")
@dataclass(slots=True)
class Territory:
    nodes: tuple[Node, ...]
    ridges: tuple[Cell, ...] = CLASSIC_RIDGES


@saved_as("Stores")
@dataclass(slots=True)
class Stores:
    supply: dict[Side, int]
    enlisted: dict[Side, int]
    """How many units each side has ever had."""


class Memory(Struct, frozen=True):
    """What one side remembers of the enemy. What it sees now follows from the units' positions, and is not kept."""

    sightings: dict[str, Ghost] = {}
    """The last sighting of each living enemy, by its true id, in the order in which they were first seen."""
    named: int = 0
    """How many enemies it has ever seen."""


@saved_as("Intelligence")
class Memories(Struct, frozen=True):
    by_side: dict[Side, Memory] = msgspec.field(name="outlooks")


@saved_as("Sealed")
@dataclass(slots=True)
class Sealed:
    """The intent: orders that wait for the other side's."""

    orders: dict[Side, Orders] = field(default_factory=dict)


@saved_as("Puzzle")
@dataclass(slots=True)
class Puzzle:
    """Only a puzzle has it."""

    win_within: int
    open_orders: dict[Side, Orders] = field(default_factory=dict)


class BoardTurn(Struct, gc=False):
    """A turn on the board, real or imagined. Each rule fills in its part."""

    number: int
    board: Mapping[Cell, Unit]
    """As the turn began; `orders`, `trails` and `dead` are by these cells too."""
    orders: Mapping[Cell, Order]
    """A unit without one braces."""
    nodes: tuple[Node, ...]
    hold: Mapping[Side, int]
    rules: DuelRules = CLASSIC
    must_win: bool = False
    """Whether it is a puzzle's turn, which blue loses unless it wins."""
    trails: dict[Cell, tuple[Cell, ...]] = {}
    meetings: list[Meeting] = []
    dead: dict[Cell, Unit] = {}
    outcome: Outcome | None = None


class Resolution(BoardTurn, kw_only=True):
    """The real turn that is being resolved, with what its report needs. It never outlives the action."""

    recruits_wanted: Mapping[Side, Kind]
    nodes_before: tuple[Node, ...]
    memories_before: Mapping[Side, Memory]
    starved: list[Unit] = []
    recruited: list[Unit] = []


@dataclass(slots=True)
class Resolving(Transient):
    """Stays between turns, empty: adding and removing it would clear esper's cache of queries twice a turn."""

    turn: Resolution | None = None
