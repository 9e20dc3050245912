"""How a screen asks for another, without importing it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from msgspec import Struct

from components.chronicle import Run
from components.core import Side
from game.match.new_game import NewGame


class Billing(Struct, frozen=True):
    """What is being played, and against whom: a line of plain text each, in the player's language."""

    mode: str
    title: str
    """Of the scenario, the puzzle or the encounter; empty if it has none."""
    against: str
    usual: bool = False
    """It is the mode's first scenario, against its usual opponent."""

    @property
    def what(self) -> str:
        return f"{self.mode} · {self.title}" if self.title else self.mode


class Sequel(Struct, frozen=True):
    """What a result adds to its panel: a line on the record, and perhaps a button that leads on."""

    line: str = ""
    id: str = ""
    text: str = ""
    start: Callable[[], object] | None = None
    retry_first: bool = False
    """It is a puzzle that was not solved."""
    decline: Callable[[], object] | None = None
    """Turns down or withdraws a wish for a rematch."""


class Achievements(Protocol):
    """What a set-up may know of the player's record."""

    def look_again(self) -> None: ...

    def read_on(self) -> bool: ...

    def beaten(self, mode: str, stock: str | None = None) -> set[str]: ...

    def stock_won(self, mode: str) -> set[str]: ...


class PastRuns(Protocol):
    """What a screen may know of the chronicle."""

    def runs(self) -> list[Run]: ...

    def unread(self) -> int: ...


class Navigator(ABC):
    record: Achievements
    chronicle: PastRuns

    @abstractmethod
    def title_of(self, mode: str) -> str:
        """The mode's name in the player's language."""

    @abstractmethod
    def summary_of(self, mode: str) -> str: ...

    @abstractmethod
    def untried_modes(self) -> list[str]:
        """Those of which the player has no game."""

    @abstractmethod
    def offer_new_game(self, mode: str) -> None:
        """Open the mode's set-up; the first time, offer its lesson."""

    @abstractmethod
    def teach(self, mode: str, lesson: str = "", set_up: Any = None) -> None:
        """Play the mode's first lesson, or the one of this name. Afterwards the dialog `set_up` opens again."""

    @abstractmethod
    def open_menu(self) -> None: ...

    @abstractmethod
    def open_connection(self) -> None:
        """How things stand with the server of the game on screen, and what to do about it."""

    @abstractmethod
    def open_rules(self, mode: str, page: int = 0) -> None: ...

    @abstractmethod
    def open_rules_in(self, mode: str, view: object, page: int = 0) -> None:
        """The rules of the game that this is a view of."""

    @abstractmethod
    def about_the_game(self) -> tuple[str, str]:
        """The title and the description of the scenario on screen, as its file gives them."""

    @abstractmethod
    def stock_in_play(self) -> tuple[str, Mapping[Side, str]]:
        """The name of the scenario on screen, if it ships with the game, and who plays each side."""

    @abstractmethod
    def billing(self, view: Any) -> Billing | None:
        """Of the game on screen, at the moment that this is a view of."""

    @abstractmethod
    def run_in_play(self) -> Run | None:
        """The chronicle's entry for the game on screen, if it has one."""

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
    def sequel(self) -> Sequel:
        """Of the game on screen, once it has ended. Against a friend it is the rematch."""

    @abstractmethod
    def watch_replay(self) -> None:
        """Leave the game on screen for its replay."""

    @abstractmethod
    def review_game(self) -> None:
        """Leave the game on screen for its review."""
