"""The Skirmish's ladder, and the openings on which it is measured."""

import random
from itertools import pairwise

from components.skirmish.messages import Recruit, SkirmishScenario
from game.content.skirmish import STOCK_BATTLE
from game.lab.claims import Check, Claim, Findings, Matrix
from game.lab.pairing import LADDER, RUNG, pairing, versus
from game.lab.study import Results, Study, level_among
from systems.skirmish.board import CELLS, SIZE

PLANS = ("stand", "rush", "huddle")
HOME_RANKS = 2


def opening(seed: int) -> SkirmishScenario:
    """The stock armies, each scattered over its own two home ranks."""
    chance, units = random.Random(seed), STOCK_BATTLE.units
    homes = {"blue": list(CELLS[: HOME_RANKS * SIZE]), "red": list(CELLS[-HOME_RANKS * SIZE :])}
    for cells in homes.values():
        chance.shuffle(cells)
    return SkirmishScenario(units=tuple(Recruit(u.name, u.side, u.kind, homes[u.side].pop()) for u in units))


def study(games: int, level: str | None, content: None = None) -> Study:
    champion = level_among(level, LADDER[1:], "master")
    rungs = [(upper, lower) for lower, upper in pairwise(LADDER[: LADDER.index(champion) + 1])]
    trials = [(champion, plan) for plan in PLANS]
    series = [
        *(pairing("skirmish", *pair, games, opening=opening) for pair in rungs),
        *(pairing("skirmish", *pair, games, opening=opening, a_plays=["red"]) for pair in trials),
    ]

    def judge(results: Results) -> Findings:
        scores = {pair: results[versus(*pair)].share() for pair in (*rungs, *trials)}
        ladder = Claim(
            "Each level beats the one below it",
            f"a level scores under {RUNG:.0%} against the one below, with seats swapped.",
            [Check(versus(*pair), scores[pair], above=RUNG) for pair in rungs],
        )
        plans = Claim(
            f"As red, {champion} beats the simple plans",
            "it wins no more than half of its games against a plan; a draw is no win.",
            [Check(f"wins against {plan}", results[versus(champion, plan)].share("won"), above=0.5) for plan in PLANS],
        )
        pressing = Claim(
            "The AIs press",
            "more than a quarter of the games between neighbouring levels are drawn.",
            [Check(f"draws, {versus(*pair)}", results[versus(*pair)].share("drawn"), below=0.25) for pair in rungs],
        )
        players = [*reversed(LADDER[: len(rungs) + 1]), *PLANS]
        return Findings([ladder, plans, pressing], [Matrix("The ladder and the plans", players, scores)])

    return Study("Skirmish: the ladder", series, judge, "Each opening scatters the armies over their home ranks.")
