"""The effect of each stock family of abilities. No save holds this, so old games show the newest effects."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.scene.sound import Cue
from game.screens.hex_battle.effects.cast import Sight
from game.screens.hex_battle.effects.sights import (
    blessings,
    blows,
    chains,
    cuts,
    elements,
    guards,
    moves,
    omens,
    regalia,
    shots,
    voices,
)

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


def by_hand(blow: Sight, opening: Sight = moves.wind_up, stroke: Gesture | None = None) -> Spectacle:
    return Spectacle(opening, "whoosh", None, 0.22, blow, stroke)


UNAIMED = Spectacle(moves.wind_up, "spell", "invoke", 0.3)
POTION = Spectacle(blessings.potion, "bubble", "drink", 0.15)
FAMILIES: Mapping[str, Spectacle] = {
    "challenge": Spectacle(voices.shout, "shout", "roar"),
    "bellow": Spectacle(voices.shout, "shout", "roar"),
    "shield_wall": Spectacle(guards.shield_wall, "block", "bash"),
    "shield_bash": by_hand(blows.bash, stroke="bash"),
    "hook": Spectacle(chains.hook, "chain", "throw", 0.32),
    "rivets": Spectacle(guards.rivets, "anvil", "swing"),
    "second_wind": Spectacle(blessings.second_wind, "whoosh", "roar"),
    "sweep": Spectacle(moves.sweep, "whoosh", "whirl", 0.32),
    "chain_swing": Spectacle(chains.chain_swing, "chain", "whirl"),
    "blood_price": by_hand(cuts.cleave, moves.bloodletting),
    "crushing_blow": by_hand(blows.smash, stroke="swing"),
    "onslaught": by_hand(blows.ram, moves.rush, "bash"),
    "tumble": Spectacle(moves.rush, "whoosh", None, 0.22),
    "hamstring": Spectacle(shots.hamstring, "shoot", "own", 0.32),
    "volley": Spectacle(shots.volley, "shoot", "own", 0.45),
    "heavy_bolt": Spectacle(shots.heavy_bolt, "shoot", "own", 0.32),
    "pounce": by_hand(cuts.claws, moves.rush, "claw"),
    "vanish": Spectacle(moves.smoke, "hiss", None, 0.3),
    "backstab": by_hand(cuts.stab, stroke="thrust"),
    "venom_blade": by_hand(cuts.envenom),
    "shadow_step": by_hand(cuts.shadow_cut, moves.shadow_step),
    "mercy_stroke": by_hand(cuts.mercy),
    "stitch": Spectacle(blessings.stitch, "spell", "cast", 0.5),
    "laying_on_hands": Spectacle(blessings.light, "spell", "invoke"),
    "litany": Spectacle(blessings.light, "hymn", "invoke"),
    "ward": Spectacle(guards.ward, "spell", "cast"),
    "leeches": Spectacle(blessings.leeches, "bubble", "throw"),
    "war_hymn": Spectacle(voices.hymn, "hymn", "invoke"),
    "evil_eye": Spectacle(omens.evil_eye, "curse", "cast"),
    "grasping_roots": Spectacle(elements.roots, "rumble", "invoke"),
    "witchfire": Spectacle(elements.witchfire, "fire", "cast"),
    "firebomb": Spectacle(elements.firebomb, "fire", "throw", 0.45),
    "frostbite": Spectacle(elements.frostbite, "frost", "cast", 0.36),
    "raise_hound": Spectacle(omens.bones, "rumble", "invoke", 0.5),
    "bile": Spectacle(elements.bile, "bubble", "roar", 0.45),
    "gorge": by_hand(cuts.bite, stroke="bite"),
    "martyrs_bell": Spectacle(voices.bell, "bell", "roar"),
    "beheading": by_hand(cuts.behead, moves.rush),
    "murder_of_crows": Spectacle(omens.crows, "wings", "whirl"),
    "last_visit": by_hand(cuts.stab, moves.shadow_step),
    "rain_of_ashes": Spectacle(blessings.ashes, "hiss", "invoke", 0.5),
    "long_winter": Spectacle(elements.winter, "frost", "invoke", 0.45),
    "red_harvest": Spectacle(moves.harvest, "whoosh", "whirl"),
    "grave_wail": Spectacle(voices.wail, "wail", "roar"),
    "royal_tithe": Spectacle(omens.tithe, "curse", "invoke", 0.45),
    "call_bats": Spectacle(omens.bats, "wings", "invoke", 0.5),
}
VERSIONS: Mapping[str, Spectacle] = {
    "crushing_blow:portcullis": Spectacle(regalia.portcullis, "crash", "bash", 0.32),
    "chain_swing:reckoning": Spectacle(regalia.reckoning, "chain", "whirl"),
    "long_winter:baptism": Spectacle(regalia.baptism, "bubble", "invoke"),
    "grave_wail:knell": Spectacle(voices.bell, "bell", "invoke"),
    "martyrs_bell:undertow": Spectacle(regalia.undertow, "bubble", "whirl"),
    "raise_hound:brood": Spectacle(regalia.brood, "bubble", "roar", 0.5),
    "red_harvest:bloodletting": Spectacle(regalia.bloodletting, "hiss", "bite"),
    "long_winter:decree": Spectacle(regalia.decree, "curse", "invoke"),
}
"""Those that look unlike their family."""
