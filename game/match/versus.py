"""What a mode must supply for two people on different machines."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from components.core import Side
from components.messages import Scenario


@dataclass(frozen=True)
class Drafting:
    """A game whose sides each pick a squad before it starts."""

    content_type: type
    budgets: Sequence[int]
    check: Callable[[Sequence[str], int, Any], None]
    """Raises `Refused` unless the squad can be had for the budget from the content."""
    any_squad: Callable[[int, Any, int], tuple[str, ...]]
    """From the budget, the content and a seed."""
    scenario: Callable[[Mapping[Side, Sequence[str]], Any, int], Scenario]
    """From the squads, the content and the field's seed."""


@dataclass(frozen=True)
class Versus:
    board: Callable[[Any], tuple[int, int]]
    """The files and ranks of a view's board."""
    for_two: Callable[[Any], Scenario] = lambda scenario: scenario
    """A stock scenario as two people play it."""
    has_begun: Callable[[Any], bool] = lambda view: True
    """The first view of which this holds is kept, since logs and accounts look back to it."""
    drafting: Drafting | None = None
