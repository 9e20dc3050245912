"""Threats on the board: a number on each hex and friend, and a line from each enemy that has a share in one."""

import math

from components.core import Cell
from components.hex_battle.threats import Danger, Peril, Share
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, Row, Widget
from game.hud.theme import Colour, blend, faded
from game.hud.widgets import Label, picture
from game.scene import marks
from game.scene.board import Board
from game.scene.flats import ground_canvas
from game.screens.hex_battle import emblems
from game.screens.hex_battle.threats.threat_survey import ThreatSurvey
from game.screens.hex_battle.wording import words

_SIZE, _SMALL = 21, 18
_CLEAR_OF_A_PIECE = 0.42


def tags(survey: ThreatSurvey) -> dict[Cell, Widget]:
    """Only what is known to be safe has none."""
    places, chosen = {unit.name: unit.at for unit in survey.view.units}, survey.chosen
    perils = {**survey.hexes, **{it.at if it else places[name]: it for name, it in survey.friends.items()}}
    found = {cell: _tag(it) for cell, it in perils.items() if it is None or it.danger}
    for cell, shares in _by_origin(chosen).items():
        if cell not in perils:  # a friend's own number matters more than what its blow would do
            found[cell] = blow_tag(sum(it.life for it in shares), sum(it.armor for it in shares))
    return found | ({chosen.at: _tag(chosen, edge=theme.WHITE)} if chosen.danger else {})


def lines(peril: Peril, board: Board) -> Canvas:
    canvas, end = ground_canvas(), board.centres[peril.at]
    for start in (board.centres[cell] for cell in _by_origin(peril) if cell != peril.at):
        points = [start, marks.toward(end, start, _CLEAR_OF_A_PIECE / math.dist(start, end))]
        canvas.arrow(points, 0.1, faded(theme.INK, 0.75))
        canvas.arrow(points, 0.065, _pale_red())
    return canvas


def _tag(peril: Peril | None, edge: Colour | None = None) -> Widget:
    """The life at stake; if there is none, the armor."""
    if peril is None:
        return _plate([_number("…", theme.MUTED)], faded(theme.INK, 0.7))
    if peril.lethal:
        blood = faded(blend(theme.side_colours("red").mark, theme.INK, 0.5), 0.92)
        return _plate([picture(emblems.skull, theme.WHITE, 16), _number(str(peril.life), theme.WHITE, 17)], blood, edge)
    parts: list[Widget | None] = [_number(str(peril.life), colour_of(peril.danger))]
    if peril.armor and not peril.life:
        parts = [picture(emblems.breastplate, theme.SILVER, 14), _number(str(peril.armor), theme.SILVER, _SMALL)]
    return _plate(parts, faded(theme.INK, 0.7), edge)


def colour_of(danger: Danger | None) -> Colour:
    return {None: theme.GOOD, "light": theme.CREAM, "heavy": theme.WARNING}.get(danger, theme.side_colours("red").text)


def _by_origin(peril: Peril) -> dict[Cell, list[Share]]:
    found: dict[Cell, list[Share]] = {}
    for share in peril.shares:
        if share.origin:
            found.setdefault(share.origin, []).append(share)
    return found


def blow_tag(life: int, armor: int, fatal: bool = False) -> Widget:
    """What one enemy deals. It is dark on light, so that it is not taken for all that a unit stands to lose."""
    sign = emblems.skull if fatal else emblems.breastplate if armor and not life else emblems.blade
    icon = picture(sign, theme.INK, 14)
    amount = _number(words.signed(-(life or armor)), theme.INK) if life or armor else None
    return _plate([icon, amount], _pale_red())


def _pale_red() -> Colour:
    return blend(theme.side_colours("red").text, theme.WHITE, 0.4)


def _number(text: str, colour: Colour, size: float = _SIZE) -> Widget:
    return Label(text, size, colour, face="bold", wrap=False)


def _plate(parts: list[Widget | None], fill: Colour, edge: Colour | None = None) -> Widget:
    return Row([*parts, Row(width=3)], gap=0, pad=(2, 0), align=CENTRE, fill=fill, edge=edge, height=26)
