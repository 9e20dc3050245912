"""The Hex Battle's claims: of its content, its temperaments and its ladder."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from components.core import Dice, Side
from components.hex_battle.content import ROLES, Catalogue, Kind
from components.hex_battle.scenario import HexScenario
from game.content.hex_battle import stock_battles, stock_catalogue
from game.lab import hex_ai_claims, hex_watch
from game.lab.claims import Check, Claim, Findings, Matrix
from game.lab.pairing import LADDER, RUNG, pairing, score_of, versus
from game.lab.study import Results, Series, Study, level_among
from game.lab.tally import Tally, Trial
from game.match.match import Match
from systems.chance import mix, roll
from systems.hex_battle.quick_battle import BUDGETS, for_hire, pick_squad, quick_battle

DRAFTS, STOCK, TEMPERS = "equal costs", "stock battles", "temperaments"
SQUAD = 5
DRAFTS_A_GAME = 8
"""A kind is in few of the drafts, and each needs a figure of its own."""
TRAITS = {
    "vengeful": ("struck whoever hurt it last", "revenge"),
    "hunter": ("struck the weakest enemy", "weakest"),
    "guardian": ("ended its turn beside a friend", "beside"),
    "wary": ("ended its turn with no enemy next to it", "aloof"),
}


def opening(seed: int, content: Catalogue | None = None) -> HexScenario:
    """A quick battle from the seed, with the same squad on both sides."""
    catalogue = content or stock_catalogue()
    squad = pick_squad(for_hire(catalogue), BUDGETS[1], seed)
    return quick_battle(squad, squad, catalogue, seed)


def study(games: int, level: str | None, content: Catalogue | None = None) -> Study:
    catalogue = content or stock_catalogue()
    level = level_among(level, LADDER[1:], "veteran")
    rungs = [(upper, lower) for lower, upper in pairwise(LADDER)]
    series = [
        Series(DRAFTS, DRAFTS_A_GAME * games, partial(_draft, catalogue, level)),
        Series(STOCK, 2 * games, partial(_stock, catalogue, level)),
        Series(TEMPERS, games, partial(_tempers, catalogue, level)),
        *(
            pairing(
                "hex",
                *pair,
                hex_ai_claims.games_for(pair[0], games),
                opening=partial(opening, content=catalogue),
                content=catalogue,
            )
            for pair in (*rungs, ("veteran", "focus_fire"))
        ),
        *hex_ai_claims.series(games, catalogue),
    ]

    def judge(results: Results) -> Findings:
        scores = {pair: results[versus(*pair)].share() for pair in (*rungs, ("veteran", "focus_fire"))}
        ladder = Claim(
            "Each level beats the one below it, and veteran beats a focus-fire script",
            f"with equal squads a level scores under {RUNG:.0%}, or veteran under 50% against the script.",
            [Check(versus(*pair), score, above=RUNG if pair in rungs else 0.5) for pair, score in scores.items()],
        )
        claims = [_use(catalogue, results), _worth(catalogue, results)]
        claims += [claim(results) for claim in (_basics, _temperaments, _endings)]
        claims += hex_ai_claims.claims(results)
        return Findings([*claims, ladder], [Matrix("The ladder", [*reversed(LADDER), "focus_fire"], scores)])

    return Study("Hex Battle: content and opponents", series, judge, f"Outside the ladder both sides are {level}.")


def _use(catalogue: Catalogue, results: Results) -> Claim:
    games = results[DRAFTS] + results[STOCK]
    return Claim(
        "Every role and every ability is used",
        "a role acts in under half of the battles that it is in, or an ability is used in under 5% of those that have "
        "it.",
        [
            *(Check(f"{role}s act", games.share(f"role {role}"), above=0.5) for role in ROLES),
            *(Check(it.title, games.share(f"used {it.id}"), above=0.05) for it in catalogue.abilities.values()),
        ],
    )


def _worth(catalogue: Catalogue, results: Results) -> Claim:
    return Claim(
        "No unit wins above 60% or below 40% at equal cost",
        "between squads of equal cost, the one with more of a kind scores outside 40% to 60%.",
        [
            Check(kind.title, results[DRAFTS].share(f"kind {kind.id}"), above=0.4, below=0.6)
            for kind in for_hire(catalogue)
        ],
    )


def _basics(results: Results) -> Claim:
    games = results[DRAFTS] + results[STOCK]
    return Claim(
        "Basic attacks deal most of the damage",
        "blows, shots and retaliations take under half of the life and armor that is lost.",
        [Check("share of the damage", games.share("basic"), above=0.5)],
    )


def _temperaments(results: Results) -> Claim:
    tally, checks = results[TEMPERS], []
    for temperament, (words, habit) in TRAITS.items():
        own, others = tally.share(f"{habit} {temperament}"), tally.share(f"{habit} not {temperament}")
        checks += [Check(f"{temperament}: {words}", own), Check("  more than the others by", own - others, above=0)]
    return Claim(
        "The temperaments differ",
        "dealt out at random among the same units, a temperament shows its own habit no more than the others do.",
        checks,
    )


def _endings(results: Results) -> Claim:
    stock: Tally = results[STOCK]
    return Claim(
        "The stock battles come to an end",
        "1% of them or more reach the round limit.",
        [Check("reached the limit", stock.share("limit"), below=0.01), Check("median rounds", stock.median("rounds"))],
    )


def _draft(catalogue: Catalogue, level: str, trial: Trial) -> None:
    """The squads have the same tiers, and so the same cost. Each unit knows a draw of its kind's abilities."""
    dice = Dice(trial.seed)
    tiers = [1 + roll(dice, 3) for _ in range(SQUAD)]
    pools = {tier: [kind for kind in for_hire(catalogue) if kind.tier == tier] for tier in tiers}
    blue, red = ([pools[tier][roll(dice, len(pools[tier]))].id for tier in tiers] for _ in range(2))
    scenario = quick_battle(blue, red, catalogue, trial.seed)
    units = (replace(it, abilities=_repertoire(catalogue.units[it.kind or ""], dice)) for it in scenario.units)
    match = _played(replace(scenario, units=tuple(units)), catalogue, level, trial)
    surplus = Counter(blue)
    surplus.subtract(red)
    for kind, more in surplus.items():
        side: Side = "blue" if more > 0 else "red"
        if more:
            trial.note(f"kind {kind}", score_of(match, side))


def _repertoire(kind: Kind, dice: Dice) -> Sequence[str]:
    """A kind's abilities for one game: its own, but now and then with one that it could learn in the last slot."""
    if roll(dice, 4) or not kind.learns:
        return kind.abilities
    return (*kind.abilities[:2], kind.learns[roll(dice, len(kind.learns))])


def _stock(catalogue: Catalogue, level: str, trial: Trial) -> None:
    battles = stock_battles()
    match = _played(battles[trial.seed % len(battles)], catalogue, level, trial)
    trial.note("limit", match.result is not None and match.result.reason == "limit")
    trial.count("rounds", match.view("all").round)


def _tempers(catalogue: Catalogue, level: str, trial: Trial) -> None:
    scenario, names = opening(trial.seed, catalogue), list(TRAITS)
    units = (replace(it, temperament=names[mix(trial.seed, n) % len(names)]) for n, it in enumerate(scenario.units))
    match = Match.new(
        "hex", replace(scenario, units=tuple(units)), _both(level), trial.seed, content=catalogue, record=False
    )
    hex_watch.habits(trial, match, names)


def _played(scenario: HexScenario, catalogue: Catalogue, level: str, trial: Trial) -> Match:
    match = Match.new("hex", scenario, _both(level), trial.seed, content=catalogue, record=False)
    hex_watch.deeds(trial, match)
    return match


def _both(level: str) -> dict[Side, str]:
    return {"blue": level, "red": level}
