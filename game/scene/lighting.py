"""Light, shadow and backdrop, in each of three looks."""

from array import array
from typing import Any, Literal

from direct.filter.FilterManager import FilterManager
from panda3d.core import (
    AmbientLight,
    AntialiasAttrib,
    Camera,
    DirectionalLight,
    Filename,
    FrameBufferProperties,
    GeomNode,
    NodePath,
    OmniBoundingVolume,
    PTA_float,
    PTA_LVecBase3f,
    RenderState,
    SamplerState,
    ShaderAttrib,
    Texture,
    Vec3,
)

from game.assets import ASSETS
from game.hud.geometry import triangles
from game.scene.mesh import PART, SHADOW_PASS
from game.scene.shaders import shader

Look = Literal["full", "low", "plain"]

TO_KEY = Vec3(-0.76, 0.58, -0.26).normalized()
MAIN_PASS = 1
_PARTS = "ground", "fringe"
_NAVY = (0.03, 0.045, 0.09, 1)


class Lighting:
    """`full` lights every pixel and multisamples, `low` lights corners only, and `plain` needs no shader."""

    def __init__(self, app: Any, root: Any) -> None:
        self.look: Look | None = None
        self._app, self._root = app, root
        self._buffers: list[Any] = []
        self._multisampler: Any = None
        self._shadows_stale = True
        # Arrays are changed in place; a plain input would make Panda3D rebuild every node's state each frame.
        self._eye, self._seconds = PTA_LVecBase3f.empty_array(1), PTA_float.empty_array(1)
        app.cam.node().set_camera_mask(MAIN_PASS)
        app.cam.node().set_tag_state_key(PART)
        root.set_shader_inputs(eye=self._eye, seconds=self._seconds, to_key=TO_KEY, mood=(0, 0), wear=_wear())
        self._blur = _screen_grid(1, 1)
        self._mask_area = PTA_LVecBase3f.empty_array(1)
        for shaded in root, self._blur:
            shaded.set_shader_input("mask_area", self._mask_area)
        self._backdrop = _screen_grid(20, 24)
        self._backdrop.reparent_to(root)
        self._backdrop.hide(SHADOW_PASS)
        self._backdrop.set_bin("fixed", 0)
        self.frame(1, 1, (0, 0, 1))

    def use_quality(self, full: bool) -> None:
        """Take the best look that the driver has not rejected. It does that only as it draws, so ask again after."""
        look: Look = "full" if full and self._can_shade(True) else "low" if self._can_shade(False) else "plain"
        if look == self.look:
            return
        self.look, self._shadows_stale = look, True
        self._release()
        if look == "plain":
            self._use_plain_lights()
        else:
            self._use_shaders(look == "full")

    def frame(self, reach: float, pixel: float, halo: tuple[float, float, float]) -> None:
        """`reach` is half the board's width and `pixel` one pixel, in cells; `halo` is as the backdrop takes it."""
        self._root.set_shader_inputs(reach=reach, pixel=0 if self._multisampler else pixel * 1.3, halo=halo)
        self.shade_within((0, 0), reach)

    def shade_within(self, middle: tuple[float, float], reach: float) -> None:
        """Spend the shadow mask on this square of the ground."""
        self._mask_area[0] = Vec3(*middle, reach)

    def update(self, eye: Any, seconds: float, casters_moved: bool) -> None:
        self._eye[0], self._seconds[0] = eye, seconds
        self._shadows_stale |= casters_moved

    def set_active(self, drawing: bool) -> None:
        """Whether the coming frame is drawn at all."""
        for buffer in self._buffers:
            buffer.set_active(drawing and self._shadows_stale)
        for buffer in self._multisampler.buffers if self._multisampler else ():
            buffer.set_active(drawing)
        self._shadows_stale &= not drawing

    def _can_shade(self, full: bool) -> bool:
        shaders = [shader("solid", full), shader("blur", full), shader("backdrop"), shader("caster")]
        shaders += [] if full else [shader("solid", part=part) for part in _PARTS]
        return self._app.win.get_gsg().get_supports_glsl() and not any(one.get_error_flag() for one in shaders)

    def _use_shaders(self, full: bool) -> None:
        self._root.clear_light()
        self._backdrop.show(MAIN_PASS)
        self._root.set_shader(shader("solid", full))
        self._backdrop.set_shader(shader("backdrop"))
        self._root.set_shader_input("shadows", self._soft_shadows(full))
        if full:
            self._multisample()
        else:
            for part in _PARTS:
                self._app.cam.node().set_tag_state(
                    part, RenderState.make(ShaderAttrib.make(shader("solid", part=part)))
                )

    def _use_plain_lights(self) -> None:
        self._root.clear_shader()
        self._backdrop.hide(MAIN_PASS)
        self._app.win.set_clear_color(_NAVY)
        key, sky = DirectionalLight("key"), AmbientLight("sky")
        key.set_direction(-TO_KEY)
        key.set_color((1.1, 0.92, 0.72, 1))
        sky.set_color((0.42, 0.47, 0.62, 1))
        self._root.clear_light()
        for light in key, sky:
            self._root.set_light(NodePath(light))

    def _soft_shadows(self, full: bool) -> Texture:
        """Pieces are flattened into a small mask, which is then blurred. Both are redrawn only when something moves."""
        size = 1024 if full else 256
        casting = NodePath("casting")
        casting.set_shader(shader("caster"), 1)
        casting.set_two_sided(True, 1)
        self._blur.set_shader(shader("blur", full))
        self._blur.set_shader_input("mask", self._render_to_texture(self._root, size, casting))
        return self._render_to_texture(self._blur, size, NodePath("plain"))

    def _render_to_texture(self, scene: Any, size: int, state: NodePath) -> Texture:
        texture = Texture("shadows")
        texture.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgba)
        texture.set_clear_color((0, 0, 0, 0))
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        if buffer := self._app.win.make_texture_buffer("shadows", size, size, texture):
            camera = Camera("shadows")
            camera.set_scene(scene)
            camera.set_camera_mask(SHADOW_PASS)
            camera.set_cull_bounds(OmniBoundingVolume())
            camera.set_initial_state(state.get_state())
            buffer.make_display_region().set_camera(scene.attach_new_node(camera))
            buffer.set_clear_color((0, 0, 0, 0))
            buffer.set_sort(len(self._buffers) - 2000)
            self._buffers.append(buffer)
        return texture

    def _multisample(self) -> None:
        manager, samples = FilterManager(self._app.win, self._app.cam), FrameBufferProperties()
        samples.set_multisamples(4)
        if card := manager.render_scene_into(colortex=Texture("scene"), fbprops=samples):
            card.clear_color()
            self._multisampler = manager
            self._root.set_antialias(AntialiasAttrib.M_multisample)

    def _release(self) -> None:
        for buffer in self._buffers:
            buffer.get_display_region(1).get_camera().remove_node()
            self._app.graphicsEngine.remove_window(buffer)
        self._buffers = []
        self._app.cam.node().clear_tag_states()
        if self._multisampler:
            self._multisampler.cleanup()
            self._multisampler.ignore_all()
            self._multisampler = None


def _wear() -> Texture:
    texture = Texture("wear")
    texture.read(Filename.from_os_specific(str(ASSETS / "wear.png")))
    texture.wrap_u = texture.wrap_v = SamplerState.WM_mirror
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    return texture


def _screen_grid(across: int, down: int) -> NodePath:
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
