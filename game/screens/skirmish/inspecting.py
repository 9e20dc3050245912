"""What a long press or a right click tells of a tile of the Skirmish."""

from components.core import Cell
from components.skirmish.messages import SkirmishView
from game.hud import theme
from game.locale import _
from game.screens.skirmish.narration import subject
from game.shell.tip import Facts, fact
from systems.skirmish.board import unit_at


def about_cell(view: SkirmishView, cell: Cell) -> Facts:
    unit = unit_at(view, cell)
    if unit is None:
        return fact(_("An empty tile"), _("Any piece within two steps can move here."))
    acted = unit.acted and unit.side == view.to_act
    return fact(
        subject(unit),
        _("Hit points: {now} of {most}").format(now=unit.hp, most=unit.max_hp),
        _("This piece has already acted this turn.")
        if acted
        else _("In a turn it moves, or hits an enemy next to it."),
        colour=theme.side_colours(unit.side).text,
    )
