"""`recruit`: garrisons its home nodes, spreads over the others, and fights by rule of thumb."""

from systems.duel.ai.drill import Drill
from systems.duel.ai.routes import FIGHTERS

_LASHES_OUT = 0.25
"""How often a fighter with no node to mind strikes a neighbour that it does not break, hoping to catch it moving."""


def garrison_and_spread(drill: Drill) -> None:
    nodes = drill.atlas.nodes
    drill.man(drill.home)
    drill.strike_prey()
    for unit in drill.idle[:]:
        rivals = [enemy.at for enemy in drill.beside(unit) if enemy.kind in FIGHTERS and enemy.at not in nodes]
        if rivals and unit.kind in FIGHTERS and unit.at not in nodes and drill.chance.random() < _LASHES_OUT:
            drill.strike(unit, drill.chance.choice(rivals))
    drill.man((*drill.front, *drill.abroad))
    for number, unit in enumerate(drill.idle[:]):
        drill.send(unit, drill.home[number % len(drill.home)], beside=True)
