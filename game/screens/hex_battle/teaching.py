"""The Hex Battle's lesson and rules sheet."""

from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import HouseRules
from game.locale import N_, _
from game.match.new_game import NewGame
from game.screens.base.lesson import LessonStep
from game.screens.base.rules_sheet import Page

# Stats of their own and no dice, so that the lesson runs the same whatever becomes of the catalogue.
_DRILL = HexScenario(
    size=(7, 6),
    ground="forest",
    obstacles=("a4", "g3"),
    rules=HouseRules(block_chance=0),
    units=(
        Fighter("archer", "blue", "b1", "poacher", life=95, damage=38, attack=5, initiative=8, passives=()),
        Fighter("bruiser", "blue", "c1", "thresher", life=120, damage=43, attack=5, speed=4, initiative=5),
        Fighter("foe", "red", "e6", "deserter", life=60, max_life=60, armor=30, defense=5, speed=3, passives=()),
    ),
)
_FOE = "c4"


def lesson_steps() -> list[LessonStep]:
    return [
        LessonStep(
            N_("Units act one at a time, in the order of the cards on top. Tap the red card to size up your enemy."),
            ("card:foe",),
            NewGame("hex", _DRILL, {"red": "focus_fire"}, seed=0),
        ),
        LessonStep(
            N_("It is far off, so let it come. Tap Wait, and again to confirm: you will act later."), ("wait",) * 2
        ),
        LessonStep(N_("Wait with this one too. Those who wait act last, in reverse order."), ("wait",) * 2),
        LessonStep(N_("Now it is in reach. Tap the enemy once to see what an attack would do."), (_FOE,)),
        LessonStep(N_("A blow ignores armor, but the enemy will retaliate. Tap it again to strike."), (_FOE,)),
        LessonStep(N_("A shot draws no retaliation, but the silver armor bar takes it first. Shoot."), (_FOE,) * 2),
        LessonStep(N_("A turn is one move and one action. Give up the move and Defend."), ("defend",) * 2),
        LessonStep(N_("Abilities cost charges: the dots above the name. Tap the first ability."), ("slot:1",)),
        LessonStep(N_("Its targets light up. Tap the enemy twice."), (_FOE,) * 2),
        LessonStep(N_("Charges come back only after the battle, so plain attacks must do most of the work.")),
    ]


def rules() -> list[Page]:
    return [
        Page(
            _("A unit's turn"),
            [
                _("Destroy every enemy. Units act in order of initiative, then speed. After round 50 it is a draw."),
                _("A turn is one move and one action, in either order: an attack, an ability or a potion."),
                _(
                    "A first tap shows what would happen, and a second does it. Tap a distant enemy to walk up and "
                    "strike."
                ),
                _("Wait: act after all who did not wait. Those who waited go in reverse order."),
                _("Defend: end the turn with defense +3 and a chance to block, until the next turn starts."),
                _("Skip: end the turn with attack +2, until the next turn ends."),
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
                    "hybrid attack after a full run, to an amber hex: −10%."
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
