"""How a mode words a review. The terminal uses it too, so nothing here or in a mode's `commentary` may draw."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from components.review import Reason
from game.locale import N_


class Commentary(NamedTuple):
    why: Callable[[Any, Reason], str]
    """From the view that a turn began with: one plain sentence, which does not say "you"."""
    tell: Callable[[Any, Sequence[Any]], str]
    """From that view: a turn's actions in a short line, without a full stop."""
    when: str = N_("Round {round}")
    """It may have `{turn}` in the place of `{round}`."""
    gist: Callable[[Any, Sequence[Any], Reason], str] | None = None
    """Of a turn of many orders: the one that the reason is about."""
    has_fog: bool = False
