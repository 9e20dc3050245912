"""How a game came to be played. It is saved with the game, and no rule reads it."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from components.core import Side
from game.match.history import Step


class Notes(Struct, frozen=True, omit_defaults=True):
    hinted: bool = False
    """A person was given a hint, or had the computer play. An undo does not take that back."""
    taken_over: bool = False
    day: date | None = None
    """The date whose puzzle or campaign it is."""
    side: Side | None = None
    """In a game that was played over the network, the one that was played here."""


def completed(notes: Notes, steps: Sequence[Step]) -> Notes:
    """An older save has no notes, but a change of seats shows in its steps."""
    reseated = any(step.side is None and not step.folded for step in steps[1:])
    return replace(notes, taken_over=True) if reseated else notes
