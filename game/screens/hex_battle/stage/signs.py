"""What comes and goes on a battlefield besides its units: patches, announced blows, the mission and reinforcements."""

from collections.abc import Mapping

from components.core import SIDES, Cell
from components.hex_battle.content import TileLook
from components.hex_battle.missions import Mission
from components.hex_battle.state import Arrival
from components.hex_battle.terrain import Patch
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.layout import Widget
from game.scene.board import Board
from game.scene.flats import ground_canvas
from game.scene.marks import Mark
from game.scene.mesh import Mesh
from game.scene.props import Prop
from game.scene.stage import Stage
from game.screens.hex_battle import emblems
from game.screens.hex_battle.plates import DARK, Tag
from game.screens.hex_battle.scenery.site import Site
from game.screens.hex_battle.scenery.stamps import model
from game.screens.hex_battle.stage import sign_marks, tokens
from game.screens.hex_battle.stage.board import HexBoard, board_on
from game.screens.hex_battle.stage.pieces import figure_of
from game.screens.hex_battle.unit_badge import AT_ITS_FEET, goals_in_play
from systems.hex_battle.field import Field
from systems.hex_battle.missions import holder

_ORDER = 21
"""Over the highlights of a move, and under the threats."""
_ARC_ORDER = 60
_DYING_DOWN = 0.55
_NOBODYS = theme.rgb("#8c8570")


def show_signs(stage: Stage, view: HexView) -> None:
    board = board_on(stage, view.terrain)
    show_patches(stage, view)
    _show_goals(stage, board, view)
    _show_blows(stage, board, view)
    _show_arrivals(stage, board, view)


def heralded(view: HexView) -> tuple[Arrival, ...]:
    """The reinforcements that have been announced. On a field that waits for its battle, all of them."""
    return tuple(it for it in view.arrivals if (it.round <= view.round + 1 or not view.to_act) and not view.result)


def show_patches(stage: Stage, view: HexView, sizes: Mapping[Cell, float] | None = None) -> None:
    """`sizes` are the shares to which some of them have grown."""
    board = board_on(stage, view.terrain)
    stage.show_props("patches", {it.at: _patch(it, board, (sizes or {}).get(it.at, 1)) for it in view.patches})


def _patch(patch: Patch, board: HexBoard, size: float) -> Prop:
    """In its last round it is lower. It lies a little over the ground's own fire or poison, whose place it takes."""
    (x, y, z), size = board.place(patch.at), max(size, 0.01)
    scale = size, size * (1 if patch.rounds else _DYING_DOWN), size
    return Prop(_patch_mesh(patch.tile.look, board.site), (x, y + 0.005, z), scale)


def _patch_mesh(look: TileLook, site: Site) -> Mesh:
    """A player's own kind of patch may have any look, but one can stand only in these."""
    build = site.land.builder(look if look in ("fire", "poison", "cover") else "rough")
    assert build
    return model(build, 0, site.turn)


def _show_goals(stage: Stage, board: Board, view: HexView) -> None:
    marks: dict[Cell, Mark] = {}
    banners: dict[Cell, Prop] = {}
    for goal in reversed(goals_in_play(view)):
        if goal.mission.goal == "break_out":
            marks |= _ways_out(board, goal.mission)
        elif goal.mission.goal == "hold":
            side, size = holder(Field.of(view), goal.mission), 0.65 if goal.optional else 1
            colours = theme.side_colours(side) if side else None
            mesh = tokens.banner(side, theme.blend(colours.body, colours.mark, 0.5) if colours else _NOBODYS)
            for cell, sides in sign_marks.outer_sides(goal.mission.cells).items():
                marks[cell] = sign_marks.to_hold(sides, colours.ring if colours else None, goal.optional)
                corners = board.outline(cell, 0.05)
                far = max(range(6), key=lambda it: corners[it][1] + corners[it][0] / 100)
                if sides[far - 1] and sides[far]:  # at the far corner it stands between the units behind
                    x, z = corners[far]
                    banners[cell] = Prop(mesh, (x, board.place(cell)[1], z), (size, size, size))
    stage.mark_cells("goals", marks, _ORDER)
    stage.show_props("banners", banners)


def _ways_out(board: Board, mission: Mission) -> dict[Cell, Mark]:
    """Each points to the nearest edge of the field; in a corner, to the one along which more of them lie."""
    (right, far), cells = board.field_outline[2], mission.cells
    centres = {cell: board.centres[cell] for cell in cells}
    gaps = {cell: {0: right - x, 90: far - z, 180: right + x, 270: far + z} for cell, (x, z) in centres.items()}
    colour = theme.side_colours(mission.side).cap

    def way(cell: Cell) -> int:
        near = [it for it, gap in gaps[cell].items() if gap < min(gaps[cell].values()) + 0.6]
        return min(near, key=lambda it: sum(other[it] for other in gaps.values()))

    outer = sign_marks.outer_sides(cells)
    return {cell: sign_marks.way_out(sides, way(cell), colour) for cell, sides in outer.items()}


def _show_blows(stage: Stage, board: Board, view: HexView) -> None:
    """An arc leads from each owner to its blow. The blow of an owner in hiding is an enemy's."""
    owners, arcs = {unit.name: unit for unit in view.units}, ground_canvas()
    for side in SIDES:
        colour, marks = theme.side_colours(side).ring, {}
        for blow in () if view.result else view.blows:
            owner = owners.get(blow.unit)
            if side == owner.side if owner else side != view.side:
                for cell, sides in sign_marks.outer_sides(blow.area).items():
                    marks[cell] = sign_marks.threatened(sides, side, colour)
                if owner and owner.at != blow.to:
                    arcs.numbers += sign_marks.arc(board.place(owner.at), board.place(blow.to), colour)
        stage.mark_cells(f"blows:{side}", marks, _ORDER)
    stage.draw("blow_arcs", arcs, _ARC_ORDER, height=0)


def _show_arrivals(stage: Stage, board: Board, view: HexView) -> None:
    """The ghost of each stands on its hex, unless somebody is there."""
    coming = {it.unit.at: it for it in sorted(heralded(view), key=lambda it: -it.round)}
    marks = {cell: sign_marks.arrival(theme.side_colours(it.unit.side).ring) for cell, it in coming.items()}
    free = {cell: (coming[cell], board.place(cell)) for cell in coming.keys() - {unit.at for unit in view.units}}
    stage.mark_cells("arrivals", marks, _ORDER)
    stage.show_props("ghosts", {cell: Prop(figure_of(it.unit), at, opacity=0.4) for cell, (it, at) in free.items()})
    captions = {cell: (_caption(it, view), (x, y, z + AT_ITS_FEET[2])) for cell, (it, (x, y, z)) in free.items()}
    stage.show_badges("arrivals", captions)


def _caption(arrival: Arrival, view: HexView) -> Widget:
    """In a battle, the line on top says when it comes."""
    colour = theme.side_colours(arrival.unit.side).text
    return Tag("" if view.to_act else str(arrival.round), colour, DARK, ((emblems.hourglass, colour),))
