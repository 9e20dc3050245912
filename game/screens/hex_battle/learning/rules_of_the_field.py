"""The pages of the rules sheet for what a classic battle lacks: ground, the advanced rules and missions."""

from components.hex_battle.state import HouseRules
from game.locale import _
from game.screens.base.rules_sheet import Page


def ground_page() -> Page:
    """It gives no numbers, since kinds of ground are content."""
    return Page(
        _("Ground"),
        [
            _("Tap any hex to have it explained, with its numbers."),
            _("Rough ground takes more steps to enter. A unit can always walk one hex."),
            _("Cover softens shots, and abilities used from afar. It is no help against a neighbour."),
            _("High ground makes attacks stronger downhill, and weaker uphill."),
            _("Deep water and pits cannot be walked. Shots and leaps cross them."),
            _("Fire and poison hurt whoever enters, is pushed in, or starts a turn there. Walks avoid them."),
        ],
    )


def advanced_page(rules: HouseRules, everywhere: bool = True) -> Page:
    """Without `everywhere`, it says which battles have these rules."""
    advanced = [
        _("A walk ends on coming next to an enemy, unless the unit slips by. So one unit can hold a gap."),
        _("A push that is stopped short deals {damage} damage to the pushed unit, and to any that stops it.").format(
            damage=rules.collision
        ),
        _("Abilities lose 10% for each hex beyond 4, as shots do. Some leave fire or poison on the ground."),
        _(
            "An announced ability marks its hexes now, and lands as its user's next turn starts. Step out of them, or "
            "kill or stun the user."
        ),
    ]
    ties = _("Where initiative and speed are equal, the sides take turns at going first.")
    scope = _("These hold in the stock battles and in quick battles. The campaign and older scenarios lack them.")
    return Page(
        _("Advanced rules"),
        [
            *([] if everywhere else [scope]),
            *(advanced if rules.advanced else []),
            *([ties] if rules.ties == "alternate" else []),
        ],
    )


def missions_page() -> Page:
    return Page(
        _("Missions"),
        [
            _("The line at the top says what the battle is fought for, and how it stands. Tap it to read more."),
            _(
                "One side must destroy all, slay a leader, hold out, protect a ward, break out, or hold the marked "
                "hexes. The other wins by thwarting it."
            ),
            _("Whatever the mission, a side with nobody left loses."),
            _("An optional goal, marked with a star, does not decide the battle."),
            _("Reinforcements are announced a round ahead, on the hexes where they will come."),
        ],
    )
