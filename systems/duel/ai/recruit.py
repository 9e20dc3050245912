"""`recruit`: garrisons its home nodes, spreads over the others, and fights by rule of thumb."""

from systems.duel.ai.drill import Drill
from systems.duel.ai.routes import CENTRE, FIGHTERS
from systems.duel.board import NODES

_LASHES_OUT = 0.25
"""How often a fighter with no node to mind strikes a neighbour that it does not break, hoping to catch it moving."""


def garrison_and_spread(drill: Drill) -> None:
    drill.man(drill.home)
    drill.strike_prey()
    for unit in drill.idle[:]:
        rivals = [enemy.at for enemy in drill.beside(unit) if enemy.kind in FIGHTERS and enemy.at not in NODES]
        if rivals and unit.kind in FIGHTERS and unit.at not in NODES and drill.chance.random() < _LASHES_OUT:
            drill.strike(unit, drill.chance.choice(rivals))
    drill.man((CENTRE, *drill.abroad))
    for number, unit in enumerate(drill.idle[:]):
        drill.send(unit, drill.home[number % 2], beside=True)
