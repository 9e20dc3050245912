"""What a tap means in the duel, and which cells light up.

The controls are `stance:advance`, `stance:brace`, `stance:strike`, `follow`, `recruit:KIND`, `clear` and `commit`.
"""

from dataclasses import replace

from components.core import Cell
from components.duel.choice import Draft
from components.duel.messages import DuelView, Orders
from components.duel.pieces import Order, Stance, Unit
from components.selection import Reading, Tap
from systems.duel.board import RECRUITS, STANCES, TRAIL
from systems.duel.enemies import enemy_at, reach_marks
from systems.duel.orders import may_order, options, own_units, why_not

_STANCE_CONTROLS = {f"stance:{stance}": stance for stance in STANCES}
_RECRUIT_CONTROLS = {f"recruit:{kind}": kind for kind in RECRUITS}


def interpret(view: DuelView, choice: Draft, tap: Tap) -> Reading[Draft]:
    if not may_order(view):
        return Reading(choice, refusal="game_over" if view.result else "committed")
    if tap.cell is not None:
        return _on_cell(view, choice, tap.cell)
    if tap.control in _STANCE_CONTROLS:
        return _on_stance(view, choice, _STANCE_CONTROLS[tap.control])
    if tap.control in _RECRUIT_CONTROLS:
        return Reading(replace(choice, recruit=_RECRUIT_CONTROLS[tap.control]))
    if tap.control == "follow":
        return _on_follow(choice)
    if tap.control == "clear":
        return Reading(Draft(recruit=choice.recruit))
    if tap.control == "commit":
        return Reading(Draft(), Orders(choice.orders, choice.recruit))
    return Reading(choice, refusal="unknown_control")


def _on_cell(view: DuelView, draft: Draft, cell: Cell) -> Reading[Draft]:
    picked, friend = own_unit_at(view, draft.selected), own_unit_at(view, cell)
    idle = put_down(draft)
    if cell == (picked.at if picked else draft.inspected):
        return Reading(idle)
    order = Order(picked.at, draft.stance, cell) if picked else None
    legal = picked is not None and order in options(view.rules, picked.kind, picked.at)
    if order and legal and (draft.aiming or not friend):
        return Reading(_with(draft, order))
    if order and legal and _may_follow(draft, order):
        return Reading(replace(_with(draft, order), follower=order.at))
    if friend:
        return Reading(replace(idle, selected=cell, follower=draft.selected if legal else None))
    if enemy_at(view, cell) and not draft.aiming:
        return Reading(replace(idle, inspected=cell))
    if picked and order:
        return Reading(draft, refusal=why_not(view.rules, picked.kind, order).code)
    return Reading(idle) if draft.inspected else Reading(draft, refusal="nothing_selected")


def _may_follow(draft: Draft, order: Order) -> bool:
    """Whether this is a new order into a cell that a friend is leaving, and not by way of the follower's own."""
    leaving = (it for it in draft.orders if it.at == order.to and it.stance == "advance")
    return order not in draft.orders and any(it.to and order.at not in TRAIL[it.at][it.to] for it in leaving)


def _on_follow(draft: Draft) -> Reading[Draft]:
    """The friend ends up selected, to be given somewhere to go. If it was leaving, its tap has written the order."""
    friend = draft.selected or next((it.to for it in draft.orders if it.at == draft.follower), None)
    if draft.follower is None or friend is None:
        return Reading(draft, refusal="no_follower")
    return Reading(replace(_with(draft, Order(draft.follower, "advance", friend)), selected=friend))


def _on_stance(view: DuelView, draft: Draft, stance: Stance) -> Reading[Draft]:
    picked = own_unit_at(view, draft.selected)
    if picked is None:
        return Reading(draft, refusal="nothing_selected")
    if stance == "brace":
        return Reading(_with(draft, Order(picked.at, "brace")))
    if stance == "strike" and picked.kind == "command":
        return Reading(draft, refusal="cannot_strike")
    return Reading(replace(draft, stance=stance, aiming=True, follower=None))


def _with(draft: Draft, order: Order) -> Draft:
    """The draft with this order in place of the unit's last, and nothing selected."""
    return Draft(orders=(*(other for other in draft.orders if other.at != order.at), order), recruit=draft.recruit)


def put_down(draft: Draft) -> Draft:
    """What is written, with nothing picked."""
    return Draft(orders=draft.orders, recruit=draft.recruit)


def own_unit_at(view: DuelView, cell: Cell | None) -> Unit | None:
    return next((unit for unit in own_units(view) if unit.at == cell), None)


def marks(view: DuelView, choice: Draft) -> dict[Cell, str]:
    """`selected`, and `move` or `attack` on each cell where a tap would write an order; or an enemy's reach."""
    if not may_order(view):
        return {}
    if (picked := own_unit_at(view, choice.selected)) is None:
        return reach_marks(view, choice.inspected)
    lit = {
        order.to: "move" if order.stance == "advance" else "attack"
        for order in options(view.rules, picked.kind, picked.at)
        if order.stance == choice.stance
        and order.to
        and (choice.aiming or not own_unit_at(view, order.to) or _may_follow(choice, order))
    }
    return {picked.at: "selected", **lit}


def shown_orders(view: DuelView, draft: Draft) -> list[Order]:
    """An order for every own unit, to draw: the committed one, else the drafted one, else a brace."""
    written = {order.at: order for order in (view.committed or draft).orders}
    return [written.get(unit.at, Order(unit.at, "brace")) for unit in own_units(view)]
