"""The design harness's probe bots. They are simple on purpose, so that two of them differ in one thing only.

Away from the enemy a probe marches to the nodes and braces there. Near one, each fighter draws its stance by odds.
"""

from collections.abc import Sequence
from itertools import pairwise

from components.core import Cell
from components.duel.messages import DuelEvent, DuelView, Orders, Resolved
from components.duel.pieces import Kind, Order, Stance, Unit
from systems.duel.ai.drill import Drill
from systems.duel.ai.routes import CENTRE, FIGHTERS, PREY
from systems.duel.board import CELLS, NEIGHBOURS, NODES, STANCES
from systems.grids.square import king_moves
from systems.opponent import Budget, Opponent

FIXED_ODDS: dict[Stance, float] = {"advance": 0.35, "brace": 0.35, "strike": 0.3}
BEATS: dict[Stance, Stance] = {"strike": "advance", "advance": "brace", "brace": "strike"}
LOOKOUT = {"blue": "e3", "red": "e7"}
CONTACT = 2
NEAR = {cell: frozenset(other for other in CELLS if king_moves(cell, other) <= CONTACT) for cell in CELLS}
REMEMBERED_TURNS = 10
DOUBT = 4
"""The fixed odds weigh as much as this many stances seen."""


def probe(recruit: Kind | None = None, *, modelling: bool = False, scouting: bool = True) -> Opponent:
    """It recruits any fighter unless `recruit` names one. With `modelling` its odds lean against the stances that it
    has seen, and without `scouting` its scouts stay where they are."""

    def decide(view: DuelView, events: Sequence[DuelEvent], seed: int, budget: Budget) -> Orders:
        drill = Drill(view, seed)
        scouts = [unit for unit in drill.idle if unit.kind == "scout"]
        for scout in scouts:
            drill.send(scout, LOOKOUT[scout.side] if scouting else scout.at)
        if engaged := [unit for unit in drill.idle if not NEAR[unit.at].isdisjoint(drill.enemies)]:
            odds = countering(events) if modelling else FIXED_ODDS
            stances = drill.chance.choices(STANCES, [odds[stance] for stance in STANCES], k=len(engaged))
            for unit, stance in zip(engaged, stances, strict=True):
                _take_stance(drill, unit, stance)
        held = [unit.at for unit in view.units if unit.side == view.side and unit not in drill.idle]
        drill.man([cell for cell in (CENTRE, *drill.home, *drill.abroad) if cell not in held])
        drill.gather(CENTRE)
        drill.march_command(drill.home[0])
        return drill.orders(recruit)

    return Opponent(decide)


def _take_stance(drill: Drill, unit: Unit, stance: Stance) -> None:
    """One that is to advance stays idle, to be sent to a node; if it stands on one, it keeps it."""
    if stance == "brace":
        drill.send(unit, unit.at)
    elif stance == "strike":
        drill.strike(unit, _mark(drill, unit))


def _mark(drill: Drill, unit: Unit) -> Cell:
    """Its prey, else any enemy beside it, else a cell that one might step on, a node for choice."""
    beside = drill.beside(unit)
    if cells := [it.at for it in beside if it.kind in PREY[unit.kind]] or [it.at for it in beside]:
        return drill.chance.choice(cells)
    cells = [cell for cell in NEIGHBOURS[unit.at] if any(enemy in drill.enemies for enemy in NEIGHBOURS[cell])]
    return drill.chance.choice([cell for cell in cells if cell in NODES] or cells)


def countering(events: Sequence[DuelEvent]) -> dict[Stance, float]:
    """The fixed odds, with each stance likelier the more the enemy has taken the one that it beats."""
    seen = {stance: DOUBT * odds for stance, odds in FIXED_ODDS.items()}
    turns = [event for event in events[-REMEMBERED_TURNS - 1 :] if isinstance(event, Resolved)]
    for before, turn in pairwise(turns):
        side, units = before.view.side, before.view.units
        own = [unit.at for unit in units if unit.side == side]
        shown: dict[str | None, Stance] = {move.id: "advance" for move in turn.moves}
        shown.update((it.id, it.stance) for exchange in turn.exchanges for it in (exchange.striker, exchange.met))
        for unit in units:
            if unit.side != side and unit.kind in FIGHTERS and not NEAR[unit.at].isdisjoint(own):
                # A strike at nothing cannot be told from a brace.
                stances: Sequence[Stance] = [shown[unit.id]] if unit.id in shown else ["brace", "strike"]
                for stance in stances:
                    seen[stance] += 1 / len(stances)
    return {
        stance: odds * (seen[BEATS[stance]] / FIXED_ODDS[BEATS[stance]]) ** 2 for stance, odds in FIXED_ODDS.items()
    }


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

    return Opponent(decide, player.positions)
