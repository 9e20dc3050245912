"""How a battle ended, in words that are true for either side."""

from collections.abc import Mapping

from components.core import OTHER
from components.hex_battle.missions import Goal
from components.hex_battle.view import HexView
from game.locale import N_, _
from game.screens.base.common import resignation, side_name
from game.screens.hex_battle.wording.mission_words import main_objective, optional_objective, task

_HELD_OUT, _HELD = N_("{winner} held out"), N_("{winner} held the hexes")
_ENDINGS: Mapping[tuple[Goal, bool], str] = {
    ("destroy", False): _HELD_OUT,
    ("slay", True): N_("The leader fell"),
    ("slay", False): N_("The leader survived"),
    ("hold_out", True): _HELD_OUT,
    ("protect", True): N_("The ward survived"),
    ("protect", False): N_("The ward fell"),
    ("break_out", True): N_("{winner} broke out"),
    ("break_out", False): N_("The breakout failed"),
    ("hold", True): _HELD,
    ("hold", False): _HELD,
}
"""By the goal, and whether its side won."""


def result_text(view: HexView) -> str:
    assert view.result
    if view.result.reason == "resigned":
        text = resignation(view.result.winner)
    elif view.result.winner is None:
        text = _("Night fell, and neither side held the field.")
    elif view.win_within:
        text = _("{ending}. The puzzle is solved.") if view.result.winner == "blue" else _("{ending}. Try another way.")
        text = text.format(ending=_decided_by(view))
    elif decided := _decided_by(view):
        text = _("{ending} in round {round}.").format(ending=decided, round=view.round)
    else:
        text = _("The field was decided in round {round}.").format(round=view.round)
    if (bonus := optional_objective(view)) is None:
        return text
    whose = "" if view.side == bonus.mission.side else f"{side_name(bonus.mission.side)}, "
    return f"{text}\n{_optional_goal(view)} ({whose}{task(view, bonus)})"


def in_brief(view: HexView) -> list[str]:
    """What decided it, and what came of the optional goal. Nothing for a battle that has no missions, or goes on."""
    return [text for text in (_decided_by(view), _optional_goal(view)) if text] if view.result else []


def _decided_by(view: HexView) -> str:
    assert view.result
    objective, winner = main_objective(view), view.result.winner
    if not view.objectives or winner is None or view.result.reason == "resigned":
        return ""
    mission = objective.mission
    if objective.progress == "open" or (mission.goal, objective.progress) == ("destroy", "won"):
        text = _("{loser} was wiped out")
    elif mission.goal == "hold" and max(objective.score, objective.against) < mission.count:
        text = _("Time to hold the hexes ran out")
    else:
        text = _(_ENDINGS[mission.goal, objective.progress == "won"])
    return text.format(winner=side_name(winner), loser=side_name(OTHER[winner]))


def _optional_goal(view: HexView) -> str:
    if (bonus := optional_objective(view)) is None:
        return ""
    return _("Optional goal met") if bonus.progress == "won" else _("Optional goal not met")
