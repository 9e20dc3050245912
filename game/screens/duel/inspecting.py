"""What a long press or a right click tells in the duel. Of a cell, that is only what is in the view."""

from collections.abc import Iterator, Sequence

from components.core import Cell
from components.duel.messages import DuelView
from components.duel.pieces import Ghost, Node, Unit
from components.duel.rules import DuelRules
from game.hud import theme
from game.locale import _, ngettext
from game.screens.base.common import side_name
from game.screens.duel import narration
from game.screens.duel.help_texts import traits
from game.screens.duel.panels import MEANINGS
from game.shell.tip import Facts, fact
from systems.duel.board import RECRUITS


def about_cell(view: DuelView, ghosts: Sequence[Ghost], cell: Cell) -> Facts:
    """`ghosts` are those that are drawn."""
    ground = list(_ground(view, cell))
    pieces: list[Unit | Ghost] = [*view.units, *ghosts]
    for it in pieces:
        if it.at == cell:
            title, seen = f"{narration.with_side(it.side, it.kind)} · {cell}", isinstance(it, Ghost) and _last_seen(it)
            colour = theme.side_colours(it.side).text
            return fact(title, seen or "", traits(view.rules, it.kind), *ground, colour=colour)
    return fact(cell, *ground or [_("Open ground, in your side's sight.") if view.side != "all" else _("Open ground")])


def about_control(rules: DuelRules, id: str) -> Facts:
    for kind in RECRUITS:
        if id == f"recruit:{kind}":
            cost = _("Costs {count} supply.").format(count=rules.recruit_cost)
            return fact(narration.name(kind), traits(rules, kind), cost)
    for stance, meaning in MEANINGS.items():
        if id == f"stance:{stance}":
            return fact(_(narration.STANCES[stance]), _(meaning))
    return ()


def _last_seen(ghost: Ghost) -> str:
    if not ghost.turn:
        return _("A ghost: it started here, and may be elsewhere by now.")
    return _("A ghost: it was last seen here in turn {turn}, and may be elsewhere by now.").format(turn=ghost.turn)


def _ground(view: DuelView, cell: Cell) -> Iterator[str]:
    yield from (_node(node) for node in view.nodes if node.at == cell)
    if cell in view.ridges:
        yield _("A ridge: it blocks sight, never movement.")
    if cell not in view.visible:
        yield _("In the fog: anything may stand here.")


def _node(node: Node) -> str:
    if node.owner is None:
        return _("A free node: brace on it to claim it.")
    owner, left = _("A node. Its owner: {side}.").format(side=side_name(node.owner)), node.left
    if not left:
        return f"{owner} {_('Without a brace it rots in the coming turn.')}"
    lasts = ngettext(
        "Without a brace it keeps {count} more turn.", "Without a brace it keeps {count} more turns.", left
    )
    return f"{owner} {lasts.format(count=left)}"
