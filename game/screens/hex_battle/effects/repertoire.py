"""Chooses the effect of an ability or a potion, also of one from a player's file."""

from collections.abc import Mapping

from components.hex_battle import content
from components.hex_battle.content import HARMFUL, Ability, DamageType, Item
from game.hud.theme import Colour
from game.screens.hex_battle.effects import palette
from game.screens.hex_battle.effects.families import FAMILIES, POTION, VERSIONS, Spectacle, by_hand
from game.screens.hex_battle.effects.sights import blows, cuts, guards, moves, omens, shots
from game.screens.hex_battle.emblems import DAMAGE_COLOURS

_QUAKE = Spectacle(blows.quake, "rumble", None, 0.25)
_BOLT = Spectacle(shots.bolt, "spell", "cast", 0.34)
_BOON = Spectacle(guards.boon, "spell", "invoke")
_PORTAL = Spectacle(omens.portal, "curse", "invoke")
_LIKE: Mapping[str, str] = {
    "heal": "laying_on_hands",
    "cleanse": "laying_on_hands",
    "regenerating": "laying_on_hands",
    "mend": "rivets",
    "taunt": "challenge",
    "taunted": "challenge",
    "stealth": "vanish",
    "hidden": "vanish",
    "dash": "tumble",
    "shielded": "ward",
    "fortified": "shield_wall",
    "defending": "shield_wall",
    "inspired": "war_hymn",
    "rooted": "grasping_roots",
    "burning": "witchfire",
    "chilled": "frostbite",
    "poisoned": "bile",
    "fire": "witchfire",
    "cold": "frostbite",
    "poison": "bile",
}
"""The family that is most like each effect, status and damage type."""
_COLOURS: Mapping[str, Colour] = {
    "heal": palette.BLOOD,
    "charge": palette.WARD,
    "cleanse": palette.VENOM,
    "inspired": palette.WITCH,
    "evasive": palette.GHOST,
}


def spectacle_of(entry: Ability | Item, own_damage: DamageType) -> Spectacle:
    """A stock family's own, or else one that fits what the ability does. `own_damage` is its user's type."""
    if isinstance(entry, Item):
        return POTION
    spectacle = VERSIONS.get(entry.id) or FAMILIES.get(entry.family) or _fitting(entry, own_damage)
    # One weapon cannot be seen to strike a whole area.
    return _QUAKE if spectacle.blow and entry.radius else spectacle


def colour_of(entry: Ability | Item, own_damage: DamageType) -> Colour:
    """That of its damage, or else of what it does first."""
    if harm := _harm_of(entry):
        return DAMAGE_COLOURS[harm.damage_type or own_damage]
    return _COLOURS.get(next(map(_name_of, entry.effects), ""), palette.HOLY)


def _harm_of(entry: Ability | Item) -> content.Harm | None:
    return next((it for it in entry.effects if isinstance(it, content.Harm)), None)


def _fitting(ability: Ability, own_damage: DamageType) -> Spectacle:
    if any(isinstance(it, content.Push) and it.pull for it in ability.effects):
        return FAMILIES["martyrs_bell" if ability.radius else "hook"]
    if harm := _harm_of(ability):
        return _harming(ability, harm, harm.damage_type or own_damage)
    for effect in ability.effects:
        if isinstance(effect, content.Summon):
            return _PORTAL
        if isinstance(effect, content.Push):
            return FAMILIES["sweep"] if ability.radius else _BOLT
        if (like := _LIKE.get(_name_of(effect))) is not None:
            return FAMILIES[like]
    return FAMILIES["evil_eye"] if any(_name_of(it) in HARMFUL for it in ability.effects) else _BOON


def _harming(ability: Ability, harm: content.Harm, damage_type: DamageType) -> Spectacle:
    names = {_name_of(it) for it in ability.effects}
    if not ability.radius and ("dash" in names or ability.range == 1):
        blow = cuts.bite if harm.drain else blows.bash if "stunned" in names else cuts.cut
        return by_hand(blow, moves.rush if "dash" in names else moves.wind_up)
    if damage_type == "cold" and ability.radius:
        return FAMILIES["long_winter"]
    if damage_type != "physical":
        return FAMILIES[_LIKE[damage_type]] if damage_type in _LIKE else _BOLT
    if "rooted" in names:
        return FAMILIES["grasping_roots" if ability.radius else "hamstring"]
    return FAMILIES["sweep" if ability.target == "self" else "volley" if ability.radius else "heavy_bolt"]


def _name_of(effect: content.AnyEffect) -> str:
    if isinstance(effect, content.Inflict):
        return effect.status
    return effect.tile if isinstance(effect, content.Leave) else str(effect.__struct_config__.tag)
