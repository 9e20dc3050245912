"""The few ways to spend a turn that are worth looking ahead from. They differ in kind, not by a hex."""

from typing import NamedTuple

from components.core import Cell
from components.hex_battle.actions import Defend, HexAction, Move, Wait
from systems.grids.hexes import distance
from systems.hex_battle.ai.footing import DEFENDED
from systems.hex_battle.ai.plays import Planner
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.stances import why_not_wait

DEEDS, WALKS, SPOTS = 5, 3, 4


class Line(NamedTuple):
    score: float
    """What it seems worth without looking ahead."""
    actions: tuple[HexAction, ...]
    """The rest of the turn, or a Wait."""


def shortlist(situation: Situation) -> list[Line]:
    """The likeliest first."""
    planner, unit = Planner(situation), situation.unit
    deeds = planner.tries()
    plays = planner.plays(deeds)
    firsts = [play for play in plays if any(play in ways for ways in deeds)]
    seconds = sorted((it for ways in deeds for it in ways if it not in firsts), key=lambda it: -it.score)
    lines = [Line(it.score, (it.action, it.then)) for it in [*firsts[:DEEDS], *seconds[:2]]]
    lines += [Line(it.score, (it.action, Defend())) for it in plays if it not in firsts and not isinstance(it.action, Move | Wait)]
    shoots = any(play.free_shot for play in plays)
    if not shoots or any(isinstance(it.action, Move) for it in plays):
        exposure = 1 if unit.acted else DEFENDED
        cells = _apart(planner, exposure, WALKS - 1 if firsts else SPOTS)
        lines += [Line(planner.arrival(cell, exposure), (Move(cell), Defend())) for cell in cells]
    lines.sort(key=lambda line: -line.score)
    if not why_not_wait(unit):
        lines.insert(min(2, len(lines)), Line(lines[0].score - WAITING, (Wait(),)))
    return lines

WAITING = 5

def _apart(planner: Planner, exposure: float, count: int) -> list[Cell]:
    """The best hex to walk to, the safest, the boldest, and the next best that are beside none of those."""
    if not planner.walks:
        return []
    cells = list(dict.fromkeys(max(planner.walks, key=lambda it: planner.arrival(it, share)) for share in (exposure, 4, 0)))
    for cell in planner.walks:
        if len(cells) < count and all(distance(cell, other) > 1 for other in cells):
            cells.append(cell)
    return cells[:count]
