"""Draws game/assets/icon.ico: a blue soldier in a brass hexagon."""

import math
from pathlib import Path

from PIL import Image, ImageDraw

SIDE = 1024
ICON = Path(__file__).parents[1] / "game" / "assets" / "icon.ico"
Point = tuple[float, float]


def hexagon(radius: float) -> list[Point]:
    return [
        (512 + radius * math.sin(turn * math.tau / 6), 512 - radius * math.cos(turn * math.tau / 6))
        for turn in range(6)
    ]


def tier(pen: ImageDraw.ImageDraw, foot: Point, top: Point, colours: tuple[str, str, str]) -> None:
    """Three facets between two rims, each given as its half width and its height in the picture."""

    def rim(half: float, y: float) -> list[Point]:
        return [
            (512 + half * across, y + half * bulge) for across, bulge in ((-1, 0), (-0.42, 0.24), (0.42, 0.24), (1, 0))
        ]

    low, high = rim(*foot), rim(*top)
    for index, colour in enumerate(colours):
        pen.polygon([low[index], low[index + 1], high[index + 1], high[index]], colour)


def draw() -> Image.Image:
    picture = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(picture)
    for radius, colour in (512, "#e3bf72"), (478, "#8a6a33"), (444, "#0d1426"):
        pen.polygon(hexagon(radius), colour)
    pen.ellipse((222, 640, 802, 840), outline="#55dcf5", width=26)
    tier(pen, (215, 722), (140, 440), ("#5f8cc4", "#35598c", "#1a2f58"))
    tier(pen, (140, 442), (92, 400), ("#f0cf86", "#b98f45", "#6b5226"))
    tier(pen, (92, 402), (116, 326), ("#bfeef5", "#86cfe0", "#4b95b8"))
    tier(pen, (116, 328), (0, 170), ("#ffffff", "#c8f1f7", "#6fb7d4"))
    return picture


if __name__ == "__main__":
    draw().save(ICON, sizes=[(side, side) for side in (16, 24, 32, 48, 64, 128, 256)])
