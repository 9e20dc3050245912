"""The quick battle: each side picks a squad from a budget, and a seed lays out the field."""

from collections.abc import Sequence
from typing import Final

from components.core import SIDES, Cell, Dice, Side
from components.hex_battle.content import Catalogue, FieldPlan, Kind
from components.hex_battle.missions import Mission
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import HouseRules
from systems.chance import any_of, mix
from systems.hex_battle.opening.quick_fields import FILES, RANKS, rows_of, seen_by

BUDGETS: Final = (130, 200, 300)
MOST_PICKS: Final = 6

_ATTEMPTS = 12
_FILES_FROM_THE_MIDDLE = (5, 4, 6, 3, 7, 2)
_FRONT, _REAR = 1, 0
_OPEN_FIELD = FieldPlan(title="", grounds=("ruins",), rows=())


def for_hire(catalogue: Catalogue) -> list[Kind]:
    """The kinds that a side may pick, in the catalogue's order."""
    return [kind for kind in catalogue.units.values() if kind.faction == "company"]


def price(squad: Sequence[str], catalogue: Catalogue) -> int:
    return sum(catalogue.units[kind].cost for kind in squad)


def can_add(kind: Kind, squad: Sequence[str], budget: int, catalogue: Catalogue) -> bool:
    return len(squad) < MOST_PICKS and price(squad, catalogue) + kind.cost <= budget


def pick_squad(kinds: Sequence[Kind], budget: int, seed: int, hired: Sequence[Kind] = ()) -> tuple[str, ...]:
    """A squad such as a player might pick: someone to hold the front, a mix of roles, and little money left over.

    It starts with those `hired` already, who are paid from the budget too.
    """
    dice = Dice(seed)
    squads = [_draft(kinds, budget, dice, hired) for _ in range(_ATTEMPTS)]
    return tuple(kind.id for kind in max(squads, key=lambda squad: sum(kind.cost for kind in squad)))


def quick_battle(
    blue: Sequence[str], red: Sequence[str], catalogue: Catalogue, seed: int, two_players: bool = False
) -> HexScenario:
    """The field is the same from both ends, so that only the squads differ. Two players take turns at winning ties."""
    dice = Dice(seed)
    plan = any_of(list(catalogue.fields.values()) or [_OPEN_FIELD], dice)
    fighters = [
        fighter
        for side, squad in zip(SIDES, (blue, red), strict=True)
        for fighter in _deployed(side, [catalogue.units[kind] for kind in squad])
    ]
    return HexScenario(
        mode="hex",
        title=plan.title,
        description=plan.description,
        units=tuple(fighters),
        size=(FILES, RANKS),
        ground=any_of(plan.grounds, dice),
        terrain=rows_of(plan, dice),
        rules=HouseRules(advanced=True, ties="alternate" if two_players else "blue"),
        mission=Mission("destroy"),
    )


def drafted(catalogue: Catalogue, seed: int, budget: int = BUDGETS[1]) -> HexScenario:
    """A quick battle with both squads picked by the seed."""
    blue, red = (pick_squad(for_hire(catalogue), budget, mix(seed, index)) for index in range(len(SIDES)))
    return quick_battle(blue, red, catalogue, seed)


def mirror(catalogue: Catalogue, seed: int, budget: int = BUDGETS[1]) -> HexScenario:
    """A quick battle with one squad for both sides, under the rules for two players."""
    squad = pick_squad(for_hire(catalogue), budget, mix(seed, 0))
    return quick_battle(squad, squad, catalogue, seed, two_players=True)


def _draft(kinds: Sequence[Kind], budget: int, dice: Dice, hired: Sequence[Kind]) -> list[Kind]:
    squad = list(hired)
    budget -= sum(kind.cost for kind in hired)
    while len(squad) < MOST_PICKS and (affordable := [kind for kind in kinds if kind.cost <= budget]):
        roles = {kind.role for kind in squad}
        wanted = [kind for kind in affordable if (kind.role not in roles if squad else _holds_the_front(kind))]
        squad.append(any_of(wanted or affordable, dice))
        budget -= squad[-1].cost
    return squad


def _holds_the_front(kind: Kind) -> bool:
    return kind.role in ("tank", "bruiser")


def _deployed(side: Side, squad: Sequence[Kind]) -> list[Fighter]:
    """The front stands in the middle, those who shoot behind it, and the rest on its flanks."""
    cells: dict[int, Cell] = {}
    for index, kind in sorted(enumerate(squad), key=lambda it: not _holds_the_front(it[1])):
        rank = _REAR if kind.style == "ranged" and not _holds_the_front(kind) else _FRONT
        row = (seen_by(side, file, rank) for file in _FILES_FROM_THE_MIDDLE)
        cells[index] = next(cell for cell in row if cell not in cells.values())
    return [Fighter(f"{side}_{index + 1}", side, cells[index], kind.id) for index, kind in enumerate(squad)]
