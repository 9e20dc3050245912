"""What a duel seat has written but not yet committed, and the advice that it is given about it."""

from dataclasses import dataclass
from typing import Literal

from components.core import Cell
from components.duel.pieces import Kind, Order, Stance, Verdict

CautionCode = Literal[
    "node_rots", "unit_starves", "bounces", "may_bounce", "same_cell", "scout_strikes", "command_exposed"
]


@dataclass(frozen=True, slots=True)
class Draft:
    selected: Cell | None = None
    stance: Stance = "advance"
    aiming: bool = False
    """The player chose the stance, so a tap on a friend in reach is an order rather than a selection."""
    follower: Cell | None = None
    """The unit that was selected just before, if it could advance into the cell of the one selected now."""
    orders: tuple[Order, ...] = ()
    recruit: Kind = "vanguard"


@dataclass(frozen=True, slots=True)
class Caution:
    """A warning before Commit, about the node or the unit on `at`."""

    code: CautionCode
    at: Cell
    kind: Kind | None = None
    to: Cell | None = None


@dataclass(frozen=True, slots=True)
class StrikePreview:
    """Who dies if the unit on `at` strikes the enemy on `to`, for each stance that enemy may take."""

    at: Cell
    to: Cell
    striker: Kind
    target: Kind
    verdicts: dict[Stance, Verdict]


@dataclass(frozen=True, slots=True)
class Forecast:
    cautions: list[Caution]
    strikes: list[StrikePreview]
