"""`hexfall check` on ground, missions and placing: the line of each fault, and its cause."""

import pytest

from game.cli import main

SCENARIO = """mode = "hex"
size = [3, 3]
terrain = [
    ". . .",
    " x w .",
    ". . .",
]
mission = { goal = "hold", count = 2, cells = [
    "a2",
    "c2",
] }
[placing]
blue = [
    "a1",
    "b1",
]
[bonus]
goal = "slay"
unit = "late"
[[units]]
name = "own"
side = "blue"
kind = "thresher"
at = "a1"
[[units]]
name = "foe"
side = "red"
kind = "thresher"
at = "a3"
[[units]]
name = "late"
side = "red"
kind = "thresher"
at = "c3"
arrives = 2
"""
CONTENT = """[tiles.brambles]
title = "Brambles"
letter = "x"
look = "rough"
harm = 5
[abilities.sow]
title = "Sow"
cost = 2
target = "area"
announced = true
effects = [
    { effect = "damage", efficiency = 80 },
    { effect = "leave", tile = "brambles" },
]
"""


@pytest.fixture
def check(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def check(name, old, new):
        for file, text in ("battle.toml", SCENARIO), ("ground.toml", CONTENT):
            (tmp_path / file).write_text(text.replace(old, new))
        return main(["check", name]), capsys.readouterr().err.strip()

    return check


@pytest.mark.parametrize("name", ["battle.toml", "ground.toml"])
def test_the_files_are_sound_as_they_stand(check, name):
    assert check(name, "", "") == (0, "")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (" x w .", " x w", "5: terrain[2]: rank 2 of the terrain has 2 hexes, but the size gives 3 files"),
        (" x w .", "x,w,.", "5: terrain[2]: no ground has the letter ','"),
        ("size = [3, 3]", "", "3: terrain: the terrain has 3 rows, but the size gives 9 ranks; for these rows, write"),
        ("harm = 5", "harm = -5", "5: terrain[2]: no ground has the letter 'x', because the file that has it is left"),
        ('"c2"', '"B2"', "10: mission.cells[2]: nobody can stand on the marked hex b2"),
        ("count = 2", "count = 4, rounds = 3", "8: mission.count: the hexes cannot be held for 4 rounds"),
        ('"b1"', '"a3"', "15: placing.blue[2]: blue cannot start on a3: the enemy 'foe' stands there"),
        ('unit = "late"', 'unit = "lat"', "19: bonus.unit: the goal names an unknown unit 'lat'; did you mean 'late'?"),
        ("arrives = 2", "arrives = 1", "35: units[3].arrives: it must be from 2 to 50, not 1"),
    ],
)
def test_a_fault_of_a_scenario(check, old, new, fault):
    status, said = check("battle.toml", old, new)
    assert (status, said[: len(fault) + 12]) == (1, f"battle.toml:{fault}")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"x"', '"xx"', "3: tiles.brambles.letter: it must be a single character, not 'xx'"),
        ('"x"', '" "', "3: tiles.brambles.letter: it must not be empty"),
        ('"x"', '"#"', "3: tiles.brambles.letter: the letter '#' stands for an obstacle already"),
        ('"x"', '"w"', "3: tiles.brambles.letter: the letter 'w' stands for 'water' already"),
        ('"area"', '"enemy"', "10: abilities.sow.announced: an announced ability marks hexes"),
        ('= "brambles"', '= "bramble"', "13: abilities.sow.effects[2].tile: unknown tile 'bramble'; did you mean"),
        ("harm = 5", "", "13: abilities.sow.effects[2].tile: an ability can leave only ground that hurts"),
        ("harm = 5", "harm = 5\nwalkable = false", "14: abilities.sow.effects[2].tile: an ability can leave only"),
        ('"leave",', '"leave", on = "self",', "13: abilities.sow.effects[2].on: ground is left on the ability's area"),
    ],
)
def test_a_fault_of_content(check, old, new, fault):
    status, said = check("ground.toml", old, new)
    assert (status, said[: len(fault) + 12]) == (1, f"ground.toml:{fault}")
