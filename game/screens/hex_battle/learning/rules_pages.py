"""The Hex Battle's rules sheet: all of it, or only what holds in the battle on screen."""

from components.hex_battle.state import HouseRules
from components.hex_battle.view import HexView
from game.locale import _
from game.screens.base.rules_sheet import Page
from game.screens.hex_battle.learning.rules_of_the_field import advanced_page, ground_page, missions_page


def rules() -> list[Page]:
    advanced = advanced_page(HouseRules(advanced=True), everywhere=False)
    return [*_basics(_("Carry out the battle's mission.")), ground_page(), advanced, missions_page()]


def rules_in(view: HexView) -> list[Page]:
    has_mission = any(not it.optional for it in view.objectives)
    return [
        *_basics(_("Carry out the battle's mission.") if has_mission else _("Destroy every enemy.")),
        *([ground_page()] if view.terrain.tiles else []),
        *([advanced_page(view.rules)] if view.rules.advanced or view.rules.ties == "alternate" else []),
        *([missions_page()] if view.objectives or view.arrivals else []),
    ]


def _basics(goal: str) -> list[Page]:
    return [
        Page(
            _("A unit's turn"),
            [
                goal + " " + _("Units act in order of initiative, then speed. After round 50 it is a draw."),
                _("A turn is one move and one action, in either order: an attack, an ability or a potion."),
                _(
                    "A first tap shows what would happen, and a second does it. Tap a distant enemy to walk up and "
                    "strike."
                ),
                _("Wait: act after all who did not wait. Those who waited go in reverse order."),
                _("Defend: end the turn with defense +3 and a chance to block, until the next turn starts."),
                _("Skip: end the turn with attack +2, until the next turn ends."),
                _("When a unit has nothing useful left to do, End Turn takes one tap and picks Defend or Skip for it."),
                _("Keys: hold W, D or S; 1 to 4 select an ability, and A activates it."),
            ],
        ),
        Page(
            _("Attacks"),
            [
                _("A blow hits a neighbour. It ignores armor, and whoever survives it retaliates."),
                _(
                    "A shot hits anyone further: up to 3 hexes for hybrids, any distance for ranged units. It takes "
                    "armor first. Nobody can shoot with an enemy next to it."
                ),
                _(
                    "Each point of attack above the target's defense adds 10% damage, and each point below takes 10% "
                    "off, up to 80%. Resistance takes off its share."
                ),
                _(
                    "Shooting before moving: +20%. Each hex beyond 4: −10%. A ranged unit's blow: −50%. A melee or "
                    "hybrid attack after a full run, to a hex with an amber dash: −10%."
                ),
                _("Below a quarter of its life, a unit's attack and defense are halved. Each block of life is 50."),
            ],
        ),
        Page(
            _("Abilities"),
            [
                _("Each unit has a few charges for the whole battle. The dots on an ability are its cost."),
                _("Some abilities need a target and light it up; others act at once. A sweep hits friends too."),
                _("An ability is never blocked or evaded, and draws no retaliation."),
                _(
                    "Tap a unit or its card to see it. Tap a status on the card, or the question mark, to have it "
                    "explained."
                ),
                _("Auto lets the computer play your side until you tap it again."),
            ],
        ),
    ]
