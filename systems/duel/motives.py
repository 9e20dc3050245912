"""Why orders make sense: for each, the weightiest thing that it does in the position as its side knows it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

from components.core import Cell
from components.duel.choice import Motive, Why
from components.duel.messages import DuelView
from components.duel.pieces import Kind, Order, Unit
from systems.duel.advice import preview
from systems.duel.board import BREAKS, NEIGHBOURS, TRAIL
from systems.duel.combat import settle
from systems.duel.enemies import kills_a_brace, known_board
from systems.duel.movement import walk
from systems.duel.orders import options, own_units
from systems.duel.sight import cells_in, fields_of
from systems.duel.turn import by_cell
from systems.grids.square import king_moves

_RANKS = get_args(Motive)


def motives(view: DuelView, orders: Sequence[Order]) -> list[Why]:
    """The weightiest first. A unit that braces to no purpose is left out."""
    plan = _Plan(view, orders)
    found = [min(plan.motives_of(unit), key=_rank, default=None) for unit in own_units(view)]
    return sorted(filter(None, found), key=_rank)


def known_prey(view: DuelView, recruit: Kind) -> int:
    """How many of the enemies in sight and the ghosts are of the kind that this one breaks."""
    kinds = [*(it.kind for it in view.units if it.side != view.side), *(it.kind for it in view.ghosts)]
    return sum(kind == BREAKS.get(recruit) for kind in kinds)


def _rank(why: Why) -> int:
    return _RANKS.index(why.motive)


class _Plan:
    def __init__(self, view: DuelView, orders: Sequence[Order]) -> None:
        self._view, self._orders = view, by_cell(orders)
        self._own = {unit.at: unit for unit in own_units(view)}
        self._enemies = [it for at, it in known_board(view).items() if at not in self._own]
        trails = walk(self._own, self._orders)
        self._ends = {at: trails[at][-1] if at in trails else at for at in self._own}
        self._owners = {node.at: node.owner for node in view.nodes}

    def motives_of(self, unit: Unit) -> Iterator[Why]:
        order = self._orders.get(unit.at)
        if order is None or order.to is None:
            return self._of_brace(unit)
        return self._of_strike(unit, order, order.to) if order.stance == "strike" else self._of_advance(unit)

    def _beside(self, cell: Cell) -> list[Unit]:
        return [it for it in self._enemies if cell in NEIGHBOURS[it.at]]

    def _of_brace(self, unit: Unit) -> Iterator[Why]:
        why = partial(Why, unit.at, unit.kind)
        if unit.at in self._owners:
            yield why("renews" if self._owners[unit.at] == unit.side else "claims")
        for enemy in self._beside(unit.at):
            if enemy.kind != "command" and settle(enemy.kind, unit.kind, "brace").striker_dies:
                yield why("withstands", enemy.kind, enemy.at)

    def _of_strike(self, unit: Unit, order: Order, cell: Cell) -> Iterator[Why]:
        why = partial(Why, unit.at, unit.kind, to=cell)
        if strike := preview(self._view, order, self._orders.values()):
            if (braced := strike.verdicts["brace"]).reason == "overwhelmed":
                yield why("overwhelms", strike.target)
            elif braced.met_dies:
                yield why("kills_scout" if strike.target == "scout" else "breaks", strike.target)
            elif strike.verdicts["advance"].met_dies:
                yield why("catches", strike.target)
        elif cell in self._owners:
            yield why("guards_node")
        for enemy in self._enemies:
            ways = (
                TRAIL[enemy.at][it.to][1:]
                for it in options(self._view.rules, enemy.kind, enemy.at)
                if it.to and it.stance == "advance"
            )
            if settle(unit.kind, enemy.kind, "advance").met_dies and any(cell in way for way in ways):
                yield why("bars", enemy.kind)
        yield why("guards")

    def _of_advance(self, unit: Unit) -> Iterator[Why]:
        view, end = self._view, self._ends[unit.at]
        why, before, after = partial(Why, unit.at, unit.kind), self._beside(unit.at), self._beside(end)
        if end == unit.at:
            yield why("is_halted")
            return
        for enemy in before:
            if kills_a_brace(enemy.kind, unit.kind) and enemy not in after and enemy.at != end:
                yield why("retreats" if view.rules.retreat else "leaves_breaker", enemy.kind, enemy.at)
        fighters_before, fighters_after = (sum(it.kind in BREAKS for it in near) for near in (before, after))
        if view.rules.overwhelm and fighters_before > 1 >= fighters_after:
            yield why("slips_out")
        step = TRAIL[unit.at][end][1]
        if view.win_within and any(it.kind == "command" for it in self._beside(step)):
            yield why("heads_off", "command", step)
        friends = [it for at, it in self._own.items() if it != unit and it.kind in BREAKS]
        for enemy in (it for it in after if it not in before):
            if kills_a_brace(unit.kind, enemy.kind):
                yield why("closes_on_prey", enemy.kind, enemy.at)
            elif (
                view.rules.overwhelm
                and unit.kind in BREAKS
                and any(enemy in self._beside(self._ends[it.at]) for it in friends)
            ):
                yield why("joins", enemy.kind, enemy.at)
        for at, there in self._ends.items():
            if there == unit.at != at:
                yield why("makes_room", self._own[at].kind)
        yield from self._of_ground(unit, end)
        yield why("moves", to=end)

    def _of_ground(self, unit: Unit, end: Cell) -> Iterator[Why]:
        view, why = self._view, partial(Why, unit.at, unit.kind)
        if end in self._owners:
            yield why("goes_to_renew" if self._owners[end] == unit.side else "goes_to_claim", to=end)
        sees_more = not set(cells_in(fields_of(view.ridges, view.rules.sight)[unit.kind][end])) <= set(view.visible)
        if sees_more:
            yield why("looks", to=end)
        if sees_more and unit.kind == "scout":
            return  # that is what it is for, whichever node lies ahead
        for node in sorted(self._owners, key=lambda it: (king_moves(it, end), self._owners[it] == unit.side)):
            if node in NEIGHBOURS[end] and unit.kind in BREAKS:
                yield why("covers_node", to=node)
            elif king_moves(node, end) < king_moves(node, unit.at):
                yield why("nears_node", to=node)
