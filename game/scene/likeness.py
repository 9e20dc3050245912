"""Pictures of meshes, for the HUD. Panda3D's software renderer draws them, so they need no window and no card."""

from array import array
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from panda3d.core import (
    AmbientLight,
    ATS_down,
    ATS_unspecified,
    Camera,
    ColorWriteAttrib,
    CS_yup_left,
    DirectionalLight,
    FrameBufferProperties,
    GeomNode,
    GraphicsEngine,
    GraphicsPipe,
    GraphicsPipeSelection,
    Mat4,
    NodePath,
    OrthographicLens,
    SamplerState,
    Texture,
    Vec3,
    WindowProperties,
)

from game.hud.geometry import triangles
from game.hud.rect import Point
from game.scene import log
from game.scene.mesh import Mesh, Place

_LIGHTS = (((0.55, -0.5, 0.67), (1.15, 1.0, 0.8)), ((-0.85, -0.35, -0.2), (1.0, 1.5, 2.2)))
"""Which way each shines, and its colour: a warm key and a cool rim."""
_AMBIENT = (0.42, 0.42, 0.52, 1)
_DISTANCE = 5
_FILM = bytes(round(255 * (1 - (1 - level / 255) ** 2.4) ** 0.88) for level in range(256))
"""Lifts the middle tones, as the stage's shader does."""


class Framing(NamedTuple):
    middle: Place
    width: float
    """Of the square that is shown, in cells."""
    yaw: float
    pitch: float
    cut: Sequence[Sequence[Point]] = ()
    """Triangles that are left empty. The square reaches from -1 to 1, with y up."""


def likeness(meshes: Sequence[Mesh], framing: Framing, pixels: int) -> Texture:
    """On a clear ground. `pixels` is a power of two; shown at half of that or less, its edges are smooth."""
    engine, buffer, scene, camera = _studio(pixels)
    subject = scene.attach_new_node("subject")
    for mesh in meshes:
        mesh.attach(subject).find_all_matches("fringe").hide()  # the fringe needs a shader
    subject.set_pos(-Vec3(*framing.middle))
    turned = scene.attach_new_node("turned")
    turned.set_mat(_turn(framing.yaw, framing.pitch))
    subject.reparent_to(turned)
    if framing.cut:
        half = framing.width / 2
        cut = turned.attach_new_node(GeomNode("cut"))
        corners = [it for triangle in framing.cut for x, y in triangle for it in (x * half, y * half, 1 - _DISTANCE)]
        cut.node().add_geom(triangles(array("f", corners), "vertex"))
        cut.set_mat(scene, scene.get_mat())
        cut.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        cut.set_two_sided(True)
        cut.set_bin("background", 0)
    camera.node().get_lens().set_film_size(framing.width, framing.width)
    engine.render_frame()
    texture = buffer.get_screenshot()
    texture.set_ram_image(bytes(texture.get_ram_image()).translate(_FILM))
    turned.remove_node()
    texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture


def _turn(yaw: float, pitch: float) -> Mat4:
    return Mat4.rotate_mat(yaw, Vec3(0, 1, 0), CS_yup_left) * Mat4.rotate_mat(pitch, Vec3(1, 0, 0), CS_yup_left)


@cache
def _studio(pixels: int) -> tuple[GraphicsEngine, Any, NodePath, NodePath]:
    with log.hushed():  # beside OpenGL, it complains that X11 is registered twice
        pipe = GraphicsPipeSelection.get_global_ptr().make_pipe("TinyOffscreenGraphicsPipe", "p3tinydisplay")
    engine, wanted, scene = GraphicsEngine(pipe), FrameBufferProperties(), NodePath("studio")
    wanted.set_rgba_bits(8, 8, 8, 8)
    size = WindowProperties.size(pixels, pixels)
    Texture.set_textures_power_2(ATS_down)  # or it logs an error, as it has textures of no other sizes
    buffer = engine.make_output(pipe, "likeness", 0, wanted, size, GraphicsPipe.BF_refuse_window)
    engine.open_windows()
    Texture.set_textures_power_2(ATS_unspecified)
    buffer.set_clear_color((0, 0, 0, 0))
    buffer.set_clear_color_active(True)
    buffer.get_gsg().set_coordinate_system(CS_yup_left)
    lens = OrthographicLens()
    lens.set_coordinate_system(CS_yup_left)
    lens.set_near_far(0.5, 2 * _DISTANCE)
    camera = scene.attach_new_node(Camera("camera", lens))
    camera.set_z(-_DISTANCE)
    buffer.make_display_region().camera = camera
    ambient = AmbientLight("ambient")
    ambient.color = _AMBIENT
    scene.set_light(scene.attach_new_node(ambient))
    for way, colour in _LIGHTS:
        light = DirectionalLight("light")
        light.direction, light.color = Vec3(*way), (*colour, 1)
        scene.set_light(scene.attach_new_node(light))
    return engine, buffer, scene, camera
