"""The Skirmish's lesson and rules sheet."""

from components.skirmish.messages import Recruit, SkirmishScenario
from game.locale import N_, _
from game.match.new_game import NewGame
from game.screens.base.lesson import LessonStep
from game.screens.base.rules_sheet import Page

_DRILL = SkirmishScenario(
    units=(
        Recruit("Blue_Aegis", "blue", "guardian", "c3"),
        Recruit("Blue_Vigil", "blue", "soldier", "f3"),
        Recruit("Red_Reaver", "red", "soldier", "e6"),
    )
)


def lesson_steps() -> list[LessonStep]:
    return [
        LessonStep(
            N_("The blue pieces are yours. Tap your guardian: the diamonds on it are its hit points."),
            ("c3",),
            NewGame("skirmish", _DRILL, seed=0),
        ),
        LessonStep(N_("The lit tiles are within two steps. Tap the glowing one to move there."), ("d4",)),
        LessonStep(N_("Each piece does one thing a turn, then turns grey. Move your soldier too."), ("f3", "f5")),
        LessonStep(N_("Both have acted. End your turn, and let the enemy come to you."), ("end_turn",)),
        LessonStep(
            N_("The enemy spent its turn walking, so you strike first. Tap your soldier, then the enemy."), ("f5", "f6")
        ),
        LessonStep(
            N_("A hit takes one hit point. Bring your guardian closer and end the turn."), ("d4", "e5", "end_turn")
        ),
        LessonStep(N_("It hit back, but has one hit point left. Finish it."), ("f5", "f6")),
        LessonStep(N_("The side with no pieces left loses. Strike first, and gang up on one enemy at a time.")),
    ]


def rules() -> list[Page]:
    return [
        Page(
            _("The battle"),
            [
                _("Destroy every enemy piece. A guardian has 3 hit points and a soldier has 2."),
                _("On your turn each of your pieces may do one thing: move or attack."),
                _(
                    "A move goes to any empty tile within two steps along files and ranks. "
                    "Other pieces do not block it."
                ),
                _("An attack hits an enemy on a neighbouring tile, never diagonally, and takes 1 hit point."),
                _("Your turn ends only when you tap End Turn. Until then you can undo anything."),
                _(
                    "The Classic opponent moves one step at a time. Every other opponent moves as you do, "
                    "and against those, 20 rounds without a hit is a draw."
                ),
            ],
        )
    ]
