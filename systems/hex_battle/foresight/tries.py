"""Which uses of an ability could touch a unit."""

from collections.abc import Iterable, Iterator, Sequence

from components.core import Cell
from components.hex_battle.actions import Attack, Cast
from components.hex_battle.content import Ability, Dash, Push, Summon
from components.hex_battle.state import Unit
from systems.grids.hexes import distance
from systems.hex_battle.field import Field
from systems.hex_battle.foresight.posts import Post
from systems.hex_battle.legal import why_not_here
from systems.hex_battle.targeting import has_effect


def spread(ability: Ability) -> int:
    """How far from its aim it could hurt a unit: by catching it, or by pushing another into it."""
    return ability.radius + push_length(ability)


def footprint(ability: Ability) -> int:
    """How far from its aim it could matter that a unit stands, if only by being in the way."""
    return spread(ability) + (has_effect(ability, Dash) or has_effect(ability, Summon))


def casts_at(field: Field, slot: int, ability: Ability, victim: Unit) -> list[Cast]:
    """The aims that catch the victim or a unit that could be pushed into it. They need not be legal."""
    if ability.target == "self":
        return [Cast(slot)]
    caught = [victim.at, *others_near(field, victim, push_length(ability) if field.rules.advanced else 0)]
    aims = dict.fromkeys([victim.at, *(to for cell in caught for to in field.within(cell, ability.radius))])
    return [Cast(slot, to) for to in aims]


def legal_tries(
    before: Field, victim: Unit, actions: Sequence[Attack | Cast], posts: Iterable[Post], anyone_hides: bool
) -> Iterator[tuple[Post, Attack | Cast, Field]]:
    """Each action that is legal from each post, with the field after the walk."""
    for post in posts:
        field = seen = before.copy()
        for unit in victim, post.unit, *post.found:
            field.units[unit.name] = unit
        if anyone_hides:
            seen = field.copy()
            seen.units = {unit.name: unit for unit in field.known_to(post.unit)}
        for action in actions:
            if not why_not_here(seen, post.unit, action):
                yield post, action, field


def others_near(field: Field, victim: Unit, hexes: int) -> list[Cell]:
    others = (it.at for it in field.units.values() if it.name != victim.name) if hexes else ()
    return [cell for cell in others if distance(cell, victim.at) <= hexes]


def push_length(ability: Ability) -> int:
    return sum(effect.hexes for effect in ability.effects if isinstance(effect, Push))
