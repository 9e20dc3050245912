"""Missions: who breaks out, who holds the marked hexes, and when a goal is won or lost."""

import esper
from msgspec.structs import replace

from components.core import OTHER, Outcome, Side
from components.hex_battle.events import Escaped, MissionChanged
from components.hex_battle.missions import Mission, Objective, Progress
from components.hex_battle.state import Unit
from systems.deployment import MOST_UNITS
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import reveal
from systems.hex_battle.units import on_the_field
from systems.hex_battle.wounds import remove

_WON_BY_LASTING = ("hold_out", "protect")


class Missions(esper.Processor):
    """Judges the missions after each action. `Sequence` has them judged as turns start and rounds end."""

    def process(self) -> None:
        if esper.get_component(Objective):
            with on_the_field() as field:
                judge(field)


def judge(field: Field, round_ended: int = 0) -> None:
    """Bring the objectives up to date. `round_ended` is the number of a round that has just ended, if one has."""
    if not field.objectives:
        return
    _update(field, [_judged(field, it, round_ended) if it.progress == "open" else it for it in field.objectives])
    if outcome := verdict(field):
        _update(field, [_closed(it, outcome) if it.progress == "open" else it for it in field.objectives])


def verdict(field: Field) -> Outcome | None:
    return outcome_of(field.standing(), field.objectives)


def outcome_of(standing: set[Side], objectives: tuple[Objective, ...]) -> Outcome | None:
    """How the battle has ended, if it has. Whatever the mission, a side with nobody left or coming loses."""
    main = next((it for it in objectives if not it.optional), None)
    if main and main.progress != "open":
        side = main.mission.side
        return Outcome(side if main.progress == "won" else OTHER[side], main.mission.goal)
    if len(standing) == 2:
        return None
    return Outcome(next(iter(standing), None), "destroy" if main else "elimination")


def is_summoned(unit: Unit) -> bool:
    """The summoned neither break out nor hold a hex."""
    return unit.roster >= MOST_UNITS


def holder(field: Field, mission: Mission) -> Side | None:
    """The side with more units on the marked hexes, if one has more. A unit in hiding holds nothing."""
    there = [it.side for it in field.units.values() if it.at in mission.cells and not (it.hidden or is_summoned(it))]
    lead = there.count("blue") - there.count("red")
    return None if not lead else "blue" if lead > 0 else "red"


def _judged(field: Field, objective: Objective, round_ended: int) -> Objective:
    mission = objective.mission
    if mission.goal == "break_out":
        objective = replace(objective, score=objective.score + _let_out(field, mission))
    if mission.goal == "hold" and round_ended and (side := holder(field, mission)):
        own = side == mission.side
        objective = replace(objective, score=objective.score + own, against=objective.against + (not own))
    progress = _progress(field, objective)
    if progress == "open" and round_ended and round_ended == mission.rounds:
        progress = "won" if mission.goal in _WON_BY_LASTING else "lost"
    return replace(objective, progress=progress)


def _progress(field: Field, objective: Objective) -> Progress:
    mission = objective.mission
    if mission.goal == "destroy" and field.standing() == {mission.side}:
        return "won"
    if (
        mission.goal in ("slay", "protect")
        and mission.unit not in field.units
        and mission.unit not in dict(field.absent())
    ):
        escaped = any(isinstance(event, Escaped) and event.unit == mission.unit for event, _ in field.journal)
        return "won" if escaped == (mission.goal == "protect") else "lost"
    if mission.goal in ("break_out", "hold") and objective.score >= mission.count:
        return "won"
    if mission.goal == "hold" and objective.against >= mission.count:
        return "lost"
    if mission.goal == "break_out":
        left = sum(unit.side == mission.side and not is_summoned(unit) for unit in field.units.values())
        left += sum(side == mission.side for _, side in field.absent())
        return "lost" if objective.score + left < mission.count else "open"
    return "open"


def _let_out(field: Field, mission: Mission) -> int:
    leaving = [it for it in field.units.values() if it.side == mission.side and it.at in mission.cells]
    leaving = [it for it in leaving if not is_summoned(it)]
    for unit in leaving:
        reveal(field, unit.name, "expired")
        field.emit(Escaped(unit.name, field.units[unit.name]))
        remove(field, unit.name)
    return len(leaving)


def _closed(objective: Objective, outcome: Outcome) -> Objective:
    """An optional goal that is still open at the end is met if it asked only to last, and its side has won."""
    met = outcome.winner == objective.mission.side and objective.mission.goal in _WON_BY_LASTING
    return replace(objective, progress="won" if met else "lost") if objective.optional else objective


def _update(field: Field, objectives: list[Objective]) -> None:
    for before, after in zip(field.objectives, objectives, strict=True):
        if after != before:
            field.emit(MissionChanged(after))
    field.objectives = tuple(objectives)
