"""Finds a mode's claims, for `hexfall sim` and the arena."""

from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from game.lab.pairing import pairing
from game.lab.study import Series, Study
from systems.refusal import Refused


def claims_of(mode: str) -> ModuleType:
    return import_module(f"game.lab.{mode}_claims")


def series_of(mode: str, games: int, level: str | None) -> Sequence[Series]:
    study: Study = claims_of(mode).study(games, level)
    return study.series


def arena(mode: str, a: str, b: str, games: int) -> list[Series]:
    claims = claims_of(mode)
    if cause := getattr(claims, "NO_ARENA", None):
        raise Refused("no_arena", f"the mode {mode} has no arena: {cause}")
    return [pairing(mode, a, b, games, opening=getattr(claims, "opening", None))]
