"""One game on the server, from the draft to the rematch. It touches neither the disk nor the network."""

from collections.abc import Mapping, Sequence
from typing import Any, assert_never

from components.core import HUMAN, SIDES, Side
from components.messages import Scenario
from game.match.match import Match
from game.match.modes import mode_named
from game.match.scenarios import action_from
from game.net.messages import Act, AnyCommand, Draft, Leave, Offer, Rematch, Resign, Undo
from game.net.server.answers import Answers
from game.net.server.journal import Entry
from game.net.server.offers import drafting_of, scenario_of, secret_seed
from game.storage import saves
from systems.refusal import Refused


class Game:
    def __init__(self, offer: Offer, content: Any, past: Entry, save_version: int = saves.VERSION) -> None:
        self.offer, self.content, self.mode = offer, content, mode_named(offer.mode)
        self.answers, self.rematch, self.left = Answers(past), past.rematch, past.left
        self.match = past.as_match(offer.mode, save_version)
        self._squads: dict[Side, tuple[str, ...]] = {}
        if not self.match and offer.budget is None:
            self._start(scenario_of(offer, content))
        elif not self.match:  # the server's content may have changed under a squad
            self._squads = {side: squad for side, squad in past.squads.items() if self._may_have(squad)}

    @property
    def drafting(self) -> tuple[Side, ...]:
        return () if self.match else tuple(side for side in SIDES if side not in self._squads)

    @property
    def has_ended(self) -> bool:
        return self.match is not None and self.match.result is not None

    @property
    def asking(self) -> tuple[Side, ...]:
        """For a rematch. A wish lapses once either player has left."""
        sides = tuple(side for side in SIDES if side in self.rematch)
        return () if self.left and sides != SIDES else sides

    @property
    def scenario(self) -> Scenario:
        """During the draft, the bare field."""
        return self.match.scenario if self.match else self._drafted({})

    def as_entry(self) -> Entry:
        """All of it."""
        start = (self.match.seed, self.match.scenario) if self.match else None
        steps = self.match.history.steps if self.match else []
        return Entry(self.answers.last, self._squads, self.rematch, start, 0, steps, self.answers.played, self.left)

    def carry_out(self, side: Side, command: AnyCommand, next_key: str) -> Entry:
        """Returns what has changed, or raises `Refused`. `next_key` would be the seat's in a rematch."""
        before = len(self.match.history.steps) if self.match else 0
        match command:
            case Act(_, known, fields):
                self._act(side, known, fields)
            case Undo():
                self._under_way().undo(side)
            case Draft(_, squad):
                self._draft(side, squad)
            case Resign():
                for late in self.drafting:  # only a match can end
                    self._draft(late, drafting_of(self.mode).any_squad(self._budget, self.content, secret_seed()))
                self._under_way().resign(side)
            case Rematch() | Leave() if not self.has_ended:
                raise Refused("not_over", "a rematch, or leaving, follows the end of a game")
            case Rematch():
                if self.left and side not in self.asking:
                    raise Refused("left", "a player has left, so there is no rematch")
                self.rematch[side] = next_key
            case Leave():
                self.left.add(side)
            case _:
                assert_never(command)
        mark = self.answers.accept(side, command)
        if not (self.match and before):
            return self.as_entry()
        steps = self.match.history.steps
        done, undone = {side: command.number}, max(0, before - len(steps))
        return Entry(done, rematch=self.rematch, undone=undone, steps=steps[before:], played={mark}, left=self.left)

    def _act(self, side: Side, known: int, fields: dict[str, Any]) -> None:
        match = self._under_way()
        action = action_from(fields, self.mode)
        if side in match.to_act and known != len(match.events(side)):
            raise Refused("outdated", "the game has moved on since that action was chosen")
        match.act(side, action)

    def _draft(self, side: Side, squad: tuple[str, ...]) -> None:
        if side not in self.drafting:
            raise Refused("not_drafting", f"{side} has no squad to pick now")
        drafting_of(self.mode).check(squad, self._budget, self.content)
        squads = {**self._squads, side: squad}
        if len(squads) == len(SIDES):
            self._start(self._drafted(squads))
        self._squads = squads

    def _may_have(self, squad: Sequence[str]) -> bool:
        try:
            drafting_of(self.mode).check(squad, self._budget, self.content)
        except Refused:
            return False
        return True

    @property
    def _budget(self) -> int:
        return self.offer.budget or 0

    def _drafted(self, squads: Mapping[Side, Sequence[str]]) -> Scenario:
        return drafting_of(self.mode).scenario(squads, self.content, self.offer.field or 0)

    def _start(self, scenario: Scenario) -> None:
        self.match = Match.new(
            self.mode.name, scenario, dict.fromkeys(SIDES, HUMAN), secret_seed(), content=self.content
        )

    def _under_way(self) -> Match:
        if self.match is None:
            raise Refused("still_drafting", "the battle begins once both squads are drafted")
        return self.match
