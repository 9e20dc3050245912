"""What the Campaign's screens say and sound."""

from itertools import groupby

import pytest
from msgspec.structs import replace

from components.campaign.actions import Engage, Proceed
from components.campaign.events import BattleEnded
from components.core import Outcome
from components.hex_battle.actions import Skip
from game import locale
from game.screens.campaign.growing import promotion_text
from game.screens.campaign.mirror import CampaignMirror
from tests.game.screens.walkovers import SCUFFLE, walkover
from tests.systems.campaign.runs import do, run, travel


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")


def idle_until_beaten(match):
    do(match, Engage())
    while match.view("blue").battle:
        request = match.request()
        match.act(*((request.side, request.decide()) if request else ("blue", Skip())))


@pytest.fixture(scope="module")
def lost_run():
    """One battle, lost at the first try and at all three retries."""
    match = walkover(encounter=replace(SCUFFLE, power=600, allies=(), bonus=None))
    travel(match)
    idle_until_beaten(match)
    while not match.result:
        do(match, Proceed())
        idle_until_beaten(match)
    return match


def last_battle(match):
    return next(it for it in reversed(match.events("blue")) if isinstance(it, BattleEnded))


def test_promote_names_the_level_only_to_one_who_lacks_it():
    view = run().view("blue")
    member = next(it for it in view.squad if it.kind == "shieldbearer")
    assert [promotion_text(replace(member, level=it), view.content) for it in (2, 3)] == [
        f"Next tier: Gatewarden, from level 3. {member.name} is at level 2.",
        "Next tier: Gatewarden.",
    ]


def test_a_recruit_comes_with_a_card_for_each_ability_in_its_own_numbers(reader):
    window, match = reader(), run("camp")
    travel(match)
    window.play(match)
    window.tap("visit", "hire:poacher")
    said = [" ".join(it.lines) for it in window.plan.texts]
    assert "Hits an enemy up to 3 hexes away for 46 damage and roots it for 1 turn." in said  # 120% of 38
    assert {"Hamstring", "Tumble", "Evasion", "Pay 45 gold"} <= set(said)


def test_a_night_that_would_do_nothing_is_warned_of(reader):
    window, match = reader(), run("camp")
    travel(match)
    window.play(match)
    window.tap("visit", "rest:sleep")
    assert window.labels["refusal"] == "Nobody needs this, and it would use up the night."
    window.tap("back", "rest:drill")
    assert "refusal" not in window.labels


def test_the_last_battle_leaves_its_cue_to_the_end_of_the_run(reader, lost_run):
    window, over = reader(), lost_run.view("blue")
    mirror, cues = CampaignMirror(window.shell), window.shell.sound.play
    for after in over, replace(over, result=None):
        window.shell.stage.timeline.play(mirror.animate(last_battle(lost_run), over, after))
        window.shell.stage.timeline.finish()
        assert [call.args[0] for call in cues.call_args_list] == ([] if after.result else ["defeat"])


@pytest.mark.parametrize(
    ("won", "result", "line"),
    [
        (True, None, "The battle is won"),
        (True, Outcome("blue", "destroyed"), "The battle is won"),
        (True, Outcome("red", "destroyed"), "The foes have fallen, but so has the whole squad"),
        (False, None, "The battle is lost"),
    ],
)
def test_the_end_of_a_battle_never_contradicts_the_end_of_the_run(reader, lost_run, won, result, line):
    event, view = BattleEnded(replace(last_battle(lost_run).report, won=won)), lost_run.view("blue")
    assert CampaignMirror(reader().shell).describe(event, view, replace(view, result=result)) == [line]


def test_a_replay_tells_the_last_blow_and_knows_no_red_side(reader, lost_run):
    window = reader()
    playback = window.watch(lost_run)
    playback.jump(playback.replay.last)
    *_, death, battle, end = window.numbered("log")
    assert (death.endswith("falls"), battle, end) == (True, "The battle is lost", "Defeat")


def test_each_moment_of_a_run_has_a_name_of_its_own(reader, lost_run):
    playback = reader().watch(lost_run)
    names = [name for name, _ in groupby(map(playback.name_of, range(playback.replay.last + 1)))]
    assert names[:3] == ["The start", "Before battle 1", "Battle 1 · Round 1"]
    assert names[names.index("After battle 1") + 1] == "Battle 2 · Round 1"
    assert (len(set(names)), names[-1]) == (len(names), "The end")
    assert [playback.name_of(frame) for frame in playback.turns] == names
