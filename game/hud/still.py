"""Shows a HUD that stands still as one picture. A software renderer draws that much sooner than all its parts."""

from array import array
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from panda3d.core import (
    Camera,
    ColorBlendAttrib,
    FrameBufferProperties,
    GeomNode,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    OrthographicLens,
    RenderState,
    SamplerState,
    Texture,
    WindowProperties,
)
from ursina import camera

from game.hud.geometry import triangles
from game.hud.rect import Rect

_PATIENCE = 6
"""How many frames it must stand still. Taking the picture costs about one."""
_TILE = 8
_ADD, _ONE = ColorBlendAttrib.M_add, ColorBlendAttrib.O_one
_ALPHA, _THE_REST = ColorBlendAttrib.O_incoming_alpha, ColorBlendAttrib.O_one_minus_incoming_alpha


class Still:
    def __init__(self, app: Any) -> None:
        self._app, self._texture = app, Texture("hud")
        self._buffer: Any = None
        self._scene: Any = None
        self._of: object = None
        self._frames = 0

    def update(self, version: object, wanted: bool) -> None:
        """Call it before each frame is drawn. `version` differs whenever the HUD does."""
        if (of := (version, wanted, tuple(self._app.win.get_size()))) != self._of:
            self._of, self._frames = of, 0
            camera.ui_display_region.camera = camera.ui_camera
        self._frames += wanted
        if self._frames == _PATIENCE:
            self._take()
        elif self._buffer and self._buffer.is_active():
            self._buffer.set_active(False)
            if self._frames > _PATIENCE and self._texture.has_ram_image():
                camera.ui_display_region.camera = self._picture()

    def _take(self) -> None:
        """In the coming frame. Where the driver has no buffer to give, the HUD is drawn as ever."""
        engine, window = self._app.graphicsEngine, self._app.win
        if self._buffer and self._buffer.get_size() != window.get_size():
            engine.remove_window(self._buffer)
            self._buffer = None
        if not self._buffer:
            wanted, size = FrameBufferProperties(), WindowProperties.size(*window.get_size())
            wanted.set_rgba_bits(8, 8, 8, 8)
            flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_refuse_parasite | GraphicsPipe.BF_can_bind_every
            self._buffer = engine.make_output(window.pipe, "hud", -1, wanted, size, flags, window.get_gsg(), window)
            if not self._buffer:
                return
            self._buffer.add_render_texture(self._texture, GraphicsOutput.RTM_copy_ram)
            self._buffer.set_clear_color((0, 0, 0, 0))
            self._buffer.set_clear_color_active(True)
            eye = Camera("hud", camera.ui_lens)
            eye.initial_state = RenderState.make(ColorBlendAttrib.make(_ADD, _ALPHA, _THE_REST, _ADD, _ONE, _THE_REST))
            self._buffer.make_display_region().camera = camera.ui_camera.attach_new_node(eye)
        self._buffer.set_active(True)

    def _picture(self) -> NodePath:
        """Returns the camera that sees it. Only the tiles with something on them are drawn."""
        texture, scene, lens, numbers = self._texture, NodePath("still"), OrthographicLens(), array("f")
        width, height = texture.get_x_size(), texture.get_y_size()
        for box in inked(bytes(texture.get_ram_image())[3::4], width):
            for x, y in (box.at(*it) for it in ((0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1))):
                numbers.extend((x / width - 0.5, y / height - 0.5, 5, x / width, y / height))
        texture.minfilter = texture.magfilter = SamplerState.FT_nearest
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        tiles = scene.attach_new_node(GeomNode("tiles"))
        tiles.node().add_geom(triangles(numbers, "vertex", "texcoord"))
        tiles.set_texture(texture)
        tiles.set_two_sided(True)
        tiles.set_depth_test(False)
        tiles.set_depth_write(False)
        tiles.set_attrib(ColorBlendAttrib.make(_ADD, _ONE, _THE_REST))
        lens.set_film_size(1, 1)
        self._scene = scene
        return scene.attach_new_node(Camera("still", lens))


def inked(alphas: bytes, width: int) -> Iterator[Rect]:
    """Rectangles that do not overlap, and cover every pixel that is not clear. `alphas` holds row after row."""
    height, open_since = len(alphas) // width, dict[tuple[int, int], int]()
    for top in range(0, height + _TILE, _TILE):
        columns = 0
        for row in range(top, min(top + _TILE, height)):
            columns |= int.from_bytes(alphas[row * width : (row + 1) * width])
        runs = set(_runs(columns.to_bytes(width)))
        for left, right in open_since.keys() - runs:
            since = open_since.pop((left, right))
            yield Rect(left, since, right - left, min(top, height) - since)
        open_since = dict.fromkeys(runs, top) | open_since


def _runs(row: bytes) -> Iterator[tuple[int, int]]:
    for filled, group in groupby(range(0, len(row), _TILE), key=lambda x: any(row[x : x + _TILE])):
        if filled:
            lefts = list(group)
            yield lefts[0], min(len(row), lefts[-1] + _TILE)
