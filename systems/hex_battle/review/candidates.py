"""The turns that a played one is held against, and what `master` makes of each."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from msgspec.structs import replace

from components.hex_battle.actions import Defend, Drink, Move, Skip, Wait
from components.hex_battle.events import Moved
from components.hex_battle.view import HexView
from systems.hex_battle.ai import shortlist
from systems.hex_battle.ai.appraisal import appraise
from systems.hex_battle.ai.footing import DEFENDED, Footing
from systems.hex_battle.ai.master import CROWD, MOST_TURNS, ROUNDS, played_out
from systems.hex_battle.ai.plays import POTION, Planner
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.field import Field
from systems.hex_battle.review.imagining import Line, follow, is_over
from systems.hex_battle.review.odds import all_strength
from systems.hex_battle.sequence import clock_of
from systems.opponent import Budget

INSTINCT, LOOK_AHEAD = 4.0, 8.0
"""The log odds for a gain as great as all the strength on the field: at first sight, and two rounds on."""
_MOST_INSTINCT = 0.3
"""Of that strength. At first sight a win is worth any amount."""
_IDLE = (Skip(),), (Defend(),)
_CLOSE_LOOK, _RIVALS_AT_A_GLANCE = 400, 2
_LOOKS_A_THROW, _MOST_THROWS = 22, 14
"""The look ahead is done again with dice, once for every so many looks that the budget would pay for."""


def candidates(view: HexView, events: Sequence[Any], played: Line, budget: Budget) -> dict[Line, float]:
    """The played line and then its rivals, each with what it adds to the side's log odds before any playout.

    Empty if the played line is no whole turn on this view: it was cut short, or it answered news that came in mid-turn.
    """
    situation = Situation(view, events)
    close, lines = budget.positions >= _CLOSE_LOOK, [it.actions for it in shortlist.shortlist(situation)]
    if close:
        lines += [_with_a_deed(view, events, line[0]) for line in lines if isinstance(line[0], Move)]
    if not (points := _first_impressions(situation, [played, *lines])):
        return {}
    played, *rivals = points
    if played in _IDLE and max(points.values()) > points[played] + shortlist.WAITING:
        # To one who did nothing, say what to do. A Wait would only put that off.
        rivals = [line for line in rivals if line != (Wait(),)]
    rivals.sort(key=lambda line: -points[line])
    best, scale = max(points.values()), all_strength(situation.field)
    turns = min(MOST_TURNS, ROUNDS * len(view.units))
    cost = turns * (1 + len(view.units) // CROWD)
    throws = range(0 if budget.cancelled else min(_MOST_THROWS, budget.positions // cost // _LOOKS_A_THROW))
    worth: dict[Line, float] = {}
    for line in played, *rivals[: None if close else _RIVALS_AT_A_GLANCE]:
        plain, *thrown = (played_out(situation, shortlist.Line(0, line), turns, dice) for dice in (None, *throws))
        ahead = (plain + fmean(thrown or [plain])) / 2
        worth[line] = INSTINCT * max(-_MOST_INSTINCT, (points[line] - best) / scale) + LOOK_AHEAD * ahead / scale
        if not budget.spend((1 + len(throws)) * cost) and len(worth) > 1:
            break
    return worth


def _with_a_deed(view: HexView, events: Sequence[Any], walk: Move) -> Line:
    """A shortlist's walks end in Defend, since `master` thinks again once it is there."""
    field, clock = Field.of(view), clock_of(view)
    follow(field, clock, (walk,))
    if is_over(field, clock):
        return (walk,)
    planner = Planner(Situation(replace(view, units=tuple(field.units.values())), events))
    return walk, planner.plays(planner.tries())[0].action


def _first_impressions(situation: Situation, lines: Sequence[Line]) -> dict[Line, float]:
    """In points of life. Of lines that end alike only the first is kept."""
    clock, footing = clock_of(situation.view), Footing(situation)
    points, ends = dict[Line, float](), list[object]()
    for line in lines:
        field = situation.field.copy()
        done, end = follow(field, clock, line), (field.units, field.blows, field.patches)
        if is_over(field, clock) and end not in ends:
            points[done] = _at_first_sight(situation, footing, done, field)
            ends.append(end)
        elif not points:
            return {}
    if (Wait(),) in points:
        points[Wait(),] = max(points.values()) - shortlist.WAITING
    return points


def _at_first_sight(situation: Situation, footing: Footing, line: Line, after: Field) -> float:
    unit = situation.unit
    ways = [it.path for it, _ in after.journal if isinstance(it, Moved) and it.unit == unit.name]
    place = footing.score(ways[-1][-1] if ways else unit.at, DEFENDED if Defend() in line else 1)
    return appraise(situation, after) + place - POTION * any(isinstance(it, Drink) for it in line)
