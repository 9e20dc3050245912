"""The Campaign's claims: how hard it is, whether its resources matter, and whether its choices are even."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from components.campaign.content import Content
from components.campaign.scenario import CampaignScenario
from game.content.campaign import stock_content
from game.lab.campaign_runs import Runner
from game.lab.claims import Check, Claim, Findings
from game.lab.study import Results, Series, Study, level_among
from game.lab.tally import Tally
from systems.campaign.ai.shopper import Shopper

NO_ARENA = "its two sides play different games; use the arena of hex, or hexfall sim --mode campaign"
TARGETS = {"easy": (0.9, None), "normal": (0.4, 0.6), "hard": (0.1, 0.25)}
CARELESS, SMITH, TWO_RUNS = "normal, never healing or repairing", "normal, with a blacksmith", "two runs on easy"
MOST_RUNS, EVEN = 100, 0.15
PAIRED_POWER = 85
"""The foes' strength where squads and relics are compared, at which `expert` wins about half its runs."""


def study(games: int, level: str | None, content: Content | None = None) -> Study:
    """Unless a level is given, `master` fights, but `veteran` on easy and `expert` in the many paired rows."""
    lore, asked = (content or stock_content()).lore, level
    level = level_among(level, ("recruit", "veteran", "expert", "master"), "master")

    def runner(usual: str, difficulty: str = "normal", shopper: Shopper | None = None, **terms: Any) -> Runner:
        scenario = CampaignScenario(mode="campaign", difficulty=difficulty, **terms)
        return Runner(content or stock_content(), asked or usual, scenario, shopper or Shopper())

    runs, paired = max(min(games, MOST_RUNS), games // 5), games // 5
    starts = {f"squad {it}": _eased(runner("expert", squad=it)) for it in lore.squads}
    starts |= {f"relic {it}": _eased(runner("expert", relics=(it,))) for it in lore.relics}
    series = [
        Series("easy", runs, runner("veteran", "easy").one),
        Series("normal", runs, runner(level).one),
        Series("hard", runs, runner(level, "hard").one),
        Series(CARELESS, runs, runner(level, shopper=Shopper(cares=False)).one),
        Series(SMITH, runs, runner(level, shopper=Shopper(smith=True)).one, seeds_of="normal"),
        Series(TWO_RUNS, runs, runner("veteran", "easy").two),
        *(Series(name, paired, it.one, seeds_of="paired") for name, it in starts.items() if paired),
    ]
    others = "" if asked else ", but veteran on easy, and expert where squads and relics are compared"
    eased = f"Those rows play the same seeds, against foes at {PAIRED_POWER}% of their strength."
    players = f"A game is a whole run: a script shops, and {level} fights{others}. {eased}"
    return Study("Campaign: its balance", series, judge, players)


def _eased(runner: Runner) -> Runner:
    """Near 0 or 100%, all rows would lie close together whatever their worth."""
    content = runner.content
    difficulties = content.lore.difficulties | {
        "normal": structs.replace(content.lore.difficulties["normal"], power=PAIRED_POWER)
    }
    return replace(
        runner, content=structs.replace(content, lore=structs.replace(content.lore, difficulties=difficulties))
    )


def judge(results: Results) -> Findings:
    won, normal = {name: tally.share("won") for name, tally in results.items()}, results["normal"]
    claims = [
        Claim(
            "90% of runs or more are won on easy, 40% to 60% on normal, and 10% to 25% on hard",
            "a difficulty's share of runs won lies outside its band.",
            [Check(name, won[name], above=low, below=high) for name, (low, high) in TARGETS.items()],
        ),
        Claim(
            "The median battle takes 5 to 8 rounds",
            "on some difficulty it takes fewer or more.",
            [Check(f"median rounds, {it}", results[it].median("rounds"), above=4.5, below=8.5) for it in TARGETS],
        ),
        Claim(
            "On normal the Hollow King beats 20% to 40% of those who reach him",
            "he beats fewer or more.",
            [Check("lost to the King", normal.share("lost to the king"), above=0.2, below=0.4)],
        ),
        Claim(
            "Two runs share 35% of their encounters or less",
            "they share more.",
            [Check("shared", results[TWO_RUNS].share("shared"), below=0.35)],
        ),
        Claim(
            "To heal and repair everything takes a quarter to two fifths of the income",
            "on normal, all that the won battles cost comes to less or more.",
            [
                Check("the whole bill", normal.mean("bill"), above=0.25, below=0.4),
                Check("paid, after camps and events", normal.mean("care")),
            ],
        ),
        Claim(
            "Never healing or repairing does clearly worse",
            "it wins within 15 points of the share that a careful player wins.",
            [Check(CARELESS, won[CARELESS]), Check("the cost of it", won["normal"] - won[CARELESS], above=0.15)],
        ),
        Claim(
            "Each boon of a camp is sometimes the best",
            "on normal, the script takes one of them in under 5% of its nights.",
            [Check(key[5:], normal.share(key), above=0.05) for key in normal.noted("boon ")],
        ),
        Claim(
            "A run with a blacksmith is no worse than one without",
            "the script wins fewer runs when it keeps a place for one.",
            [Check(SMITH, won[SMITH]), Check("the gain", won[SMITH] - won["normal"], above=0)],
        ),
        *_evenness("starting squad", "squad ", results),
        *_evenness("relic, granted at the start,", "relic ", results),
    ]
    return Findings([claim for claim in claims if claim.checks])


def _evenness(what: str, prefix: str, results: Results) -> Sequence[Claim]:
    rows = {name.removeprefix(prefix): tally for name, tally in results.items() if name.startswith(prefix)}
    mean = sum(rows.values(), Tally()).share("won")
    checks = [Check(name, it.share("won") - mean, above=-EVEN, below=EVEN) for name, it in rows.items()]
    statement = f"Each {what} wins within 15 points of the mean"
    return [Claim(statement, "one lies further from it.", [Check("the mean", mean), *checks])] if rows else []
