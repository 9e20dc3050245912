"""`novice`: a first opponent. It is late to the middle, never raids, misses sure kills and strikes at braces."""

from systems.duel.ai.drill import Drill
from systems.duel.ai.routes import FIGHTERS

_BUSY = 3
"""It thinks of only this many units in a turn, besides its garrisons; the others brace."""
_SETS_OUT = 3
"""The turn after which it dares to step onto a node in the middle."""
_ALERT, _RASH = 0.5, 0.3


def dawdle(drill: Drill) -> None:
    drill.man(drill.home)
    drill.chance.shuffle(drill.idle)
    del drill.idle[_BUSY:]
    if drill.chance.random() < _ALERT:
        drill.strike_prey()
    for unit in drill.idle[:]:
        if unit.kind in FIGHTERS and (foes := drill.beside(unit)) and drill.chance.random() < _RASH:
            drill.strike(unit, drill.chance.choice(foes).at)
    if drill.view.turn >= _SETS_OUT:
        drill.man(cell for cell in drill.front if cell not in drill.enemies)
    for unit in [unit for unit in drill.idle if unit.at in drill.front]:
        drill.send(unit, unit.at)
    drill.gather(drill.centre)
