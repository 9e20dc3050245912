"""The Skirmish's scenario, actions, events and view."""

from typing import Annotated

from msgspec import Meta, Struct, field

from components.core import Cell, Side
from components.messages import Action, Ended, Event, Scenario, View
from components.skirmish.state import Kind


class Recruit(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    side: Side
    kind: Kind
    at: Cell
    hp: Annotated[int, Meta(ge=1, le=99)] | None = None


class SkirmishScenario(Scenario, frozen=True, kw_only=True):
    units: tuple[Recruit, ...]
    win_within: Annotated[int, Meta(ge=1, le=200)] | None = None
    grade: Annotated[str, Meta(max_length=60)] = ""
    """How hard a generated puzzle is; empty for any other scenario."""


class Move(Action, tag="move", frozen=True):
    at: Cell = field(name="from")
    to: Cell


class Attack(Action, tag="attack", frozen=True):
    at: Cell = field(name="from")
    to: Cell


class EndTurn(Action, tag="end_turn", frozen=True):
    pass


class Moved(Event, tag="moved", frozen=True):
    unit: str
    at: Cell = field(name="from")
    to: Cell


class Hit(Event, tag="hit", frozen=True):
    unit: str
    target: str
    to: Cell
    hp: int


class Died(Event, tag="died", frozen=True):
    unit: str
    at: Cell


class TurnBegan(Event, tag="turn", frozen=True):
    side: Side
    round: int


class Unit(Struct, frozen=True):
    name: str
    side: Side
    kind: Kind
    at: Cell
    hp: int
    max_hp: int
    acted: bool


class SkirmishView(View, frozen=True):
    round: int
    to_act: Side | None
    units: tuple[Unit, ...]
    """The living, in roster order."""
    draw_in: int | None
    """Rounds, this one included, until the game is drawn if nobody is hit; none if it cannot be."""
    win_within: int | None


SkirmishAction = Move | Attack | EndTurn
SkirmishEvent = Moved | Hit | Died | TurnBegan | Ended
