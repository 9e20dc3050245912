"""The Hex Battle's lesson."""

from game.locale import N_
from game.screens.base.lesson import LessonStep
from game.screens.hex_battle.learning import drills


def lesson_steps() -> list[LessonStep]:
    return [*_first_blows(), *_ground(), *_mission()]


def _first_blows() -> list[LessonStep]:
    return [
        LessonStep(
            N_("Units act one at a time, in the order of the cards on top. Tap the red card to size up your enemy."),
            ("card:foe",),
            drills.first_blows(),
        ),
        LessonStep(
            N_("Your unit can walk to any lit hex. One with an amber − takes a full run, which weakens its attack.")
        ),
        LessonStep(
            N_("The enemy is far off, so let it come. Tap Wait, and again to confirm: you will act later."),
            ("wait",) * 2,
        ),
        LessonStep(N_("Wait with this one too. Those who wait act last, in reverse order."), ("wait",) * 2),
        LessonStep(N_("Now it is in reach. Tap the enemy once to see what an attack would do."), ("c4",)),
        LessonStep(N_("A blow ignores armor, but the enemy will retaliate. Tap it again to strike."), ("c4",)),
        LessonStep(N_("A shot draws no retaliation, but the silver armor bar takes it first. Shoot."), ("c4",) * 2),
        LessonStep(N_("A turn is one move and one action. Give up the move and Defend."), ("defend",) * 2),
    ]


def _ground() -> list[LessonStep]:
    return [
        LessonStep(
            N_("A tap explains any hex. Rough ground takes two steps to enter, so this one is out of reach. Tap it."),
            ("e1",),
            drills.ground(),
        ),
        LessonStep(
            N_("An enemy is taking aim. Tap Threats to see how much life each hex could cost you."), ("threats",)
        ),
        LessonStep(N_("The number is lower in the thicket: cover weakens shots. Walk into it."), ("c2",) * 2),
        LessonStep(N_("With nothing useful left to do, one tap ends the turn."), ("end_turn",)),
        LessonStep(
            N_("A walk ends next to an enemy, so nobody can run past a guard. Try the hex behind him."), ("c6",)
        ),
        LessonStep(
            N_("An attack from high ground hits harder. Climb the hill, then strike the guard."),
            ("c4", "c4", "d5", "d5"),
        ),
    ]


def _mission() -> list[LessonStep]:
    return [
        LessonStep(
            N_(
                "The line with the flag is your mission: only the leader must fall. Tap his lookout to see how little "
                "he can reach."
            ),
            ("a6",),
            drills.mission(),
        ),
        LessonStep(
            N_("The leader has announced a blow on the striped hexes. Step out to the framed one, and end your turn."),
            ("e2", "e2", "end_turn"),
        ),
        LessonStep(N_("Abilities cost charges: the dots above the name. Tap the first ability."), ("slot:1",)),
        LessonStep(
            N_("It pushes. Fire hurts whoever enters it, and so does hitting a wall. Tap the leader twice."),
            ("e3",) * 2,
        ),
        LessonStep(N_("Charges come back only after the battle, so plain attacks must do most of the work.")),
    ]
