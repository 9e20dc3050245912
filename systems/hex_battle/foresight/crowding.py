"""Enemies that must walk up to their victim need a hex each, so only one of them strikes through a gap."""

from collections.abc import Mapping, Sequence

from components.core import Cell
from systems.hex_battle.foresight.striker import Striker


def with_room(strikers: Sequence[Striker], cell: Cell | None) -> list[Striker]:
    """Leave out those for whom no hex is left once the harder hitters have theirs."""
    needs = {it: hexes for it in strikers if (hexes := _needed(it, cell))}
    taken: dict[Cell, Striker] = {}
    hardest_first = sorted(needs, key=lambda it: -max(one.toll.life + one.toll.later for one in it.threats(cell)))
    crowded_out = [it for it in hardest_first if not _find_room(it, needs, taken, set())]
    return [it for it in strikers if it not in crowded_out]


def _needed(striker: Striker, cell: Cell | None) -> list[Cell]:
    """The hexes beside the victim of which it needs one, and keeps it. None, if it has any other way."""
    threats = striker.threats(cell)
    if not threats or not striker.only_up_close(cell) or any(it.toll.makes_room for it in threats):
        return []
    groups = striker.posts.toward(striker.victim_on(cell))
    beside = [post for (hexes, _), alike in groups.items() if hexes == 1 for post in alike]
    # One that is there already can strike, and then step aside.
    return [post.unit.at for post in beside] if all(post.walk for post in beside) else []


def _find_room(
    striker: Striker, needs: Mapping[Striker, list[Cell]], taken: dict[Cell, Striker], tried: set[Cell]
) -> bool:
    """Give it a hex, if need be by moving others to another of theirs."""
    for cell in needs[striker]:
        if cell not in tried:
            tried.add(cell)
            if cell not in taken or _find_room(taken[cell], needs, taken, tried):
                taken[cell] = striker
                return True
    return False
