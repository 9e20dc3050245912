"""What a player supposes in a rehearsal. None of it is saved."""

from msgspec import Struct

from components.core import Cell
from components.duel.choice import Draft


class Guesses(Struct, frozen=True):
    draft: Draft = Draft()
    """The enemy's orders, and which enemy is picked."""
    places: dict[str, Cell] = {}
    """Where the ghosts are thought to be, by their ids. It is empty until one has been moved."""
    placing: bool = False
    """The next tap moves the picked ghost."""


class Script(Struct, frozen=True):
    """Both sides' parts in a rehearsal."""

    own: Draft = Draft()
    """The seat's real draft."""
    guesses: Guesses = Guesses()
