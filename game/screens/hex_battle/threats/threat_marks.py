"""Where the figures stand on the board, and the line from each enemy that has a share in a threat."""

import math
from collections.abc import Collection

from components.core import Cell
from components.hex_battle.events import Hit
from components.hex_battle.threats import Peril, Share
from components.hex_battle.view import Forecast, HexView
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.layout import Widget
from game.hud.rect import Point
from game.hud.theme import faded
from game.scene import marks
from game.scene.board import Board
from game.scene.flats import ground_canvas
from game.scene.mesh import Place
from game.screens.hex_battle.plates import Tag
from game.screens.hex_battle.threats import tags
from game.screens.hex_battle.threats.threat_survey import ThreatSurvey

Placed = dict[str, tuple[Widget, Place]]

_CLEAR_OF_A_PIECE = 0.42
_UNIT_DEPTHS = -0.5, 0, 0.42
"""How far before the middle of its hex a unit's head, body and life bar seem to be."""
_DEPTH_OF_A_RISE = 0.75
"""What lies higher looks as if it lay this much further back."""
_ROOM = 0.62, 0.36
"""How far apart two plates must be, across or else in depth."""


def outcome_tags(view: HexView, outcome: Forecast) -> dict[Cell, Tag]:
    """Each is on its unit as that stands now, beside the life bar that shows the same."""
    places = {unit.name: unit.at for unit in view.units}
    few = len(outcome.fates) + len(outcome.later) <= 2
    found = [(it, tags.fate_tag(it, few, later=True)) for it in outcome.later]
    found += [(it, tags.fate_tag(it, few)) for it in outcome.fates]
    hits = [it for it in outcome.events if isinstance(it, Hit) and it.shield_lost and it.target in places]
    shielded = {places[it.target]: tags.shield_tag(it.shield_lost, few) for it in hits}
    return shielded | {places[fate.unit]: tag for fate, tag in found if tag and fate.unit in places}


def survey_tags(survey: ThreatSurvey) -> dict[Cell, Tag]:
    """Only what is known to be safe has none."""
    places, chosen = {unit.name: unit.at for unit in survey.view.units}, survey.chosen
    perils = {**survey.hexes, **{places[name]: it for name, it in survey.friends.items() if name in places}}
    found = {cell: tags.peril_tag(it) for cell, it in perils.items()} | {chosen.at: tags.peril_tag(chosen, True)}
    return {cell: tag for cell, tag in found.items() if tag}


def placed_shares(peril: Peril, view: HexView, board: Board, tagged: Collection[Cell]) -> Placed:
    """Each sits on the first free spot of its line. If there is none, it would pass for a unit's: the panel has it."""
    feet = [board.place(unit.at) for unit in view.units]
    plates = [board.place(cell) for cell in tagged] + [(x, y, z - it) for x, y, z in feet for it in _UNIT_DEPTHS]
    taken = [(x, z - (line_height(board) - y) * _DEPTH_OF_A_RISE) for x, y, z in plates]
    found: Placed = {}
    for cell, shares in _by_origin(peril).items():
        tag = tags.share_tag(sum(it.life for it in shares), sum(it.armor for it in shares))
        if tag and (spot := _free_spot(board.centres[cell], board.centres[peril.at], taken)):
            taken.append(spot)
            found[f"from {cell}"] = tag, (spot[0], line_height(board), spot[1])
    return found


def lines(peril: Peril, board: Board) -> Canvas:
    canvas, end = ground_canvas(), board.centres[peril.at]
    for start in (board.centres[cell] for cell in _by_origin(peril) if cell != peril.at):
        points = [start, marks.toward(end, start, _CLEAR_OF_A_PIECE / math.dist(start, end))]
        canvas.arrow(points, 0.1, faded(theme.INK, 0.75))
        canvas.arrow(points, 0.065, tags.line_colour())
    return canvas


def line_height(board: Board) -> float:
    return max(board.heights.values(), default=0)


def _free_spot(start: Point, end: Point, taken: Collection[Point]) -> Point | None:
    steps = round(math.dist(start, end) * 20)
    (left, right), (near, far) = ((min(it) - room, max(it) + room) for *it, room in zip(start, end, _ROOM, strict=True))
    taken = [(x, z) for x, z in taken if left <= x <= right and near <= z <= far]
    spots = (marks.toward(start, end, step / steps) for step in range(1, steps))
    return next(
        ((x, z) for x, z in spots if all(abs(x - a) > _ROOM[0] or abs(z - b) > _ROOM[1] for a, b in taken)), None
    )


def _by_origin(peril: Peril) -> dict[Cell, list[Share]]:
    found: dict[Cell, list[Share]] = {}
    for share in peril.shares:
        if share.origin:
            found.setdefault(share.origin, []).append(share)
    return found
