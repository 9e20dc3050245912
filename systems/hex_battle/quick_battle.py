"""The quick battle: each side picks a squad from a budget, and a seed lays out the field."""

from collections.abc import Sequence
from typing import Final, TypeVar

from components.core import SIDES, Cell, Dice, Side
from components.hex_battle.content import Catalogue, Kind
from components.hex_battle.scenario import Fighter, HexScenario
from systems.chance import roll
from systems.grids.cells import cell_at
from systems.grids.hexes import distance

BUDGETS: Final = (130, 200, 300)
MOST_PICKS: Final = 6

_FILES, _RANKS = 11, 9
_ATTEMPTS = 12
_OBSTACLE_PAIRS = 4
_FILES_FROM_THE_MIDDLE = (5, 4, 6, 3, 7, 2)
_FRONT, _FLANK, _REAR = 2, 1, 0
_FLANK_FILES = (7, 2, 8, 1, 6, 3)

T = TypeVar("T")


def for_hire(catalogue: Catalogue) -> list[Kind]:
    """The kinds that a side may pick, in the catalogue's order."""
    return [kind for kind in catalogue.units.values() if kind.faction == "company"]


def price(squad: Sequence[str], catalogue: Catalogue) -> int:
    return sum(catalogue.units[kind].cost for kind in squad)


def can_add(kind: Kind, squad: Sequence[str], budget: int, catalogue: Catalogue) -> bool:
    return len(squad) < MOST_PICKS and price(squad, catalogue) + kind.cost <= budget


def pick_squad(kinds: Sequence[Kind], budget: int, seed: int) -> tuple[str, ...]:
    """A squad such as a player might pick: someone to hold the front, a mix of roles, and little money left over."""
    dice = Dice(seed)
    squads = [_draft(kinds, budget, dice) for _ in range(_ATTEMPTS)]
    return tuple(kind.id for kind in max(squads, key=lambda squad: sum(kind.cost for kind in squad)))


def quick_battle(blue: Sequence[str], red: Sequence[str], catalogue: Catalogue, seed: int) -> HexScenario:
    """Red's half of the field is the mirror image of blue's, so that only the squads differ."""
    fighters = [
        fighter
        for side, squad in zip(SIDES, (blue, red), strict=True)
        for fighter in _deployed(side, [catalogue.units[kind] for kind in squad])
    ]
    return HexScenario(mode="hex", units=tuple(fighters), size=(_FILES, _RANKS), obstacles=_obstacles(Dice(seed)))


def _draft(kinds: Sequence[Kind], budget: int, dice: Dice) -> list[Kind]:
    squad: list[Kind] = []
    while len(squad) < MOST_PICKS and (affordable := [kind for kind in kinds if kind.cost <= budget]):
        roles = {kind.role for kind in squad}
        wanted = [kind for kind in affordable if (kind.role not in roles if squad else _holds_the_front(kind))]
        squad.append(_any_of(wanted or affordable, dice))
        budget -= squad[-1].cost
    return squad


def _holds_the_front(kind: Kind) -> bool:
    return kind.role in ("tank", "bruiser")


def _deployed(side: Side, squad: Sequence[Kind]) -> list[Fighter]:
    taken: list[Cell] = []
    for kind in squad:
        rank = _FRONT if _holds_the_front(kind) else _REAR if kind.style == "ranged" else _FLANK
        files = _FLANK_FILES if rank == _FLANK else _FILES_FROM_THE_MIDDLE
        cells = (cell_at(file, rank if side == "blue" else _RANKS - 1 - rank) for file in files)
        taken.append(next(cell for cell in cells if cell not in taken))
    return [
        Fighter(name=f"{side}_{number}", side=side, at=cell, kind=kind.id)
        for number, (kind, cell) in enumerate(zip(squad, taken, strict=True), start=1)
    ]


def _obstacles(dice: Dice) -> tuple[Cell, ...]:
    """They lie between the squads and never touch, so they can wall nobody in."""
    placed: list[Cell] = []
    for _ in range(_OBSTACLE_PAIRS):
        file, rank = roll(dice, _FILES), _any_of((_FRONT + 1, _RANKS // 2), dice)
        if all(distance(cell_at(file, rank), other) > 1 for other in placed):
            placed += dict.fromkeys((cell_at(file, rank), cell_at(file, _RANKS - 1 - rank)))
    return tuple(placed)


def _any_of(options: Sequence[T], dice: Dice) -> T:
    return options[roll(dice, len(options))]
