"""Plays a Hex Battle to its end, and notes what its units did."""

from collections.abc import Sequence

from components.hex_battle.actions import Attack, Cast
from components.hex_battle.events import AbilityUsed, Hit
from components.hex_battle.state import Unit
from game.lab.tally import Trial
from game.match.match import Match
from systems.grids.hexes import distance


def deeds(trial: Trial, match: Match) -> None:
    """Which roles and abilities came into play, and what dealt the damage."""
    units: Sequence[Unit] = match.view("all").units
    match.play_ais()
    events = match.events("all")
    hits = [event for event in events if isinstance(event, Hit) and event.cause != "life_cost"]
    casts = [event for event in events if isinstance(event, AbilityUsed)]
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
