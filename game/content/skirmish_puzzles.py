"""Skirmish puzzles without end: each seed and grade gives one, the same on every machine."""

from collections.abc import Iterator

from components.core import Side
from components.skirmish.messages import Recruit, SkirmishScenario
from components.skirmish.puzzles import Grade, Idea, Shape
from game.locale import N_
from systems.refusal import Refused
from systems.skirmish.ai.position import Army
from systems.skirmish.puzzles.generator import generate

RECIPES = {
    "easy": Grade(
        rounds=2,
        shapes=(Shape(2, 2, 2), Shape(2, 2, 3), Shape(2, 3, 3), Shape(3, 2, 4)),
        most_solutions=2,
        turns_with_moves=1,
        sure_seeds=(1000, 1001, 1002, 1003, 1004, 1005, 1006, 1007),
    ),
    "medium": Grade(
        rounds=3,
        shapes=(Shape(2, 2, 4), Shape(2, 3, 4), Shape(2, 3, 4), Shape(2, 3, 5), Shape(3, 3, 7)),
        most_solutions=2,
        turns_with_moves=1,
        sure_seeds=(1000, 1001, 1002, 1003, 1004, 1006, 1007, 1008),
    ),
    "hard": Grade(
        rounds=4,
        shapes=(Shape(2, 3, 5), Shape(2, 3, 6), Shape(2, 4, 5), Shape(2, 4, 6)),
        most_solutions=2,
        turns_with_moves=2,
        sure_seeds=(1002, 1007, 1008, 1012, 1015, 1023, 1025, 1028),
    ),
}
GRADES = tuple(RECIPES)
"""Easiest first."""

WORDING: dict[Idea, tuple[str, str]] = {
    "sacrifice": (N_("The Price"), N_("One of yours will not live to see the victory. Make that life count.")),
    "dead_mans_place": (N_("Over His Body"), N_("A fallen foe leaves a tile free, and it is the very one you need.")),
    "relief": (N_("Changing of the Guard"), N_("One of yours stands just where another is needed.")),
    "held_blow": (N_("Mercy, for Now"), N_("There will be a kill for the taking. Let it wait.")),
    "jam": (N_("The Crush"), N_("Make them get in each other's way.")),
    "bait": (N_("The Bait"), N_("They go for whoever is nearest. Let one of yours lure, and another strike.")),
    "giving_ground": (N_("A Step Back"), N_("At the right moment, a step away does more than a blow.")),
    "gate": (N_("One Grave for Two"), N_("Two of them will fall on the same tile. Find it.")),
    "letting_come": (N_("Lying in Wait"), N_("Do not run up to them. Stand where their own steps will bring them.")),
}

_NAMES: dict[Side, tuple[str, ...]] = {
    "blue": ("Blue_Aegis", "Blue_Vigil", "Blue_Scribe"),
    "red": ("Red_Reaver", "Red_Marauder", "Red_Butcher", "Red_Herald"),
}
_SOLDIER_HP = 2


def generated_puzzle(seed: int, grade: str) -> SkirmishScenario:
    """Raises `Refused` for a grade that is not one of `GRADES`."""
    if grade not in RECIPES:
        raise Refused("bad_scenario", f"unknown grade {grade!r}: choose from {', '.join(GRADES)}")
    puzzle = generate(seed, RECIPES[grade])
    title, description = WORDING[puzzle.idea]
    return SkirmishScenario(
        mode="skirmish",
        title=title,
        description=description,
        units=(*_recruits("blue", puzzle.blue), *_recruits("red", puzzle.red)),
        win_within=RECIPES[grade].rounds,
        grade=grade,
    )


def _recruits(side: Side, army: Army) -> Iterator[Recruit]:
    for name, (cell, hp) in zip(_NAMES[side], army.items(), strict=False):
        yield Recruit(name, side, "guardian" if hp > _SOLDIER_HP else "soldier", cell, hp)
