"""The card of an enemy or a ghost that has been tapped."""

from collections.abc import Iterator, Sequence

from components.duel.choice import EnemyReach
from components.duel.messages import DuelView
from components.duel.pieces import Ghost, Unit
from game.hud import theme
from game.hud.layout import Widget
from game.hud.theme import Colour
from game.hud.widgets import Label, panel
from game.locale import _
from game.screens.duel import narration
from game.screens.duel.panels import unit_head
from systems.duel.board import BREAKS


def enemy_card(view: DuelView, reach: EnemyReach) -> Widget:
    enemy = reach.enemy
    lines = [
        Label(text, theme.SMALL - 1, colour, id=f"enemy:{index}")
        for index, (text, colour) in enumerate(_lines(view, reach))
    ]
    head = unit_head(view.rules, enemy, theme.side_colours(enemy.side).text)
    head.grow = 0
    return panel([head, *lines], id="enemy", edge=theme.side_colours(enemy.side).mark, gap=3)


def _lines(view: DuelView, reach: EnemyReach) -> Iterator[tuple[str, Colour]]:
    enemy, rules = reach.enemy, view.rules
    if isinstance(enemy, Ghost):
        gone = enemy.at in view.visible
        yield _("A ghost: it has left this cell.") if gone else _("A ghost: it may be elsewhere by now."), theme.SILVER
    legend = _("It could advance to a ring, or strike a red cell beside it.")
    yield legend if reach.strikes else _("It could advance to a ring."), theme.TEXT
    if reach.prey:
        yield _("Kills, even through a brace: {units}.").format(units=_listed(reach.prey)), theme.WARNING
    if enemy.kind == "scout":
        return  # its traits say that anyone kills it
    if reach.hunters:
        yield _("Yours that break it: {units}.").format(units=_listed(reach.hunters)), theme.GOOD
    elif rules.overwhelm and enemy.kind in BREAKS:
        yield _("Two fighters that strike it together break its brace."), theme.GOOD


def _listed(units: Sequence[Unit]) -> str:
    """Each kind is named once, with its cells."""
    kinds = dict.fromkeys(unit.kind for unit in units)
    return "; ".join(f"{narration.name(kind)} {', '.join(it.at for it in units if it.kind == kind)}" for kind in kinds)
