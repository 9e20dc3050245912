"""EnemyAI: asks the AI seats for their actions. The thinking itself happens outside the world, on a plain view."""

from collections.abc import Callable

import esper

from components.core import HUMAN, SIDES, Outcome, Seats, Side
from systems.chance import mix
from systems.state import GAME, game


class EnemyAI(esper.Processor):
    """Runs last, and posts in `Seats.thinking` which AI seats must decide now."""

    def __init__(self, to_act: Callable[[], tuple[Side, ...]]) -> None:
        self._to_act = to_act

    def process(self) -> None:
        seats = game(Seats)
        to_act = () if esper.has_component(GAME, Outcome) else self._to_act()
        seats.thinking = tuple([side for side in to_act if seats.players[side] != HUMAN])

    def accept(self, side: Side) -> None:
        """Count a decision that the rules have taken, so that the side's next one gets a new seed."""
        game(Seats).decisions[side] += 1


def decision_seed(seats: Seats, side: Side) -> int:
    """It depends on nothing that the other side does, so simultaneous orders may arrive in either order."""
    return mix(seats.seed, SIDES.index(side), seats.decisions[side])
