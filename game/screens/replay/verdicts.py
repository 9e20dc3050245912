"""A review's findings in words, for the window and the terminal alike."""

from game.locale import _
from game.review.findings import Findings, Moment
from game.screens.base.commentary import Commentary


def cost(moment: Moment, commentary: Commentary) -> str:
    text = _("Gamble") if moment.fall else _("Chance to win: {played}% instead of {best}%")
    if moment.lost_the_puzzle:
        text = _("Here the puzzle was lost")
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
