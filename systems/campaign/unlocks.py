"""Which squads and ranks the player's past runs have opened."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from components.campaign.content import Content, Difficulty, Lore, Squad
from components.campaign.scenario import CampaignScenario
from components.campaign.unlocks import Unlock
from components.chronicle import Run


def lockable(lore: Lore) -> Iterator[tuple[Squad | Difficulty, Unlock]]:
    entries: list[Squad | Difficulty] = [*lore.squads.values(), *lore.difficulties.values()]
    return ((it, it.unlock) for it in entries if it.unlock)


def progress(unlock: Unlock, runs: Sequence[Run]) -> int:
    """Up to `unlock.count`. Nothing counts twice for being played again from a save."""
    counted = [run for run in runs if run.counts and unlock.difficulty in (None, run.difficulty.id)]
    if unlock.by == "wins":
        done = {run.road for run in counted if run.outcome == "won"}
    else:
        done = {encounter for run in counted for encounter in run.goals}
    return min(len(done), unlock.count)


def opened(lore: Lore, runs: Sequence[Run]) -> list[Squad | Difficulty]:
    return [it for it, unlock in lockable(lore) if progress(unlock, runs) == unlock.count]


def opened_by(run: Run, lore: Lore, runs: Sequence[Run]) -> list[Squad | Difficulty]:
    """What was still locked before this run ended, and open after it."""
    earlier = [it for it in runs if (it.ended, it.key) < (run.ended, run.key)]
    before = opened(lore, earlier)
    return [it for it in opened(lore, [*earlier, run]) if it not in before]


def with_unlocks(scenario: CampaignScenario, content: Content, runs: Sequence[Run]) -> CampaignScenario:
    wanted = {*scenario.unlocked, *(it.id for it in opened(content.lore, runs))}
    return replace(scenario, unlocked=tuple(it.id for it, _ in lockable(content.lore) if it.id in wanted))
