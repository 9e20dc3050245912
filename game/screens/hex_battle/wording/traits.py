"""What each trait does, as a sentence about one unit."""

from collections.abc import Mapping

from components.hex_battle.content import Trait
from game.locale import N_

TRAITS: Mapping[Trait, str] = {
    "brawler": N_("Its blows are as strong as its shots, though it fights [ranged:at range]."),
    "pierce": N_("Its shots go [pierce:through armor]."),
    "life_steal": N_(
        "[drain:Drains] half the [life:life] that its [basic:attacks] and [retaliation:retaliations] take."
    ),
    "no_retaliation": N_("Its blows draw no [retaliation:retaliation]."),
    "tireless": N_("A [full_run:full run] does not weaken its [basic:attack]."),
    "steadfast": N_("Cannot be [push:pushed] or [pull:pulled], and fights no worse when [wounded:badly wounded]."),
    "block": N_("Has an extra {amount}% chance to [block:block] a [basic:basic attack]."),
    "evasion": N_("Has a {amount}% chance to [evade:evade] a [basic:basic attack]."),
    "ambush": N_("Deals {amount}% more [damage:damage] out of [hidden:hiding]."),
    "executioner": N_("Deals {amount}% more [damage:damage] to targets below half their [life:life]."),
    "venom": N_("Its [basic:attacks] [poisoned:poison] for {amount} [life:life] a turn."),
    "regeneration": N_("Regains {amount} [life:life] each turn."),
    "charge_on_kill": N_("Regains {charges} when it kills."),
    "charge_on_attacks": N_("Regains a [charges:charge] after every {amount} [basic:basic attacks]."),
    "slips_by": N_("Can walk on past an enemy."),
    "relentless": N_("Regains {charges} as each of its turns starts."),
    "unbowed": N_(
        "A [stunned:stun] calls off its [announced:announced] blow and takes {amount} [defense:defense] from it, "
        "but never its turn."
    ),
    "avenger": N_("When a friend of another kind falls, gains {amount} [attack:attack] for two turns."),
    "last_rites": N_(
        "When a friend of another kind falls, all the others [regenerating:regenerate] {amount} [life:life] a turn "
        "for two turns."
    ),
    "dying_curse": N_("Whoever kills it loses {amount} [attack:attack] and [defense:defense] for two turns."),
    "stunning_push": N_("An enemy that it [push:pushes] is [stunned:stunned] for a turn."),
    "cruelty": N_("Deals {amount}% more [damage:damage] to a target with a [harmful:harmful status]."),
    "desperate": N_("Deals {amount}% more [damage:damage] while below half its [life:life]."),
    "true_aim": N_("Its hits lose nothing to cover, long [range:range] or a slope."),
    "searing": N_(
        "An enemy hit by its [ability:ability] [burning:burns] for {amount} [life:life] a turn, for two turns."
    ),
    "first_cut": N_(
        "Its [basic:attack] on an unhurt enemy [poisoned:poisons] for {amount} [life:life] a turn, for three turns."
    ),
    "pinning": N_("A shot made before it moves [chilled:chills]: {amount} less [speed:speed] for a turn."),
    "cull": N_("An enemy that its hit leaves with {amount} [life:life] or less dies."),
    "pincer": N_(
        "Its blow draws no [retaliation:retaliation] if {amount} or more friends also stand next to the target."
    ),
    "battering": N_(
        "Its blow after a walk of {amount} or more steps [push:pushes] the target a hex, if there is room, and so "
        "draws no [retaliation:retaliation]."
    ),
    "first_strike": N_(
        "While it [defending:defends], its [retaliation:retaliation] comes before the blow, and deals {amount}% more."
    ),
    "repel": N_(
        "While it [defending:defends], whoever deals it a blow is [push:pushed] a hex, if there is room, and "
        "[exposed:exposed]: {amount} less [defense:defense] for a turn."
    ),
    "watchful": N_("After a Wait it [defending:defends] until its turn comes back."),
    "return_fire": N_(
        "It [retaliation:strikes back] at a shot too, however far, with {amount}% of its [damage:damage]."
    ),
    "momentum": N_("After a kill in its own turn, it may walk again."),
    "feast": N_("Regains {amount} [life:life] when it kills an enemy."),
    "contagion": N_(
        "When it kills, enemies within 2 hexes of the corpse are [poisoned:poisoned] for {amount} [life:life] a turn,"
        " for two turns."
    ),
    "pyre": N_("Leaves [ground:fire] where it kills an enemy, for this round and {rounds} more."),
    "grave_call": N_("An enemy that it kills from the next hex rises as its [summon:summoned] Bone Hound. {times}"),
    "restless": N_("When it falls, a [summon:summoned] Bone Hound rises in its place. {times}"),
    "undying": N_("What would kill it leaves it 1 [life:life]. {times}"),
    "fire_fed": N_(
        "[burning:Burning] and [ground:fire on the ground] do not hurt it. As its turn starts, they heal it by the "
        "same amount."
    ),
    "warding": N_(
        "Whatever heals it also [shielded:shields] it for two turns, by {amount}% of the [life:life] regained."
    ),
    "toast": N_("Friends within {hexes} share in any [potion:potion] that it drinks, each in full."),
    "last_charge": N_(
        "Its last [charges:charge] is enough for any [ability:ability]. Each one that it lacks costs {amount} "
        "[life:life]."
    ),
    "short_sight": N_("Its [basic:attack] reaches no further than {hexes}."),
    "slumber": N_("Starts the battle [stunned:stunned], and wakes after round {amount}."),
}
