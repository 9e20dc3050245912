"""Fighting: plays an action in the battle's world, passes its events on, and keeps what the aftermath will need."""

import esper

from components.campaign.road import Fight
from components.campaign.state import Battle, BattleIntent, Journey
from components.campaign.view import CampaignView
from components.hex_battle.events import Died, Escaped, Hit, ItemUsed
from components.messages import Ended, Event
from systems.state import GAME, emit, game


class Fighting(esper.Processor):
    def process(self) -> None:
        if not esper.has_component(GAME, BattleIntent):
            return
        intent, battle, here = esper.remove_component(GAME, BattleIntent), game(Battle), game(Journey).here
        assert here and here.fight
        for event, seen_by in battle.world.act(intent.side, intent.action):
            if not isinstance(event, Ended):  # Aftermath reports that, as `BattleEnded`.
                emit(event, seen_by)
            _keep(battle, here.fight, event)
        if not battle.kept and _is_broken(here.fight, battle):
            battle.kept = {it.name: (it.life, it.armor) for it in battle.world.view("all").units if it.side == "blue"}


def dressings_hold(view: CampaignView) -> bool:
    """Whether life and armor that are regained now outlast the battle."""
    return not (view.foes_broken and view.customs.loose_dressings > 0)


def _is_broken(fight: Fight, battle: Battle) -> bool:
    """Whether half the foes are gone. A lone foe is as good as the last one, but a boss is never harmless."""
    left = [foe for foe in fight.foes if foe.name not in battle.dead and foe.name not in battle.escaped]
    return len(left) <= max(1, len(fight.foes) // 2) and not any(foe.second_phase for foe in left)


def _keep(battle: Battle, fight: Fight, event: Event) -> None:
    if isinstance(event, ItemUsed):
        battle.drunk += (event.item,)
    elif isinstance(event, Escaped):
        battle.escaped[event.unit] = event.state.life, event.state.armor
    elif isinstance(event, Hit):
        if event.life_lost:
            battle.lowest[event.target] = min(event.life, battle.lowest.get(event.target, event.life))
        if kept := battle.kept.get(event.target):
            battle.kept[event.target] = min(kept[0], event.life), min(kept[1], event.armor)
    elif isinstance(event, Died):
        battle.dead[event.unit] = event.killer
        # Summoned units and the squad's own are no foes.
        if event.killer and any(foe.name == event.unit for foe in fight.foes):
            battle.kills[event.killer] = battle.kills.get(event.killer, 0) + 1
