"""The meaning of each rule word, by its key. `glossary` fills in the rules' numbers."""

from game.locale import N_

OF_NAMES = {
    "life": N_("What a unit can take before it falls."),
    "armor": N_(
        "Takes shots and abilities from afar in place of life, until it is worn away. A hit from the next hex"
        " goes past it."
    ),
    "damage": N_(
        "How much life or armor a hit takes. Attack raises it; the target's defense and resistance lower it. "
        "A percentage counts from the user's own damage."
    ),
    "attack": N_("Each point above the target's defense adds 10% damage, up to {most}%."),
    "defense": N_("Each point above the attacker's attack takes 10% off the damage, up to {most}%."),
    "speed": N_("How many hexes a unit can walk in a turn."),
    "initiative": N_("In each round, units with more initiative act sooner."),
    "charges": N_(
        "Abilities cost charges. A unit has only a few for the whole battle, and starts each battle with all of them."
    ),
    "physical": N_("The damage of blades, clubs and arrows."),
    "hermetic": N_("The damage of curses and sorcery. Some units resist it, and some are weak to it."),
    "fire": N_("The damage of flames and burning. Some units resist it, and some are weak to it."),
    "cold": N_("The damage of frost. Some units resist it, and some are weak to it."),
    "poison": N_("The damage of venom and rot. Some units resist it, and some are weak to it."),
    "melee": N_("Attacks only the next hex. Its blows go past armor, and whoever survives one retaliates."),
    "hybrid": N_(
        "Strikes a neighbour at full strength, or shoots up to {hybrid} hexes. It cannot shoot with an enemy "
        "next to it."
    ),
    "ranged": N_(
        "Shoots at any distance, more weakly beyond {full} hexes. With an enemy next to it, it can only "
        "strike, at half strength."
    ),
    "tank": N_("Stands in front, draws the enemy's blows and outlasts them."),
    "bruiser": N_("Wades in and hits hard, often several enemies at once."),
    "skirmisher": N_("Harries the enemy from a distance, and keeps out of reach."),
    "assassin": N_("Fast and frail. Slips behind the line and finishes the weak."),
    "support": N_("Heals and strengthens its friends. Keep it behind them."),
    "specialist": N_("Turns a battle with fire, frost, roots or summoned helpers."),
    "burning": N_("A burning unit takes fire damage as each of its turns starts."),
    "poisoned": N_("A poisoned unit takes poison damage as each of its turns starts."),
    "regenerating": N_("A regenerating unit regains life as each of its turns starts."),
    "chilled": N_("A chilled unit has less speed, but can always walk one hex."),
    "hasted": N_("A hasted unit has more speed, and so walks further."),
    "stunned": N_("A stunned unit loses its turn."),
    "exhausted": N_("An exhausted unit loses its next turn."),
    "rooted": N_("A rooted unit cannot move. It can still attack whoever is in its reach."),
    "taunted": N_("A taunted unit may single out nobody but its taunter."),
    "hidden": N_("The enemy cannot see a hidden unit until it attacks, is walked into, or is caught in an area."),
    "shielded": N_("A shield takes damage in the unit's place, until it is used up or fades."),
    "evasive": N_("An evasive unit has a chance to evade a basic attack, and take nothing from it."),
    "inspired": N_("An inspired unit has more attack, so its hits deal more damage."),
    "weakened": N_("A weakened unit has less attack, so its hits deal less damage."),
    "fortified": N_("A fortified unit has more defense, so hits on it deal less damage."),
    "exposed": N_("An exposed unit has less defense, so hits on it deal more damage."),
    "defending": N_("A unit that ends its turn with Defend is harder to hurt until its next turn starts."),
    "poised": N_("A unit that skips its action hits harder until its next turn ends."),
}
"""Stats, damage types, styles, roles and statuses, whose titles are in `words`."""

OF_RULES = {
    "status": (N_("Status"), N_("Something that holds for a few of the unit's turns, and then ends by itself.")),
    "passives": (N_("Passives"), N_("They always work, and cost nothing.")),
    "ability": (
        N_("Ability"),
        N_(
            "A special action, used in place of an attack. It costs charges, is never blocked or evaded, and "
            "draws no retaliation."
        ),
    ),
    "passive": (N_("Passive"), N_("It always works, and costs nothing.")),
    "potion": (N_("Potion"), N_("Any unit of the squad may drink it in battle, as its action. Then it is gone.")),
    "basic": (N_("Basic attack"), N_("A unit's ordinary blow or shot. It costs nothing.")),
    "retaliation": (
        N_("retaliation"),
        N_("Whoever survives a blow from the next hex strikes back. Shots and abilities draw no retaliation."),
    ),
    "pierce": (N_("Piercing"), N_("It goes past armor, straight to life, even from afar.")),
    "block": (N_("Block"), N_("A blocked basic attack does no harm. Abilities cannot be blocked.")),
    "evade": (N_("Evading"), N_("An evaded basic attack does no harm. Abilities cannot be evaded.")),
    "push": (N_("Push"), N_("Moves a unit away from the user, until something is in the way.")),
    "pull": (N_("Pull"), N_("Moves a unit toward the user, until something is in the way.")),
    "leap": (N_("Leap"), N_("The unit gets there at once, over anything in the way.")),
    "summon": (
        N_("Summoning"),
        N_("A new unit joins the user's side for this battle. It first acts in the next round."),
    ),
    "harmful": (
        N_("Harmful statuses"),
        N_("Burning, poisoned, chilled, stunned, rooted, taunted, weakened and exposed."),
    ),
    "drain": (
        N_("Draining"),
        N_("The user heals by a share of the life that it takes. What armor stops does not count."),
    ),
    "announced": (
        N_("Announced"),
        N_(
            "It marks its hexes now, and lands as its user's next turn starts. Step out of them, or kill or stun "
            "the user."
        ),
    ),
    "ground": (N_("Harmful ground"), N_("It hurts whoever enters it, is pushed in, or starts a turn there.")),
    "resistance": (
        N_("Damage taken"),
        N_("A minus is a resistance: the unit takes that much less damage of this type. A plus is a weakness."),
    ),
    "full_run": (
        N_("Full run"),
        N_("A melee or hybrid unit that walks as far as it can deals {stamina}% less damage with that turn's attack."),
    ),
    "wounded": (N_("Badly wounded"), N_("Below {wounded}% of its life, a unit's attack and defense are halved.")),
    "range": (N_("Range"), N_("How far the unit's basic attack goes.")),
    "tier": (N_("Tier"), N_("Each role has three tiers. A higher one is stronger, and has other abilities.")),
    "temperament": (N_("Temperament"), N_("How the computer plays this unit, as an enemy or under Auto.")),
}
"""All others, each with its title."""
