"""The Hex Battle's claims about prices: no kind, no tier and no stack of one kind is the answer."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from statistics import mean

from msgspec.structs import replace

from components.core import SIDES, Dice
from components.hex_battle.content import Catalogue, Kind
from game.lab import hex_watch
from game.lab.claims import Check, Claim
from game.lab.pairing import score_of
from game.lab.study import Results, Series
from game.lab.tally import Tally, Trial
from systems.chance import any_of, mix, roll
from systems.hex_battle.opening.quick_battle import BUDGETS, MOST_PICKS, for_hire, pick_squad, price, quick_battle

DRAFTS, STACKS = "equal costs", "stacks"
LEAST, MOST = 0.4, 0.6
_TRIES = 40


def series(games: int, catalogue: Catalogue, level: str) -> list[Series]:
    return [
        Series(DRAFTS, games, partial(_draft, catalogue, level)),
        Series(STACKS, 2 * games, partial(_stack, catalogue, level)),
    ]


def claims(results: Results, catalogue: Catalogue) -> list[Claim]:
    drafts, stacks, kinds = results[DRAFTS], results[STACKS], for_hire(catalogue)
    return [
        Claim(
            "No kind and no tier wins above 60% or below 40% at equal cost",
            "between drafted squads of equal cost, the one with more of it scores outside 40% to 60%.",
            [
                *(Check(it.title, drafts.share(f"kind {it.id}"), above=LEAST, below=MOST) for it in kinds),
                Check("higher tiers", drafts.share("higher tiers"), above=LEAST, below=MOST),
            ],
        ),
        Claim(
            "No squad of one kind is the answer",
            "as many of one kind as a budget buys score over 60% against drafted squads of the same cost.",
            [
                *(Check(it.title, stacks.share(f"kind {it.id}"), below=MOST) for it in kinds),
                *(Check(f"all of tier {tier}", stacks.share(f"tier {tier}"), below=MOST) for tier in (1, 2, 3)),
                *(_luckiest(stacks, kinds, budget) for budget in BUDGETS),
            ],
        ),
    ]


def squad_costing(cost: int, catalogue: Catalogue, seed: int) -> tuple[str, ...]:
    """A drafted squad of just this cost, or the dearest under it if the prices allow none."""
    tried = []
    for attempt in range(_TRIES):
        tried.append(pick_squad(for_hire(catalogue), cost, mix(seed, attempt)))
        if price(tried[-1], catalogue) == cost:
            break
    return max(tried, key=lambda squad: price(squad, catalogue))


def _luckiest(stacks: Tally, kinds: Sequence[Kind], budget: int) -> Check:
    """It is only shown: the best of many small samples always looks better than it is."""
    scores = {it.title: stacks.share(f"{it.id} at {budget}") for it in kinds}
    best = max(scores, key=lambda title: scores[title].value or 0)
    return Check(f"best of {len(kinds)} at a budget of {budget}: {best}", scores[best])


def _stack(catalogue: Catalogue, level: str, trial: Trial) -> None:
    dice = Dice(trial.opening_seed)
    kind, budget, side = any_of(for_hire(catalogue), dice), any_of(BUDGETS, dice), any_of(SIDES, dice)
    stack = (kind.id,) * max(1, min(MOST_PICKS, budget // kind.cost))
    rival = squad_costing(price(stack, catalogue), catalogue, trial.seed)
    blue, red = (stack, rival) if side == "blue" else (rival, stack)
    scenario = quick_battle(blue, red, catalogue, trial.seed, two_players=True)
    match = hex_watch.played(trial, scenario, catalogue, level)
    for key in f"kind {kind.id}", f"tier {kind.tier}", f"{kind.id} at {budget}":
        trial.note(key, score_of(match, side))


def _draft(catalogue: Catalogue, level: str, trial: Trial) -> None:
    dice = Dice(trial.opening_seed)
    blue = pick_squad(for_hire(catalogue), any_of(BUDGETS, dice), trial.seed)
    red = squad_costing(price(blue, catalogue), catalogue, trial.seed)
    scenario = quick_battle(blue, red, catalogue, trial.seed, two_players=True)
    units = (replace(it, abilities=_repertoire(catalogue.units[it.kind or ""], dice)) for it in scenario.units)
    match = hex_watch.played(trial, replace(scenario, units=tuple(units)), catalogue, level)
    surplus = Counter(f"kind {kind}" for kind in blue)
    surplus.subtract(f"kind {kind}" for kind in red)
    ours, theirs = (mean(catalogue.units[kind].tier for kind in squad) for squad in (blue, red))
    for key, more in (*surplus.items(), ("higher tiers", ours - theirs)):
        if more:
            trial.note(key, score_of(match, "blue" if more > 0 else "red"))


def _repertoire(kind: Kind, dice: Dice) -> Sequence[str]:
    """A kind's abilities for one game: its own, but now and then with one that it could learn in the last slot."""
    if roll(dice, 4) or not kind.learns:
        return kind.abilities
    return (*kind.abilities[:2], any_of(kind.learns, dice))
