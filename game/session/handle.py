"""A game as menus and replays know it: they can name, copy, shelve and watch it, but not reach its match."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from components.chronicle import Run
from components.core import HUMAN, Outcome, Side, Viewer
from game.match.history import actions_by
from game.match.match import Match
from game.match.new_game import NewGame, fresh_seed
from game.match.notes import Notes
from game.match.puzzles import grade_of, is_puzzle, puzzle_key
from game.match.replay import Replay, viewers_of
from game.match.stock_names import stock_name
from game.session.feats import feat_of, opponent_in
from game.session.host import Host, SaveListener
from game.storage import archive, saves
from game.storage.record_file import Feat
from game.storage.shelves import PRACTICE, Shelf
from game.storage.slot import Problem, Slot
from game.storage.stored_game import StoredGame


class GameHandle:
    def __init__(self, stored: StoredGame, earlier_actions: int = 0) -> None:
        """`earlier_actions` are those that a glance leaves out of the match's history."""
        self._stored, self._match, self._earlier_actions = stored, stored.match, earlier_actions

    @classmethod
    def new(cls, game: NewGame) -> Self:
        """Raises `Refused` if it cannot be started."""
        match = Match.new(game.mode, game.scenario, game.seats, game.seed, content=game.content, bots=game.bots)
        match.notes = Notes(day=game.day)
        return cls(StoredGame(match))

    @classmethod
    def of(cls, match: Match) -> Self:
        """A game that was played elsewhere."""
        return cls(StoredGame(match))

    @classmethod
    def load(cls, path: Path) -> Self:
        """A copy of a saved game, on no shelf. Raises `SaveError`."""
        return cls(StoredGame(saves.load(path, look=True)))

    @classmethod
    def glance(cls, path: Path) -> Self:
        """Only a save's last position: enough to name it in a list, and much quicker. Raises `SaveError`."""
        match, actions = saves.glance_and_count(path)
        return cls(StoredGame(match), actions)

    @classmethod
    def read(cls, slot: Slot, problems: list[Problem]) -> Self | None:
        """The game in this slot. Files that could not be opened are added to `problems`."""
        match = slot.read(problems)
        return cls(StoredGame(match, slot)) if match else None

    # What it is

    @property
    def mode(self) -> str:
        return self._match.mode.name

    @property
    def title(self) -> str:
        return self._match.scenario.title

    @property
    def description(self) -> str:
        return self._match.scenario.description

    @property
    def is_puzzle(self) -> bool:
        return is_puzzle(self._match.scenario)

    @property
    def grade(self) -> str:
        """Empty unless it is a generated puzzle."""
        return grade_of(self._match.scenario)

    @property
    def day(self) -> date | None:
        """The date whose puzzle or campaign it is."""
        return self._match.notes.day

    @property
    def hinted(self) -> bool:
        return self._match.notes.hinted

    @property
    def is_practice(self) -> bool:
        return self._match.notes.taken_over or bool(self.slot and self.slot.shelf.name == PRACTICE)

    @property
    def is_usual(self) -> bool:
        """Whether it is the mode's first scenario, played as blue against the usual opponent."""
        mode = self._match.mode
        usual = self.players == {"blue": HUMAN, "red": mode.usual_opponent}
        aside = {"mode": "", "unlocked": ()} if mode.annals else {"mode": ""}
        return usual and replace(self._match.scenario, **aside) == replace(mode.scenario(), **aside)

    @property
    def stock_name(self) -> str:
        """Of its scenario, if that ships with the game."""
        return stock_name(self._match.mode, self._match.scenario)

    @property
    def puzzle_key(self) -> str:
        return puzzle_key(self._match.scenario)

    @property
    def players(self) -> Mapping[Side, str]:
        return self._match.players

    @property
    def opponent(self) -> str:
        """As the record names the first person's."""
        return opponent_in(self._match)

    @property
    def humans(self) -> tuple[Side, ...]:
        return self._match.humans

    @property
    def is_with_a_friend(self) -> bool:
        """Whether it was played over the network."""
        return self._match.notes.side is not None

    @property
    def own_sides(self) -> tuple[Side, ...]:
        return self._match.own_sides

    @property
    def result(self) -> Outcome | None:
        return self._match.result

    @property
    def viewers(self) -> tuple[Viewer, ...]:
        """Whose view of it may be watched."""
        return viewers_of(self._match)

    @property
    def view(self) -> Any:
        """The present position, as the first of `viewers` sees it, or the player of a friend."""
        return self._match.view(self._match.notes.side or self.viewers[0])

    @property
    def slot(self) -> Slot | None:
        return self._stored.slot

    @property
    def replay_path(self) -> Path | None:
        return self._stored.replay_path

    @property
    def actions_played(self) -> int:
        """By people."""
        return self._earlier_actions + actions_by(self.humans, self._match.history.steps)

    @property
    def is_blank(self) -> bool:
        """Whether nobody has played or drafted anything in it."""
        return self._stored.is_blank

    @property
    def has_unsaved_move(self) -> bool:
        return self.slot is not None and self.slot.is_behind(self._match)

    def is_the_same_as(self, other: "GameHandle") -> bool:
        """Whether both are at one position, with the same things selected and drafted."""
        one, two = self._match, other._match
        same_position = one.history.snapshots[-1] == two.history.snapshots[-1] and one.notes == two.notes
        return same_position and all(one.seat(side).choice == two.seat(side).choice for side in one.humans)

    # What can be made of it

    def as_run(self) -> Run | None:
        """What the chronicle keeps of it, if it is a run that a person has finished."""
        match = self._match
        if not (match.mode.annals and match.result and "blue" in match.humans):
            return None
        run = match.mode.annals.run_of(match.view("blue"), match.scenario, match.seed)
        fair = match.players["red"] == match.mode.usual_opponent and not match.notes.taken_over
        return run and replace(run, counts=run.counts and fair)

    def as_feat(self) -> Feat:
        return feat_of(self._match)

    def host(self, on_save: SaveListener) -> Host:
        return Host(self._stored, on_save)

    def replay(self, viewer: Viewer) -> Replay:
        return Replay(self._match, viewer)

    def fork(self, step: int, seats: Mapping[Side, str]) -> "GameHandle":
        return GameHandle(StoredGame(self._match.fork(step, seats)))

    def again(self, seats: Mapping[Side, str] | None = None) -> "GameHandle":
        return GameHandle(StoredGame(self._match.again(fresh_seed(), seats)))

    def shelved(self, shelf: Shelf) -> "GameHandle":
        """This game as the shelf's newest, with an autosave of its own."""
        return GameHandle(StoredGame.begin(self._match, shelf))

    def rewound(self) -> "GameHandle":
        """This game as its last whole action left it, for when an error has struck in the middle of the next."""
        return GameHandle(StoredGame(self._match.fork(len(self._match.history.steps) - 1), self.slot))

    # Its files

    def autosave(self) -> OSError | None:
        """Returns the error if the disk refused."""
        return self._stored.try_to_save()

    def save_a_copy(self) -> None:
        """Add it to the player's saved games, or raise `OSError`."""
        archive.keep(self._match)

    def forget(self) -> None:
        self._stored.forget()
