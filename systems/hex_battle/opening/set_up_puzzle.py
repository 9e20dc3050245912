"""Checks a puzzle. Its deadline becomes its mission's, and it may hold nothing that rolls a die or hides."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from components.hex_battle.content import AnyEffect, Catalogue, Inflict, Passive, Stealth
from components.hex_battle.missions import Mission
from components.hex_battle.scenario import HexScenario
from components.hex_battle.state import HouseRules, Unit
from systems.refusal import BadScenario, Place

_DICE, _HIDING = "a puzzle has no dice", "nobody hides in a puzzle"


def with_puzzle_terms(scenario: HexScenario) -> HexScenario:
    """Any other scenario comes back as it is. Raises `BadScenario`."""
    rounds, mission = scenario.win_within, scenario.mission or Mission("destroy")
    if not rounds:
        return scenario
    if mission.side != "blue":
        raise BadScenario(("mission", "side"), "in a puzzle the mission must be blue's")
    if mission.rounds not in (0, rounds):
        cause = f"the mission ends with round {mission.rounds}, but win_within is {rounds}; leave 'rounds' out"
        raise BadScenario(("mission", "rounds"), cause)
    if scenario.rules.block_chance not in (0, HouseRules().block_chance):
        raise BadScenario(("rules", "block_chance"), f"{_DICE}, so Defend never blocks; leave 'block_chance' out")
    if scenario.placing:
        raise BadScenario(("placing",), "a puzzle starts from one position, so no side may place its units")
    if scenario.potions.get("red"):
        raise BadScenario(("potions", "red"), "blue could not see red's potions, so in a puzzle red has none")
    return replace(scenario, mission=replace(mission, rounds=rounds), rules=replace(scenario.rules, block_chance=0))


def check_certainty(scenario: HexScenario, units: Sequence[Unit], others: Sequence[Unit], content: Catalogue) -> None:
    """`others` may join the scenario's `units`: the summoned, and a boss's form and minions. Raises `BadScenario`."""
    for place, cause in _faults(scenario, units, others, content):
        raise BadScenario(place, cause)


def _faults(
    scenario: HexScenario, units: Sequence[Unit], others: Sequence[Unit], content: Catalogue
) -> Iterator[tuple[Place, str]]:
    for index, unit in enumerate(units):
        for key, rule, what in _of_a_unit(unit):
            yield ("units", index), f"{rule}, but unit {unit.name!r} has {what}; list its {key} without that"
    for unit in others:
        for _, rule, what in _of_a_unit(unit):
            yield ("win_within",), f"{rule}, but a {unit.profile.kind!r} could join the battle, and has {what}"
    for side, names in scenario.side_passives.items():
        for index, name in enumerate(names):
            if _rolls(content.passives[name]):
                yield ("side_passives", side, index), f"{_DICE}, but the passive {name!r} rolls one"
    for index, name in enumerate(scenario.potions.get("blue", ())):
        if broken := _rule_against(content.items[name].effects):
            yield ("potions", "blue", index), f"{broken}, which rules out the potion {name!r}"


def _of_a_unit(unit: Unit) -> Iterator[tuple[str, str, str]]:
    """Each is the key that lists it, the rule that it breaks, and what it is."""
    for passive in filter(_rolls, unit.profile.passives):
        yield "passives", _DICE, f"the passive {passive.id!r}"
    for ability in unit.profile.abilities.values():
        if rule := _rule_against(ability.effects):
            yield "abilities", rule, f"the ability {ability.id!r}"


def _rolls(passive: Passive) -> bool:
    return passive.trait in ("block", "evasion")


def _rule_against(effects: Iterable[AnyEffect]) -> str | None:
    for effect in effects:
        status = effect.status if isinstance(effect, Inflict) else None
        if status == "evasive":
            return _DICE
        if status == "hidden" or isinstance(effect, Stealth):
            return _HIDING
    return None
