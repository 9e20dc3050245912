"""The Fog Duel's lesson."""

from collections.abc import Sequence
from typing import Any

from components.core import Cell
from components.duel.messages import DuelScenario, DuelView, Orders, Placement
from components.duel.pieces import Kind, Order
from game.locale import N_
from game.match.new_game import NewGame
from game.screens.base.lesson import LessonStep
from systems.opponent import Budget, Opponent

Army = dict[Cell, Kind]


def _drill(blue: Army, red: Army, *red_turns: tuple[Order, ...]) -> NewGame:
    """Red plays these turns, and then braces."""

    def decide(view: DuelView, events: Sequence[Any], seed: int, budget: Budget) -> Orders:
        return Orders(red_turns[view.turn] if view.turn < len(red_turns) else ())

    units = [
        *(Placement("blue", kind, at) for at, kind in blue.items()),
        *(Placement("red", kind, at) for at, kind in red.items()),
    ]
    return NewGame("duel", DuelScenario(units=tuple(units)), {"red": "drill"}, seed=0, bots={"drill": Opponent(decide)})


# Both home nodes are manned, so that no warning speaks of nodes before the lesson has.
_CLASH = _drill(
    {"c4": "command", "e5": "warden", "g4": "lancer"},
    {"e9": "command", "e7": "warden", "h5": "vanguard", "d5": "lancer", "g7": "scout"},
    (Order("e7", "advance", "e6"), Order("g7", "advance", "g9")),
    (Order("d5", "strike", "e5"),),
)
_HUNGER = _drill(
    {
        "e1": "command",
        "e3": "warden",
        "f1": "warden",
        "b1": "scout",
        "c2": "vanguard",
        "d2": "lancer",
        "g2": "vanguard",
    },
    {"e9": "command"},
)


def lesson_steps() -> list[LessonStep]:
    return [
        LessonStep(
            N_(
                "Both sides write orders in secret. Guess that the red Warden will step forward: tap your own, "
                "then Strike, then the empty cell."
            ),
            ("e5", "stance:strike", "e6"),
            _CLASH,
        ),
        LessonStep(N_("Commit, and both sides' orders happen at once."), ("commit",)),
        LessonStep(
            N_(
                "Strike beats Advance. And the red scout has left your sight: its dashed ghost shows where it was, "
                "not where it is."
            )
        ),
        LessonStep(
            N_(
                "Kinds counter each other: Vanguard breaks Warden, Warden breaks Lancer, Lancer breaks Vanguard. "
                "Strike the Vanguard with your Lancer."
            ),
            ("g4", "stance:strike", "h5"),
        ),
        LessonStep(
            N_("Your Warden has no order, so it braces. The Brace button is for taking an order back. Commit."),
            ("commit",),
        ),
        LessonStep(
            N_(
                "Brace beats Strike, unless the striker breaks your kind. Advance beats Brace by walking past it to "
                "take ground."
            )
        ),
        LessonStep(
            N_("The hexagons are nodes: hold three for four turns to win. Advance to the middle one and commit."),
            ("e3", "e5", "commit"),
            _HUNGER,
        ),
        LessonStep(
            N_("Walking claims nothing; bracing does. Leave your Warden without an order, and commit."), ("commit",)
        ),
        LessonStep(
            N_("It is yours. But nobody braces on your other two, so their chips count down. Commit twice."),
            ("commit",) * 2,
        ),
        LessonStep(
            N_("The panel warned you, but nobody went. A node at a red 0 rots now. Commit, and see what follows."),
            ("commit",),
        ),
        LessonStep(
            N_(
                "Nodes feed the army: with two rotted, your scout starved. Keep a unit bracing on each node that "
                "you want to hold."
            )
        ),
    ]
