"""What a mode must supply to be played in the window. The table itself is in `game.app.screens`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from components.core import Side
from game.match.seat import Seat
from game.screens.base.lesson import Lesson, LessonStep
from game.screens.base.mirror import Mirror
from game.screens.base.rules_sheet import Page
from game.screens.base.set_up import SetUp
from game.shell.screen import Screen
from game.shell.shell import Shell

MeterName = Literal["puzzles", "battles", "wins", "beaten", "road", "best_run"]
Picker = Callable[[Shell, Side, Any, int, Callable[[Sequence[str]], None], int, Callable[[], str]], Screen]
"""From the content, the budget, what takes the squad, the field's seed, and what tells how far the friend is."""


class RunList(Struct, frozen=True):
    """How to list the games of a mode that keeps several side by side."""

    title: str
    describe: Callable[[Any], tuple[str, str, str]]
    """From a view: the game's name, its details, and how far it has come."""


class ModeScreens(Struct, frozen=True):
    play: Callable[[Shell, Sequence[Seat], Lesson | None], Screen]
    mirror: Callable[[Shell], Mirror[Any]]
    set_up: Callable[[Shell], SetUp]
    """The dialog behind New game."""
    lesson: Callable[[], Sequence[LessonStep]]
    rules: Callable[[], Sequence[Page]]
    runs: RunList | None = None
    rules_in: Callable[[Any], Sequence[Page]] | None = None
    """From a view: the pages that hold in its game, if the mode's games differ in their rules."""
    billed: Callable[[Any], tuple[str, str]] | None = None
    """From a view: the title and the opposition, if they change within one game."""
    more_lessons: Mapping[str, Callable[[], Sequence[LessonStep]]] = {}
    """By name. Its set-up offers them."""
    draft: Picker | None = None
    """Picks a squad against a friend."""


class ModeRow(Struct, frozen=True):
    title: str
    summary: str
    screens: Callable[[], ModeScreens]
    """Imports them, so that starting one mode does not pay for the others."""
    solo: bool = False
    """The player is always blue, and chooses no opponent."""
    meters: tuple[MeterName, ...] = ("wins", "beaten")
    """What the home screen shows of the player's progress."""
    ladder: tuple[str, ...] = ("recruit", "veteran", "master")
    """Its opponents, from the weakest."""
    chronicle: Callable[[Shell], Screen] | None = None
    """The dialog of its past runs."""
