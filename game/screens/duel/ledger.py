"""The duel's standing in figures: nodes, victory clocks and supply, for both sides."""

from components.core import OTHER, SIDES, Side
from components.duel.messages import DuelView
from game.hud import theme
from game.hud.layout import CENTRE, Row, Widget
from game.hud.theme import Colour
from game.hud.widgets import Label, panel
from game.locale import _
from game.screens.base.common import side_name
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
        return Row([Label(title, theme.SMALL, theme.MUTED, wrap=False, grow=1), *cells], gap=2)

    names = [_cell("", side_name(side), theme.side_colours(side).text) for side in sides]
    clocks: dict[Side, object] = {side: f"{view.hold[side]} / {view.hold_to_win}" for side in sides}
    hungry = {side: view.upkeep.get(side, 0) > view.income[side] for side in sides}
    rows: list[Widget | None] = [
        Row(names, gap=2, justify=1),
        row("nodes", _("Nodes"), {**nodes}),
        row("hold", _("Victory clock"), clocks, {side: view.hold[side] > 0 for side in sides}),
        row("income", _("Income"), {**view.income}),
        row("upkeep", _("Upkeep"), {**view.upkeep}, hungry),
        row("supply", _("Supply"), {**view.supply}),
    ]
    return panel(rows, id="ledger", gap=0, width=width)


def _cell(id: str, text: str, colour: Colour) -> Widget:
    return Label(text, theme.SMALL, colour, id=id, face="bold", align=CENTRE, wrap=False, width=54)
