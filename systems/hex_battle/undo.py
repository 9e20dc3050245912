"""What may be taken back: whatever would have gone the same with other dice, and wherever the hidden enemies stand."""

from collections.abc import Callable, Sequence

from components.hex_battle.events import AbilityUsed, Hit, Moved, PhaseBegan, Revealed, Summoned, TurnBegan
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from components.messages import Ended, Event, JournalEntry


def tells_nothing(told: Sequence[JournalEntry], look: Callable[[], HexView]) -> bool:
    """Whether the action that led to these events may be undone. `look` gives the whole field after it.

    Only whether an enemy hides counts, which its foe knows anyway. Where it hides does not, or the answer would tell.
    """
    events = [event for event, _ in told]
    if any(map(_is_final, events)):
        return False
    view = look()
    active = next(unit for unit in view.units if unit.name == view.active)
    enemy_hides = any(unit.hidden and unit.side != active.side for unit in view.units)
    return not (enemy_hides and any(_searches(event, active) for event in events))


def _is_final(event: Event) -> bool:
    """The turn has passed, somebody has come out of hiding, or a die is cast."""
    return isinstance(event, TurnBegan | Ended | Revealed) or (
        isinstance(event, Hit) and event.block_chance + event.evade_chance > 0
    )


def _searches(event: Event, active: Unit) -> bool:
    """Whether it shows of some hex that no enemy hides there."""
    if isinstance(event, AbilityUsed):
        ability = next(it for it in active.profile.abilities.values() if it.id == event.ability)
        return ability.affects != "allies" and (ability.radius > 0 or ability.target in ("hex", "area"))
    return isinstance(event, Moved | Summoned | PhaseBegan)
