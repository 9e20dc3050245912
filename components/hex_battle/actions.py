"""What the active unit can do."""

from msgspec import field

from components.core import Cell
from components.messages import Action


class Move(Action, tag="move", frozen=True):
    to: Cell


class Attack(Action, tag="attack", frozen=True, omit_defaults=True):
    to: Cell
    via: Cell | None = field(default=None, name="from")
    """Walk here first: a move and an attack in one action."""


class Cast(Action, tag="ability", frozen=True, omit_defaults=True):
    slot: int
    to: Cell | None = None
    """None for an ability that needs no target."""
    via: Cell | None = field(default=None, name="from")


class Drink(Action, tag="item", frozen=True):
    item: str


class Wait(Action, tag="wait", frozen=True):
    pass


class Defend(Action, tag="defend", frozen=True):
    pass


class Skip(Action, tag="skip", frozen=True):
    pass


HexAction = Move | Attack | Cast | Drink | Wait | Defend | Skip
