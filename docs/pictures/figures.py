"""A contact sheet of every stock figure: `python -m docs.pictures.figures FILE [--hex PIXELS] [--shuffle SEED]`.

With a seed the sheet has numbers in place of names, and the key is printed, for a test of who can tell them apart.
"""

import argparse
import random
from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from components.hex_battle.content import Kind
from docs.pictures.easel import Easel, open_easel
from game.assets import ASSETS
from game.content.hex_battle import stock_catalogue

_ACROSS, _CELL, _LABEL = 8, (1.5, 1.45), 18


def contact_sheet(easel: Easel, kinds: Sequence[Kind], labels: Sequence[str], pixels: int) -> Image.Image:
    """Each figure alone on a small board, under the game's camera and light."""
    from game.hud.rect import Rect
    from game.scene.board import square_board
    from game.scene.pieces import Look
    from game.screens.hex_battle.figures.plinths import plinth
    from game.screens.hex_battle.figures.rigs import rig_of

    stage, (width, height) = easel.shell.stage, (round(share * pixels) for share in _CELL)
    stage.set_board(square_board(3))
    easel.shell.redraw()
    stage.fit(easel.size, Rect(0, 0, *easel.size), ())
    scale = pixels / stage.viewpoint.pixels_per_cell
    stage.fit(easel.size, Rect(0, 0, easel.size[0] * scale, easel.size[1] * scale), ())
    sheet = Image.new("RGB", (width * _ACROSS, (height + _LABEL) * -(-len(kinds) // _ACROSS)))
    font = ImageFont.truetype(str(ASSETS / "fonts" / "SourceSans3-SemiBold.ttf"), 13)
    for index, (kind, label) in enumerate(zip(kinds, labels, strict=True)):
        side: Any = "blue" if kind.faction == "company" else "red"
        rig = rig_of(kind, side)
        stage.show_pieces({"it": Look("b2", rig.whole, side, rig=rig, plinth=plinth(side, kind.tier))})
        x, y = map(round, stage.viewpoint.pixel_of((0, 0.45, 0)))
        left, top = index % _ACROSS * width, index // _ACROSS * (height + _LABEL)
        box = x - width // 2, y - height // 2, x + width // 2, y + height // 2
        sheet.paste(easel.picture().crop(box), (left, top))
        ImageDraw.Draw(sheet).text((left + width / 2, top + height), label, "#f2e7cd", font, anchor="ma")
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("kinds", nargs="*")
    parser.add_argument("--hex", type=int, default=64)
    parser.add_argument("--shuffle", type=int)
    arguments = parser.parse_intermixed_args()
    kinds = [it for it in stock_catalogue().units.values() if not arguments.kinds or it.id in arguments.kinds]
    labels = [kind.title for kind in kinds]
    if arguments.shuffle is not None:
        random.Random(arguments.shuffle).shuffle(kinds)
        labels = [str(number + 1) for number in range(len(kinds))]
        print(*(f"{label} {kind.title}" for label, kind in zip(labels, kinds, strict=True)), sep="\n")
    with open_easel((arguments.hex * 4, arguments.hex * 4), quality="low", reduced_motion=True) as easel:
        contact_sheet(easel, kinds, labels, arguments.hex).save(arguments.file)


if __name__ == "__main__":
    main()
