"""The few ways to spend a turn that are worth looking ahead from. They differ in kind, not by a hex."""

from typing import NamedTuple

from components.core import Cell
from components.hex_battle.actions import Defend, HexAction, Move, Skip, Wait
from systems.grids.hexes import distance
from systems.hex_battle.ai.footing import DEFENDED
from systems.hex_battle.ai.plays import Planner
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.stances import why_not_wait

INTENTS, OTHER_WAYS = 5, 2
WALKS, WALKS_BESIDE_DEEDS = 4, 2
TIMID = 4
"""How many times the usual weight danger has in the choice of the safest walk."""
WAITING = 5
"""How much worse than the best line a Wait seems. Much of that line may still be open afterwards."""


class Line(NamedTuple):
    score: float
    """What it seems worth without looking ahead."""
    actions: tuple[HexAction, ...]
    """The rest of the turn, or a Wait."""


def shortlist(situation: Situation) -> list[Line]:
    """The likeliest first."""
    planner = Planner(situation)
    tries = planner.tries()
    ranked = [sorted(ways, key=lambda play: -play.score) for ways in tries]
    firsts = sorted([ways[0] for ways in ranked], key=lambda play: -play.score)[:INTENTS]
    others = sorted([play for ways in ranked for play in ways[1:]], key=lambda play: -play.score)[:OTHER_WAYS]
    lines = [Line(play.score, (play.action, play.then)) for play in firsts + others]
    for play in planner.plays(tries):
        if isinstance(play.action, Defend | Skip):
            lines.append(Line(play.score, (play.action,)))
        elif isinstance(play.action, Move):
            exposure = 1 if situation.unit.acted else DEFENDED
            cells = _apart(planner, exposure, WALKS_BESIDE_DEEDS if tries else WALKS)
            lines += [Line(planner.arrival(cell, exposure), (Move(cell), Defend())) for cell in cells]
    lines.sort(key=lambda line: -line.score)
    # The last to act gains nothing by waiting.
    if not why_not_wait(situation.unit) and len(situation.view.sequence) > 1:
        lines.insert(2, Line(lines[0].score - WAITING, (Wait(),)))
    return lines


def _apart(planner: Planner, exposure: float, count: int) -> list[Cell]:
    """The best hex to walk to, the safest, the boldest, and the next best that are beside none of those."""
    bests = [max(planner.walks, key=lambda cell: planner.arrival(cell, share)) for share in (exposure, TIMID, 0)]
    cells = list(dict.fromkeys(bests))
    for cell in planner.walks:
        if len(cells) < count and all(distance(cell, other) > 1 for other in cells):
            cells.append(cell)
    return cells[:count]
