"""The Hex Battle's claims: of its content, its temperaments and its ladder."""

from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from components.hex_battle.content import ROLES, Ability, Catalogue
from components.hex_battle.scenario import HexScenario
from game.content.hex_battle import stock_catalogue
from game.lab import hex_ai_claims, hex_pace_claims, hex_price_claims, hex_watch
from game.lab.claims import Check, Claim, Findings, Matrix
from game.lab.hex_pace_claims import MIRRORS, STOCK
from game.lab.hex_price_claims import DRAFTS
from game.lab.pairing import LADDER, RUNG, pairing, versus
from game.lab.study import Results, Series, Study, level_among
from game.lab.tally import Tally, Trial
from systems.chance import mix
from systems.hex_battle.opening.quick_battle import mirror

TEMPERS = "temperaments"
YARDSTICKS = ("random", "focus_fire")
"""They lose so clearly that a fifth of the games will show it."""
TRAITS = {
    "vengeful": ("struck whoever hurt it last", "revenge"),
    "hunter": ("struck the weakest enemy", "weakest"),
    "guardian": ("ended its turn beside a friend", "beside"),
    "wary": ("ended its turn with no enemy next to it", "aloof"),
}


def opening(seed: int, content: Catalogue | None = None) -> HexScenario:
    """A quick battle from the seed, with the same squad on both sides."""
    return mirror(content or stock_catalogue(), seed)


def study(games: int, level: str | None, content: Catalogue | None = None) -> Study:
    catalogue = content or stock_catalogue()
    level = level_among(level, (*LADDER[1:], "expert"), "expert")
    rungs = [(upper, lower) for lower, upper in pairwise(LADDER)]
    series = [
        *hex_pace_claims.series(games, catalogue, level),
        *hex_price_claims.series(games, catalogue, level),
        Series(TEMPERS, -(-games // 2), partial(_tempers, catalogue, level)),
        *(
            pairing(
                "hex",
                *pair,
                -(-games // 5) if pair[1] in YARDSTICKS else hex_ai_claims.games_for(pair[0], games),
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
        watched = sum((results[name] for name in (DRAFTS, MIRRORS, STOCK)), Tally())
        claims = [*hex_pace_claims.claims(results), *hex_price_claims.claims(results, catalogue)]
        claims += [_use(catalogue, watched), _basics(watched), _temperaments(results)]
        claims += hex_ai_claims.claims(results)
        return Findings([*claims, ladder], [Matrix("The ladder", [*reversed(LADDER), "focus_fire"], scores)])

    players = f"Where no player is named, both sides are {level}."
    return Study("Hex Battle: content and opponents", series, judge, players)


def _use(catalogue: Catalogue, games: Tally) -> Claim:
    return Claim(
        "Every role and every ability is used",
        "a role acts in under half of the battles that it is in, or an ability is used in under 5% of those that have "
        "it.",
        [
            *(Check(f"{role}s act", games.share(f"role {role}"), above=0.5) for role in ROLES),
            *(Check(_label(it), games.share(f"used {it.id}"), above=0.05) for it in catalogue.abilities.values()),
        ],
    )


def _label(ability: Ability) -> str:
    return f"{ability.title} ({ability.id})" if ability.version_of else ability.title


def _basics(games: Tally) -> Claim:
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


def _tempers(catalogue: Catalogue, level: str, trial: Trial) -> None:
    scenario, names = opening(trial.seed, catalogue), list(TRAITS)
    units = (replace(it, temperament=names[mix(trial.seed, n) % len(names)]) for n, it in enumerate(scenario.units))
    hex_watch.habits(
        trial, hex_watch.between(level, replace(scenario, units=tuple(units)), catalogue, trial.seed), names
    )
