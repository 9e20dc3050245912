"""What the dead leave on the field, in play, after an undo or a resume, in a replay and in the campaign."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Engage
from components.hex_battle.actions import Attack, Cast, Skip
from components.hex_battle.content import Summon
from game.screens.hex_battle.stage import remains
from tests.game.screens.real_stage import come_to_rest, on_real_stage
from tests.systems.campaign import small
from tests.systems.hex_battle.positions import CONTENT, ability, battle, blue, kind, play, red, unit

KINDS = {"hound": kind("hound", figure=("hound",), life=1), "ghoul": kind("ghoul", figure=("maw",))}


@pytest.fixture
def window(reader, monkeypatch):
    window = reader()
    on_real_stage(window, monkeypatch)
    monkeypatch.setattr(remains, "_mesh", lambda kind, variant: kind)
    return window


def lying(window):
    come_to_rest(window)
    return {cell: prop.mesh for cell, prop in window.shell.stage.shown_props["remains"].items()}


def doomed_ghoul(*abilities):
    units = blue("a1"), red("b1", *abilities, kind="ghoul", life=1), red("e3")
    return battle(*units, size=(5, 3), content=replace(CONTENT, units=KINDS)).fork(0, {"blue": "human", "red": "human"})


@pytest.mark.parametrize(
    ("changes", "left"),
    [
        ({}, "arms"),
        ({"style": "ranged"}, "blood"),
        ({"damage_type": "fire"}, "ash"),
        ({"figure": ("plain", "skull:iron", "wisps")}, "bones"),
        ({"kind": "wraith"}, "ash"),
    ],
)
def test_what_is_left_depends_on_what_died(changes, left):
    assert remains.remains_of(replace(unit(doomed_ghoul(), "a1").profile, **changes)) == left


def test_remains_stay_until_the_death_is_undone(window):
    window.play(doomed_ghoul())
    assert lying(window) == {}
    window.shell.screen.flow.act(Attack("b1"))
    assert lying(window) == {"b1": "ichor"}
    window.shell.screen.flow.undo()
    assert lying(window) == {}


def test_a_resumed_battle_has_its_remains(window):
    window.play(play(doomed_ghoul(), Attack("b1")))
    assert lying(window) == {"b1": "ichor"}


def test_a_replay_has_the_remains_of_its_frame_also_of_the_summoned(window):
    match = play(doomed_ghoul(ability(Summon("hound"), target="hex", range=9)), Skip(), Cast(1, "a2"))
    while match.view("all").active != "a1":
        play(match, Skip())
    playback = window.watch(play(match, Attack("a2")))
    playback.jump(playback.replay.last)
    assert lying(window) == {"a2": "bones"}
    playback.step_back()
    assert lying(window) == {}


def test_the_dead_of_a_campaigns_battle_lie_on_no_later_field(window):
    match = small.in_battle(difficulty="easy")
    fallen = {small.unit(match, name).at for name in ("Ann", "Bob")}
    small.lose(match)
    window.play(match)
    assert lying(window).keys() == fallen
    [carry_on] = window.shell.screen.seat.legal()
    for action in carry_on, Engage():
        window.shell.screen.flow.act(action)
        assert lying(window) == {}
