"""The Hex Battle's lesson."""

from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import HouseRules
from game.locale import N_
from game.match.new_game import NewGame
from game.screens.base.lesson import LessonStep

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
