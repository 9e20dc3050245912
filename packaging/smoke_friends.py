"""The step of `smoke.py` in which a window of each zip plays the other by taps."""

import os
import signal
import subprocess
import sys

from bundle import Bundle
from bundle_net import certificate, engine, server, trusting
from smoke_steps import SHOTS, until

from game.net.invite import read_invite
from tests.window.driver import ROOT, Game

_FLAGS = "--host", "127.0.0.1", "--port", "0"
_CLIPBOARD = "import sys; from game.scene.x11_clipboard import copy, paste; "


def friends_by_taps(windows: Bundle, linux: Bundle) -> None:
    _a_whole_duel(windows, linux)
    _a_few_turns(linux, windows)
    _over_tls(linux, windows)
    _over_tls(windows, linux)


def _a_whole_duel(hosting: Bundle, joining: Bundle) -> None:
    """The guest types the invite. The host's window is killed on the way, and comes back."""
    with joining.game("guest", *_FLAGS) as guest:
        with hosting.game("host", *_FLAGS) as host:
            invite = _invite(hosting, host)
            guest.tap("menu", "friends", "join", *(f"key:{sign}" for sign in invite.replace(" ", "")), "accept")
            _open(host, guest)
            _kill(hosting, host, invite)
        with hosting.game("host", *_FLAGS) as host:
            host.tap(*["menu"] * ("friends" not in host.controls), "friends", "open:0")
            host.wait(lambda _: host.pieces.get("e4") == "blue")
            host.tap("e4", "e5")
            while "result_title" not in host.labels:
                _turn(host, guest)
            assert (host.labels["result_title"], guest.labels["result_title"]) == ("VÍTĚZSTVÍ", "PORÁŽKA")
            for bundle, game in (hosting, host), (joining, guest):
                game.screenshot(SHOTS / f"{bundle.platform}-friends-end.png")


def _a_few_turns(hosting: Bundle, joining: Bundle) -> None:
    """The guest pastes the invite."""
    with hosting.game("host", *_FLAGS) as host, joining.game("guest", *_FLAGS) as guest:
        invite = _invite(hosting, host)
        _paste(joining, guest, invite)
        _open(host, guest)
        _turn(host, guest)
        _kill(hosting, host, invite)


def _over_tls(serving: Bundle, joining: Bundle) -> None:
    """A window holds Panda3D's OpenSSL as well as Python's."""
    cert, flags = certificate(serving)
    with (
        server(serving, *flags) as url,
        engine(serving, "bot", environment=trusting(serving, cert)) as host,
        joining.game("tls", *_FLAGS, environment=trusting(joining, cert)) as guest,
    ):
        _paste(joining, guest, host.ask("host", server=url, mode="duel")["invite"])
        guest.wait(lambda _: "commit" in guest.controls)
        host.own("act", action={"do": "orders"})
        _turn(guest)


def _invite(bundle: Bundle, host: Game) -> str:
    """To a classic duel, as another program finds it on the clipboard."""
    host.tap("menu", "friends", "host", "host:duel", "start")
    host.wait(lambda _: "invite" in host.controls)
    host.tap("copy")
    host.screenshot(SHOTS / f"{bundle.platform}-invite.png")
    invite, read = host.controls["invite"]["text"], (sys.executable, "-c", _CLIPBOARD + "print(paste())")
    until(lambda: bundle.tool(*read).strip() == invite, "the invite was not copied")
    return invite


def _paste(bundle: Bundle, guest: Game, invite: str) -> None:
    """From another program."""
    command = [sys.executable, "-uc", _CLIPBOARD + "copy(sys.argv[1]); print(); sys.stdin.read()", invite]
    environment, pipe = os.environ | {"DISPLAY": bundle.display.name}, subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdin=pipe, stdout=pipe) as owner:
        assert owner.stdout.readline()
        guest.tap("menu", "friends", "join", "paste")
    assert guest.labels["typed"] == invite + "_", guest.labels
    guest.tap("accept")


def _open(host: Game, guest: Game) -> None:
    for game in host, guest:
        game.wait(lambda _, game=game: "commit" in game.controls)
    assert (set(host.pieces.values()), set(guest.pieces.values())) == ({"blue"}, {"red"})
    host.tap("e2", "e4", "c2", "c4", "g2", "g4")
    guest.tap("e8", "e7")
    _turn(host, guest)
    assert (host.pieces.get("e4"), guest.pieces.get("e7")) == ("blue", "red")


def _turn(*games: Game) -> None:
    turn = games[0].labels["turn"]
    for game in games:
        game.tap("commit")
    for game in games:
        game.wait(lambda _, it=game: "result_title" in it.labels or (it.labels["turn"] != turn and _may_commit(it)))


def _may_commit(game: Game) -> bool:
    return game.controls["commit"]["enabled"]


def _kill(bundle: Bundle, host: Game, invite: str) -> None:
    """Only the window. Its server must follow."""
    search = ["pgrep", "--full", f"serve --host 127.0.0.1 --port {read_invite(invite).address.port} "]
    assert subprocess.run(search, capture_output=True).stdout, "the window has started no server"
    os.kill(bundle.pid_of(host), signal.SIGKILL)
    until(lambda: not subprocess.run(search, capture_output=True).stdout, "the server has outlived its window")
