"""A scenario's faulty ground, mission or reinforcement is refused with its place and its cause."""

import pytest

from components.hex_battle.missions import Mission
from systems.refusal import BadScenario
from tests.systems.hex_battle.positions import battle, blue, red

POND = {"size": (3, 2), "terrain": ("w . .", ". . .")}


@pytest.mark.parametrize(
    ("options", "place", "cause"),
    [
        ({"terrain": ("...",)}, ("terrain",), "has 1 rows, but the size gives 2 ranks"),
        ({"terrain": ("...", "..")}, ("terrain", 1), "rank 1 of the terrain has 2 hexes"),
        (
            {"terrain": ("..?", "...")},
            ("terrain", 0),
            "no ground has the letter '?'; the letters are: . open, # obstacle, r",
        ),
        ({"terrain": ("...", "..w")}, ("units", 1, "at"), "stands on water at c1"),
        ({"terrain": ("...", "#..")}, ("units", 0, "at"), "stands on the obstacle at a1"),
        ({"mission": Mission("slay")}, ("mission",), "needs the key 'unit'"),
        ({"mission": Mission("hold_out")}, ("mission",), "needs the key 'rounds'"),
        ({"bonus": Mission("hold")}, ("bonus",), "needs the key 'cells'"),
        ({"mission": Mission("destroy", unit="c1")}, ("mission", "unit"), "has no use for the key 'unit'"),
        ({"mission": Mission("slay", unit="c1", count=2)}, ("mission", "count"), "has no use for the key 'count'"),
        ({"mission": Mission("slay", unit="king")}, ("mission", "unit"), "unknown unit 'king'"),
        ({"mission": Mission("slay", unit="a1")}, ("mission", "unit"), "it must be red"),
        ({"mission": Mission("protect", "red", "a1")}, ("mission", "unit"), "it must be red"),
        ({"mission": Mission("hold", cells=("b1", "z9"))}, ("mission", "cells", 1), "lies off the board"),
        ({"mission": Mission("hold", cells=("A2",))}, ("mission", "cells", 0), "nobody can stand on the marked hex a2"),
        ({"mission": Mission("break_out", cells=("b2",), count=2)}, ("mission", "count"), "blue has only 1"),
        ({"mission": Mission("break_out", "red", cells=("b2", "C1"))}, ("mission", "cells", 1), "'c1' starts on c1"),
        ({"bonus": Mission("break_out", cells=("b2",))}, ("bonus", "goal"), "cannot be optional"),
    ],
)
def test_a_fault_is_named(options, place, cause):
    with pytest.raises(BadScenario) as refused:
        battle(blue("a1"), red("c1"), **POND | options)
    assert (refused.value.place, cause in str(refused.value)) == (place, True), refused.value


def test_a_side_needs_a_unit_on_the_field_at_the_start():
    with pytest.raises(BadScenario, match="red has no units"):
        battle(blue("a1"), red("c1", arrives=2))


def test_a_name_like_an_objectives_is_refused_only_where_there_could_be_one():
    assert battle(blue("a1", name="@mission"), red("c1")).view("all").active == "@mission"
    with pytest.raises(BadScenario, match="may not start with '@'"):
        battle(blue("a1", name="@mission"), red("c1"), mission=Mission("destroy"))
