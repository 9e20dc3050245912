"""How the duel's units and ghosts stand on the board."""

from components.core import Cell, Side
from components.duel.pieces import Ghost, Kind, Stance
from game.hud import icons, theme
from game.locale import _
from game.scene.pieces import Look
from game.screens.duel.counters import Counter
from game.screens.duel.figures import figure
from game.screens.duel.narration import letter

STANCE_ICONS = {"advance": icons.up, "brace": icons.shield, "strike": icons.blade}
_AT_ITS_FEET, _CLEAR_OF_A_CHIP = (-0.12, 0.04, -0.34), (-0.2, 0.04, -0.34)


def unit_look(kind: Kind, side: Side, at: Cell, selected: bool = False, stance: Stance | None = None) -> Look:
    colours = theme.side_colours(side)
    sign = (STANCE_ICONS[stance], theme.WARNING if stance == "strike" else theme.CREAM) if stance else None
    badge = Counter(letter(kind), colours.cap, theme.faded(theme.INK, 0.88), sign=sign)
    return Look(at, figure(kind, side, colours), side, selected, badge=badge, badge_at=_AT_ITS_FEET)


def ghost_look(ghost: Ghost) -> Look:
    text = _("{letter}·t{turn}") if ghost.turn else _("{letter}·start")
    stamp = text.format(letter=letter(ghost.kind), turn=ghost.turn)
    mesh = figure(ghost.kind, ghost.side, theme.side_colours(ghost.side))
    return Look(ghost.at, mesh, None, opacity=0.5, spent=True, badge=Counter(stamp), badge_at=_CLEAR_OF_A_CHIP)
