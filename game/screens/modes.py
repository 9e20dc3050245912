"""The table of screens: the one place where a mode plugs into the window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from game.locale import N_

if TYPE_CHECKING:
    from game.screens.lesson import LessonStep
    from game.screens.mirror import Mirror
    from game.screens.rules_sheet import Page
    from game.screens.screen import Screen
    from game.screens.shell import Shell
    from game.storage.stored_game import StoredGame


@dataclass(frozen=True)
class ModeScreens:
    play: "Callable[[Shell, StoredGame], Screen]"
    mirror: "Callable[[Shell], Mirror[Any]]"
    set_up: "Callable[[Shell], Screen]"
    """The dialog behind New game."""
    lesson: "Callable[[], Sequence[LessonStep]]"
    rules: "Callable[[], Sequence[Page]]"
    choose_game: "Callable[[Shell], Screen] | None" = None
    """The dialog behind Continue, for a mode that keeps several games side by side."""


@dataclass(frozen=True)
class ModeRow:
    title: str
    summary: str
    package: str
    solo: bool = False
    """The player is always blue, and chooses no opponent."""

    @property
    def screens(self) -> ModeScreens:
        """Imported only when the mode is entered."""
        screens: ModeScreens = import_module(f"game.screens.{self.package}").SCREENS
        return screens


MODES = {
    "skirmish": ModeRow(
        N_("Skirmish"), N_("Three against three on a chessboard. Move or strike; nothing else."), "skirmish"
    ),
    "duel": ModeRow(
        N_("Fog Duel"), N_("Both sides write orders in secret, then watch them collide in the fog."), "duel"
    ),
    "hex": ModeRow(
        N_("Hex Battle"), N_("Squads with armor, abilities and initiative meet on a field of hexes."), "hex_battle"
    ),
    "campaign": ModeRow(
        N_("Campaign"), N_("Lead one squad down a branching road. Wounds and gold carry over."), "campaign", solo=True
    ),
}
