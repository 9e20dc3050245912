import json
import os
import subprocess
import sys

from game.storage import saves
from tests.game.session.table import repeat
from tests.window.driver import ROOT, Display

SMALL = {"size": (800, 600)}


def newest_save(home):
    return max(home.glob("games/*.json"))


def test_a_game_outlasts_a_new_battle_and_a_kill_with_its_undo(launch):
    game = launch(**SMALL)
    game.tap("b2", "b4", "end_turn", "f2", "f4")
    played = game.pieces
    game.tap("new_battle")
    assert (game.pieces != played, game.controls["undo"]["enabled"], game.faults()) == (True, False, [])
    game.tap("bring_back")
    assert game.pieces == played
    game.tap("new_battle")
    game.kill()

    game = launch(**SMALL)
    game.tap("menu", "games", "open:1")
    assert game.pieces == played
    game.tap("undo")
    assert ("f2" in game.pieces, "b4" in game.pieces, game.controls["undo"]["enabled"]) == (True, True, False)


def test_a_damaged_save_is_set_aside_and_a_newer_one_left_alone(launch, home):
    game = launch(**SMALL)
    game.tap("b2", "b4", "f2", "f4")
    game.kill()
    damaged = newest_save(home).read_bytes()[:-40]
    newest_save(home).write_bytes(damaged)

    game = launch("--lang", "en", **SMALL)
    assert "is damaged. It was set aside. The game goes on from the save before it." in game.notices
    assert ("b4" in game.pieces, "f2" in game.pieces) == (True, True)
    game.tap("d1", "d2")
    game.kill()
    assert [path.read_bytes() for path in home.glob("games/*.damaged-*")] == [damaged]

    path = newest_save(home)
    newer = json.dumps({"format": "hexfall-save", "version": 99})
    path.write_text(newer)
    game = launch("--lang", "en", **SMALL)
    assert f"{path.name} is from a newer version" in game.notices
    game.tap("b2", "b4", "new_battle")
    assert path.read_text() == newer


def test_play_goes_on_when_the_disk_refuses(launch, home):
    home.mkdir()
    (home / "games").write_text("a file where the folder should be refuses even an administrator")
    game = launch("--lang", "en", **SMALL)
    assert "cannot be saved" in game.notices
    game.tap("b2", "b4")
    assert "b4" in game.pieces
    (home / "games").unlink()
    repeat(lambda: None, until=lambda: any(home.glob("games/*.json")))
    game.tap("f2")
    assert "Saving works again" in game.notices
    assert saves.load(newest_save(home)).view("blue").units[0].at == "b4"


def test_an_unexpected_error_is_logged_and_the_player_told_where(launch, home):
    sabotage = (
        "import sys, game.cli, game.match.seat as seat;"
        "seat.Seat.act = lambda self, action: [].pop();"
        "sys.exit(game.cli.main())"
    )
    game = launch(command=[sys.executable, "-c", sabotage], environment={"PYTHONPATH": str(ROOT)}, **SMALL)
    game.tap("b2")
    game.expects_failure = True
    game.tap("b4")
    (log,) = home.glob("logs/error-*")
    assert "IndexError" in log.read_text()
    assert log.name in game.labels["failure_log"].replace(" ", "")
    game.tap("menu", "continue:skirmish")
    assert "b2" in game.pieces


def test_without_a_display_or_opengl_there_is_one_line(display):
    with Display("640x480", "-extension", "GLX") as plain:
        for name, cause in ("", "there is no display"), (plain.name, "no usable OpenGL"):
            command, environment = [sys.executable, ROOT / "main.py"], {**os.environ, "DISPLAY": name}
            ended = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=90)
            assert (ended.returncode, ended.stdout, ended.stderr.count("\n")) == (1, "", 1)
            assert cause in ended.stderr
