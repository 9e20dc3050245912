"""The driver is slow to prepare its shaders, and lets Python run meanwhile. So the first mode is imported then."""

import contextlib
from collections.abc import Iterator
from threading import Thread
from typing import Any

from panda3d.core import OmniBoundingVolume

from game.app.screens import MODES
from game.hud.widgets import Label, panel
from game.match.modes import mode_named
from game.scene.flats import Badge, Decal, ground_canvas
from game.scene.mesh import PART, STONE, Mesh
from game.shell.shell import Shell


@contextlib.contextmanager
def importing(mode: str) -> Iterator[None]:
    importer = Thread(target=_import, args=[mode])
    importer.start()
    try:
        yield
    finally:
        importer.join()


def warm_up(app: Any, shell: Shell) -> None:
    """Draws the bare backdrop, and in it, too small to be seen, one of each kind of thing."""
    stage, box, mark = shell.stage, Mesh(), ground_canvas()
    box.box((0, 0, 0), (1, 1, 1), STONE)
    mark.disc((0, 0), 1, STONE.colour)
    box.attach(stage.props)
    box.attach(stage.props).set_tag(PART, "ground")
    Decal(stage.props, 2).show(mark)
    Badge(stage.props).display(panel([Label("0")]), (0, 0, 0), stage.viewpoint)
    stage.props.set_scale(1e-4)
    stage.props.node().set_bounds(OmniBoundingVolume())
    stage.props.node().set_final(True)
    app.graphicsEngine.render_frame()
    stage.set_board(None)


def _import(mode: str) -> None:
    with contextlib.suppress(Exception):  # it comes again where it can be reported
        if mode in MODES:
            mode_named(mode)
            MODES[mode].screens()
