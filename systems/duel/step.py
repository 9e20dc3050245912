"""The bases of the processors that resolve a turn."""

from abc import abstractmethod

import esper

from components.duel.state import BoardTurn, Resolution, Resolving
from systems.state import GAME


class TurnStep(esper.Processor):
    """A step of the turn. It does nothing until both sides' orders are in."""

    def process(self) -> None:
        if (resolving := esper.try_component(GAME, Resolving)) and resolving.turn:
            self.resolve(resolving.turn)

    @abstractmethod
    def resolve(self, turn: Resolution) -> None: ...


class BoardStep(TurnStep):
    """A step whose rule needs only the board, so that it can be played on an imagined one too."""

    def resolve(self, turn: Resolution) -> None:
        self.rule(turn)
        self.write(turn)

    @staticmethod
    @abstractmethod
    def rule(turn: BoardTurn) -> None:
        """Fill in this step's part of the turn, without touching the world."""

    @abstractmethod
    def write(self, turn: BoardTurn) -> None:
        """Carry that part over to the components."""
