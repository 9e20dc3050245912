"""Why a walk falls short: the first thing without which it would not."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from components.hex_battle.view import HexView


def hindrance(view: HexView, succeeds_in: Callable[[HexView], bool]) -> str | None:
    """The code of what keeps something from succeeding in this view. None if it is just too far."""
    return next((code for code, eased in _eased(view) if succeeds_in(eased)), None)


def _eased(view: HexView) -> Iterator[tuple[str, HexView]]:
    """The view without each hindrance, and then without those before it too."""
    free = replace(view, rules=replace(view.rules, advanced=False))
    if view.rules.advanced:
        yield "held_up", free
    if view.terrain.costs:
        yield "rough_going", _with_tiles(view, cost=1)
        yield "rough_going", _with_tiles(free, cost=1)
    if any(not tile.walkable for tile in view.terrain.legend):
        yield "way_closed", _with_tiles(free, cost=1, walkable=True)


def _with_tiles(view: HexView, **changes: Any) -> HexView:
    legend = tuple(replace(tile, **changes) for tile in view.terrain.legend)
    return replace(view, terrain=replace(view.terrain, legend=legend))
