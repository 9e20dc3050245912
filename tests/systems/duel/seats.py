"""Lets a test that is written from blue's seat be played from red's as well."""

import dataclasses
import re
from functools import cache

import msgspec

from components.duel.pieces import Node
from components.duel.state import Clock, Stores, Territory
from systems.state import game
from tests.systems.duel.positions import duel

_OPPOSITE = str.maketrans("abcdefghi123456789", "ihgfedcba987654321")
_SIDES = {"blue": "red", "red": "blue"}


@cache
def _turned_text(text):
    return re.sub(r"[a-i][1-9]|\bblue\b|\bred\b", lambda at: _SIDES.get(at[0], at[0].translate(_OPPOSITE)), text)


def turned(it):
    """Any value with the sides swapped and the board turned 180°."""
    if it is None or isinstance(it, int):
        return it
    if isinstance(it, str):
        return _turned_text(it)
    if isinstance(it, tuple | list):
        return type(it)(map(turned, it))
    if isinstance(it, dict):
        return {turned(key): turned(value) for key, value in it.items()}
    if isinstance(it, msgspec.Struct):
        return type(it)(*turned(msgspec.structs.astuple(it)))
    if dataclasses.is_dataclass(it):
        return type(it)(*(turned(getattr(it, field.name)) for field in dataclasses.fields(it)))
    return it


class Turned:
    """Stands for a match or a seat, and turns all that goes in or comes out."""

    def __init__(self, real):
        self._real = real

    def seat(self, side):
        return Turned(self._real.seat(turned(side)))

    def __getattr__(self, name):
        found = getattr(self._real, name)
        return (lambda *arguments: turned(found(*turned(arguments)))) if callable(found) else turned(found)


def arranged(seat, blue="", red="", nodes=("", ""), supply=(0, 0), turn=0, **setting):
    """A duel in which `seat` plays what the test calls blue. Nobody has a node, so no recruit comes before turn 3.

    `nodes` and `supply` are blue's, then red's. `c4:1` is a node whose chip shows 1; without a number it shows 4.
    """
    if seat == "red":
        return Turned(arranged("blue", turned(red), turned(blue), turned(nodes[::-1]), supply[::-1], turn, **setting))
    match = duel(blue, red, **setting)
    held = {
        word[:2]: Node(word[:2], side, int(word[3:] or 4))
        for side, words in zip(_SIDES, nodes, strict=True)
        for word in words.split()
    }
    game(Territory).nodes = tuple(held.get(node.at, Node(node.at)) for node in game(Territory).nodes)
    game(Stores).supply.update(zip(_SIDES, supply, strict=True))
    game(Clock).turn = turn
    return match
