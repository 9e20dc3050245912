"""Patches, announced blows, missions and reinforcements: on the stage, in motion and in the log."""

from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from components.hex_battle.actions import Cast, Move, Skip
from components.hex_battle.content import Harm, Leave, Push
from components.hex_battle.missions import Mission
from game.hud import theme
from game.screens.hex_battle.stage import gestures, missiles, tokens
from game.screens.hex_battle.stage.mirror import HexMirror
from game.screens.hex_battle.wording.battle_log import BattleLog, Line
from tests.game.screens.real_stage import real_stage
from tests.systems.hex_battle.positions import ability, at_enemy, battle, blue, drawn, play, red, told

BOMB = ability(Harm(100), Leave("fire", 1), title="Bomb", target="area", range=9, radius=1, announced=True)


class Watcher:
    """A mirror on a stage whose marks and props are only remembered."""

    def __init__(self, match, monkeypatch):
        self.match, self.marks, self.props, self.attackers = match, {}, {}, []
        stage = real_stage(monkeypatch)
        stage.mark_cells = lambda name, marks, order: self.marks.update({name: dict(marks)})
        stage.show_props = lambda name, props: self.props.update({name: dict(props)})
        for gesture in "perform", "stagger":
            monkeypatch.setattr(gestures, gesture, lambda _, unit, *__, **___: self.attackers.append(unit) or ())
        monkeypatch.setattr(missiles, "fly", lambda *_: self.attackers.append("missile") or ())
        self.mirror = HexMirror(SimpleNamespace(size=(1280, 720), stage=stage, sound=MagicMock()))
        self.mirror.show(match.view("all"))

    @property
    def looks(self):
        return {name: piece.look for name, piece in self.mirror.stage.pieces.items()}

    def play(self, *actions):
        """Returns the replay's log. Each animation must end on the signs that the position after it has at rest."""
        log = []
        for action in actions:
            before, events, after = self.match.view("all"), told(self.match, action), self.match.view("all")
            for event in events:
                self.mirror.stage.timeline.play(self.mirror.animate(event, before, after))
                log += self.mirror.describe(event, before, after)
            self.mirror.stage.timeline.finish()
            animated = dict(self.marks), dict(self.props)
            self.mirror.recall(self.match.events("all"), self.match.seat("blue").view_after)
            self.mirror.show(after)
            assert (self.marks, self.props) == animated
        return log


@pytest.fixture
def watch(monkeypatch):
    return lambda *units, **options: Watcher(battle(*units, advanced=True, **options), monkeypatch)


def test_a_blow_is_marked_for_its_side_then_falls_by_itself_and_leaves_fire_that_dies_down(watch):
    watcher = watch(blue("a1", BOMB), red("e5"))
    assert watcher.play(Cast(1, "e5")) == ["a1 (Blue): announces Bomb"]
    area = {"e5", "d5", "f5", "d4", "e4", "d6", "e6"}
    assert (watcher.marks["blows:blue"].keys(), watcher.marks["blows:red"]) == (area, {})
    assert {"a1 (Blue): Bomb lands", "Fire covers 7 hexes"} <= set(watcher.play(Skip(), Skip()))
    assert (watcher.marks["blows:blue"], watcher.props["patches"].keys()) == ({}, area)
    tall = watcher.props["patches"]["e5"].scale[1]
    assert "e5 (Red): in fire, life −20" in watcher.play(Skip(), Skip())
    assert watcher.props["patches"]["e5"].scale[1] < tall
    assert "The ground clears on 7 hexes" in watcher.play(Skip(), Skip())
    assert (watcher.props["patches"], watcher.attackers) == ({}, ["a1", "a1"])  # to announce, and to land


def test_the_blow_of_a_unit_that_falls_is_called_off(watch):
    watcher = watch(blue("a1", BOMB, life=1), red("e5", at_enemy(Harm(100))), blue("k1"))
    assert "a1 (Blue): Bomb is called off" in watcher.play(Cast(1, "e5"), Skip(), Cast(1, "a1"))
    assert (watcher.marks["blows:blue"], watcher.attackers) == ({}, ["a1", "e5"])


def test_a_collision_jolts_those_who_collide_and_is_told_of_them(watch):
    watcher = watch(blue("c5", at_enemy(Push(2))), red("d5"), red("f5"))
    assert "f5 (Red): collision, life −20" in watcher.play(Cast(1, "d5"))
    assert watcher.attackers == ["c5", "d5", "f5"]
    log = BattleLog()
    log.meet(watcher.match.view("all").units)
    assert log.lines(watcher.match.events("all"), 1) == [Line("→ f5: collision (life −20)", "blue")]


def test_the_banner_is_that_of_the_side_that_holds_the_hexes_now(watch):
    watcher = watch(blue("e4"), red("k9"), mission=Mission("hold", "red", cells=("e5", "f5"), count=3))
    assert watcher.marks["goals"].keys() == {"e5", "f5"}
    nobodys = watcher.props["banners"]["e5"].mesh
    watcher.play(Move("e5"))
    colours = theme.side_colours("blue")
    assert nobodys is not watcher.props["banners"]["e5"].mesh
    assert watcher.props["banners"]["e5"].mesh is tokens.banner("blue", theme.blend(colours.body, colours.mark, 0.5))
    assert "Rounds held: Blue 1, Red 0, of 3" in watcher.play(Skip(), Skip())


def test_the_leader_has_a_crown_and_an_optional_ward_a_quieter_shield(watch):
    goals = {"mission": Mission("slay", unit="k9"), "bonus": Mission("protect", unit="a1")}
    looks = watch(blue("a1"), red("k9"), red("j9"), **goals).looks
    assert [looks[name].token for name in ("k9", "a1", "j9")] == [tokens.crown(False), tokens.shield(True), None]


def test_a_reinforcement_is_shown_only_in_the_round_before_it_comes(watch):
    watcher = watch(blue("a1"), red("k9"), red("e9", arrives=3))
    assert watcher.props["ghosts"] == {}
    assert "e9 (Red): comes next round" in watcher.play(Skip(), Skip())
    assert watcher.props["ghosts"].keys() == watcher.marks["arrivals"].keys() == {"e9"}
    assert "e9 (Red): joins the battle" in watcher.play(Skip(), Skip())
    assert watcher.props["ghosts"] == watcher.marks["arrivals"] == {}


def test_a_resumed_log_names_those_who_came_and_fell_and_those_who_left():
    units = blue("a1"), blue("c1"), red("k9"), red("e9", arrives=2, life=1)
    way_out = Mission("break_out", cells=("a2",), count=2)
    match = battle(*units, advanced=True, mission=way_out, terrain=drawn(fire="e9"))
    play(match, Move("a2"), *[Skip()] * 4)
    log = BattleLog()
    log.meet(match.view("blue").units)
    lines = {line.text for line in log.lines(match.events("blue"), None)}
    assert {"a1 escapes", "Broken out: 1 of 2", "e9 joins the battle", "e9 falls"} <= lines
