"""Orders: which are legal, and their unsealing once both sides have committed."""

from collections.abc import Mapping
from functools import lru_cache

import esper

from components.core import SIDES, Cell, Side
from components.duel.messages import DuelView, Orders
from components.duel.pieces import Kind, Order, Unit
from components.duel.rules import DuelRules
from components.duel.state import Clock, Memories, Puzzle, Resolution, Resolving, Sealed, Territory
from systems.duel.board import KINDS, NEIGHBOURS, RECRUITS, SIZE, reach
from systems.duel.setting import rules_in_force
from systems.duel.units import living
from systems.grids.cells import read_cell
from systems.refusal import Refused
from systems.state import GAME, game


class Unsealing(esper.Processor):
    """Begins the turn. It keeps the orders to advance or strike; a unit with none braces."""

    def process(self) -> None:
        sealed = game(Sealed).orders
        if len(sealed) < len(SIDES):
            return
        clock, nodes = game(Clock), game(Territory).nodes
        clock.turn += 1
        blue, red = sealed.pop("blue"), sealed.pop("red")
        if not esper.has_component(GAME, Resolving):
            esper.add_component(GAME, Resolving())
        game(Resolving).turn = Resolution(
            clock.turn,
            {unit.at: unit for unit in living()},
            {order.at: order for order in blue.orders + red.orders if order.stance != "brace"},
            nodes,
            clock.hold,
            rules_in_force(),
            esper.has_component(GAME, Puzzle),
            recruits_wanted={"blue": blue.recruit, "red": red.recruit},
            nodes_before=nodes,
            memories_before=game(Memories).by_side.copy(),
        )


@lru_cache(maxsize=4096)
def options(rules: DuelRules, kind: Kind, cell: Cell) -> tuple[Order, ...]:
    """Every legal order of a unit, brace first. Where other units stand makes no difference."""
    advances = [Order(cell, "advance", to) for to in reach(kind, cell, rules.moves.of(kind))]
    strikes = [Order(cell, "strike", to) for to in NEIGHBOURS[cell] if kind != "command"]
    return Order(cell, "brace"), *advances, *strikes


@lru_cache(maxsize=4096)
def _able(rules: DuelRules, order: Order) -> tuple[Kind, ...]:
    """The kinds that may be given this order."""
    return tuple(kind for kind in KINDS if order.at in NEIGHBOURS and order in options(rules, kind, order.at))


def may_order(view: DuelView) -> bool:
    return view.side != "all" and view.result is None and view.committed is None


def own_units(view: DuelView) -> list[Unit]:
    return [unit for unit in view.units if unit.side == view.side]


def legal_orders(view: DuelView) -> list[Order]:
    units = own_units(view) if may_order(view) else ()
    return [order for unit in units for order in options(view.rules, unit.kind, unit.at)]


def checked(rules: DuelRules, side: Side, kinds: Mapping[Cell, Kind], action: Orders) -> Orders:
    """The action with its cells in lower case and its orders sorted, or a refusal. `kinds` are the side's own units."""
    if action.recruit not in RECRUITS:
        raise Refused("bad_recruit", f"a {action.recruit} cannot be recruited; try {', '.join(RECRUITS)}")
    orders: dict[Cell, Order] = {}
    for order in action.orders:
        if kinds.get(order.at) not in _able(rules, order):
            order = _respelt(rules, side, kinds, order)
        if order.at in orders:
            raise Refused("two_orders", f"the unit on {order.at} has two orders")
        orders[order.at] = order
    return Orders(tuple(map(orders.__getitem__, sorted(orders))), action.recruit)


def _respelt(rules: DuelRules, side: Side, kinds: Mapping[Cell, Kind], written: Order) -> Order:
    at = read_cell(written.at, SIZE, SIZE)
    if at not in kinds:
        raise Refused("no_unit", f"{side} has no unit on {at}")
    order = Order(at, written.stance, None if written.to is None else read_cell(written.to, SIZE, SIZE))
    if kinds[at] not in _able(rules, order):
        raise why_not(rules, kinds[at], order)
    return order


def why_not(rules: DuelRules, kind: Kind, order: Order) -> Refused:
    """What is wrong with an illegal order."""
    unit = f"the {kind} on {order.at}"
    if order.stance == "brace":
        return Refused("bad_order", f"{unit} braces where it stands, so its order takes no `to`")
    if order.stance == "strike" and kind == "command":
        return Refused("cannot_strike", f"{unit} cannot strike")
    if order.to is None:
        return Refused("bad_order", f"{unit} needs a cell `to` {order.stance}")
    if order.stance == "strike":
        return Refused("not_adjacent", f"{unit} cannot strike {order.to}, which is not next to it")
    line = "along a file or a rank" if kind == "vanguard" else "in a straight line"
    most = rules.moves.of(kind)
    return Refused("out_of_reach", f"{unit} cannot advance to {order.to}: it moves up to {most} {line}")
