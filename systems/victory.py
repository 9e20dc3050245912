"""Victory: the last side standing wins."""

import esper

from components.core import EVERYONE, Outcome, Side, Team
from components.messages import Ended
from systems.state import GAME, emit


class Victory(esper.Processor):
    def process(self) -> None:
        standing = {team.side for _, team in esper.get_component(Team)}
        if len(standing) < 2:
            declare(standing.pop() if standing else None, "elimination")


def declare(winner: Side | None, reason: str) -> None:
    """End the game, unless it has ended already."""
    if not esper.has_component(GAME, Outcome):
        esper.add_component(GAME, Outcome(winner, reason))
        emit(Ended(winner, reason), EVERYONE)
