"""The duel's scenario, action, view and events."""

from msgspec import UNSET, Struct, UnsetType

from components.core import Cell, Side
from components.duel.pieces import Ghost, Kind, Node, Order, Reason, Stance, Unit
from components.duel.rules import CLASSIC, CLASSIC_RIDGES, Count, DuelRules
from components.messages import Action, Ended, Event, Scenario, View


class Placement(Struct, frozen=True, forbid_unknown_fields=True):
    side: Side
    kind: Kind
    at: Cell


class Site(Struct, frozen=True, forbid_unknown_fields=True):
    """A node as the game begins. An owned one is as if just braced on, unless `left` says otherwise."""

    at: Cell
    owner: Side | None = None
    left: Count | None = None


CLASSIC_SITES = Site("e5"), Site("c4", "blue"), Site("g4", "blue"), Site("c6", "red"), Site("g6", "red")


class DuelScenario(Scenario, frozen=True, kw_only=True):
    units: tuple[Placement, ...]
    """Oldest first."""
    rules: DuelRules = CLASSIC
    nodes: tuple[Site, ...] = CLASSIC_SITES
    ridges: tuple[Cell, ...] = CLASSIC_RIDGES
    hold: dict[Side, Count] = {}
    supply: dict[Side, Count] = {}
    win_within: int | None = None
    """Makes it a puzzle, which blue loses unless it wins within so many turns."""


class Orders(Action, tag="orders", frozen=True):
    """A side's whole turn. A unit without an order braces."""

    orders: tuple[Order, ...] = ()
    recruit: Kind = "vanguard"


class DuelView(View, frozen=True):
    turn: int
    """Turns resolved so far."""
    turn_limit: int
    units: tuple[Unit, ...]
    """The viewer's own, oldest first, then the enemies in sight."""
    ghosts: tuple[Ghost, ...]
    visible: tuple[Cell, ...]
    ridges: tuple[Cell, ...]
    nodes: tuple[Node, ...]
    supply: dict[Side, int]
    hold: dict[Side, int]
    hold_to_win: int
    income: dict[Side, int]
    upkeep: dict[Side, int]
    """A side is told only its own."""
    committed: Orders | None
    """The viewer's own orders, while they wait for the other side's."""
    rules: DuelRules = CLASSIC
    win_within: int | UnsetType = UNSET
    open_orders: dict[Side, Orders] | UnsetType = UNSET
    """Only a puzzle has these two. Its orders are no secret once committed, so red answers blue's."""


class Move(Struct, frozen=True, gc=False):
    """An advance. Of an enemy's, only what happened on cells seen before or after the turn."""

    id: str | None
    """None for an enemy glimpsed only in passing."""
    side: Side
    kind: Kind
    path: tuple[Cell | None, ...]
    """Where it began, then where it was after each tick in which it moved; None is somewhere out of sight."""
    halted_short_of: Cell | None = None
    """Where it was bound, if it did not get there. Never told of an enemy."""


class Fighter(Struct, frozen=True, gc=False):
    """One party to an exchange. `id` and `at` are None where the viewer cannot know them."""

    id: str | None
    side: Side
    kind: Kind
    stance: Stance
    at: Cell | None
    """Where it stood when the moves were over."""
    died: bool


class Exchange(Struct, frozen=True, gc=False):
    at: Cell
    striker: Fighter
    met: Fighter
    reason: Reason


class Starved(Struct, frozen=True, gc=False):
    id: str | None
    side: Side
    kind: Kind
    at: Cell | None


class Began(Event, tag="began", frozen=True):
    view: DuelView


class Resolved(Event, tag="resolved", frozen=True):
    """A whole turn as one viewer may know it, in the order of play. It starts from the previous event's `view`."""

    moves: tuple[Move, ...]
    strikes: tuple[Order, ...]
    """The viewer's own, hit or miss. An enemy's strike shows only as an exchange."""
    exchanges: tuple[Exchange, ...]
    claimed: tuple[Node, ...]
    """The nodes that got a new owner."""
    rotted: tuple[Node, ...]
    """As they were before they rotted."""
    starved: tuple[Starved, ...]
    recruited: tuple[Unit, ...]
    view: DuelView


DuelEvent = Began | Resolved | Ended
