"""Fighting: plays an action in the battle's world, passes its events on, and counts kills and potions."""

import esper

from components.campaign.state import Battle, BattleIntent, Journey
from components.hex_battle.events import Died, ItemUsed
from components.messages import Ended
from systems.state import GAME, emit, game


class Fighting(esper.Processor):
    def process(self) -> None:
        if not esper.has_component(GAME, BattleIntent):
            return
        intent, battle = esper.remove_component(GAME, BattleIntent), game(Battle)
        for event, seen_by in battle.world.act(intent.side, intent.action):
            if not isinstance(event, Ended):  # Aftermath reports that, as `BattleEnded`.
                emit(event, seen_by)
            if isinstance(event, ItemUsed):
                battle.drunk += (event.item,)
            elif isinstance(event, Died) and event.killer and _is_a_foe(event.unit):
                battle.kills[event.killer] = battle.kills.get(event.killer, 0) + 1


def _is_a_foe(name: str) -> bool:
    """Summoned units and the squad's own are not."""
    here = game(Journey).here
    return bool(here and here.fight and any(foe.name == name for foe in here.fight.foes))
