"""Stand-ins for what Ursina and Panda3D load at the start, and the game never uses."""

import sys
from types import ModuleType

import panda3d.core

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
        return self

    def __call__(self, *arguments: object, **options: object) -> "_Nothing":
        return self


def leave_out() -> None:
    """Call it before Ursina is imported."""
    # Ursina and Panda3D's ShowBase would open the sound device before the window.
    panda3d.core.AudioManager = _Nothing()
    for name in _MODULES:
        module = sys.modules.setdefault(name, ModuleType(name))
        if module.__spec__ is None:
            vars(module)["__getattr__"] = lambda name: getattr(object, name) if name.startswith("__") else _Nothing()
