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
from systems.duel.enemies import has_left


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
        yield _last_seen(enemy), theme.SILVER
    yield _legend(view, reach), theme.TEXT
    if reach.prey:
        yield _("Could kill now, even through a brace: {units}.").format(units=_listed(reach.prey)), theme.WARNING
    if reach.distant_prey and not isinstance(enemy, Ghost):  # nobody knows what a ghost can reach
        yield _("Its prey, but out of reach this turn: {units}.").format(units=_listed(reach.distant_prey)), theme.MUTED
    if enemy.kind == "scout":
        return  # its traits say that anyone kills it
    if reach.hunters:
        yield _("Yours that break it: {units}.").format(units=_listed(reach.hunters)), theme.GOOD
    elif rules.overwhelm and enemy.kind in BREAKS:
        yield _("Two fighters that strike it together break its brace."), theme.GOOD


def _last_seen(ghost: Ghost) -> str:
    """It explains the ghost's stamp."""
    if not ghost.turn:
        return _("A ghost: “start” means that it began the game here.")
    return _("A ghost: “t{turn}” means that it was last seen here in turn {turn}.").format(turn=ghost.turn)


def _legend(view: DuelView, reach: EnemyReach) -> str:
    if has_left(view, reach.enemy):
        return _("It has left, and is somewhere in the fog.")
    if isinstance(reach.enemy, Ghost):
        return _("It may be elsewhere by now. The marks show its reach from here.")
    if reach.strikes:
        return _("It could advance to a ring, or strike a red cell beside it.")
    return _("It could advance to a ring.")


def _listed(units: Sequence[Unit]) -> str:
    """Each kind is named once, with its cells."""
    kinds = dict.fromkeys(unit.kind for unit in units)
    return "; ".join(f"{narration.name(kind)} {', '.join(it.at for it in units if it.kind == kind)}" for kind in kinds)
