"""Draws a strip of frames for each animation of the Hex Battle: `python -m docs.pictures.strips FOLDER [NAME ...]`."""

import argparse
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path

from PIL import Image, ImageDraw

from docs.pictures.easel import Easel, open_easel
from docs.pictures.scenes import Scene, scenes

_WINDOW = 960, 720
_TICK = 1 / 60


def strip(easel: Easel, scene: Scene, frames: int, columns: int) -> Image.Image:
    """The scene is played twice: unseen to time it, and then for its frames. The last one shows it at rest."""
    ticks = _play(easel, scene, ())[0]
    moments = [round(ticks * (index + 0.7) / (frames - 1)) for index in range(frames - 1)]
    pictures = _play(easel, scene, moments)[1]
    width, height = pictures[0].size
    sheet = Image.new("RGB", (width * columns, height * -(-len(pictures) // columns)))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % columns * width, index // columns * height))
    return sheet


def _play(easel: Easel, scene: Scene, moments: Sequence[int]) -> tuple[int, list[Image.Image]]:
    from game.hud.rect import Rect
    from game.screens.hex_battle.stage.mirror import HexMirror

    stage, mirror, (before, events, after) = easel.shell.stage, HexMirror(easel.shell), scene.played()
    stage.set_board(None)
    mirror.show(before)
    stage.fit(_WINDOW, Rect(0, 0, *_WINDOW), ())
    mirror.show(before)
    for event in events:
        stage.timeline.play(mirror.animate(event, before, after))
    places = [stage.board.place(cell) for cell in scene.cells]
    corners = [
        (x + side, y + up, z - 0.6 * (not up)) for x, y, z in places for side in (-0.75, 0.75) for up in (0, 2.1)
    ]
    xs, ys = zip(*map(stage.viewpoint.pixel_of, corners), strict=True)
    box = round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys))
    tick, pictures = 0, []

    def snap(caption: str) -> None:
        pictures.append(easel.picture().crop(box))
        ImageDraw.Draw(pictures[-1]).text((4, 2), caption)

    while stage.timeline.busy:
        stage.timeline.advance(_TICK)
        if (tick := tick + 1) in moments:
            snap(f"{tick * _TICK:.2f} s")
    stage.timeline.finish()
    if moments:
        snap("at rest")
    return tick, pictures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", default=["*"], help="such as strike-swing or 'ability-*'")
    parser.add_argument("--frames", type=int, default=12, choices=range(2, 61), metavar="2..60")
    parser.add_argument("--columns", type=int, default=6, choices=range(1, 61), metavar="1..60")
    parser.add_argument("--quality", default="full", choices=("low", "full"))
    parser.add_argument("--calm", action="store_true", help="with reduced motion")
    options, known = parser.parse_args(), scenes()
    chosen = [name for name in known if any(fnmatch(name, pattern) for pattern in options.names)]
    if not chosen:
        parser.error(f"no such strip; there are: {', '.join(known)}")
    options.folder.mkdir(parents=True, exist_ok=True)
    with open_easel(_WINDOW, quality=options.quality) as easel:
        easel.shell.stage.calm = options.calm
        for name in chosen:
            strip(easel, known[name], options.frames, options.columns).save(options.folder / f"{name}.png")
            print(options.folder / f"{name}.png")


if __name__ == "__main__":
    main()
