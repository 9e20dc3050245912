"""The board and all on it, drawn into textures for its own shaders. They are redrawn only when something moves."""

from array import array
from typing import Any

from panda3d.core import (
    Camera,
    ColorBlendAttrib,
    GeomNode,
    NodePath,
    OmniBoundingVolume,
    SamplerState,
    Shader,
    Texture,
)

from game.hud.geometry import triangles
from game.scene.mesh import SHADOW_PASS
from game.scene.shaders import shader


class BoardMaps:
    """Low quality has one: a soft mask of the shadows on the ground.

    Full quality has the heights that the key light meets first, from which shadows fall on everything, and a soft view
    from overhead, which darkens the feet of things and spreads the light of fire and magic.
    """

    def __init__(self, app: Any, root: Any, full: bool, area: Any) -> None:
        """`area` is the shaders' `mask_area`."""
        self.buffers: list[Any] = []
        self._app, self._area = app, area
        if full:
            heights = self._drawn(root, 2048, shader("caster", True))
            heights.minfilter = heights.magfilter = SamplerState.FT_nearest
            overhead = self._drawn(root, 512, shader("caster", True, "overhead"))
            for way in "across", "":
                overhead = self._blurred(overhead, 512, shader("blur", True, way))
            root.set_shader_inputs(shadows=heights, overhead=overhead)
        else:
            root.set_shader_inputs(shadows=self._blurred(self._drawn(root, 256, shader("caster")), 256, shader("blur")))

    def release(self) -> None:
        for buffer in self.buffers:
            buffer.get_display_region(1).get_camera().remove_node()
            self._app.graphicsEngine.remove_window(buffer)

    def _blurred(self, mask: Texture, size: int, softly: Shader) -> Texture:
        blur = screen_grid(1, 1)
        blur.set_shader(softly)
        blur.set_shader_inputs(mask=mask, mask_area=self._area)
        return self._drawn(blur, size)

    def _drawn(self, scene: Any, size: int, caster: Shader | None = None) -> Texture:
        texture, state = Texture("map"), NodePath("state")
        texture.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgba)
        texture.set_clear_color((0, 0, 0, 0))
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        if caster:
            state.set_shader(caster, 1)
            state.set_two_sided(True, 1)
            state.set_transparency(False, 1)
            state.set_attrib(ColorBlendAttrib.make_off(), 1)
        if buffer := self._app.win.make_texture_buffer("map", size, size, texture):
            camera = Camera("map")
            camera.set_scene(scene)
            camera.set_camera_mask(SHADOW_PASS)
            camera.set_cull_bounds(OmniBoundingVolume())
            camera.set_initial_state(state.get_state())
            buffer.make_display_region().set_camera(scene.attach_new_node(camera))
            buffer.set_clear_color((0, 0, 0, 0))
            buffer.set_sort(len(self.buffers) - 2000)
            self.buffers.append(buffer)
        return texture


def screen_grid(across: int, down: int) -> NodePath:
    """Triangles that fill the window, for a shader that takes their corners as they are."""
    corners = ((0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1))
    numbers = [
        number
        for row in range(down)
        for column in range(across)
        for x, y in corners
        for number in (2 * (column + x) / across - 1, 2 * (row + y) / down - 1, 0)
    ]
    grid = GeomNode("grid")
    grid.add_geom(triangles(array("f", numbers), "vertex"))
    grid.set_bounds(OmniBoundingVolume())
    grid.set_final(True)
    path = NodePath(grid)
    path.set_two_sided(True)
    path.set_depth_write(False)
    return path
