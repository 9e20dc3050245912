"""What a generated Skirmish puzzle is made to."""

from typing import Literal, NamedTuple

Idea = Literal[
    "sacrifice", "dead_mans_place", "relief", "held_blow", "jam", "bait", "giving_ground", "gate", "letting_come"
]


class Shape(NamedTuple):
    """How many units each side has, and how many hit points red has in all."""

    blue: int
    red: int
    red_hp: int


class Grade(NamedTuple):
    rounds: int
    shapes: tuple[Shape, ...]
    most_solutions: int
    turns_with_moves: int
    """In at least so many turns, every solution moves a unit."""
    sure_seeds: tuple[int, ...]
    """Seeds that are known to find a puzzle at once."""
