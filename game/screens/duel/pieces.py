"""How the duel's units and ghosts stand on the board."""

from components.core import Cell, Side
from components.duel.pieces import Ghost, Kind, Stance
from game.hud import icons, theme
from game.hud.layout import CENTRE, Row
from game.hud.widgets import Label, picture
from game.locale import _
from game.scene.pieces import Look
from game.screens.duel.figures import figure
from game.screens.duel.narration import letter

STANCE_ICONS = {"advance": icons.up, "brace": icons.shield, "strike": icons.blade}
_AT_ITS_FEET, _CLEAR_OF_A_CHIP = (-0.12, 0.04, -0.34), (-0.2, 0.04, -0.34)


def unit_look(kind: Kind, side: Side, at: Cell, selected: bool = False, stance: Stance | None = None) -> Look:
    colours = theme.side_colours(side)
    signs = [
        Label(letter(kind), 19, colours.cap, face="bold", wrap=False),
        picture(STANCE_ICONS[stance], theme.WARNING if stance == "strike" else theme.CREAM, 16) if stance else None,
    ]
    badge = Row(signs, gap=2, pad=(4, 0), align=CENTRE, fill=theme.faded(theme.INK, 0.85))
    return Look(at, figure(kind, side, colours), side, selected, badge=badge, badge_at=_AT_ITS_FEET)


def ghost_look(ghost: Ghost) -> Look:
    text = _("{letter}·t{turn}") if ghost.turn else _("{letter}·start")
    stamp = text.format(letter=letter(ghost.kind), turn=ghost.turn)
    badge = Row([Label(stamp, 19, theme.WHITE, face="bold", wrap=False)], pad=(4, 0), fill=theme.INK)
    mesh = figure(ghost.kind, ghost.side, theme.side_colours(ghost.side))
    return Look(ghost.at, mesh, None, opacity=0.5, spent=True, badge=badge, badge_at=_CLEAR_OF_A_CHIP)
