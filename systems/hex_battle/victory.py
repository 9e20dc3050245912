"""Victory: the mission decides, or else the last side standing wins."""

import esper

from components.core import Team
from components.hex_battle.missions import Objective
from components.hex_battle.state import Arrival
from systems.hex_battle.missions import outcome_of
from systems.victory import declare


class Victory(esper.Processor):
    def process(self) -> None:
        standing = {team.side for _, team in esper.get_component(Team)}
        standing |= {arrival.unit.side for _, arrival in esper.get_component(Arrival)}
        if outcome := outcome_of(standing, tuple(it for _, it in esper.get_component(Objective))):
            declare(outcome.winner, outcome.reason)
