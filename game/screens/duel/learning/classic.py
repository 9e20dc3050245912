"""The Fog Duel's first lesson. Both home nodes are manned throughout, so that no warning runs ahead of it."""

from components.duel.messages import CLASSIC_SITES, Site
from components.duel.pieces import Order
from game.locale import N_
from game.screens.base.lesson import LessonStep
from game.screens.duel.learning.drills import drill

_RACE = drill({"e1": "command", "c4": "vanguard", "g4": "warden", "e3": "lancer"}, {"e9": "command"})
_CLASH = drill(
    {"c4": "command", "e4": "warden", "g4": "lancer"},
    {"e9": "command", "e6": "warden", "d2": "lancer", "h5": "vanguard"},
    (Order("e6", "advance", "e5"), Order("d2", "advance", "e3")),
    (Order("e3", "strike", "e4"),),
)
_RIDGE = drill(
    {"e1": "command", "c4": "vanguard", "g4": "lancer", "d2": "scout"},
    {"e9": "command", "d6": "vanguard"},
    (),
    (Order("d6", "advance", "d9"),),
)
_JAM = drill(
    {"c4": "command", "g4": "warden", "e3": "lancer"},
    {"e9": "command", "e7": "warden"},
    (Order("e7", "advance", "e5"),),
)
_HUNGER = drill(
    {"e1": "command", "g4": "warden", "f1": "warden", "b1": "scout", "g2": "vanguard", "e2": "lancer", "h2": "lancer"},
    {"e9": "command"},
    nodes=tuple(Site(it.at, it.owner, 0) if it.at == "c4" else it for it in CLASSIC_SITES),
)
_MUSTER = drill({"c4": "command", "g4": "warden"}, {"e9": "command", "e6": "vanguard", "g6": "vanguard"}, recruits=True)
_COMMANDS = drill(
    {"c4": "command", "g4": "warden", "f4": "lancer"},
    {"e6": "command", "b5": "vanguard"},
    (Order("b5", "strike", "c4"),),
    (Order("e6", "advance", "e5"),),
)


def steps() -> list[LessonStep]:
    return [
        LessonStep(
            N_(
                "The goal: own three of the five nodes, the hexagons, for four turns in a row. The two blue ones are "
                "yours."
            ),
            game=_RACE,
        ),
        LessonStep(N_("Go for the third. Tap your Lancer, and then the free node in the middle."), ("e3", "e5")),
        LessonStep(N_("Both sides write orders in secret, and they all happen at once. Tap Commit."), ("commit",)),
        LessonStep(
            N_(
                "Walking onto a node claims nothing: you must brace on it. A unit with no order braces, so just Commit."
            ),
            ("commit",),
        ),
        LessonStep(
            N_("Three nodes are yours, and your victory clock has started. Drop to two, and it goes back to 0.")
        ),
        LessonStep(
            N_(
                "The red Warden wants the middle node. Strike that cell as it steps in: tap your Warden, Strike and "
                "the "
                "node, and then Commit."
            ),
            ("e4", "stance:strike", "e5", "commit"),
            _CLASH,
        ),
        LessonStep(N_("Strike beats Advance: any unit that is caught moving dies.")),
        LessonStep(
            N_(
                "A red Lancer has crept up to strike your Warden. Give no order, so that the Warden braces, and Commit."
            ),
            ("commit",),
        ),
        LessonStep(N_("Brace beats Strike: the striker dies instead.")),
        LessonStep(
            N_("A Lancer breaks a Vanguard: it kills one even in a brace. Strike the red Vanguard, and Commit."),
            ("g4", "stance:strike", "h5", "commit"),
        ),
        LessonStep(
            N_("Each fighter breaks one kind: Lancer breaks Vanguard, Vanguard breaks Warden, Warden breaks Lancer.")
        ),
        LessonStep(
            N_("Hatched ridges block sight, but not movement. Send your Scout over the ridge to d4, and Commit."),
            ("d2", "d4", "commit"),
            _RIDGE,
        ),
        LessonStep(
            N_("A red Vanguard was hiding behind the ridge. Commit, and watch it slip into the fog."), ("commit",)
        ),
        LessonStep(
            N_("It has left a ghost, which shows where you last saw it and in which turn, not where it is now.")
        ),
        LessonStep(
            N_(
                "Two units that make for one cell both halt. The red Warden wants the middle too: send your Lancer, "
                "and Commit."
            ),
            ("e3", "e5", "commit"),
            _JAM,
        ),
        LessonStep(N_("Neither got in. Next time you could strike the node, or it could. Every turn is such a guess.")),
        LessonStep(
            N_("A node that nobody braces on counts down. The one on your left is at 0, so it rots now. Commit."),
            ("commit",),
            _HUNGER,
        ),
        LessonStep(N_("Nodes feed the army. One node cannot feed seven units, so your Scout has starved.")),
        LessonStep(
            N_("Spare income buys recruits. Against those red Vanguards you want a Lancer: tap its card, and Commit."),
            ("recruit:lancer", "commit"),
            _MUSTER,
        ),
        LessonStep(N_("Your Lancer has arrived on your home rank. More will come while you can pay and feed them.")),
        LessonStep(
            N_("Lose your Command, with the crown, and you lose the game. But no strike hurts it in a brace. Commit."),
            ("commit",),
            _COMMANDS,
        ),
        LessonStep(
            N_("A Command dies only while advancing, and the red one wants the middle. Strike the node, and Commit."),
            ("f4", "stance:strike", "e5", "commit"),
        ),
        LessonStep(
            N_("That is the second way to win. In a real game, tap an enemy to see its reach, or ask for a Hint.")
        ),
        LessonStep(N_("And Rehearse lets you guess the enemy's orders and try the turn out. Now take on the Novice.")),
    ]
