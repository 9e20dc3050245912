"""Which effect an ability or a potion shows. No save holds this, so old games show the newest effects."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from components.hex_battle import content
from components.hex_battle.content import HARMFUL, Ability, DamageType, Item
from game.hud.theme import Colour
from game.scene.sound import Cue
from game.screens.hex_battle.effects import palette
from game.screens.hex_battle.effects.cast import Sight
from game.screens.hex_battle.effects.sights import blessings, blows, elements, moves, omens, shots, voices
from game.screens.hex_battle.emblems import DAMAGE_COLOURS

Gesture = Literal["swing", "thrust", "claw", "bite", "throw", "cast", "invoke", "roar", "whirl", "bash", "drink"]


class Spectacle(NamedTuple):
    opening: Sight
    cue: Cue
    gesture: Gesture | Literal["own"] | None
    """What the user does first; `own` is what it attacks with."""
    lead: float = 0.4
    """The seconds until the opening takes effect. The rest of it plays alongside what follows."""
    blow: Sight | None = None
    """What goes with each stroke of the user's own weapon. Without one, the opening has carried the harm."""
    stroke: Gesture | None = None
    """The gesture of such a stroke, if it is not the user's own."""


def _by_hand(blow: Sight, opening: Sight = moves.wind_up, stroke: Gesture | None = None) -> Spectacle:
    return Spectacle(opening, "whoosh", None, 0.22, blow, stroke)


UNAIMED = Spectacle(moves.wind_up, "spell", "invoke", 0.3)
POTION = Spectacle(blessings.potion, "bubble", "drink", 0.15)
FAMILIES: Mapping[str, Spectacle] = {
    "challenge": Spectacle(voices.shout, "shout", "roar"),
    "bellow": Spectacle(voices.shout, "shout", "roar"),
    "shield_wall": Spectacle(blessings.shield_wall, "block", "bash"),
    "shield_bash": _by_hand(blows.bash, stroke="bash"),
    "hook": Spectacle(shots.hook, "chain", "throw", 0.32),
    "rivets": Spectacle(blessings.rivets, "anvil", "swing"),
    "second_wind": Spectacle(blessings.second_wind, "whoosh", "roar"),
    "sweep": Spectacle(moves.sweep, "whoosh", "whirl", 0.32),
    "chain_swing": Spectacle(shots.chain_swing, "chain", "whirl"),
    "blood_price": _by_hand(blows.cleave, moves.bloodletting),
    "crushing_blow": _by_hand(blows.smash, stroke="swing"),
    "onslaught": _by_hand(blows.ram, moves.rush, "bash"),
    "tumble": Spectacle(moves.rush, "whoosh", None, 0.22),
    "hamstring": Spectacle(shots.hamstring, "shoot", "own", 0.32),
    "volley": Spectacle(shots.volley, "shoot", "own", 0.45),
    "heavy_bolt": Spectacle(shots.heavy_bolt, "shoot", "own", 0.32),
    "pounce": _by_hand(blows.claws, moves.rush, "claw"),
    "vanish": Spectacle(moves.smoke, "hiss", None, 0.3),
    "backstab": _by_hand(blows.stab, stroke="thrust"),
    "venom_blade": _by_hand(blows.envenom),
    "shadow_step": _by_hand(blows.shadow_cut, moves.shadow_step),
    "mercy_stroke": _by_hand(blows.mercy),
    "stitch": Spectacle(blessings.stitch, "spell", "cast", 0.5),
    "laying_on_hands": Spectacle(blessings.light, "spell", "invoke"),
    "litany": Spectacle(blessings.light, "hymn", "invoke"),
    "ward": Spectacle(blessings.ward, "spell", "cast"),
    "leeches": Spectacle(blessings.leeches, "bubble", "throw"),
    "war_hymn": Spectacle(voices.hymn, "hymn", "invoke"),
    "evil_eye": Spectacle(omens.evil_eye, "curse", "cast"),
    "grasping_roots": Spectacle(elements.roots, "rumble", "invoke"),
    "witchfire": Spectacle(elements.witchfire, "fire", "cast"),
    "firebomb": Spectacle(elements.firebomb, "fire", "throw", 0.45),
    "frostbite": Spectacle(elements.frostbite, "frost", "cast", 0.36),
    "raise_hound": Spectacle(omens.bones, "rumble", "invoke", 0.5),
    "bile": Spectacle(elements.bile, "bubble", "roar", 0.45),
    "gorge": _by_hand(blows.bite, stroke="bite"),
    "martyrs_bell": Spectacle(voices.bell, "bell", "roar"),
    "beheading": _by_hand(blows.behead, moves.rush),
    "murder_of_crows": Spectacle(omens.crows, "wings", "whirl"),
    "last_visit": _by_hand(blows.stab, moves.shadow_step),
    "rain_of_ashes": Spectacle(blessings.ashes, "hiss", "invoke", 0.5),
    "long_winter": Spectacle(elements.winter, "frost", "invoke", 0.45),
    "red_harvest": Spectacle(moves.harvest, "whoosh", "whirl"),
    "grave_wail": Spectacle(voices.wail, "wail", "roar"),
    "royal_tithe": Spectacle(omens.tithe, "curse", "invoke", 0.45),
    "call_bats": Spectacle(omens.bats, "wings", "invoke", 0.5),
}
_QUAKE = Spectacle(blows.quake, "rumble", None, 0.25)
_BOLT = Spectacle(shots.bolt, "spell", "cast", 0.34)
_BOON = Spectacle(blessings.boon, "spell", "invoke")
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
    "push": "sweep",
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
    spectacle = FAMILIES.get(entry.family) or _fitting(entry, own_damage)
    # One weapon cannot be seen to strike a whole area.
    return _QUAKE if spectacle.blow and entry.radius else spectacle


def colour_of(entry: Ability | Item, own_damage: DamageType) -> Colour:
    """That of its damage, or else of what it does first."""
    if harm := _harm_of(entry):
        return DAMAGE_COLOURS[harm.damage_type or own_damage]
    return _COLOURS.get(_name_of(entry.effects[0]), palette.HOLY)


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
        if (like := _LIKE.get(_name_of(effect))) is not None:
            return FAMILIES[like]
    return FAMILIES["evil_eye"] if any(_name_of(it) in HARMFUL for it in ability.effects) else _BOON


def _harming(ability: Ability, harm: content.Harm, damage_type: DamageType) -> Spectacle:
    names = {_name_of(it) for it in ability.effects}
    if not ability.radius and ("dash" in names or ability.range == 1):
        blow = blows.bite if harm.drain else blows.bash if "stunned" in names else blows.cut
        return _by_hand(blow, moves.rush if "dash" in names else moves.wind_up)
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
