"""Short games for reviews, and a judge whose verdicts a test sets."""

from functools import partial

from components.review import Reason, Verdict
from components.skirmish.messages import Attack, EndTurn, Move
from game.match.replay import Replay
from game.review.review import Review
from game.review.subjects import subject_of
from game.review.transcript import battles
from systems.judge import Judge, Pass
from tests.systems.skirmish.positions import match


def thrown_away(**options):
    """Blue waits a round, then steps up to the enemy with its last hit point, and falls."""
    game = match("d2:1", "d6:1", **options)
    for side, action in [("blue", EndTurn()), ("red", EndTurn()), ("blue", Move("d2", "d3")), ("blue", EndTurn())]:
        game.act(side, action)
    for side, action in [("red", EndTurn()), ("blue", Move("d3", "d5")), ("blue", EndTurn())]:
        game.act(side, action)
    game.act("red", Attack("d6", "d5"))
    return game


def review_of(game, *sides, battle=-1):
    replay_of = partial(Replay, game)
    return Review(replay_of, sides, battles(replay_of(sides[0]), subject_of(game.mode.name))[battle])


class Scripted(Judge):
    """A turn's view is its losses at a glance and after each pass, and a position's view has its chance."""

    glance, passes = 0, (Pass(4, 1), Pass(4, 2))

    def turn_of(self, view):
        return view

    def round_of(self, view):
        return 1

    def chance(self, view, events):
        return view.chance

    def weigh(self, turn, budget):
        return Verdict(0.9 - turn.view[budget.positions], 0.9, ())

    def solution(self, view, budget):
        return ()

    def strokes(self, view, actions):
        return ()

    def reason(self, turn, verdict):
        return Reason("mistake")

    def gamble(self, turn, aftermath):
        return Reason("gamble") if aftermath else None
