"""Draws the one texture: blotches, grit and cracks that age stone and brass. `python packaging/make_wear.py`"""

import math
import random
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

SIZE = 512
_OCTAVES = ((12, 0.34), (32, 0.24), (96, 0.17), (256, 0.15))
"""Specks across, and their strength."""


def wear() -> Image.Image:
    chance = random.Random(7)
    image = Image.new("L", (SIZE, SIZE), 128)
    for across, strength in _OCTAVES:
        specks = Image.frombytes("L", (across, across), chance.randbytes(across * across))
        specks = specks.point([round(128 + (level - 128) * strength) for level in range(256)])
        image = ImageChops.add(image, specks.resize(image.size, Image.Resampling.BICUBIC), offset=-128)
    return ImageChops.subtract(image, _cracks(chance))


def _cracks(chance: random.Random) -> Image.Image:
    image = Image.new("L", (2 * SIZE, 2 * SIZE))
    pen = ImageDraw.Draw(image)
    for _ in range(46):
        x, y, heading = chance.uniform(0, 2 * SIZE), chance.uniform(0, 2 * SIZE), chance.uniform(0, math.tau)
        depth = chance.uniform(50, 130)
        for _ in range(chance.randint(3, 10)):
            heading += chance.uniform(-0.7, 0.7)
            to_x, to_y = x + 11 * math.cos(heading), y + 11 * math.sin(heading)
            pen.line((x, y, to_x, to_y), fill=round(depth), width=2)
            x, y, depth = to_x, to_y, depth * 0.88
    return image.reduce(2)


if __name__ == "__main__":
    wear().save(Path(__file__).parents[1] / "game/assets/wear.png", optimize=True)
