"""A match together with its autosave file."""

from dataclasses import dataclass

from game.match.match import Match
from game.storage import saves
from game.storage.archive import replays_folder
from game.storage.shelves import Problem, Shelf, Slot


@dataclass
class StoredGame:
    match: Match
    slot: Slot | None = None
    """None for a lesson, which is not kept."""
    replaced: "StoredGame | None" = None
    """The unfinished game that this one took the place of; Undo brings it back."""

    @classmethod
    def begin(cls, match: Match, shelf: Shelf, instead_of: "StoredGame | None" = None) -> "StoredGame":
        if instead_of and instead_of.is_blank:
            instead_of.forget()
            instead_of = instead_of.replaced
        if instead_of:
            instead_of.replaced = None
        shelf.tidy()
        return cls(match, shelf.new_slot(), None if instead_of and instead_of.match.result else instead_of)

    @classmethod
    def resume(cls, shelf: Shelf, problems: list[Problem]) -> "StoredGame | None":
        slots = shelf.slots()
        match = slots[0].read(problems) if slots else None
        if match is None:
            return None
        stored, older = cls(match, slots[0]), slots[1:]
        if older and match.untouched and (before := older[0].read([])) and not before.result:
            stored.replaced = cls(before, older[0])
        return stored

    @property
    def is_blank(self) -> bool:
        """Whether nobody has played or drafted anything, so that nothing would be lost with it."""
        nothing = self.match.mode.rules.choice_type()
        return self.match.untouched and all(self.match.seat(side).choice == nothing for side in self.match.humans)

    def save(self) -> None:
        """Write the autosave, and for a finished game the replay too. Raises `OSError`."""
        if self.slot:
            self.slot.write(self.match)
            if self.match.result:
                name = self.slot.path.name.replace(self.slot.shelf.name, self.match.mode.name, 1)
                saves.save(self.match, replays_folder() / name)

    def forget(self) -> None:
        if self.slot:
            self.slot.delete()
