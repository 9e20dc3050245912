"""The duel's standing in figures: nodes, victory clocks and supply, for both sides."""

from components.core import OTHER, SIDES, Side
from components.duel.messages import DuelView
from game.hud import theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.theme import Colour
from game.hud.widgets import Label, panel
from game.locale import _
from game.screens.base.common import side_name
from game.screens.duel.enemy_marks import ALARM
from systems.duel.nodes import owned


def ledger(view: DuelView, width: float | None = None) -> Widget:
    sides: tuple[Side, ...] = SIDES if view.side == "all" else (view.side, OTHER[view.side])
    nodes = owned(view.nodes)

    def row(id: str, title: str, figures: dict[Side, object], alarming: dict[Side, bool] | None = None) -> Widget:
        cells = [
            _cell(
                f"{id}:{side}",
                str(figures.get(side, "?")),
                theme.WARNING if alarming and alarming[side] else theme.CREAM,
            )
            for side in sides
        ]
        return _row(title, cells)

    names = [_cell("", side_name(side), theme.side_colours(side).text) for side in sides]
    hungry = {side: view.upkeep.get(side, 0) > view.income[side] for side in sides}
    rows: list[Widget | None] = [
        Row(names, gap=2, justify=1),
        row("nodes", _("Nodes"), {**nodes}),
        _row(_("Victory clock"), [_clock(view, side) for side in sides]),
    ]
    if not view.win_within:
        rows += [
            row("income", _("Income"), {**view.income}),
            row("upkeep", _("Upkeep"), {**view.upkeep}, hungry),
            row("supply", _("Supply"), {**view.supply}),
        ]
    return panel(rows, id="ledger", gap=0, width=width)


def _row(title: str, cells: list[Widget]) -> Widget:
    return Row([Label(title, theme.SMALL, theme.MUTED, wrap=False, grow=1), *cells], gap=2)


def _clock(view: DuelView, side: Side) -> Widget:
    """One's own runs dark on light and the enemy's light on dark, so that they differ to an eye without hues too."""
    id, text = f"hold:{side}", f"{view.hold[side]} / {view.hold_to_win}"
    if not view.hold[side] or view.side == "all":
        return _cell(id, text, theme.GOLD if view.hold[side] else theme.CREAM)
    ink, fill = (theme.INK, theme.GOOD) if side == view.side else (theme.WHITE, ALARM)
    return Column([_cell(id, text, ink)], fill=fill)


def _cell(id: str, text: str, colour: Colour) -> Widget:
    return Label(text, theme.SMALL, colour, id=id, face="bold", align=CENTRE, wrap=False, width=54)
