"""From a playout to Blue's log odds. The weights come from a logistic regression over games between masters."""

from collections.abc import Iterator
from math import exp

from components.hex_battle.state import Unit
from systems.hex_battle.ai.strength import strength
from systems.hex_battle.field import Field

WIN, EARLY_WIN = 0.5, 2.9
"""For a playout that is won, and what more if it is won at once."""
FADING = 1.5
"""In so many rounds the trust in a playout falls to a third, and the forces on the field count in its stead."""
FORCE, COMPANY = 5.5, 1.9
"""For having all the strength, and what more if it is of hired kinds, whose knacks and potions playouts neglect."""
AMPLE_ROUNDS = 5


def log_odds(win: float, rounds: float, head_start: float) -> float:
    """`win` is 1 for Blue's and -1 for Red's."""
    trust = trust_after(rounds)
    return win * (WIN + EARLY_WIN * trust) + head_start * (1 - trust)


def trust_after(rounds: float) -> float:
    return exp(-rounds / FADING)


def head_start(field: Field, round_number: int) -> float:
    """By the forces alone. They tell nothing where a side has only to last, and little once time runs out."""
    missions = [it.mission for it in field.objectives if not it.optional]
    if any(it.rounds and it.goal in ("hold_out", "protect") for it in missions):
        return 0.0
    leads = [_for_blue(it) * (FORCE + COMPANY * (it.profile.faction == "company")) for it in _fighters(field)]
    lead = sum(leads) / all_strength(field)
    against_the_clock = [it.rounds - round_number for it in missions if it.rounds and (it.side == "blue") == (lead > 0)]
    return lead * min(1, max(0, min(against_the_clock, default=AMPLE_ROUNDS)) / AMPLE_ROUNDS)


def all_strength(field: Field) -> float:
    return sum(map(strength, _fighters(field))) or 1.0


def blue_lead(field: Field) -> float:
    return sum(map(_for_blue, _fighters(field)))


def _for_blue(unit: Unit) -> float:
    return strength(unit) if unit.side == "blue" else -strength(unit)


def _fighters(field: Field) -> Iterator[Unit]:
    """With the reinforcements, and the minions that a boss will call."""
    yield from field.units.values()
    yield from (arrival.unit for arrival in field.arrivals)
    for boss in field.bosses:
        yield from boss.coming.minions if boss.coming and boss.unit in field.units else ()
