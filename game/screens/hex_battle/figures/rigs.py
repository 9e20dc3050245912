"""Puts a unit's figure together."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from panda3d.core import Mat4

from components.core import Side
from components.figure import Joint
from components.hex_battle.content import Kind
from components.hex_battle.state import Profile
from game.content.figure_parts import (
    MAIN,
    SIDE,
    SKIN,
    Build,
    Material,
    Shape,
    is_colour,
    stock_paints,
    stock_parts,
    usual_figures,
)
from game.content.hex_battle import stock_catalogue
from game.hud import theme
from game.scene.mesh import Mesh, Paint
from game.scene.rig import Rig
from game.screens.hex_battle.figures.plinths import side_paint
from game.screens.hex_battle.figures.skeleton import Skeleton
from game.screens.hex_battle.figures.solids import Face, copies_of, faces_of

_SHORTEST_FRINGE = 0.4


def parts_of(unit: Profile | Kind) -> tuple[str, ...]:
    if unit.figure:
        return unit.figure
    # A save may be older than its units' figures.
    stock = stock_catalogue().units.get(unit.id if isinstance(unit, Kind) else unit.kind)
    return stock.figure if stock else (*usual_figures()[unit.role or "none"], *usual_figures()[unit.style])


def rig_of(unit: Profile | Kind, side: Side) -> Rig:
    return figure_rig(parts_of(unit), side)


def figure_rig(figure: Sequence[str], side: Side) -> Rig:
    return _assembled(figure, side_paint(theme.side_colours(side)))


@lru_cache(maxsize=256)
def _assembled(figure: Sequence[str], accent: Paint) -> Rig:
    """A part or a paint that is unknown, as in a later version's save, is passed over."""
    named = (entry.partition(":") for entry in figure)
    worn = [(stock_parts()[name], paint) for name, _, paint in named if name in stock_parts()]
    body, skin = next(((part, paint) for part, paint in worn if part.build), (stock_parts()["plain"], ""))
    skeleton = Skeleton(body.build or Build())
    own = {SIDE: accent, SKIN: _paint(skin, body.paint, {SIDE: accent})}
    shapes: defaultdict[Joint, list[tuple[Shape, Mat4, Paint]]] = defaultdict(list, {"trunk": []})
    for part, chosen in worn:
        paints = own | {MAIN: _paint(chosen, part.paint, own)}
        for joint, frame in skeleton.sockets[part.on]:
            for shape in part.shapes:
                shapes[shape.joint or joint].append((shape, frame, _paint("", shape.paint, paints)))
    return Rig(
        lambda joint: _carved(shapes[joint]),
        {joint: skeleton.pivots[joint] for joint in shapes},
        skeleton.head,
        skeleton.hand,
        next((part.gait for part, _ in worn if part.gait), "walk"),
        next((part.strike for part, _ in worn if part.strike), "claw"),
    )


def _paint(chosen: str, usual: str, own: dict[str, Paint]) -> Paint:
    """A colour of one's own keeps the usual paint's sheen."""
    if is_colour(chosen):
        return _paint("", usual, own)._replace(colour=theme.rgb(chosen))
    name = chosen if chosen in own or chosen in stock_paints() else usual
    return own[name] if name in own else _mixed(stock_paints()[name])


@lru_cache(maxsize=128)
def _mixed(material: Material) -> Paint:
    return Paint(theme.rgb(material.colour), material.metal, material.wear, material.glow, material.stir)


def _carved(shapes: Sequence[tuple[Shape, Mat4, Paint]]) -> Mesh:
    mesh = Mesh(_SHORTEST_FRINGE)
    for shape, frame, paint in shapes:
        for copy in copies_of(shape):
            matrix = copy * frame
            order = 1 if matrix.get_upper_3().determinant() > 0 else -1
            with mesh.transformed(matrix):
                mesh.add(_wound, (shape, order), paint)
    return mesh


def _wound(shape: Shape, order: int) -> list[Face]:
    return [face[::order] for face in faces_of(shape)]
