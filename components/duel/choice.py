"""What a duel seat has written but not yet committed, and the advice that it is given about it."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from components.core import Cell, Side
from components.duel.pieces import Ghost, Kind, Order, Stance, Unit, Verdict

CautionCode = Literal[
    "node_rots",
    "unit_starves",
    "bounces",
    "may_bounce",
    "same_cell",
    "scout_strikes",
    "command_exposed",
    "command_surrounded",
]
Motive = Literal[
    "overwhelms",
    "breaks",
    "kills_scout",
    "claims",
    "renews",
    "retreats",
    "leaves_breaker",
    "slips_out",
    "heads_off",
    "catches",
    "goes_to_claim",
    "goes_to_renew",
    "closes_on_prey",
    "joins",
    "guards_node",
    "bars",
    "guards",
    "withstands",
    "makes_room",
    "covers_node",
    "nears_node",
    "looks",
    "moves",
    "is_halted",
]
"""Why an order is a good one, the weightiest first."""


@dataclass(frozen=True, slots=True)
class Draft:
    selected: Cell | None = None
    stance: Stance = "advance"
    aiming: bool = False
    """The player chose the stance, so a tap on a friend in reach is an order rather than a selection."""
    follower: Cell | None = None
    """The unit that was selected just before, if it could advance into the cell that was tapped next."""
    orders: tuple[Order, ...] = ()
    recruit: Kind = "vanguard"
    inspected: Cell | None = None
    """The enemy or the ghost whose reach is shown."""


@dataclass(frozen=True, slots=True)
class Caution:
    """A warning before Commit, about the node or the unit on `at`."""

    code: CautionCode
    at: Cell
    kind: Kind | None = None
    to: Cell | None = None


@dataclass(frozen=True, slots=True)
class Peril:
    """The enemy wins in so many turns, the coming one included."""

    enemy: Side
    turns: int
    nodes_to_lose: int | None = None
    """How many it must lose for its clock to stop. None if it wins by leading at the turn limit."""


class StrikePreview(Struct, frozen=True, omit_defaults=True):
    """Who dies if the unit on `at` strikes the enemy on `to`, for each stance that enemy may take."""

    at: Cell
    to: Cell
    striker: Kind
    target: Kind
    verdicts: dict[Stance, Verdict]
    escapes: tuple[Cell, ...] = ()
    """Where the rules allow a retreat: the cells on which the enemy would end an advance alive."""


@dataclass(frozen=True, slots=True)
class Forecast:
    cautions: list[Caution]
    strikes: list[StrikePreview]


@dataclass(frozen=True, slots=True)
class Why:
    """What the order of the unit on `at` achieves. It may concern an `other` unit, a cell `to`, or both."""

    at: Cell
    kind: Kind
    motive: Motive
    other: Kind | None = None
    to: Cell | None = None


@dataclass(frozen=True, slots=True)
class EnemyReach:
    """What an enemy could do from where it is, or was last seen. From a cell that it has left, nothing."""

    enemy: Unit | Ghost
    advances: tuple[Cell, ...]
    strikes: tuple[Cell, ...]
    prey: tuple[Unit, ...]
    """The viewer's units that it could strike in this turn, and kill even if they brace."""
    distant_prey: tuple[Unit, ...]
    """Those that it would kill likewise, but cannot strike in this turn."""
    hunters: tuple[Unit, ...]
    """The viewer's units whose strike kills it even if it braces."""
