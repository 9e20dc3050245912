"""What a side can work out about its orders before it commits them, from its view alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from components.core import Cell
from components.duel.choice import Caution, Draft, Forecast, StrikePreview
from components.duel.messages import DuelView, Orders
from components.duel.pieces import Ghost, Kind, Order, Stance, Unit, Verdict
from components.duel.state import BoardTurn
from systems.duel.board import NEIGHBOURS, STANCES, TRAIL
from systems.duel.combat import ESCAPED, settle
from systems.duel.enemies import known_board, known_enemies
from systems.duel.movement import walk
from systems.duel.nodes import owned
from systems.duel.orders import checked, may_order, options, own_units
from systems.duel.supply import first_to_starve, is_hungry
from systems.duel.taps import own_unit_at
from systems.duel.turn import by_cell, imagine
from systems.refusal import Refused


def cautions(view: DuelView, orders: Sequence[Order]) -> list[Caution]:
    """The warnings to show before Commit."""
    if not may_order(view):
        return []
    given = by_cell(orders)
    return [*_of_units(view, given), *_of_advances(view, given), *_of_supply(view, given)]


def _of_units(view: DuelView, orders: dict[Cell, Order]) -> Iterator[Caution]:
    for unit in own_units(view):
        order = orders.get(unit.at)
        if unit.kind == "scout" and order and order.stance == "strike":
            yield Caution("scout_strikes", unit.at, unit.kind, order.to)
        if unit.kind == "command" and _is_in_danger(view, unit.at, orders):
            yield Caution(
                "command_exposed" if order else "command_surrounded", unit.at, unit.kind, order.to if order else None
            )


def _is_in_danger(view: DuelView, command: Cell, orders: dict[Cell, Order]) -> bool:
    """Whether it walks up to an enemy, or would die if all the enemies beside it struck its cell."""
    enemies = known_enemies(view)
    way = TRAIL[command][order.to] if (order := orders.get(command)) and order.to else ()
    risky = way[1:] if view.rules.retreat else way
    if any(cell in NEIGHBOURS[it.at] for it in enemies for cell in risky):
        return True
    board = known_board(view)
    beside = [it.at for it in enemies if command in NEIGHBOURS[it.at] and board[it.at].kind != "command"]
    return command in imagine(view, board, orders | {at: Order(at, "strike", command) for at in beside}).dead


def _of_advances(view: DuelView, orders: dict[Cell, Order]) -> Iterator[Caution]:
    """`bounces` off a friend; `may_bounce` off an enemy in sight, unless that one moves."""
    own = {unit.at: unit for unit in own_units(view)}
    among_friends, among_all = walk(own, orders), walk({unit.at: unit for unit in view.units}, orders)
    bound_for = Counter(orders[start].to for start in among_friends)
    for start, trail in among_friends.items():
        to = orders[start].to
        if bound_for[to] > 1:
            yield Caution("same_cell", start, own[start].kind, to)
        elif trail[-1] != to:
            yield Caution("bounces", start, own[start].kind, to)
        elif among_all[start][-1] != to:
            yield Caution("may_bounce", start, own[start].kind, to)


def _of_supply(view: DuelView, orders: dict[Cell, Order]) -> Iterator[Caution]:
    """Warnings of rot and hunger, as things would go if the enemy did not interfere."""
    own = own_units(view)
    nodes = imagine(view, {unit.at: unit for unit in own}, orders).nodes
    for before, after in zip(view.nodes, nodes, strict=True):
        if before.owner == view.side and after.owner is None:
            yield Caution("node_rots", before.at)
    if own and is_hungry(view.rules, len(own), owned(nodes)[own[0].side]):
        unit = first_to_starve(own)
        yield Caution("unit_starves", unit.at, unit.kind)


def verdicts(striker: Kind, target: Kind) -> dict[Stance, Verdict]:
    """The end of a strike for each stance that the target may take."""
    stances = [stance for stance in STANCES if stance != "strike" or target != "command"]
    return {stance: settle(striker, target, stance) for stance in stances}


def preview(view: DuelView, order: Order, others: Iterable[Order] = ()) -> StrikePreview | None:
    """None unless the order is a strike at a known enemy. `others` are the rest of the side's orders."""
    known = known_board(view)
    striker, target = own_unit_at(view, order.at), known.get(order.to or "")
    if order.stance != "strike" or striker is None or target is None or target.side == view.side:
        return None
    board = {at: it for at, it in known.items() if it.side == view.side or it is target}
    orders, ends = by_cell([*others, order]), verdicts(striker.kind, target.kind)
    ends["brace"] = next(it.verdict for it in imagine(view, board, orders).meetings if it.striker == striker)
    advances = [it for it in options(view.rules, target.kind, target.at) if it.stance == "advance"]
    flights = [imagine(view, board, orders | {target.at: it}) for it in advances]
    escapes = {turn.trails[target.at][-1] for turn in flights if _is_untouched(target, turn)}
    return StrikePreview(striker.at, target.at, striker.kind, target.kind, ends, tuple(sorted(escapes)))


def _is_untouched(unit: Unit, turn: BoardTurn) -> bool:
    return all(it.verdict == ESCAPED for it in turn.meetings if it.met == unit)


def previews(view: DuelView, draft: Draft) -> list[StrikePreview]:
    """While a strike is being aimed, one for each enemy in reach; otherwise one for each strike, the latest first."""
    picked = own_unit_at(view, draft.selected)
    orders = options(view.rules, picked.kind, picked.at) if picked and draft.stance == "strike" else draft.orders[::-1]
    return [found for order in orders if order.stance == "strike" and (found := preview(view, order, draft.orders))]


def threats(view: DuelView) -> dict[Cell, str]:
    """The cells that known enemies could strike next turn: `threat`, or `ghost_threat` if only a ghost could."""
    lit: dict[Cell, str] = {}
    for enemy in known_enemies(view):
        for order in options(view.rules, enemy.kind, enemy.at):
            if order.stance == "strike" and order.to:
                lit.setdefault(order.to, "ghost_threat" if isinstance(enemy, Ghost) else "threat")
    return lit


def forecast(view: DuelView, action: Orders) -> Forecast:
    if view.side == "all" or not may_order(view):
        raise Refused("not_your_turn", f"{view.side} is not to act")
    orders = checked(view.rules, view.side, {unit.at: unit.kind for unit in own_units(view)}, action).orders
    return Forecast(cautions(view, orders), previews(view, Draft(orders=orders)))
