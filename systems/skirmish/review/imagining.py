"""A side's turn, played on its view."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from components.skirmish.messages import Attack, EndTurn, Move, SkirmishAction, SkirmishView
from systems.opponent import Budget
from systems.skirmish.ai.planner import Planner
from systems.skirmish.ai.position import Army, army_of
from systems.skirmish.board import after_hit

TURNS_AHEAD = 6


def after(view: SkirmishView, actions: Sequence[SkirmishAction]) -> SkirmishView:
    """The turn is not passed on."""
    units = {unit.at: unit for unit in view.units}
    for action in actions:
        if isinstance(action, Move):
            walked = replace(units[action.at], at=action.to, acted=True)
            units = {it.at: it for it in (units | {action.at: walked}).values()}  # in roster order, which settles ties
        elif isinstance(action, Attack):
            units[action.at] = replace(units[action.at], acted=True)
            units[action.to] = replace(units[action.to], hp=after_hit(units[action.to].hp))
            units = {cell: unit for cell, unit in units.items() if unit.hp > 0}
    return replace(view, units=tuple(units.values()))


def armies(view: SkirmishView) -> tuple[Army, Army]:
    """That of the side to act, and the other."""
    return (
        army_of(unit for unit in view.units if unit.side == view.to_act),
        army_of(unit for unit in view.units if unit.side != view.to_act),
    )


def best_turn(view: SkirmishView, positions: int, budget: Budget) -> tuple[SkirmishAction, ...]:
    """What `master` would play with so many positions, if it had all the patience in the world."""
    planner = Planner(TURNS_AHEAD, positions, reads_habits=False)
    return turn_by(view, lambda now: planner.decide(now, (), 0, budget))


def turn_by(view: SkirmishView, decide: Callable[[SkirmishView], SkirmishAction | None]) -> tuple[SkirmishAction, ...]:
    """It ends early where `decide` has nothing."""
    actions: list[SkirmishAction] = []
    while EndTurn() not in actions and all(armies(now := after(view, actions))) and (action := decide(now)):
        actions.append(action)
    return tuple(actions)
