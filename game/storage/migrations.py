"""Brings a save of an older format up to date, one format at a time, while it is still plain data."""

import copy
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from components.core import Side
from game.match.history import History, Step
from game.match.notes import Notes
from systems.snapshots import Snapshot

MOST_STEPS = 100_000

Edit = Callable[[Any], object]
"""Changes a piece of plain data in place."""


class SavedGame(Struct):
    """What a save holds, before any of it has been given its types."""

    mode: str
    seed: int
    scenario: Any
    choices: dict[Side, Any]
    steps: Annotated[list[Step], Meta(min_length=1, max_length=MOST_STEPS)]
    notes: Notes = Notes()


def _leave(data: Any) -> None:
    pass


class Migration(Struct, frozen=True):
    """How one mode's data changes from one format to the next. The Hex Battle's also applies inside campaigns."""

    snapshot: Edit = _leave
    action: Edit = _leave
    event: Edit = _leave
    choice: Edit = _leave
    scenario: Edit = _leave


MIGRATIONS: dict[int, Mapping[str, Migration]] = {
    # Format 2 leaves out the duel's copy of what each side sees. Readers skip such fields, so nothing is rewritten.
    1: {},
}
"""For each older format, the modes whose data must change to reach the next."""


def migrated(game: SavedGame, formats: range) -> SavedGame:
    """The game after the migrations from each of these formats in turn. `game` is used up."""
    for number in formats:
        if by_mode := MIGRATIONS[number]:
            game = _migrated_once(game, by_mode.get(game.mode, Migration()), by_mode.get("hex", Migration()))
    return game


def compacted(game: SavedGame) -> SavedGame:
    """The same game, with each step's differences worked out anew."""
    old, new = History(), History()
    for step in game.steps:
        old.append(step)
        new.record(old.snapshots[-1], step.side, step.action, step.undoable, list(step.told))
    return replace(game, steps=new.steps)


def _migrated_once(game: SavedGame, own: Migration, of_battles: Migration) -> SavedGame:
    own.scenario(game.scenario)
    for choice in game.choices.values():
        if game.mode == "campaign":
            of_battles.choice(choice["aim"])
        own.choice(choice)
    return replace(game, steps=_migrated_steps(game.steps, own, of_battles))


def _migrated_steps(steps: Sequence[Step], own: Migration, of_battles: Migration) -> list[Step]:
    """Steps hold differences, so each snapshot is rebuilt, migrated whole, and compared anew."""
    old, new, in_battle = History(), History(), False
    for step in steps:
        old.append(step)
        snapshot: Snapshot = copy.deepcopy(old.snapshots[-1])
        if battle := snapshot["game"].get("Battle"):
            of_battles.snapshot(battle["world"])
        own.snapshot(snapshot)
        if step.action is not None:
            (of_battles if in_battle else own).action(step.action)
        for event, _ in step.told:
            tag = event["type"]
            in_battle &= tag not in ("battle_ended", "ended")
            (of_battles if in_battle else own).event(event)
            in_battle |= tag == "battle_began"
        new.record(snapshot, step.side, step.action, step.undoable, list(step.told))
    return new.steps
