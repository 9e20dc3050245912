"""The typefaces, each rendered at the very size it is shown at, and text measured and wrapped in them."""

from functools import lru_cache
from pathlib import Path

from panda3d.core import SamplerState, TextNode

from game.hud.fallback import Face as Face
from game.hud.fallback import loaded, runs

LINE_HEIGHT = 1.28


@lru_cache(maxsize=96)
def typesetter(file: Path, pixels: int) -> TextNode:
    """A node whose font is one unit to the em."""
    font = loaded(file).make_copy()
    font.set_pixels_per_unit(pixels)
    font.set_scale_factor(1)
    font.set_minfilter(SamplerState.FT_linear)
    font.set_page_size(*[256 if pixels < 40 else 1024] * 2)
    node = TextNode(file.stem)
    node.set_font(font)
    return node


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face, pixels: int) -> int:
    return sum(run_width(file, run, pixels) for file, run in runs(text, face))


def run_width(file: Path, run: str, pixels: int) -> int:
    """In whole pixels, so that the next run starts on one and stays sharp."""
    return int(typesetter(file, pixels).calc_width(run) * pixels + 0.99)


def plain(text: str) -> str:
    """Panda3D reads some control characters as markup; text from a file must stay text."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() or letter in "\n\u00a0" else " " for letter in text)


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, pixels: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if width_of(longer, face, pixels) <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            *whole, line = _broken(word, face, pixels, width)
            lines += whole
        lines.append(line)
    return tuple(lines)


def _broken(word: str, face: Face, pixels: int, width: int) -> list[str]:
    """A word that is wider than a line, such as a path, in parts that fit."""
    if width_of(word, face, pixels) <= width:
        return [word]
    parts = [""]
    for letter in word:
        if parts[-1] and width_of(parts[-1] + letter, face, pixels) > width:
            parts.append("")
        parts[-1] += letter
    return parts
