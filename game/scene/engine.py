"""Starts Ursina. All that differs between its versions 7 and 8, and between drivers, is here.

Import this before anything else that imports Ursina: some settings count only if they come first.
"""

import contextlib
import ctypes
import io
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import panda3d.core
from panda3d.core import AudioManager, Filename, MultiplexStream, Notify, WindowProperties, load_prc_file_data

from game.assets import ASSETS

TITLE = "Hexfall Tactics"
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "gdi generic", "basic render")
_NO_OPENGL = "the display does not answer, or has no usable OpenGL driver"
_SW_MAXIMIZE = 3
_SETTINGS = f"""
audio-library-name p3openal_audio
model-cache-dir
textures-power-2 none
text-encoding utf8
auto-flip true
icon-filename {Filename.from_os_specific(str(ASSETS / "icon.ico"))}
"""
# Panda3D prints a page of its own about a missing display or sound device; we say it in one line.
_NOWHERE = MultiplexStream()

load_prc_file_data("hexfall", _SETTINGS)
Notify.ptr().set_ostream_ptr(_NOWHERE, False)


class _NoAudio:
    """Takes any call. Ursina and Panda3D's ShowBase get it, or they would open the sound device before the window."""

    def __getattr__(self, name: str) -> "_NoAudio":
        return self

    def __call__(self, *arguments: object) -> "_NoAudio":
        return self


panda3d.core.AudioManager = _NoAudio()

# As it is imported, Ursina searches every folder below the program's for models. Ours are not there.
_program, sys.argv[:1] = sys.argv[:1], [str(ASSETS / "hexfall")]
with contextlib.redirect_stdout(io.StringIO()):
    import ursina
sys.argv[:1] = _program


class NoWindow(Exception):
    pass


def start(size: tuple[int, int] | None) -> Any:
    """Open the window and return the Ursina application."""
    with _hushed():
        _tame()
        try:
            # Ursina 7 insists on fullscreen outside its development mode.
            app = ursina.Ursina(
                title=TITLE, icon="", size=size, borderless=False, fullscreen=False, development_mode=True
            )
        except Exception as error:
            raise NoWindow(_NO_OPENGL) from error
    if "GL" not in app.pipe.get_interface_name():
        raise NoWindow(_NO_OPENGL)
    ursina.application.development_mode = False
    ursina.application.hot_reloader.enabled = False
    ursina.camera.overlay.enabled = False
    ursina.mouse.enabled = False
    ursina.scene.clear_fog()
    app.ignore("aspectRatioChanged")
    app.win.set_clear_color((0, 0, 0, 1))
    request(app, title=TITLE)
    if size is None:
        _maximise(app)
    # An AI thinks on a thread; without this it would keep the window waiting for whole frames.
    sys.setswitchinterval(0.0003)
    return app


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """Silence standard output, where Ursina prints, and standard error, where the graphics libraries do."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(contextlib.redirect_stdout(io.StringIO()))
        with contextlib.suppress(OSError):  # a program without a console has no such stream
            kept = os.dup(2)
            stack.callback(os.close, kept)
            stack.callback(os.dup2, kept, 2)
            os.dup2(stack.enter_context(Path(os.devnull).open("wb")).fileno(), 2)
        yield


def _tame() -> None:
    """Keep Ursina from running files, and searching folders, that happen to lie beside the program."""
    ursina.application.asset_folder = ASSETS
    ursina.application.print_info = False
    ursina.application.load_settings = lambda: None
    ursina.window.make_editor_gui = lambda: None
    ursina.Entity.default_shader = None


def _maximise(app: Any) -> None:
    """Maximise the window on Windows, through its API, since Panda3D 1.10 cannot. Elsewhere it stays as it is."""
    if sys.platform == "win32":
        handle = ctypes.c_void_p(app.win.get_window_handle().get_int_handle())

        def maximise(task: Any) -> None:
            ctypes.windll.user32.ShowWindow(handle, _SW_MAXIMIZE)

        # Once the window has settled where Ursina put it, which would undo this.
        app.taskMgr.do_method_later(0.2, maximise, "maximise")


def open_audio() -> Any:
    """The audio manager; without a sound device it is one that plays nothing."""
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    with _hushed():
        return AudioManager.create_AudioManager()


def request(app: Any, **properties: Any) -> None:
    app.win.request_properties(WindowProperties(**properties))


def set_fullscreen(app: Any, wanted: bool) -> None:
    """Go fullscreen at the desktop's resolution, or back to the size that the window had."""
    if wanted:
        app.windowed_size = tuple(app.win.get_size())
        request(app, fullscreen=True, size=(app.pipe.get_display_width(), app.pipe.get_display_height()))
    else:
        request(app, fullscreen=False, size=app.windowed_size)


def draws_in_software(app: Any) -> bool:
    renderer = app.win.get_gsg().get_driver_renderer().lower()
    return any(name in renderer for name in _SOFTWARE_RENDERERS)
