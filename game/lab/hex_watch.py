"""Plays a Hex Battle to its end, and notes what its units did."""

from collections.abc import Mapping, Sequence
from typing import Any

from components.core import SIDES, Outcome, Side
from components.hex_battle.actions import Attack, Cast
from components.hex_battle.content import Catalogue
from components.hex_battle.events import AbilityUsed, Announced, Died, Hit, Reinforced, RoundBegan, TurnBegan
from components.hex_battle.scenario import HexScenario
from components.hex_battle.state import Unit
from game.lab.tally import Trial
from game.match.match import Match
from systems.grids.hexes import distance


def between(level: str, scenario: HexScenario, catalogue: Catalogue, seed: int) -> Match:
    return Match.new("hex", scenario, dict.fromkeys(SIDES, level), seed, content=catalogue, record=False)


def played(trial: Trial, scenario: HexScenario, catalogue: Catalogue, level: str) -> Match:
    """The battle, played out by this level on both sides."""
    match = between(level, scenario, catalogue, trial.seed)
    units: Sequence[Unit] = match.view("all").units
    match.play_ais()
    events = match.events("all")
    _deeds(trial, [*units, *(it.state for it in events if isinstance(it, Reinforced))], events)
    assert match.result
    course(trial, {it.name: it.side for it in scenario.units}, events, match.result)
    return match


def course(trial: Trial, sides: Mapping[str, Side], events: Sequence[Any], result: Outcome) -> None:
    """When the first of these units died, whether its side still won, and how long the battle took."""
    death = next((at for at, it in enumerate(events) if isinstance(it, Died) and it.unit in sides), None)
    before = events[:death]
    trial.note("death in round 1", death is not None and _round_after(before) == 1)
    if death is not None:
        trial.note("comeback", result.winner == sides[events[death].unit])
        trial.count("early death", not any(isinstance(it, TurnBegan) and it.side == "blue" for it in before))
    trial.note("limit", result.reason == "limit")
    trial.count("rounds", _round_after(events))


def _round_after(events: Sequence[Any]) -> int:
    return max((it.round for it in events if isinstance(it, RoundBegan)), default=1)


def _deeds(trial: Trial, units: Sequence[Unit], events: Sequence[Any]) -> None:
    """Which roles and abilities came into play, and what dealt the damage."""
    hits = [event for event in events if isinstance(event, Hit) and event.cause != "life_cost"]
    casts = [event for event in events if isinstance(event, AbilityUsed | Announced)]
    basic = [hit for hit in hits if hit.cause in ("blow", "shot", "retaliation")]
    trial.note("basic", *(sum(hit.life_lost + hit.armor_lost for hit in some) for some in (basic, hits)))
    used = {cast.ability for cast in casts}
    for ability in {ability.id for unit in units for ability in unit.profile.abilities.values()}:
        trial.note(f"used {ability}", ability in used)
    doers = {hit.unit for hit in basic if hit.cause != "retaliation"} | {cast.unit for cast in casts}
    for role in {unit.profile.role for unit in units}:
        trial.note(f"role {role}", any(unit.name in doers for unit in units if unit.profile.role == role))


def habits(trial: Trial, match: Match, temperaments: Sequence[str]) -> None:
    """Whom each temperament strikes, and where it ends its turns."""

    def note(habit: str, unit: Unit, shown: bool) -> None:
        own = unit.profile.temperament.id
        for temperament in temperaments if "#" not in unit.name else ():
            trial.note(f"{habit} {own}" if own == temperament else f"{habit} not {temperament}", shown)

    while request := match.request():
        action, view = request.decide(), request.view
        unit = next(unit for unit in view.units if unit.name == view.active)
        foes = {foe.at: foe for foe in view.units if foe.side != unit.side}
        if isinstance(action, Attack | Cast) and action.to in foes and len(foes) > 1:
            note("weakest", unit, foes[action.to].life == min(foe.life for foe in foes.values()))
            hits = [it for it in request.events if isinstance(it, Hit) and it.target == unit.name]
            hurt_by = [hit.unit for hit in hits if hit.cause != "retaliation"][-1:]
            if any(foe.name in hurt_by for foe in foes.values()):
                note("revenge", unit, foes[action.to].name in hurt_by)
        match.act(request.side, action)
        after = match.view("all")
        ended = next((it for it in after.units if it.name == unit.name and it.done), None)
        if ended:
            sides = {it.side for it in after.units if distance(it.at, ended.at) == 1}
            note("beside", unit, unit.side in sides)
            note("aloof", unit, sides <= {unit.side})
