"""A duel's review in sentences."""

from collections.abc import Sequence

from components.duel.messages import DuelView, Orders
from components.duel.pieces import Kind, Order
from components.review import Reason
from game.locale import N_, _, ngettext
from game.screens.base.commentary import Commentary
from game.screens.duel.narration import as_object, name
from game.screens.duel.review_texts import ENEMY_OBJECTS, SENTENCES
from systems.duel.orders import own_units
from systems.duel.turn import by_cell

_LONGEST_LINE = 90


def why(view: DuelView, reason: Reason) -> str:
    names = {}
    for it in view.units:
        if it.id == reason.unit:
            names["subject"] = _("the {kind} on {at}").format(kind=name(it.kind), at=it.at)
            names["unit"] = _("the {kind} on {at}").format(kind=as_object(it.kind), at=it.at)
        elif it.id == reason.other:
            names["rival"] = _("the enemy {kind} on {at}").format(kind=name(it.kind), at=it.at)
            names["other"] = _(ENEMY_OBJECTS[it.kind]).format(at=it.at)
    turns = ngettext("{count} turn", "{count} turns", reason.count).format(count=reason.count)
    return _(SENTENCES[reason.code]).format(cell=reason.detail, turns=turns, **names)


def tell(view: DuelView, actions: Sequence[Orders]) -> str:
    """Where the units' names would make it too long, they go by their cells alone."""
    kinds = {unit.at: unit.kind for unit in own_units(view)}
    orders = sorted(by_cell(actions[-1].orders).values(), key=lambda order: (order.stance, order.at))
    if not orders:
        return _("all brace")
    rest = [_("the rest brace")] if len(orders) < len(kinds) else []
    line = ", ".join([*(_deed(kinds[order.at], order) for order in orders), *rest])
    return line if len(line) <= _LONGEST_LINE else "; ".join([*_by_stance(orders), *rest])


def gist(view: DuelView, actions: Sequence[Orders], reason: Reason) -> str:
    unit = next((it for it in own_units(view) if it.at == reason.focus), None)
    if unit is None:
        return ""
    order = by_cell(actions[-1].orders).get(unit.at)
    return _deed(unit.kind, order) if order else _("{kind} {at} braces").format(kind=name(unit.kind), at=unit.at)


def _deed(kind: Kind, order: Order) -> str:
    text = _("{kind} {at} strikes {to}") if order.stance == "strike" else _("{kind} {at} to {to}")
    return text.format(kind=name(kind), at=order.at, to=order.to)


def _by_stance(orders: Sequence[Order]) -> list[str]:
    texts = {"advance": _("advance {orders}"), "strike": _("strike {orders}")}
    groups = {stance: [f"{it.at}→{it.to}" for it in orders if it.stance == stance] for stance in texts}
    return [texts[stance].format(orders=", ".join(cells)) for stance, cells in groups.items() if cells]


COMMENTARY = Commentary(why, tell, N_("Turn {turn}"), gist, has_fog=True)
