"""What the events tell of how the game has been going."""

from collections.abc import Sequence

from components.core import Viewer
from components.skirmish.messages import Hit, Moved, SkirmishEvent, TurnBegan

STILL_TURNS = 2


def quiet_rounds(events: Sequence[SkirmishEvent]) -> int:
    turns = 0
    for event in reversed(events):
        if isinstance(event, Hit):
            break
        turns += isinstance(event, TurnBegan)
    return turns // 2


def stands_still(events: Sequence[SkirmishEvent], side: Viewer) -> bool:
    """Whether this side's enemy, whose turn is over, moved no unit in its last few turns."""
    turns, moves = 0, False
    for event in reversed(events):
        if isinstance(event, TurnBegan):
            if event.side != side:
                turns += 1
                if moves or turns == STILL_TURNS:
                    return not moves
            moves = False
        moves = moves or isinstance(event, Moved)
    return False
