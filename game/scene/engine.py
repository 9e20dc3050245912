"""Starts Ursina. All that differs between its versions 7 and 8, and between drivers, is here.

Import this before anything else that imports Ursina: some settings count only if they come first.
"""

import contextlib
import io
import os
import sys
from typing import Any

from panda3d.core import AudioManager, ConfigVariableBool, WindowProperties, load_prc_file_data

from game.assets import ASSETS
from game.scene import log, unused

TITLE = "Hexfall Tactics"
ICON = ASSETS / "icon.ico"
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "gdi generic", "basic render")
_NO_OPENGL = "the display does not answer, or has no usable OpenGL driver"
# Windows finds a file by a path in any letter case, which Panda3D would refuse. And it would refuse Windows' own
# software renderer, though that is the only one on a machine without a graphics driver; hardware is still preferred.
_SETTINGS = """
vfs-case-sensitive false
framebuffer-hardware false
audio-library-name p3openal_audio
model-cache-dir
textures-power-2 none
text-encoding utf8
auto-flip true
driver-generate-mipmaps false
loader-support-entry-points false
"""

load_prc_file_data("hexfall", _SETTINGS)
ConfigVariableBool("textures-auto-power-2").set_value(False)  # Ursina sets it, against `textures-power-2`
log.silence()
unused.leave_out()

# As it is imported, Ursina searches every folder below the program's for models. Ours are not there.
_program, sys.argv[:1] = sys.argv[:1], [str(ASSETS / "hexfall")]
with contextlib.redirect_stdout(io.StringIO()):
    import ursina
sys.argv[:1] = _program


class NoWindow(Exception):
    pass


def start(size: tuple[int, int] | None) -> Any:
    """Open the window and return the Ursina application."""
    log.keep()
    with log.hushed():
        _tame()
        try:
            # Ursina 7 insists on fullscreen outside its development mode.
            app = ursina.Ursina(
                title=TITLE, icon="", size=size, borderless=False, fullscreen=False, development_mode=True
            )
        except Exception as error:
            raise NoWindow(_NO_OPENGL) from error
    unused.put_back()
    if "GL" not in app.pipe.get_interface_name():
        raise NoWindow(_NO_OPENGL)
    ursina.application.development_mode = False
    ursina.camera.overlay.enabled = False
    ursina.mouse.enabled = False
    ursina.scene.clear_fog()
    for flat_camera in app.cam2d, app.cam2dp:  # they show nothing, yet one of them clears the depth buffer
        flat_camera.node().get_display_region(0).active = False
    app.ignore("aspectRatioChanged")
    app.win.set_clear_color((0, 0, 0, 1))
    request(app, title=TITLE)
    log.note(f"drawing with {app.win.get_gsg().get_driver_renderer()}, {app.win.get_gsg().get_driver_version()}")
    # An AI thinks on a thread; without this it would keep the window waiting for whole frames.
    sys.setswitchinterval(0.0003)
    return app


def _tame() -> None:
    """Keep Ursina from running files, and searching folders, that happen to lie beside the program."""
    ursina.application.asset_folder = ASSETS
    ursina.application.print_info = False
    ursina.application.load_settings = lambda: None
    ursina.window.make_editor_gui = lambda: None
    ursina.Entity.default_shader = None


def open_audio() -> Any:
    """The audio manager; without a sound device it is one that plays nothing."""
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    with log.hushed():
        return AudioManager.create_AudioManager()


def request(app: Any, **properties: Any) -> None:
    app.win.request_properties(WindowProperties(**properties))


def draws_in_software(app: Any) -> bool:
    renderer = app.win.get_gsg().get_driver_renderer().lower()
    return any(name in renderer for name in _SOFTWARE_RENDERERS)
