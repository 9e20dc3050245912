"""What `smoke.py` tries. Each step gets a freshly unpacked bundle."""

import struct
import time
from collections.abc import Callable

from bundle import LANDSCAPE, PORTRAIT, Bundle

from tests.window.driver import PATIENCE, QUICK, ROOT, Game

SHOTS = ROOT / "build" / "smoke"
_WINDOWS_GUI_SUBSYSTEM = 2


def play(bundle: Bundle) -> None:
    if bundle.on_windows:
        data = bundle.program.read_bytes()
        (header,) = struct.unpack_from("<I", data, 0x3C)
        assert struct.unpack_from("<H", data, header + 92)[0] == _WINDOWS_GUI_SUBSYSTEM, "it opens a console"
    with bundle.game("play") as game:
        _move(bundle, game, "skirmish")
        game.tap("menu", "new:skirmish", "opponent:master", "start")
        opening = game.pieces
        game.tap("end_turn")
        assert game.labels["counts"].startswith("kolo 2")
        assert game.pieces != opening, "master has not moved"
        for mode in "duel", "hex", "campaign":
            game.tap("menu", f"new:{mode}", "start")
            assert game.faults() == []
            game.screenshot(SHOTS / f"{bundle.platform}-{mode}.png")
            assert list(game.home.glob(f"games/{mode}-*.json")), f"the {mode} was not saved"
        game.tap("menu")
        game.tap_without_waiting("quit")
        assert game.process.wait(60) == 0


def jobs(bundle: Bundle) -> None:
    for command in ["arena", "duel", "random", "recruit", "--games", "6"], ["sim", "2", "--mode", "skirmish"]:
        alone, shared = (bundle.output_of(*command, "--json", "--jobs", count) for count in "12")
        assert alone == shared and '"mode"' in shared, alone + shared


def quick_taps(bundle: Bundle) -> None:
    with bundle.game("taps") as game:
        game.tap_in_one_frame("b2", "b4", "f2", then_hover="h8", pid=bundle.pid_of(game))
        assert (game.pieces.get("b4"), game.marks.get("f2")) == ("blue", "selected")


def rotation(bundle: Bundle) -> None:
    with bundle.game("rotation") as game:
        windowed = game.layout["window"]
        game.key("F11")
        for size in LANDSCAPE, PORTRAIT, LANDSCAPE:
            bundle.turn_screen(size)
            game.wait(lambda layout, size=size: layout["window"] == list(size))
            assert game.faults() == []
            game.tap("f2", "b2")
            assert game.marks["b2"] == "selected"
            game.screenshot(SHOTS / "{}-fullscreen-{}x{}.png".format(bundle.platform, *size))
        if bundle.on_windows:
            _lose_focus(bundle, game)
        game.key("F11")
        game.wait(lambda layout: layout["window"] == windowed)
        assert not bundle.on_windows or "MAXIMIZED" in bundle.tool("xprop", "-id", game.window, "_NET_WM_STATE")


def rejected_shader(bundle: Bundle) -> None:
    with (bundle.program.parent / "game/assets/shaders/solid.frag").open("a") as source:
        source.write("no driver takes this\n")
    with bundle.game("shader", settings=QUICK | {"quality": "full"}) as game:
        _move(bundle, game, "rejected-shader")
        assert game.looks == ["full", "low", "plain"]


def opengl_1(bundle: Bundle) -> None:
    """As much of OpenGL as Windows has without a graphics driver."""
    with bundle.game("gl", environment={"MESA_GL_VERSION_OVERRIDE": "1.1", "MESA_EXTENSION_MAX_YEAR": "1997"}) as game:
        _move(bundle, game, "opengl-1")
        assert game.looks == ["plain"]


def letter_case(bundle: Bundle) -> None:
    with bundle.game("case", program=bundle.path(bundle.program).swapcase()) as game:
        _move(bundle, game, "letter-case")
        assert "ncorrect case" not in game.log and "wear.png" not in game.log, game.log


def locked_file(bundle: Bundle) -> None:
    with bundle.game("lock") as game:
        game.tap("b2", "b4", "f2")
        (save,) = (path for path in game.home.glob("games/skirmish-*.json") if "previous" not in path.name)
        with bundle.holding_open(save):
            before = save.read_bytes()
            game.tap("f4")
            assert game.pieces["f4"] == "blue"
            assert save.read_bytes() == before, "the file was not locked"
        until(lambda: save.exists() and save.read_bytes() != before, "the move was not saved once the file was free")
    with bundle.game("lock") as game:
        assert game.pieces.get("f4") == "blue"


def _move(bundle: Bundle, game: Game, picture: str) -> None:
    assert game.labels["status"] == "TVŮJ TAH"
    game.tap("b2", "b4")
    assert game.pieces["b4"] == "blue"
    shot = game.screenshot(SHOTS / f"{bundle.platform}-{picture}.png")
    x, y, width, height = next(label["rect"] for label in game.layout["labels"] if label["id"] == "help")
    assert width and shot.crop((x, y, x + width, y + height)).convert("L").getextrema()[1] > 150, "no text is drawn"


def _lose_focus(bundle: Bundle, game: Game) -> None:
    bundle.open_notepad()
    patiently = "timeout", PATIENCE, "xdotool"
    bundle.tool(*patiently, "search", "--sync", "--onlyvisible", "--name", "Notepad", "windowactivate", "--sync")
    time.sleep(2)  # nothing should happen, so there is nothing to wait for
    assert "Normal" in bundle.tool("xprop", "-id", game.window, "WM_STATE"), "it has minimised itself"
    bundle.tool(*patiently, "windowactivate", "--sync", game.window)


def until(done: Callable[[], bool], failure: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline, failure
        time.sleep(0.1)
