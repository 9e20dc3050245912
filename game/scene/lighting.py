"""Light, shadow and backdrop, in each of three looks."""

from typing import Any, Literal

from panda3d.core import (
    AmbientLight,
    AntialiasAttrib,
    DirectionalLight,
    Filename,
    NodePath,
    PTA_float,
    PTA_LVecBase3f,
    RenderState,
    SamplerState,
    ShaderAttrib,
    Texture,
    Vec3,
)

from game.assets import ASSETS
from game.scene.board_maps import BoardMaps, screen_grid
from game.scene.finish import Finish, finish_shaders
from game.scene.mesh import PART, SHADOW_PASS
from game.scene.shaders import shader

Look = Literal["full", "low", "plain"]

TO_KEY = Vec3(-0.76, 0.58, -0.26).normalized()
MAIN_PASS = 1
_PARTS = "ground", "fringe"
_NAVY = (0.03, 0.045, 0.09, 1)


class Lighting:
    """`full` lights and shadows every pixel, `low` lights corners only, and `plain` needs no shader."""

    def __init__(self, app: Any, root: Any) -> None:
        self.look: Look | None = None
        self._app, self._root = app, root
        self._maps: BoardMaps | None = None
        self._finish: Finish | None = None
        self._shadows_stale = True
        # Arrays are changed in place; a plain input would make Panda3D rebuild every node's state each frame.
        self._eye, self._seconds = PTA_LVecBase3f.empty_array(1), PTA_float.empty_array(1)
        app.cam.node().set_camera_mask(MAIN_PASS)
        app.cam.node().set_tag_state_key(PART)
        root.set_shader_inputs(eye=self._eye, seconds=self._seconds, to_key=TO_KEY, mood=(0, 0), wear=_wear())
        self._mask_area = PTA_LVecBase3f.empty_array(1)
        root.set_shader_input("mask_area", self._mask_area)
        self._backdrop = screen_grid(20, 24)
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
        self.frame(*self._framing)

    def frame(self, reach: float, pixel: float, halo: tuple[float, float, float]) -> None:
        """`reach` is half the board's width and `pixel` one pixel, in cells; `halo` is as the backdrop takes it."""
        self._framing, smoothed = (reach, pixel, halo), self._finish and self._finish.buffers
        self._root.set_shader_inputs(reach=reach, pixel=0 if smoothed else pixel * 1.3, halo=halo)
        self.shade_within((0, 0), reach)
        if self._finish:
            self._finish.frame(1 / pixel / max(1, self._app.win.get_y_size()), halo)

    def shade_within(self, middle: tuple[float, float], reach: float) -> None:
        """Spend the shadow mask on this square of the ground."""
        self._mask_area[0] = Vec3(*middle, reach)

    def update(self, eye: Any, seconds: float, casters_moved: bool) -> None:
        self._eye[0], self._seconds[0] = eye, seconds
        self._shadows_stale |= casters_moved

    def set_active(self, drawing: bool) -> None:
        """Whether the coming frame is drawn at all."""
        for buffer in self._maps.buffers if self._maps else ():
            buffer.set_active(drawing and self._shadows_stale)
        for buffer in self._finish.buffers if self._finish else ():
            buffer.set_active(drawing)
        self._shadows_stale &= not drawing

    def _can_shade(self, full: bool) -> bool:
        shaders = [shader("solid", full), shader("blur", full), shader("backdrop"), shader("caster", full)]
        shaders += (
            [shader("caster", True, "overhead"), shader("blur", True, "across"), *finish_shaders()]
            if full
            else [shader("solid", part=part) for part in _PARTS]
        )
        return self._app.win.get_gsg().get_supports_glsl() and not any(one.get_error_flag() for one in shaders)

    def _use_shaders(self, full: bool) -> None:
        self._root.clear_light()
        self._backdrop.show(MAIN_PASS)
        self._root.set_shader(shader("solid", full))
        self._backdrop.set_shader(shader("backdrop"))
        self._maps = BoardMaps(self._app, self._root, full, self._mask_area)
        if full:
            self._finish = Finish(self._app)
            self._root.set_antialias(AntialiasAttrib.M_multisample)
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

    def _release(self) -> None:
        self._app.cam.node().clear_tag_states()
        for steps in self._maps, self._finish:
            if steps:
                steps.release()
        self._maps = self._finish = None


def _wear() -> Texture:
    texture = Texture("wear")
    texture.read(Filename.from_os_specific(str(ASSETS / "wear.png")))
    texture.wrap_u = texture.wrap_v = SamplerState.WM_mirror
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    return texture
