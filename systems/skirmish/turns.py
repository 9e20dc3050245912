"""Turns: passes play to the other side, counts the rounds, and ends a game that has run out of them."""

import esper

from components.core import EVERYONE, HUMAN, OTHER, Acted, Seats
from components.skirmish.messages import TurnBegan
from components.skirmish.state import EndTurnIntent, Turn
from systems.state import GAME, emit, game
from systems.victory import declare

LAST_ROUND_AGAINST_CLASSIC = 200
QUIET_ROUNDS = 20


class Turns(esper.Processor):
    def process(self) -> None:
        if not esper.has_component(GAME, EndTurnIntent):
            return
        esper.remove_component(GAME, EndTurnIntent)
        for entity, _ in esper.get_component(Acted):
            esper.remove_component(entity, Acted)
        turn = game(Turn)
        if turn.side == "blue" and turn.round == turn.win_within:
            declare("red", "limit")
        elif turn.side == "red" and draw_in(turn, game(Seats)) == 1:
            declare(None, "limit")
        else:
            turn.side = OTHER[turn.side]
            turn.round += turn.side == "blue"
            emit(TurnBegan(turn.side, turn.round), EVERYONE)


def draw_in(turn: Turn, seats: Seats) -> int | None:
    """Rounds, this one included, until a draw if nobody is hit."""
    if seats.players["red"] != "classic":
        # One unit can never catch another that runs.
        last_round = turn.last_hit_round + QUIET_ROUNDS
    elif seats.players["blue"] != HUMAN:
        last_round = LAST_ROUND_AGAINST_CLASSIC
    else:
        return None
    return max(1, last_round - turn.round + 1)
