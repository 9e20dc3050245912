"""What the flow of a play screen needs of the screen that draws it."""

from collections.abc import Sequence
from typing import Any, Protocol

from components.messages import Action


class Presenter(Protocol):
    @property
    def animating(self) -> bool: ...

    def animate(self, events: Sequence[Any], before: Any, after: Any) -> None: ...

    def skip_animations(self) -> None: ...

    def cover(self) -> None:
        """Hide the board at once, since another person is about to take the screen."""

    def announce_hint(self, action: Action) -> None: ...

    def announce_result(self, won: bool) -> None: ...

    def announce_refusal(self, code: str, message: str = "") -> None:
        """A game on another machine has not taken a move."""

    def refresh(self) -> None: ...
