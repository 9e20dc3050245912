"""The bases of the processors that resolve a turn."""

from abc import abstractmethod

import esper

from components.duel.state import Resolution, Resolving, Turn
from systems.state import GAME


class Phase(esper.Processor):
    """A step of the turn. It does nothing until both sides' orders are in."""

    def process(self) -> None:
        if (resolving := esper.try_component(GAME, Resolving)) and resolving.turn:
            self.resolve(resolving.turn)

    @abstractmethod
    def resolve(self, turn: Resolution) -> None: ...


class BoardPhase(Phase):
    """A step whose rule needs only the board, so that it can be played on an imagined one too."""

    def resolve(self, turn: Resolution) -> None:
        self.rule(turn)
        self.write(turn)

    @staticmethod
    @abstractmethod
    def rule(turn: Turn) -> None:
        """Fill in this step's part of the turn, without touching the world."""

    @abstractmethod
    def write(self, turn: Turn) -> None:
        """Carry that part over to the components."""
