"""The lesson of the Onslaught rules, for one who knows the classic ones."""

from components.duel.messages import CLASSIC_SITES, Site
from components.duel.pieces import Order
from game.content.duel import onslaught_maps
from game.locale import N_
from game.screens.base.lesson import LessonStep
from game.screens.duel.learning.drills import drill


def steps() -> list[LessonStep]:
    rules = onslaught_maps()["the-old-field"].rules
    storm = drill(
        {"c4": "command", "g4": "warden", "d4": "lancer", "f4": "lancer"},
        {"e9": "command", "e5": "warden", "c6": "lancer", "g6": "lancer"},
        rules=rules,
        nodes=(Site("e5", "red"), *CLASSIC_SITES[1:]),
        red_hold=2,
    )
    muster = drill({"c4": "command", "g4": "lancer"}, {"e9": "command"}, rules=rules, recruits=True)
    flight = drill(
        {"c4": "command", "g4": "lancer", "e4": "warden"},
        {"e9": "command", "e5": "vanguard"},
        (Order("e5", "strike", "e4"),),
        rules=rules,
    )
    answer = drill(
        {"c4": "command", "g4": "lancer", "e4": "warden"},
        {"e9": "command", "d5": "lancer", "f5": "lancer"},
        (Order("d5", "strike", "e4"), Order("f5", "strike", "e4")),
        rules=rules,
    )
    hunt = drill({"c4": "command", "g4": "warden", "b6": "vanguard", "d6": "lancer"}, {"c6": "command"}, rules=rules)
    return [
        LessonStep(
            N_(
                "In Onslaught you must hold most of the nodes for six turns, so there is time to fight back. Red has "
                "held for two."
            ),
            game=storm,
        ),
        LessonStep(
            N_("Two strikes together overwhelm any brace. Strike the red Warden with both your Lancers, and Commit."),
            ("d4", "stance:strike", "e5", "f4", "stance:strike", "e5", "commit"),
        ),
        LessonStep(
            N_(
                "The Warden fell, and both Lancers live. The node is red until you brace on it: step in, and Commit "
                "twice."
            ),
            ("d4", "e5", "commit", "commit"),
        ),
        LessonStep(N_("Red's clock is back at 0, and yours runs.")),
        LessonStep(
            N_(
                "Nodes give no income here, and a small army pays no upkeep. So a side that has bled refills fast. "
                "Commit."
            ),
            ("commit",),
            muster,
        ),
        LessonStep(N_("A recruit is here at once. With four units or fewer, one comes every turn.")),
        LessonStep(
            N_(
                "That red Vanguard breaks your Warden. Retreat to the marked cell, which is not next to it, and Commit."
            ),
            ("e4", "e2", "commit"),
            flight,
        ),
        LessonStep(
            N_("Its blow hit empty ground. Had your Warden ended beside it, or been halted there, it would have died.")
        ),
        LessonStep(
            N_(
                "Two Lancers mean to overwhelm your Warden. But only a brace can be overwhelmed, so strike back, and "
                "Commit."
            ),
            ("e4", "stance:strike", "d5", "commit"),
            answer,
        ),
        LessonStep(
            N_("A striking Warden breaks every Lancer that strikes it. So guess: will they brace, strike or run?")
        ),
        LessonStep(
            N_("A Command can be overwhelmed too. Strike the red one with your Vanguard and your Lancer, and Commit."),
            ("b6", "stance:strike", "c6", "d6", "stance:strike", "c6", "commit"),
            hunt,
        ),
        LessonStep(N_("So guard your own Command, and walk it away before a second fighter comes near.")),
    ]
