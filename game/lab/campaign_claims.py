"""The Campaign's claims: how hard each difficulty is, and whether its resources matter."""

from functools import partial

from components.campaign.content import BLACKSMITH, Content
from components.campaign.scenario import CampaignScenario
from components.campaign.view import CampaignView
from game.lab.claims import Check, Claim, Findings
from game.lab.study import Results, Series, Study, level_among
from game.lab.tally import Trial
from game.match.match import Match
from systems.campaign.ai import campaigner
from systems.campaign.ai.shopper import Shopper

NO_ARENA = "its two sides play different games; use the arena of hex, or hexfall sim --mode campaign"
TARGETS = {"easy": (0.8, 0.97), "normal": (0.4, 0.6), "hard": (0.1, 0.25)}
CARELESS, SMITH = "normal, never healing or repairing", "normal, with a blacksmith"
MOST_ROUNDS = 6


def study(games: int, level: str | None, content: Content | None = None) -> Study:
    level = level_among(level, ("recruit", "veteran", "expert", "master"), "veteran")
    series = [
        *(Series(difficulty, games, partial(_run, content, difficulty, level, Shopper())) for difficulty in TARGETS),
        Series(CARELESS, games, partial(_run, content, "normal", level, Shopper(cares=False))),
        Series(SMITH, games, partial(_run, content, "normal", level, Shopper(smith=True))),
    ]
    return Study("Campaign: its balance", series, judge, f"A game is a whole run: a script shops, and {level} fights.")


def judge(results: Results) -> Findings:
    won = {name: tally.share("won") for name, tally in results.items()}
    normal = results["normal"]
    return Findings(
        [
            Claim(
                "About 90% of runs are won on easy, 40% to 60% on normal, and 10% to 25% on hard",
                "a difficulty's share of runs won lies outside its band.",
                [
                    *(Check(name, won[name], above=low, below=high) for name, (low, high) in TARGETS.items()),
                    *(Check(f"normal, {key[6:]}", normal.share(key)) for key in normal.noted("squad ")),
                ],
            ),
            Claim(
                "Never healing or repairing does clearly worse",
                "it wins within 15 points of the share that a careful player wins.",
                [Check(CARELESS, won[CARELESS]), Check("the cost of it", won["normal"] - won[CARELESS], above=0.15)],
            ),
            Claim(
                "Squads with and without a blacksmith both win",
                "either wins under a quarter of its runs on normal.",
                [
                    Check("with one", results[SMITH].share("won with a smith"), above=0.25),
                    Check("without", won["normal"], above=0.25),
                ],
            ),
            Claim(
                "Battles are short",
                f"on some difficulty the median battle takes over {MOST_ROUNDS} rounds.",
                [
                    Check(f"median rounds, {it}", results[it].median("rounds"), below=MOST_ROUNDS + 0.5)
                    for it in TARGETS
                ],
            ),
        ]
    )


def _run(content: Content | None, difficulty: str, level: str, shopper: Shopper, trial: Trial) -> None:
    scenario, bots = CampaignScenario(mode="campaign", difficulty=difficulty), {"player": campaigner(level, shopper)}
    match = Match.new("campaign", scenario, {"blue": "player"}, trial.seed, content=content, bots=bots, record=False)
    match.play_ais()
    view: CampaignView = match.view("blue")
    won = match.result is not None and match.result.winner == "blue"
    trial.note("won", won)
    trial.note(f"squad {view.starting_squad}", won)
    if any(member.kind == BLACKSMITH for member in view.squad):
        trial.note("won with a smith", won)
    for rounds in view.summary.rounds:
        trial.count("rounds", rounds)
