"""What the menu and its lists offer, and what stands behind them."""

import pytest

from game.match.library import player_folder
from game.match.new_game import NewGame
from game.session.handle import GameHandle
from game.storage import archive
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.systems.campaign.runs import run
from tests.systems.duel.positions import duel


def test_replays_are_narrowed_by_their_names_alone(reader, monkeypatch):
    window, opened, glance = reader(), set(), GameHandle.glance
    monkeypatch.setattr(GameHandle, "glance", lambda path: opened.add(path.name) or glance(path))
    archive.replays_folder().mkdir(parents=True, exist_ok=True)
    for name in "duel-practice-1", "mine", *(f"skirmish-{number}" for number in range(500)):
        (archive.replays_folder() / f"{name}.json").write_text("")
    window.lobby.open_menu()
    window.tap("replays")
    tabs = {id: it for id, it in window.controls.items() if id.startswith("tab:")}
    assert [it.text for it in tabs.values()] == ["All (502)", "Skirmish (500)", "Fog Duel (1)"]
    window.tap("tab:duel")
    assert (window.controls["open:0"].text, "open:1" in window.controls) == ("duel-practice-1.json", False)
    assert window.controls["tab:duel"].rect == tabs["tab:duel"].rect
    assert len(opened) < 10
    window.tap("delete:0", "confirm")
    assert (window.controls["tab:all"].style, window.faults()) == ("chosen", [])


def test_only_the_tab_of_scenarios_names_their_folder(reader):
    player_folder().mkdir(parents=True)
    (player_folder() / "bad.toml").write_text("mode = skirmish")
    window = reader()
    window.lobby.open_menu()
    window.tap("scenarios", "tab:problems")
    assert "scenario_folder" not in window.labels
    window.tap("tab:other")
    assert "scenario_folder" in window.labels


def test_the_road_has_a_hint_but_no_threats(reader):
    window = reader()
    window.play(run())
    screen = window.shell.screen
    screen.key("t", True)
    window.lobby.open_menu()
    assert ({"hint", "threats"} & set(window.controls), screen.threats_shown) == ({"hint"}, False)


def test_the_muster_has_neither(reader):
    window = reader()
    window.lobby.open_set_up("campaign")
    window.tap("start")
    window.lobby.open_menu()
    assert {"hint", "threats", "rules"} & set(window.controls) == {"rules"}


def test_the_way_into_a_mode_hides_the_board_of_the_last(reader):
    window = reader()
    window.lobby.start_new(NewGame("skirmish"))
    window.lobby.open_menu()
    for id in "new:duel", "skip", "rules":
        window.tap(id)
        behind = window.plan.images[0]
        assert (behind.texture().name, behind.rect) == ("duel", (0, 0, *WIDE))


@pytest.mark.parametrize("size", [WIDE, UPRIGHT, (800, 600)], ids=str)
def test_the_help_of_a_replay_is_whole(reader, size):
    window = reader(size, "cs")
    window.watch(duel())
    assert window.labels["log:0"].endswith(".")
