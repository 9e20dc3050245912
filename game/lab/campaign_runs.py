"""Plays whole runs for the Campaign's claims, and notes what happened in them."""

from dataclasses import dataclass

from components.campaign.actions import Rest
from components.campaign.content import Content
from components.campaign.events import BattleBegan, BattleEnded, Done
from components.campaign.scenario import CampaignScenario
from components.campaign.view import CampaignView
from game.lab.tally import Trial
from game.match.match import Match
from systems.campaign.ai import campaigner
from systems.campaign.ai.shopper import Shopper


@dataclass(frozen=True)
class Runner:
    content: Content
    level: str
    scenario: CampaignScenario
    shopper: Shopper

    def played(self, seed: int) -> Match:
        bots = {"player": campaigner(self.level, self.shopper)}
        match = Match.new(
            "campaign", self.scenario, {"blue": "player"}, seed, content=self.content, bots=bots, record=False
        )
        match.play_ais()
        return match

    def one(self, trial: Trial) -> None:
        match = self.played(trial.seed)
        view: CampaignView = match.view("blue")
        won = match.result is not None and match.result.winner == "blue"
        trial.note("won", won)
        if view.here and view.here.kind == "last_battle":
            trial.note("lost to the king", not won)
        for rounds in view.summary.rounds:
            trial.count("rounds", rounds)
        _note_attrition(match, view, trial)

    def two(self, trial: Trial) -> None:
        """Notes what share of one run's encounters the other has too."""
        first, second = (
            {it.encounter for it in self.played(seed).events("blue") if isinstance(it, BattleBegan)}
            for seed in (trial.seed, trial.opening_seed)
        )
        trial.note("shared", len(first & second), min(len(first), len(second)))


def _note_attrition(match: Match, view: CampaignView, trial: Trial) -> None:
    prices, events = view.content.lore.prices, match.events("blue")
    reports = [it.report for it in events if isinstance(it, BattleEnded) and it.report.won and it.report.rewards]
    hurt = [it for report in reports for it in report.fortunes if it.after]
    bill = sum(it.life_lost * prices.heal + (it.armor_lost - it.mended) * prices.repair for it in hurt) / 100
    if reports:
        trial.note("bill", bill, view.summary.gold_won)
        trial.note("care", view.summary.gold_on_care, view.summary.gold_won)
    for boon in (it.deed.boon for it in events if isinstance(it, Done) and isinstance(it.deed, Rest)):
        for other in "sleep", "mend", "drill", "tend":
            trial.note(f"boon {other}", other == boon)
