"""A status given more than once. Doses never add up: each runs its own time, and the strongest is in force."""

from collections.abc import Iterable

from msgspec.structs import replace

from components.hex_battle.content import StatusName
from components.hex_battle.state import Dose, Status


def combined(old: Status, new: Status) -> Status:
    """Both doses as one status. A taunt has no strength, so the latest is in force."""
    doses = [*_doses(new), *_doses(old)]
    if new.name != "taunted":
        doses.sort(key=lambda dose: (-dose.amount, -dose.turns))
    return _status(new.name, doses) or new


def aged(status: Status) -> Status:
    """The status once another of its bearer's turns has started under it."""
    weaker = tuple(replace(dose, turns=max(0, dose.turns - 1)) for dose in status.weaker)
    return replace(status, turns=max(0, status.turns - 1), weaker=weaker)


def after_the_turn(status: Status) -> Status | None:
    return _status(status.name, (dose for dose in _doses(status) if dose.turns))


def after_taking(shield: Status, damage: int) -> Status | None:
    """Every dose of a shield takes the same damage."""
    doses = (replace(dose, amount=dose.amount - damage) for dose in _doses(shield) if dose.amount > damage)
    return _status(shield.name, doses)


def without_source(status: Status, source: str) -> Status | None:
    return _status(status.name, (dose for dose in _doses(status) if dose.source != source))


def _doses(status: Status) -> tuple[Dose, ...]:
    return Dose(status.turns, status.amount, status.source), *status.weaker


def _status(name: StatusName, doses: Iterable[Dose]) -> Status | None:
    """The first dose in force. Of the others it keeps those that could yet come into force.

    Those outlast all before them; but a taunt can end early, with its taunter, so it outdoes only that unit's own.
    """
    kept: list[Dose] = []
    for dose in doses:
        if all(dose.turns > it.turns for it in kept if name != "taunted" or it.source == dose.source):
            kept.append(dose)
    return Status(name, kept[0].turns, kept[0].amount, kept[0].source, tuple(kept[1:])) if kept else None
