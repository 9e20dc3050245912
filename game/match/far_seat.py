"""What a screen may know of a seat whose game is on another machine, besides what every seat tells."""

from abc import abstractmethod

from components.messages import Action
from game.match.seat import Contact, Seat
from systems.refusal import Refused


class FarSeat(Seat):
    turns_begun = 0
    """How often the game has come round to this side, whether or not that has been shown."""

    @property
    @abstractmethod
    def contact(self) -> Contact: ...

    @property
    @abstractmethod
    def keeps_trying(self) -> bool:
        """Whether a broken connection will mend itself."""

    @property
    @abstractmethod
    def has_news(self) -> bool:
        """Whether `next_update` has anything."""

    @property
    @abstractmethod
    def unplayed(self) -> Action | None:
        """The action that is on its way, for as long as the view is the one that it was chosen in."""

    @property
    @abstractmethod
    def resigning(self) -> bool: ...

    @property
    @abstractmethod
    def refusal(self) -> Refused | None:
        """The server's, of what was sent last."""

    @abstractmethod
    def await_answer(self, seconds: float) -> None:
        """Block while it is connected and `sending`, for so long at most."""
