"""What passives come to: a unit's own, and its side's."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from components.core import Side
from components.hex_battle.content import Passive, Trait
from components.hex_battle.state import Unit


def traits_of(passives: Iterable[Passive]) -> dict[Trait, int]:
    """Of two passives with one trait, the higher amount counts."""
    traits: dict[Trait, int] = {}
    for passive in passives:
        traits[passive.trait] = max(passive.amount, traits.get(passive.trait, 0))
    return traits


def with_side_passives(unit: Unit, side_passives: Mapping[Side, tuple[Passive, ...]]) -> Unit:
    if shared := side_passives.get(unit.side):
        return replace(unit, profile=replace(unit.profile, traits=traits_of((*unit.profile.passives, *shared))))
    return unit
