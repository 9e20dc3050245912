"""Lets an AI decide on a thread."""

from components.messages import Action
from game.match.request import Request
from game.match.task import Task


class Decision(Task[Action]):
    """An AI's decision under way."""

    def __init__(self, request: Request) -> None:
        self.request = request
        super().__init__(request.decide, "decision")

    @property
    def action(self) -> Action:
        """Raises whatever the AI raised."""
        return self.result()

    def cancel(self) -> None:
        self.request.budget.cancelled = True
