"""The duel's own components. All but `Soldier` are on the game entity."""

from dataclasses import dataclass, field

from components.core import Cell, Side
from components.duel.messages import Orders
from components.duel.pieces import Ghost, Kind, Meeting, Node, Order, Unit
from components.saved import saved_as


@saved_as("Soldier")
@dataclass(slots=True)
class Soldier:
    kind: Kind
    number: int
    """Its place in its side's muster roll: the lowest is the oldest."""


@saved_as("Clock")
@dataclass(slots=True)
class Clock:
    turn: int
    hold: dict[Side, int]


@saved_as("Territory")
@dataclass(slots=True)
class Territory:
    nodes: tuple[Node, ...]


@saved_as("Stores")
@dataclass(slots=True)
class Stores:
    supply: dict[Side, int]
    enlisted: dict[Side, int]
    """How many units each side has ever had."""


@dataclass(slots=True)
class Outlook:
    """What one side saw when it last looked, and what it remembers."""

    own: tuple[Unit, ...] = ()
    enemies: tuple[Unit, ...] = ()
    ghosts: tuple[Ghost, ...] = ()
    sightings: dict[str, Ghost] = field(default_factory=dict)
    """The last sighting of each living enemy, by its true id, in the order in which they were first seen."""
    named: int = 0
    """How many enemies it has ever seen."""


@saved_as("Intelligence")
@dataclass(slots=True)
class Intelligence:
    outlooks: dict[Side, Outlook]


@saved_as("Sealed")
@dataclass(slots=True)
class Sealed:
    """The intent: orders that wait for the other side's."""

    orders: dict[Side, Orders] = field(default_factory=dict)


@dataclass(slots=True)
class Resolution:
    """The turn in hand, which each processor carries a step further. It never outlives the action."""

    board: dict[Cell, Unit]
    """As the turn began; `orders` and `trails` are by these cells too."""
    armies: dict[Side, dict[str, Unit]]
    """The living as they stand now, by id, oldest first."""
    entities: dict[str, int]
    orders: dict[Cell, Order]
    wanted: dict[Side, Kind]
    nodes_before: tuple[Node, ...]
    outlooks_before: dict[Side, Outlook]
    trails: dict[Cell, tuple[Cell, ...]] = field(default_factory=dict)
    meetings: list[Meeting] = field(default_factory=list)
    starved: list[Unit] = field(default_factory=list)
    recruited: list[Unit] = field(default_factory=list)
