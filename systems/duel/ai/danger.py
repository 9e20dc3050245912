"""Who could kill a unit where it stands."""

from collections.abc import Iterable, Mapping

from components.core import Cell
from components.duel.pieces import Unit
from components.duel.rules import DuelRules
from systems.duel.ai.routes import FIGHTERS, PREY
from systems.duel.board import NEIGHBOURS


def foes_beside(unit: Unit, board: Mapping[Cell, Unit]) -> list[Unit]:
    """The fighters of the other side that could strike its cell."""
    return _foes_on(NEIGHBOURS[unit.at], unit, board)


def exposure(rules: DuelRules, start: Cell, end: Cell) -> tuple[Cell, ...]:
    """The cells from which a strike could catch a unit that advances one step."""
    return NEIGHBOURS[end] if rules.retreat else NEIGHBOURS[end] + NEIGHBOURS[start]


def can_be_caught(rules: DuelRules, unit: Unit, to: Cell, board: Mapping[Cell, Unit]) -> bool:
    return bool(_foes_on(exposure(rules, unit.at, to), unit, board))


def gang_on(rules: DuelRules, unit: Unit, board: Mapping[Cell, Unit]) -> list[Unit]:
    """The fighters that could overwhelm it together, unless one of them could kill it alone."""
    foes = foes_beside(unit, board) if rules.overwhelm else []
    return foes if len(foes) > 1 and all(unit.kind not in PREY[foe.kind] for foe in foes) else []


def killers_of(rules: DuelRules, unit: Unit, board: Mapping[Cell, Unit]) -> list[Unit]:
    """Those whose strikes it would not survive by bracing."""
    return gang_on(rules, unit, board) or [foe for foe in foes_beside(unit, board) if unit.kind in PREY[foe.kind]]


def _foes_on(cells: Iterable[Cell], unit: Unit, board: Mapping[Cell, Unit]) -> list[Unit]:
    standing = (board[cell] for cell in cells if cell in board)
    return [other for other in standing if other.side != unit.side and other.kind in FIGHTERS]
