"""Tries its few best plays against the enemy's likely replies, and takes the one that leaves it furthest ahead."""

from collections.abc import Sequence
from typing import Any

from components.hex_battle.actions import Defend, HexAction, Move
from components.hex_battle.view import HexView
from systems.hex_battle.ai.appraisal import WIN
from systems.hex_battle.ai.replies import Reply
from systems.hex_battle.ai.shortlist import Line, shortlist
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.ai.strength import lead
from systems.hex_battle.missions import verdict
from systems.hex_battle.paths import reach
from systems.hex_battle.sequence import clock_of
from systems.hex_battle.turn import play_on
from systems.opponent import Budget

POSITIONS = 220
ROUNDS = 2.0
MOST_TURNS = 24
INSTINCT = 0.5
VICTORY = 150.0
HOLD = 0
OWNHOLD = 0
FADE = 0.93


def master(view: HexView, events: Sequence[Any], seed: int, budget: Budget) -> HexAction:
    situation = Situation(view, events)
    lines = shortlist(situation)
    if len(lines) == 1 or lines[0].score > WIN / 4 or not situation.foes:
        return lines[0].actions[0]
    turns = min(MOST_TURNS, round(ROUNDS * len(view.units)))
    best, most = lines[0], -float("inf")
    for line in lines:
        if not budget.spend(turns * (1 + len(view.units) // 25)):
            break
        if (worth := _played_out(situation, line, turns) + INSTINCT * line.score) > most:
            best, most = line, worth
    return best.actions[0]


def _played_out(situation: Situation, line: Line, turns: int) -> float:
    field, clock, unit, orders = situation.field.copy(), clock_of(situation.view), situation.unit, situation.orders
    if orders.goal == "destroy" and orders.rounds_left > 50:
        field.objectives = ()
    goes_on = True
    for action in line.actions:
        if goes_on and clock.active == unit.name and clock.number == situation.view.round:
            stuck = isinstance(action, Move) and action is not line.actions[0] and action.to not in reach(field, field.units[unit.name])
            goes_on = play_on(field, clock, Defend() if stuck else action)
    total = weights = 0.0
    now = None
    for turn in range(turns):
        if goes_on:
            active = field.units[clock.active or ""]
            holds = (OWNHOLD if active.side == unit.side else HOLD)
            goes_on = Reply(field, active, orders, holds).play(clock)
            now = None
        if turn >= turns // 3 and (turns - turn) % 2:
            now = lead(field, unit.side, orders.stakes)
            if not goes_on and (outcome := verdict(field)) and outcome.winner:
                now += VICTORY if outcome.winner == unit.side else -VICTORY
            total, weights = total + now, weights + 1
    return total / weights
