"""Which turns become moments, whatever the mode."""

from types import SimpleNamespace

from components.review import Turn
from game.review.analysis import Analysis
from game.review.transcript import Played, Position
from tests.game.review.games import Scripted


def analysed(losses, chances=(), side="blue", guessed=True):
    turns = [Played(side, step, Turn(it, (), ()), ["told"] * guessed, None) for step, it in enumerate(losses)]
    views = [SimpleNamespace(result=None, chance=chance) for chance in chances]
    return list(Analysis(Scripted(), range(9)).run([*turns, *(Position(*it, ()) for it in enumerate(views))]))


def steps(moments):
    return [it.step for it in moments]


def test_the_three_costliest_come_in_order():
    *_, findings = analysed([(it,) * 3 for it in (0.1, 0.4, 0, 0.2, 0.3)])
    assert steps(findings.moments) == [1, 4, 3]


def test_a_loss_under_five_points_is_no_mistake():
    assert steps(analysed([(0.049,) * 3, (0.051,) * 3])[-1].moments) == [1]


def test_a_closer_look_has_the_last_word_and_the_first_is_shown_meanwhile():
    first, *_, last = analysed([(0.5, 0.2, 0), (0.01, 0.1, 0.3)])
    assert (steps(first.moments), first.done) == ([0], False)
    assert (steps(last.moments), last.done) == ([1], True)


def test_a_turn_that_had_no_last_look_is_not_blamed():
    assert analysed([(0.5, 0.5, 0)] * 4 + [(0.2, 0.2, 0.2)])[-1].moments == ()


def test_progress_only_grows():
    shares = [it.progress for it in analysed([(0.2,) * 3] * 6, [0.5] * 7)]
    assert (shares == sorted(shares), shares.count(1), len(set(shares)) > 12) == (True, 1, True)


def test_a_sound_guess_that_lost_is_a_gamble_and_a_bad_one_a_mistake():
    losses, chances = [(0,) * 3, (0.3,) * 3, (0,) * 3], [0.9, 0.7, 0.2, 0.15]
    findings = analysed(losses, chances)[-1]
    assert (steps(findings.moments), steps(findings.gambles), round(findings.gambles[0].fall, 2)) == ([1], [0], 0.2)
    assert analysed(losses, chances, side="red")[-1].gambles == ()
    assert analysed(losses, chances, guessed=False)[-1].gambles == ()
    assert analysed(losses, [0.9, 0.79, 0.2, 0.15])[-1].gambles == ()


def test_a_cancelled_analysis_stops_without_an_end():
    analysis = Analysis(Scripted(), range(9))
    run = analysis.run([Played("blue", step, Turn((0.2,) * 3, (), ()), [], None) for step in range(5)])
    next(run)
    analysis.cancel()
    assert list(run) == []
