"""The Hex Battle's claims about how battles run: their opening, their length, and how hard the stock ones are."""

from functools import partial

from components.hex_battle.content import Catalogue
from game.content.hex_battle import stock_battles
from game.lab import hex_watch
from game.lab.claims import Check, Claim
from game.lab.estimate import Estimate
from game.lab.hex_price_claims import DRAFTS
from game.lab.pairing import score_of
from game.lab.study import Results, Series
from game.lab.tally import Tally, Trial
from systems.hex_battle.opening.quick_battle import BUDGETS, mirror

MIRRORS, STOCK = "mirrors", "stock battles"
EASIEST, HARDEST, LEEWAY = 0.85, 0.3, 0.15


def series(games: int, catalogue: Catalogue, level: str) -> list[Series]:
    return [
        Series(MIRRORS, 3 * games // 2, partial(_mirror, catalogue, level)),
        Series(STOCK, games, partial(_stock, catalogue)),
    ]


def claims(results: Results) -> list[Claim]:
    mirrors, stock = results[MIRRORS], results[STOCK]
    quick = {"mirrors": mirrors, "drafted squads": results[DRAFTS]}
    return [
        Claim(
            "The first round seldom kills",
            "a unit dies in it in over 15% of quick battles, or in a stock battle ever before blue's first turn.",
            [
                *(Check(name, it.share("death in round 1"), below=0.15) for name, it in quick.items()),
                Check("stock battles with a death before blue's first turn", _times(stock, "early death"), below=0.5),
            ],
        ),
        Claim(
            "Neither seat is the better one for two players",
            "blue scores outside 45% to 55% in mirrors.",
            [
                Check("blue's score", mirrors.share("blue"), above=0.45, below=0.55),
                *(Check(f"  at a budget of {it}", mirrors.share(f"blue at {it}")) for it in BUDGETS),
            ],
        ),
        Claim(
            "The first death does not settle a battle",
            "the side that loses the first unit, the summoned aside, wins under 30% of quick battles.",
            [Check(name, it.share("comeback"), above=0.3) for name, it in quick.items()],
        ),
        Claim(
            "Quick battles take 6 to 9 rounds, and all battles come to an end",
            "the median lies outside that, or 1% of battles or more reach the round limit.",
            [
                *(Check(f"median rounds, {name}", it.median("rounds"), 5.5, 9.5) for name, it in quick.items()),
                Check("median rounds, stock battles", stock.median("rounds")),
                Check("reached the limit", sum(quick.values(), stock).share("limit"), below=0.01),
            ],
        ),
        _slope(stock),
    ]


def _slope(stock: Tally) -> Claim:
    battles, checks = stock_battles(), []
    for index, battle in enumerate(battles):
        aim = EASIEST + (HARDEST - EASIEST) * index / max(1, len(battles) - 1)
        floor, ceiling = round(aim - LEEWAY, 2), round(aim + LEEWAY, 2)
        checks.append(Check(battle.title, stock.share(f"battle {index}"), floor, ceiling if ceiling < 1 else None))
    return Claim(
        "The stock battles grow harder",
        f"veteran as blue against veteran strays over {LEEWAY * 100:.0f} points from a score that falls evenly "
        f"from {EASIEST:.0%} to {HARDEST:.0%}.",
        checks,
    )


def _times(tally: Tally, key: str) -> Estimate:
    """How often something happened that never should. It is a count, so it has no margin."""
    times = tally.counts[key, True]
    return Estimate(times if tally.games else None, tally.games, "number", lambda z: (times, times))


def _mirror(catalogue: Catalogue, level: str, trial: Trial) -> None:
    budget = BUDGETS[trial.opening_seed % len(BUDGETS)]
    match = hex_watch.played(trial, mirror(catalogue, trial.seed, budget), catalogue, level)
    for key in "blue", f"blue at {budget}":
        trial.note(key, score_of(match, "blue"))


def _stock(catalogue: Catalogue, trial: Trial) -> None:
    index = trial.opening_seed % len(stock_battles())
    match = hex_watch.played(trial, stock_battles()[index], catalogue, "veteran")
    trial.note(f"battle {index}", score_of(match, "blue"))
