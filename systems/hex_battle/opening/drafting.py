"""A quick battle between two people who draft and place their squads unseen by each other."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from components.core import SIDES, Side
from components.hex_battle.content import Catalogue
from components.hex_battle.scenario import HexScenario
from systems.hex_battle.opening.quick_battle import MOST_PICKS, for_hire, pick_squad, price, quick_battle
from systems.hex_battle.opening.quick_fields import starting_hexes
from systems.refusal import Refused
from systems.spelling import unknown


def check_squad(squad: Sequence[str], budget: int, catalogue: Catalogue) -> None:
    if not 1 <= len(squad) <= MOST_PICKS:
        raise Refused("bad_squad", f"a squad has from 1 to {MOST_PICKS} units; this one has {len(squad)}")
    kinds = [kind.id for kind in for_hire(catalogue)]
    for kind in squad:
        if kind not in kinds:
            raise Refused("bad_squad", unknown("unit for hire", kind, kinds))
    if (cost := price(squad, catalogue)) > budget:
        raise Refused("bad_squad", f"the squad costs {cost}, and the budget is {budget}")


def any_squad(budget: int, catalogue: Catalogue, seed: int) -> tuple[str, ...]:
    return pick_squad(for_hire(catalogue), budget, seed)


def secret_battle(squads: Mapping[Side, Sequence[str]], catalogue: Catalogue, seed: int) -> HexScenario:
    scenario = quick_battle(squads.get("blue", ()), squads.get("red", ()), catalogue, seed, two_players=True)
    return replace(scenario, placing={side: starting_hexes(scenario, side) for side in SIDES}, secret_placing=True)


def for_two(scenario: HexScenario) -> HexScenario:
    """Two people take turns at winning ties."""
    return replace(scenario, rules=replace(scenario.rules, ties="alternate"))
