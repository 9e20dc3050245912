"""What the harness runs, and how it finds a mode's part of that.

A mode's claims live in `game/lab/MODE_claims.py` (`hex_claims.py` for `hex`), which offers:

- `study(games, level, content) -> Study`; `level` is the `--level` flag, and `content` the player's own, or none.
- Perhaps `opening(seed) -> Scenario`, to vary the arena's games. In a mode with content it takes `content` too.
- Perhaps `NO_ARENA`, the reason why two AIs cannot be pitted against each other in this mode.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from zlib import crc32

from game.lab.claims import Findings
from game.lab.tally import Tally, Trial
from systems.chance import mix
from systems.refusal import Refused

Results = Mapping[str, Tally]
"""By the name of the series. A tally may be empty, since a run can be interrupted."""


@dataclass(frozen=True, slots=True)
class Series:
    """Games of one kind. Their seeds come from the series' name, so different series are independent."""

    name: str
    games: int
    play: Callable[[Trial], None]
    """Plays one game from the trial's seeds alone, and notes what happened."""
    paired: bool = False
    """Whether games come in twos that share an opening."""
    seeds_of: str | None = None
    """The name from which its seeds come instead, so that several series play the same ones."""

    @property
    def games_a_sample(self) -> int:
        return 2 if self.paired else 1

    @property
    def samples(self) -> int:
        return -(-self.games // self.games_a_sample)

    def run(self, seed: int, samples: range) -> Tally:
        tally, stream, size = Tally(), crc32((self.seeds_of or self.name).encode()), self.games_a_sample
        for sample in samples:
            games = range(sample * size, min((sample + 1) * size, self.games))
            trials = [Trial(mix(seed, stream, game), mix(seed, stream, sample, 1), game % size == 1) for game in games]
            for trial in trials:
                try:
                    self.play(trial)
                except Exception as error:
                    error.add_note(f"in {self.name!r}: seed {trial.seed}, opening seed {trial.opening_seed}")
                    raise
            tally.take(trials)
        return tally


@dataclass(frozen=True, slots=True)
class Study:
    title: str
    series: Sequence[Series]
    judge: Callable[[Results], Findings]
    players: str = ""
    """A sentence on who played."""


def level_among(level: str | None, levels: Collection[str], default: str) -> str:
    if level is not None and level not in levels:
        raise Refused("unknown_level", f"this mode has no level {level[:40]!r}; try {', '.join(levels)}")
    return level or default
