"""The design harness's probe bots. They are simple on purpose, so that two of them differ in one thing only.

Away from the enemy a probe's fighters march to the nodes and brace there. Near one, each draws its stance by odds.
The command walks to a home node while no fighter is near. A run is 100,000 turns, so routes come from tables.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise

from components.core import Cell
from components.duel.messages import DuelEvent, DuelView, Orders, Resolved
from components.duel.pieces import Kind, Order, Stance
from systems.duel.ai.drill import side_of
from systems.duel.ai.routes import BESIDE, FIGHTERS, PREY, Atlas, atlas_of
from systems.duel.board import BIT, BREAKS, CELLS, NEIGHBOURS, TRAIL
from systems.grids.square import king_moves
from systems.opponent import Budget, Opponent

FIXED_ODDS: dict[Stance, float] = {"advance": 0.35, "brace": 0.35, "strike": 0.3}
BEATS: dict[Stance, Stance] = {"strike": "advance", "advance": "brace", "brace": "strike"}
CONTACT = 2
NEAR = {cell: sum(BIT[other] for other in CELLS if king_moves(cell, other) <= CONTACT) for cell in CELLS}
REMEMBERED_TURNS = 10
DOUBT = 4
"""The fixed odds weigh as much as this many stances seen."""
FACES = 240
"""Each fighter reads one digit of the seed in this base: seeding a generator would cost a quarter of the decision."""

March = tuple[Kind, Cell, Cell]
"""Who, from where, and to where."""


def probe(recruit: Kind | None = None, *, modelling: bool = False, scouting: bool = True) -> Opponent:
    """It recruits any fighter unless `recruit` names one. With `modelling` its odds lean against the stances that it
    has seen, and without `scouting` its scouts stay where they are."""

    def decide(view: DuelView, events: Sequence[DuelEvent], seed: int, budget: Budget) -> Orders:
        side, atlas = side_of(view), atlas_of(view)
        lookout, home = atlas.lookout[side], atlas.home[side][0]
        own: dict[Cell, Kind] = {}
        enemies: dict[Cell, Kind] = {}
        contact = danger = 0
        for unit in view.units:
            if unit.side == side:
                own[unit.at] = unit.kind
            else:
                enemies[unit.at] = unit.kind
                contact |= NEAR[unit.at]
                danger |= NEAR[unit.at] if unit.kind in BREAKS else 0
        odds = countering(events) if modelling and enemies else FIXED_ODDS
        digits, pick = divmod(seed // 2, len(FIGHTERS))
        orders: list[Order] = []
        marches: list[March] = []
        free: list[tuple[Kind, Cell]] = []
        for at, kind in own.items():
            if kind == "scout":
                if scouting and at != lookout:
                    marches.append((kind, at, lookout))
            elif kind == "command":
                if at != home and not BIT[at] & danger:
                    marches.append((kind, at, home))
            else:
                digits, face = divmod(digits or seed, FACES)
                draw = face / FACES if BIT[at] & contact else 0.0
                if draw >= 1 - odds["strike"]:
                    orders.append(_blow(atlas, kind, at, enemies, face))
                elif draw < odds["advance"] and at not in atlas.nodes:
                    free.append((kind, at))
        if free:
            posts = [post for post in (*atlas.front[side], *atlas.home[side], *atlas.abroad(side)) if post not in own]
            marches[:0] = _assign(atlas, tuple(free), tuple(posts), atlas.centre[side])
        if marches:
            orders += _march(atlas, marches, {*own, *enemies}, seed % 2 == 0)
        return Orders(tuple(orders), recruit or FIGHTERS[pick])

    return Opponent(decide, reads_events=modelling)


@lru_cache(maxsize=4096)
def _assign(
    atlas: Atlas, fighters: tuple[tuple[Kind, Cell], ...], posts: tuple[Cell, ...], centre: Cell
) -> list[March]:
    """The nearest fighter to each node that none stands on; the rest make for the centre."""
    free, marches = list(fighters), []
    for post in posts[: len(free)]:
        turns = [atlas.route_to(kind, post)[at] for kind, at in free]
        marches.append((*free.pop(turns.index(min(turns))), post))
    return marches + [(kind, at, centre) for kind, at in free]


def _march(atlas: Atlas, marches: list[March], taken: set[Cell], backwards: bool) -> list[Order]:
    orders = []
    for kind, at, goal in marches:
        for order, trail in _ways(atlas, kind, at, goal, backwards):
            if taken.isdisjoint(trail):
                taken.remove(at)
                taken.add(trail[-1])
                orders.append(order)
                break
    return orders


@lru_cache(maxsize=8192)
def _ways(atlas: Atlas, kind: Kind, at: Cell, goal: Cell, backwards: bool) -> list[tuple[Order, tuple[Cell, ...]]]:
    """The advances that bring a unit nearer, best first, each with the cells that it enters.

    `backwards` turns the order of equals round, so that a coin for it favours neither seat.
    """

    def remoteness(cell: Cell) -> tuple[int, int]:
        return atlas.route_to(kind, goal)[cell], king_moves(cell, goal)

    nearer = [to for to in sorted(atlas.reach(kind, at), reverse=backwards) if remoteness(to) < remoteness(at)]
    return [(Order(at, "advance", to), TRAIL[at][to][1:]) for to in sorted(nearer, key=remoteness)]


def _blow(atlas: Atlas, kind: Kind, at: Cell, enemies: dict[Cell, Kind], face: int) -> Order:
    """A strike at the unit's prey, else at any neighbour, else at a cell that one might enter, best a node."""
    prey = occupied = within_a_step = 0
    for cell, enemy in enemies.items():
        occupied |= BIT[cell]
        within_a_step |= BESIDE[cell]
        prey |= BIT[cell] if enemy in PREY[kind] else 0
    around = BESIDE[at]
    paths = around & within_a_step
    blows = _blows(at, around & prey or around & occupied or paths & sum(map(BIT.__getitem__, atlas.nodes)) or paths)
    return blows[face % len(blows)]


@cache
def _blows(at: Cell, cells: int) -> list[Order]:
    return [Order(at, "strike", cell) for cell in NEIGHBOURS[at] if BIT[cell] & cells]


def countering(events: Sequence[DuelEvent]) -> dict[Stance, float]:
    """The fixed odds, with each stance likelier the more the enemy has taken the one that it beats."""
    seen = {stance: DOUBT * odds for stance, odds in FIXED_ODDS.items()}
    turns = [event for event in events[-REMEMBERED_TURNS - 1 :] if isinstance(event, Resolved)]
    for before, turn in pairwise(turns):
        side, units = before.view.side, before.view.units
        own = sum(BIT[unit.at] for unit in units if unit.side == side)
        shown: dict[str | None, Stance] = {move.id: "advance" for move in turn.moves}
        shown.update((it.id, it.stance) for exchange in turn.exchanges for it in (exchange.striker, exchange.met))
        for unit in units:
            if unit.side != side and unit.kind in FIGHTERS and NEAR[unit.at] & own:
                # A strike at nothing cannot be told from a brace.
                stances: Sequence[Stance] = [shown[unit.id]] if unit.id in shown else ["brace", "strike"]
                for stance in stances:
                    seen[stance] += 1 / len(stances)
    leaning = {it: odds * (seen[BEATS[it]] / FIXED_ODDS[BEATS[it]]) ** 2 for it, odds in FIXED_ODDS.items()}
    total = sum(leaning.values())
    return {stance: weight / total for stance, weight in leaning.items()}


def with_tell(player: Opponent) -> Opponent:
    """The same player with a habit that can be read: a fighter beside an enemy always strikes one."""

    def decide(view: DuelView, events: Sequence[DuelEvent], seed: int, budget: Budget) -> Orders:
        meant = player.decide(view, events, seed, budget)
        assert isinstance(meant, Orders)
        orders = {order.at: order for order in meant.orders}
        enemies = {unit.at for unit in view.units if unit.side != view.side}
        for unit in view.units:
            if unit.side == view.side and unit.kind in FIGHTERS:
                blows = [Order(unit.at, "strike", cell) for cell in NEIGHBOURS[unit.at] if cell in enemies]
                if blows and orders.get(unit.at) not in blows:
                    orders[unit.at] = blows[seed % len(blows)]
        return Orders(tuple(orders.values()), meant.recruit)

    return replace(player, decide=decide)
