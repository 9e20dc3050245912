"""Stand-ins for what Ursina and Panda3D load at the start, and the game never uses."""

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

import panda3d.core

_AUDIO_MANAGER = panda3d.core.AudioManager
_MODULES = (
    "panda3d.bullet",  # the bundles leave it out
    "gltf",
    *(f"direct.showbase.{name}" for name in ("Transitions", "OnScreenDebug", "BufferViewer")),
    *(f"ursina.{name}" for name in ("boxcast", "raycast", "terraincast", "audio", "gamepad")),
    *(f"ursina.models.procedural.{name}" for name in ("pipe", "cone", "cylinder", "capsule", "grid", "terrain")),
    *(f"ursina.prefabs.{name}" for name in ("animation", "animator", "frame_animation_3d", "sprite_sheet_animation")),
    *(f"ursina.prefabs.{name}" for name in ("button_group", "button_list", "checkbox", "draggable", "slider")),
    *(f"ursina.prefabs.{name}" for name in ("input_field", "text_field", "tooltip", "window_panel")),
    *(f"ursina.prefabs.{name}" for name in ("editor_camera", "hot_reloader", "sky")),
)


class _Nothing:
    """Takes any call."""

    def __getattr__(self, name: str) -> "_Nothing":
        return _nothing(name)

    def __call__(self, *arguments: object, **options: object) -> "_Nothing":
        return self


def _nothing(name: str) -> _Nothing:
    if name.startswith("__"):
        raise AttributeError(name)
    return _Nothing()


def leave_out() -> None:
    """Call it before Ursina is imported."""
    # Ursina and Panda3D's ShowBase would open the sound device before the window.
    panda3d.core.AudioManager = _Nothing()
    for name in _MODULES:
        if name not in sys.modules:
            module = sys.modules[name] = ModuleType(name)
            vars(module).update(__getattr__=_nothing, __spec__=ModuleSpec(name, None))


def put_back() -> None:
    """Call it once the window is open."""
    panda3d.core.AudioManager = _AUDIO_MANAGER
