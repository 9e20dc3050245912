"""Tries its few best plays against the enemy's likely replies, and takes the one that leaves it furthest ahead."""

from collections.abc import Sequence
from typing import Any

from components.core import Dice
from components.hex_battle.actions import Defend, HexAction, Move
from components.hex_battle.state import Round
from components.hex_battle.view import HexView
from systems.hex_battle.ai.appraisal import WIN
from systems.hex_battle.ai.replies import Reply
from systems.hex_battle.ai.shortlist import Line, shortlist
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.ai.strength import lead
from systems.hex_battle.field import Field
from systems.hex_battle.missions import verdict
from systems.hex_battle.paths import reach
from systems.hex_battle.sequence import clock_of
from systems.hex_battle.turn import play_on
from systems.opponent import Budget

POSITIONS = 260
"""A position is one imagined turn, and counts for more on a crowded field."""
CROWD = 25
ROUNDS, MOST_TURNS = 2, 16
"""How far it looks ahead."""
FINALISTS, CLOSE = 3, 40
"""So many lines get a second look, if they are within so many points of the best."""
INSTINCT, KEY_INSTINCT = 0.5, 2.0
"""What a line's first impression weighs beside the look ahead, which knows less of footing and spares no leader."""
VICTORY = 150
OVERDUE = 20
"""From this round on it trusts its first impression. Looking ahead could put off a bad exchange until the draw."""


def master(view: HexView, events: Sequence[Any], seed: int, budget: Budget) -> HexAction:
    situation = Situation(view, events)
    lines = shortlist(situation)
    forced = view.round >= OVERDUE and not situation.orders.stalls
    if len(lines) == 1 or lines[0].score > WIN / 4 or forced or situation.is_boss or not situation.foes:
        return lines[0].actions[0]
    turns = min(MOST_TURNS, ROUNDS * len(view.units))
    instinct = KEY_INSTINCT if situation.is_key else INSTINCT

    def looked_at(lines: Sequence[Line], dice: int | None) -> dict[Line, float]:
        afforded = (line for line in lines if budget.spend(turns * (1 + len(view.units) // CROWD)))
        return {line: played_out(situation, line, turns, dice) + instinct * line.score for line in afforded}

    first = looked_at(lines, None)
    ranked = sorted(first, key=lambda line: -first[line])
    finalists = [line for line in ranked[:FINALISTS] if first[line] > first[ranked[0]] - CLOSE]
    second = looked_at(finalists, seed) if len(finalists) > 1 else {}
    return max(second, key=lambda line: first[line] + second[line], default=(ranked or lines)[0]).actions[0]


def played_out(situation: Situation, line: Line, turns: int, dice: int | None) -> float:
    """Its mean lead over the later of these turns. Given `dice`, blows may miss, and the enemy lets it come."""
    field, clock, orders = situation.field.copy(), clock_of(situation.view), situation.orders
    if orders.goal == "destroy" and orders.rounds_left > situation.view.last_round:
        field.objectives = ()  # They would decide nothing, and take time to judge.
    goes_on, leads = _follow(line, field, clock), []
    field.dice = None if dice is None else Dice(dice)
    for turn in range(turns):
        if goes_on:
            holds = dice is not None and field.units[clock.active or ""].side != orders.side
            goes_on = Reply(field, clock, orders).play(holds)
        if turn >= turns // 3 and (turns - turn) % 2:
            winner = None if goes_on or not (outcome := verdict(field)) else outcome.winner
            prize = 0 if winner is None else VICTORY if winner == orders.side else -VICTORY
            leads.append(lead(field, orders.side, orders.stakes) + prize)
    return sum(leads) / len(leads)


def _follow(line: Line, field: Field, clock: Round) -> bool:
    """Play the line for as long as the turn lasts. Returns whether the battle goes on."""
    turn = clock.number, clock.active
    goes_on = play_on(field, clock, line.actions[0])
    for action in line.actions[1:]:
        if goes_on and turn == (clock.number, clock.active):
            # What it did first may have closed the way.
            stuck = isinstance(action, Move) and action.to not in reach(field, field.units[clock.active or ""])
            goes_on = play_on(field, clock, Defend() if stuck else action)
    return goes_on
