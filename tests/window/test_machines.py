"""A weak machine: a driver that rejects the shaders, and a frame so long that several taps fall within it."""

import sys
import time

from PIL import ImageChops

from tests.window.driver import QUICK, ROOT

REJECTED = """
import sys, game.cli, game.scene.engine, game.scene.shaders as shaders
source = shaders._source
shaders._source = lambda file: source(file) + "no driver takes this" * (file == "solid.frag")
sys.exit(game.cli.main())
"""


def test_rejected_shaders_give_way_to_plain_lights_and_taps_of_one_frame_keep_their_places(launch):
    options = {"size": (640, 480), "settings": QUICK | {"quality": "full"}, "environment": {"PYTHONPATH": str(ROOT)}}
    game = launch(command=[sys.executable, "-c", REJECTED], **options)
    game.tap_in_one_frame("b2", "b4", "f2", then_hover="h8")
    assert (game.pieces.get("b4"), game.marks.get("f2")) == ("blue", "selected")

    game.wait(lambda layout: "plain" in game.looks)
    assert game.looks == ["full", "low", "plain"]
    assert "syntax error" in game.log


def test_the_picture_of_a_still_hud_looks_like_the_hud_and_gives_way_to_a_change(launch):
    """With reduced motion no frame is drawn at rest, so that game never takes the picture."""
    seen = []
    for calm in True, False:
        game = launch(settings={"reduced_motion": calm, "quality": "low"}, size=(1000, 640))
        time.sleep(0 if calm else 1.5)
        game.tap("menu")
        time.sleep(0 if calm else 1.5)
        x, y, width, height = game.controls["back"]["rect"]
        seen.append(game.screenshot().crop((x, y, x + width, y + height)))
        game.kill()
        (game.home / "settings.json").unlink()
    assert max(high for _, high in ImageChops.difference(*seen).getextrema()) <= 3
