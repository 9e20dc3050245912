"""The turns that a played one is held against, and what each seems worth at first sight."""

from collections.abc import Sequence
from typing import Any

from components.hex_battle.actions import Defend, Drink, Wait
from components.hex_battle.events import Moved
from components.hex_battle.view import HexView
from systems.hex_battle.ai.appraisal import appraise
from systems.hex_battle.ai.footing import DEFENDED, Footing
from systems.hex_battle.ai.plays import POTION
from systems.hex_battle.ai.shortlist import WAITING, shortlist
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.field import Field
from systems.hex_battle.review.imagining import Line, follow, is_over
from systems.hex_battle.sequence import clock_of


def candidates(view: HexView, events: Sequence[Any], played: Line) -> dict[Line, float]:
    """The played line, and then those of `master`'s shortlist that end otherwise, each with its points of life.

    Empty if the played line is no whole turn on this view: it was cut short, or it answered news that came in mid-turn.
    """
    situation, clock = Situation(view, events), clock_of(view)
    footing, scores, ends = Footing(situation), dict[Line, float](), list[object]()
    for line in played, *(it.actions for it in shortlist(situation)):
        field = situation.field.copy()
        done, end = follow(field, clock, line), (field.units, field.blows, field.patches)
        if is_over(field, clock) and end not in ends:
            scores[done] = _at_first_sight(situation, footing, done, field)
            ends.append(end)
        elif not scores:
            return {}
    if (Wait(),) in scores:
        scores[Wait(),] = max(scores.values()) - WAITING
    return scores


def _at_first_sight(situation: Situation, footing: Footing, line: Line, after: Field) -> float:
    unit = situation.unit
    ways = [it.path for it, _ in after.journal if isinstance(it, Moved) and it.unit == unit.name]
    place = footing.score(ways[-1][-1] if ways else unit.at, DEFENDED if Defend() in line else 1)
    return appraise(situation, after) + place - POTION * any(isinstance(it, Drink) for it in line)
