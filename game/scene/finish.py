"""Full quality's last steps: smooth edges, a glow round what shines, and a vignette."""

from typing import Any

from direct.filter.FilterManager import FilterManager
from panda3d.core import FrameBufferProperties, SamplerState, Shader, Texture

from game.scene.shaders import shader

_STEPS = "embers", "glow", ""


def finish_shaders() -> list[Shader]:
    return [shader("finish", part=step) for step in _STEPS]


class Finish:
    """It has no `buffers`, and does nothing, where the driver cannot draw into textures."""

    def __init__(self, app: Any) -> None:
        self._manager, self._quads = FilterManager(app.win, app.cam), list[Any]()
        scene, embers, glow, wanted = _picture(), _picture(), _picture(), FrameBufferProperties()
        wanted.set_multisamples(4)
        wanted.set_rgba_bits(8, 8, 8, 8)
        if last := self._manager.render_scene_into(colortex=scene, fbprops=wanted):
            self._quads = [*(self._manager.render_quad_into(colortex=it, div=3) for it in (embers, glow)), last]
            for quad, step, picture in zip(self._quads, finish_shaders(), (scene, embers, scene), strict=True):
                if quad:
                    quad.set_shader(step)
                    quad.set_shader_input("picture", picture)
            last.set_shader_input("glow", glow)

    @property
    def buffers(self) -> list[Any]:
        return list(self._manager.buffers)

    def frame(self, cell: float, halo: tuple[float, float, float]) -> None:
        """`cell` is the size of one, as a share of the window's height."""
        for quad in filter(None, self._quads):
            quad.set_shader_inputs(cell=cell, halo=halo)

    def release(self) -> None:
        self._manager.cleanup()
        self._manager.ignore_all()


def _picture() -> Texture:
    texture = Texture("picture")
    texture.set_clear_color((0, 0, 0, 1))
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture
