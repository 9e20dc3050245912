"""The table of what is reviewed in each mode, and by which judge."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from systems.judge import Judge


class Subject(NamedTuple):
    judge: Judge[Any]
    within: Callable[[Any], Any] = lambda view: view
    """From a view of the game: the view that the judge takes."""
    bounds: tuple[type, type] | None = None
    """The events that begin and end a battle, in a game of many."""


def _skirmish() -> Subject:
    from systems.skirmish.review.judge import SkirmishJudge

    return Subject(SkirmishJudge())


def _duel() -> Subject:
    from systems.duel.review.judge import DuelJudge

    return Subject(DuelJudge())


def _hex() -> Subject:
    from systems.hex_battle.review.judge import HexJudge

    return Subject(HexJudge())


def _campaign() -> Subject:
    from components.campaign.events import BattleBegan, BattleEnded

    return Subject(_hex().judge, lambda view: view.battle or view.battlefield, (BattleBegan, BattleEnded))


_SUBJECTS = {"skirmish": _skirmish, "duel": _duel, "hex": _hex, "campaign": _campaign}


@cache
def subject_of(mode: str) -> Subject:
    return _SUBJECTS[mode]()
