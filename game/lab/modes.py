"""Finds a mode's claims, for `hexfall sim` and the arena."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

from game.lab.pairing import pairing
from game.lab.study import Series, Study
from systems.refusal import Refused


def claims_of(mode: str) -> ModuleType:
    return import_module(f"game.lab.{mode}_claims")


def series_of(mode: str, games: int, level: str | None, content: Any = None) -> Sequence[Series]:
    study: Study = claims_of(mode).study(games, level, content)
    return study.series


def arena(mode: str, a: str, b: str, games: int, content: Any = None) -> list[Series]:
    claims = claims_of(mode)
    if cause := getattr(claims, "NO_ARENA", None):
        raise Refused("no_arena", f"the mode {mode} has no arena: {cause}")
    opening = getattr(claims, "opening", None)
    if opening and content:
        opening = partial(opening, content=content)
    return [pairing(mode, a, b, games, opening=opening, content=content)]
