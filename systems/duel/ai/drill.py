"""The few moves from which the scripted opponents are put together."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from components.core import Cell, Side
from components.duel.messages import DuelView, Orders
from components.duel.pieces import Kind, Order, Unit
from systems.duel.ai.danger import gang_on
from systems.duel.ai.routes import FIGHTERS, PREY, Atlas, as_the_crow_flies, atlas_of
from systems.duel.board import NEIGHBOURS, TRAIL


def side_of(view: DuelView) -> Side:
    if view.side == "all":
        raise ValueError("an opponent plays from one side's view")
    return view.side


class Drill:
    """One turn's orders in the making. Each step takes its units out of `idle`; those left over brace."""

    def __init__(self, view: DuelView, seed: int) -> None:
        side = side_of(view)
        self.view = view
        self.chance = Random(seed)
        self.atlas = atlas = atlas_of(view)
        self.home, self.abroad = atlas.home[side], atlas.abroad(side)
        self.centre, self.front = atlas.centre[side], atlas.front[side]
        self.enemies = {unit.at: unit for unit in view.units if unit.side != side}
        self.idle = [unit for unit in view.units if unit.side == side and unit.kind != "command"]
        self.command = next(unit for unit in view.units if unit.side == side and unit.kind == "command")
        self._taken = {unit.at for unit in view.units}
        self._orders: list[Order] = []

    def orders(self, recruit: Kind | None = None) -> Orders:
        return Orders(tuple(self._orders), recruit or self.chance.choice(FIGHTERS))

    def strike(self, unit: Unit, cell: Cell) -> None:
        self.idle.remove(unit)
        self._orders.append(Order(unit.at, "strike", cell))

    def beside(self, unit: Unit) -> list[Unit]:
        return [self.enemies[cell] for cell in NEIGHBOURS[unit.at] if cell in self.enemies]

    def strike_prey(self) -> None:
        """Whoever stands next to an enemy that it is sure to kill strikes it, and so do two that can overwhelm one."""
        for unit in self.idle[:] if self.enemies else ():
            if prey := [enemy.at for enemy in self.beside(unit) if enemy.kind in PREY[unit.kind]]:
                self.strike(unit, self.chance.choice(prey))
        for enemy in self.enemies.values() if self.view.rules.overwhelm else ():
            for unit in gang_on(self.view.rules, enemy, {unit.at: unit for unit in self.idle})[:2]:
                self.strike(unit, enemy.at)

    def man(self, posts: Iterable[Cell]) -> None:
        """Send the nearest idle unit to each post in turn, to brace there. Nobody is taken off another post."""
        posts = list(dict.fromkeys(posts))
        for unit in [unit for unit in (self.command, *self.idle) if unit.at in posts]:
            posts.remove(unit.at)
            self.send(unit, unit.at)
        for post in posts:
            if self.idle:
                self.send(min(self.idle, key=lambda unit: self.atlas.route_to(unit.kind, post)[unit.at]), post)

    def gather(self, cell: Cell) -> None:
        """Everyone still idle closes in on a cell."""
        for unit in self.idle[:]:
            self.send(unit, cell, beside=True)

    def send(self, unit: Unit, goal: Cell, *, beside: bool = False) -> None:
        """Take the best free step toward a cell, or toward its neighbours; with none, brace."""
        if unit in self.idle:
            self.idle.remove(unit)
        for steps in _steps(self.atlas, unit.kind, unit.at, goal, beside):
            if free := [to for to in steps if self._taken.isdisjoint(TRAIL[unit.at][to][1:])]:
                to = self.chance.choice(free)
                self._taken.remove(unit.at)
                self._taken.update(TRAIL[unit.at][to][1:])  # friends whose ways cross may halt each other
                self._orders.append(Order(unit.at, "advance", to))
                return

    def march_command(self, goal: Cell) -> None:
        """The command walks only while no fighter is near enough to catch it."""
        near = as_the_crow_flies(self.command.at)
        if all(near[cell] > 2 or enemy.kind not in FIGHTERS for cell, enemy in self.enemies.items()):
            self.send(self.command, goal)


@lru_cache(maxsize=8192)
def _steps(atlas: Atlas, kind: Kind, cell: Cell, goal: Cell, beside: bool) -> list[list[Cell]]:
    """The cells that bring a unit nearer, grouped from the best to the worst."""
    route, crow = (atlas.route_beside if beside else atlas.route_to)(kind, goal), as_the_crow_flies(goal)
    if not route[cell]:
        return []
    ranked: dict[tuple[int, int], list[Cell]] = {}
    for to in atlas.reach(kind, cell):
        if (route[to], crow[to]) < (route[cell], crow[cell]):
            ranked.setdefault((route[to], crow[to]), []).append(to)
    return [ranked[rank] for rank in sorted(ranked)]
