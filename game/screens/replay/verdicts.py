"""A review's findings in words, for the window and the terminal alike."""

from game.locale import _
from game.review.findings import Findings, Moment
from game.review.puzzle import PAST_WINNING
from game.screens.base.commentary import Commentary


def why(moment: Moment, commentary: Commentary) -> str:
    if moment.reason.code == PAST_WINNING:
        return _("After this, the puzzle could no longer be won.")
    return commentary.why(moment.view, moment.reason)


def cost(moment: Moment, commentary: Commentary) -> str:
    text = _("A sound gamble that lost") if moment.fall else _("Chance to win: {played}% instead of {best}%")
    when = _(commentary.when).format(round=moment.round, turn=moment.round)
    return f"{when} · {text.format(played=points(moment.verdict.played), best=points(moment.verdict.best))}"


def points_lost(moment: Moment) -> int:
    return points(moment.verdict.best) - points(moment.verdict.played)


def points(chance: float) -> int:
    return round(100 * chance)


def all_clear(findings: Findings) -> str:
    """For a finished review that has no moments."""
    if not findings.turns:
        return _("This side played no turn that could be judged.")
    return _("No real mistake: no turn threw away more than a little of the chance to win.")
