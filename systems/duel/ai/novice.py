"""`novice`: a first opponent. It is slow to march, leaves the other side's half alone, and misses many a sure kill."""

from systems.duel.ai.drill import Drill

_BUSY = 3
"""It thinks of only this many units in a turn; the others brace."""
_SETS_OUT = 4
"""The turn after which it goes for the middle."""
_ALERT = 0.5


def dawdle(drill: Drill) -> None:
    drill.man(drill.home)
    drill.chance.shuffle(drill.idle)
    del drill.idle[_BUSY:]
    if drill.chance.random() < _ALERT:
        drill.strike_prey()
    if drill.view.turn >= _SETS_OUT:
        drill.man(drill.front)
