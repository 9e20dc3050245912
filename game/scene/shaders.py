"""Loads the shaders. They are GLSL 1.20, which every desktop driver takes, a Mac's too."""

from functools import cache

from panda3d.core import Shader

from game.assets import ASSETS

_OVER_A_PICTURE = "blur", "finish"
"""They share `screen.vert`."""


@cache
def shader(name: str, full: bool = False, part: str = "") -> Shader:
    """The stages `name.vert` and `name.frag`, after the shared light model. `FULL` and the part are defined."""
    header = (
        "#version 120\n"
        + "".join(f"#define {it}\n" for it in ("FULL" * full, part.upper()) if it)
        + _source("light.glsl")
    )
    corners = "screen" if name in _OVER_A_PICTURE else name
    return Shader.make(Shader.SL_GLSL, header + _source(f"{corners}.vert"), header + _source(f"{name}.frag"))


@cache
def _source(file: str) -> str:
    return (ASSETS / "shaders" / file).read_text(encoding="utf-8")
