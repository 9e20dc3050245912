"""Games between masters in which one turn is a weaker level's, and is shown by playouts to cost 15 points or more."""

import random
from collections.abc import Hashable, Sequence
from functools import lru_cache
from statistics import mean, pstdev
from typing import Any, NamedTuple

from components.core import OTHER, SIDES, Side
from components.messages import Scenario
from game.content.duel import onslaught_maps
from game.content.hex_battle import stock_battles
from game.lab.skirmish_claims import opening
from game.match.match import Match
from game.review.subjects import subject_of
from systems.chance import mix
from systems.judge import score_of
from systems.opponent import Budget
from systems.refusal import Refused
from systems.world import World

STRONG = "master"
WEAKER = {"skirmish": ("recruit", "veteran"), "duel": ("novice", "recruit", "veteran"), "hex": ("recruit", "veteran")}
Player = tuple[str, int]
"""A level and its budget. One plays both sides of a playout."""
SIFTING = "veteran", 8000
CONFIRMING = {"skirmish": ("master", 2500), "duel": ("master", 500), "hex": SIFTING}
"""A hurried master, where the veteran has so few ideas that a cost may be its own quirk."""
COST = 0.15
BATCH, PLAYOUTS = 6, 48
"""Of each turn: at a time, and at most."""
TURNS_TRIED, ANSWERS = 16, 12


class Planted(NamedTuple):
    match: Match
    side: Side
    step: int
    """The one that the bad turn starts from."""
    cost: float


class Playout:
    """A game played on from a step with dice and seeds of its own. It uses nothing of a judge but where turns end."""

    def __init__(self, match: Match, step: int, seed: int) -> None:
        self._mode, self._seed, self._judge = match.mode, seed, subject_of(match.mode.name).judge
        self._world = World(match.mode.rules)
        self._world.audience = SIDES
        self._world.restore(match.history.snapshots[step])
        self._world.seat(match.players, seed)
        told = [entry for it in match.history.steps[: step + 1] for entry in it.told]
        self._events = {side: [event for event, seen_by in told if side in seen_by] for side in SIDES}

    def take_turn(self, side: Side, level: str, actions: Sequence[Any] = ()) -> list[Any]:
        """Play the side's turn by these actions while the dice allow, and the rest by the level. Returns them all."""
        played: list[Any] = []
        turn, script = self._turn_of(side), list(actions)
        while side in self._world.to_act() and self._turn_of(side) == turn:
            action = script.pop(0) if script else self._decide(side, level, self._mode.rules.opponents[level].positions)
            try:
                self._act(side, action)
                played.append(action)
            except Refused:
                script.clear()
        return played

    def score(self, side: Side, player: Player) -> float:
        """Play to the end."""
        while to_act := self._world.to_act():
            self._act(to_act[0], self._decide(to_act[0], *player))
        assert self._world.outcome
        return score_of(self._world.outcome.winner, side)

    def _turn_of(self, side: Side) -> Hashable:
        return self._judge.turn_of(self._world.view(side))

    def _decide(self, side: Side, level: str, positions: int) -> Any:
        player, self._seed = self._mode.rules.opponents[level], mix(self._seed)
        return player.decide(self._world.view(side), self._events[side], self._seed, Budget(positions))

    def _act(self, side: Side, action: Any) -> None:
        for event, seen_by in self._world.act(side, action):
            for viewer in set(seen_by) & set(SIDES):
                self._events[viewer].append(event)


def score_after(match: Match, step: int, side: Side, actions: Sequence[Any], player: Player, seed: int) -> float:
    """The side's score in one playout of that turn. In a duel, the orders that it meets are a master's."""
    playout = Playout(match, step, mix(match.seed, step, seed))
    if match.mode.name == "duel":
        playout.take_turn(OTHER[side], STRONG, _answer(match, step, OTHER[side], seed % ANSWERS))
    playout.take_turn(side, STRONG, actions)
    return playout.score(side, player)


@lru_cache(maxsize=ANSWERS)
def _answer(match: Match, step: int, side: Side, seed: int) -> list[Any]:
    return Playout(match, step, mix(seed)).take_turn(side, STRONG)


def strong_game(mode: str, seed: int) -> Match:
    match = Match.new(mode, _scenario(mode, seed), dict.fromkeys(SIDES, STRONG), seed)
    match.play_ais()
    return match


def turn_starts(match: Match, side: Side) -> list[int]:
    """The steps that the side's turns start from, before any other orders of the same turn."""
    judge, world, starts = subject_of(match.mode.name).judge, World(match.mode.rules), dict[Hashable, int]()
    for step, snapshot in enumerate(match.history.snapshots):
        world.restore(snapshot)
        if side in world.to_act() and (turn := judge.turn_of(world.view(side))) is not None:
            starts.setdefault(turn, step)
    return list(starts.values())


def plant(match: Match) -> Planted | None:
    """None if no turn that was tried is costly enough."""
    mode, seed = match.mode.name, match.seed
    side, chance = SIDES[seed % 2], random.Random(seed)
    starts = turn_starts(match, side)
    for step in chance.sample(starts, min(TURNS_TRIED, len(starts))):
        weaker = chance.choice(WEAKER[mode])
        good, bad = (Playout(match, step, seed).take_turn(side, level) for level in (STRONG, weaker))
        if good != bad and (cost := _cost(match, step, side, good, bad)):
            spoilt = match.fork(step)
            try:
                for action in bad:
                    spoilt.act(side, action)
            except Refused:  # the game's own dice fell otherwise
                continue
            spoilt.play_ais()
            return Planted(spoilt, side, step, cost)
    return None


def _cost(match: Match, step: int, side: Side, good: list[Any], bad: list[Any]) -> float | None:
    """None unless two runs of playouts both find it costly enough. A run stops early once it is plain either way."""
    for first, player in (0, SIFTING), (PLAYOUTS, CONFIRMING[match.mode.name]):
        gaps: list[float] = []
        for seed in range(first, first + PLAYOUTS):
            scores = [score_after(match, step, side, turn, player, seed) for turn in (good, bad)]
            gaps.append(scores[0] - scores[1])
            error = pstdev(gaps) / len(gaps) ** 0.5
            hopeless, plain = mean(gaps) + error / 2 < COST, len(gaps) > BATCH and mean(gaps) - 2 * error > COST
            if len(gaps) % BATCH == 0 and (hopeless or plain):
                break
        if mean(gaps) < COST:
            return None
    return mean(gaps)


def _scenario(mode: str, seed: int) -> Scenario | None:
    """Half of the duels are classic."""
    if mode == "duel":
        maps = list(onslaught_maps().values())
        return maps[seed // 4 % len(maps)] if seed // 2 % 2 else None
    return opening(seed) if mode == "skirmish" else stock_battles()[seed // 2 % len(stock_battles())]
