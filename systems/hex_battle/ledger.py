"""Where a change of life in a forecast comes from, part by part."""

from typing import Literal

from components.hex_battle.events import HealCause, Healed, Hit, HitCause, PhaseBegan
from components.hex_battle.view import Forecast

Cause = HitCause | HealCause | Literal["healing", "shield", "armor", "overkill", "second_phase"]


def life_parts(outcome: Forecast, name: str) -> list[tuple[Cause, int]]:
    """They add up to the unit's `life_change`. Damage counts in full, and what of it took no life is given back."""
    parts: list[tuple[Cause, int]] = []
    turns = any(isinstance(event, PhaseBegan) and event.unit == name for event in outcome.events)
    for event in outcome.events:
        if isinstance(event, Hit) and event.target == name:
            taken = event.shield_lost + event.armor_lost + event.life_lost
            dealt = event.damage.total if event.damage else taken
            parts += [(event.cause, -dealt), ("shield", event.shield_lost), ("armor", event.armor_lost)]
            parts.append(("second_phase" if event.life and not event.averted and turns else "overkill", dealt - taken))
        elif isinstance(event, Healed) and event.unit == name:
            parts.append(("healing" if event.cause == "ability" else event.cause, event.amount))
    return [(cause, amount) for cause, amount in parts if amount]
