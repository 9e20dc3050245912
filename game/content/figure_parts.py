"""The stock of parts and paints that figures are put together from.

Lengths are hundredths of a hex. x is the player's right, y is up, and z is the figure's front.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from components.figure import Gait, Joint, Remains, Strike
from game.content.shipped import stock_table, stock_text
from systems.spelling import quoted, unknown

Triple = tuple[float, float, float]
Socket = Literal[
    "ground", "legs", "waist", "trunk", "head", "arms", "main_hand", "off_hand", "hands", "wings", "tail"
]  # fmt: skip
"""Where a part is worn. What comes in pairs is drawn once, with x outward."""

SIDE, SKIN, MAIN = "side", "skin", "main"
"""Paints that depend on the figure: its side's colour, its build's paint, and the one chosen for the part."""
PART_FILES = ("builds", "limbs", "clothes", "heads", "headwear", "held", "folk", "bosses", "creatures")
_ENTRY = re.compile(r"^\[(?P<name>\w+)\]\n(?:(?!\[\w+\]$).*\n)*", re.MULTILINE)
"""A table, up to the next."""
_COLOUR = re.compile("#[0-9a-f]{6}")


class Shape(Struct, frozen=True, forbid_unknown_fields=True):
    """One solid, given by exactly one of the first seven fields. It is scaled, turned, moved, and then repeated."""

    lathe: tuple[tuple[float, float], ...] = ()
    """Radius and height, from the bottom up."""
    tube: tuple[tuple[float, float, float, float], ...] = ()
    """Places along it, each with its radius."""
    plate: tuple[tuple[float, float], ...] = ()
    """An upright outline, all of which can be seen from its middle."""
    mark: tuple[tuple[float, float], ...] = ()
    """A convex outline, painted on the front of something."""
    sheet: tuple[Triple, ...] = ()
    """Triangles that fan out from the first corner."""
    box: Triple | None = None
    ball: float = 0
    """The radius."""
    sides: int = 0
    depth: float = 0
    """A plate's thickness at its edge."""
    ridge: float = 1.5
    """How far a plate's middle stands out."""
    paint: str = MAIN
    scale: Triple = (1, 1, 1)
    turn: Triple = (0, 0, 0)
    """Degrees: the front to the right, the top to the front, the top to the right."""
    at: Triple = (0, 0, 0)
    each: tuple[Triple, ...] = ((0, 0, 0),)
    """A copy is moved by each of these."""
    fan: tuple[float, ...] = (0,)
    """A copy is leant to the right by each of these."""
    around: int = 1
    mirror: bool = False
    joint: Joint | None = None
    """What moves it, if not its part's socket."""


class Build(Struct, frozen=True, forbid_unknown_fields=True):
    """The proportions of a body, which all that it wears follows. The plain numbers are factors."""

    size: float = 1
    girth: float = 1
    legs: float = 1
    arms: float = 1
    head: float = 1
    stoop: float = 0
    """In degrees."""
    hips_behind: float = 0
    neck: Triple = (0, 42, 2)
    """The middle of the head, from the hips."""
    shoulder: Triple = (15, 27, 0)


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    on: Socket = "ground"
    paint: str = "iron"
    shapes: tuple[Shape, ...] = ()
    build: Build | None = None
    """A part that has one is the figure's body, and its paint is the skin."""
    gait: Gait | None = None
    strike: Strike | None = None
    remains: Remains | None = None
    """What is left when its wearer dies."""


class Material(Struct, frozen=True, forbid_unknown_fields=True):
    colour: str
    metal: float = 0
    wear: float = 0.6
    glow: float = 0.08
    stir: float = 0


class _Parts(Mapping[str, Part]):
    """Each is parsed when it is first worn: a battle needs a third of them, and TOML is slow to read."""

    def __init__(self) -> None:
        texts = (stock_text(f"figures/{file}.toml") for file in PART_FILES)
        self._texts = {found["name"]: found[0] for text in texts for found in _ENTRY.finditer(text)}
        self._parsed: dict[str, Part] = {}

    def __getitem__(self, name: str) -> Part:
        if name not in self._parsed:
            self._parsed[name] = msgspec.convert(tomllib.loads(self._texts[name])[name], Part)
        return self._parsed[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


@cache
def stock_parts() -> Mapping[str, Part]:
    return _Parts()


@cache
def stock_paints() -> dict[str, Material]:
    return msgspec.convert(stock_table("figures/paints.toml"), dict[str, Material])


@cache
def usual_figures() -> dict[str, tuple[str, ...]]:
    """For units that name no parts: a body for each role, and a weapon for each style."""
    return msgspec.convert(stock_table("figures/usual.toml"), dict[str, tuple[str, ...]])


def is_colour(paint: str) -> bool:
    return bool(_COLOUR.fullmatch(paint))


def figure_faults(figure: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The place in the list, and the cause."""
    body = None
    for index, entry in enumerate(figure):
        name, colon, paint = entry.partition(":")
        if name not in stock_parts():
            yield index, unknown("part", name, stock_parts())
        elif paint.startswith("#") and not is_colour(paint):
            yield index, f"a colour is # and six hexadecimal digits, not {quoted(paint)}"
        elif colon and not is_colour(paint) and paint not in (SIDE, SKIN, *stock_paints()):
            yield index, unknown("paint", paint, (SIDE, SKIN, *stock_paints()))
        elif stock_parts()[name].build:
            if body:
                yield index, f"{body!r} and {name!r} are both builds; keep one of them"
            body = name
    if figure and not any(part.shapes for it in figure if (part := stock_parts().get(it.partition(":")[0]))):
        yield 0, "a build gives only proportions; add parts that can be seen, such as a head and a tunic"
