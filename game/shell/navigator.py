"""How a screen asks for another, without importing it."""

from abc import ABC, abstractmethod
from typing import Any

from game.match.new_game import NewGame


class Navigator(ABC):
    @abstractmethod
    def title_of(self, mode: str) -> str:
        """The mode's name in the player's language."""

    @abstractmethod
    def open_menu(self) -> None: ...

    @abstractmethod
    def open_rules(self, mode: str, page: int = 0) -> None: ...

    @abstractmethod
    def about_the_game(self) -> tuple[str, str]:
        """The title and the description of the scenario on screen, as its file gives them."""

    @abstractmethod
    def first_view(self, game: NewGame) -> Any:
        """What its first player would see as it starts. No game is kept."""

    @abstractmethod
    def start_new(self, game: NewGame) -> None:
        """Start it as its mode's game in progress."""

    @abstractmethod
    def play_again(self) -> None:
        """Start the game on screen anew, with the same players."""

    @abstractmethod
    def watch_replay(self) -> None:
        """Leave the game on screen for its replay."""
