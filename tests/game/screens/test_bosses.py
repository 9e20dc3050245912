"""A boss on screen: its bar, its sheet, its log lines and its two moments."""

from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from components.campaign.actions import Engage
from components.hex_battle.actions import Attack
from components.hex_battle.bosses import Minion
from game.screens.hex_battle.figures.rigs import rig_of
from game.screens.hex_battle.stage.mirror import HexMirror
from game.screens.hex_battle.wording.battle_log import BattleLog
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.real_stage import real_stage
from tests.systems.campaign.runs import do
from tests.systems.campaign.test_stock_bosses import before, each_boss
from tests.systems.hex_battle.positions import blue, drawn, told
from tests.systems.hex_battle.test_bosses import battle, boss, turned


@each_boss
@pytest.mark.parametrize("size", [WIDE, UPRIGHT, (800, 600)])
def test_its_bar_and_what_a_tap_on_it_tells_fit(reader, name, size):
    match, window = before(name), reader(size, "cs")
    do(match, Engage())
    window.play(match)
    assert window.faults() == []
    window.tap("boss")
    assert (window.faults(), [it.lines for it in window.plan.texts if it.lines[-1].endswith("…")]) == ([], [])


def test_the_sheet_tells_what_the_second_phase_will_bring_and_when(reader):
    window = reader()
    window.play(battle(blue("a1"), boss(at_life=40, calls=(Minion("bat", "k9"),) * 2)))
    assert window.labels["boss_life"] == "200 / 200"
    window.tap("boss")
    assert [window.labels[it] for it in ("phase_title", "phase_minions")] == ["Wrath", "It calls: 2× Bat"]
    assert window.labels["phase_when"].startswith("Second phase, at 80 life.")


def test_the_log_has_its_lines():
    match, log = turned(stats={"entrance": "Kneel {0}."}), BattleLog()
    log.meet(match.view("blue").units)
    lines = [it.text for it in log.lines(match.events("blue"), None)]
    assert (lines[-2], lines[0]) == ("Ogre: “Kneel {0}.”", "Ogre, second phase: Wrath. “Enough!”")


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("step", [0.1, float("inf")])
def test_the_change_leaves_the_stage_as_the_new_view_has_it(monkeypatch, calm, step):
    phase = boss(becomes="fiend", terrain=drawn(water="a1", fire="e5"), calls=(Minion("bat", "k9"),))
    match, stage = battle(blue("a1", damage=150), phase), real_stage(monkeypatch)
    mirror, first = HexMirror(SimpleNamespace(size=WIDE, stage=stage, sound=MagicMock())), match.view("blue")
    stage.calm = calm
    mirror.show(first)
    for event in told(match, Attack("b1"), viewer="blue"):
        stage.timeline.play(mirror.animate(event, first, match.view("blue")))
    while stage.timeline.moving:
        stage.timeline.advance(step)
    after = match.view("blue")
    assert stage.board is mirror.board(after)
    shown = {name: (it.look.cell, it.look.rig) for name, it in stage.pieces.items()}
    assert shown == {it.name: (it.at, rig_of(it.profile, it.side)) for it in after.units}
