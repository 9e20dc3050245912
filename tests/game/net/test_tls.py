"""`hexfall serve` with a certificate of our own, and what it says when it cannot start."""

import shutil
import socket
import subprocess

import pytest

from game.cli import main, remote
from game.net.address import read_address
from game.net.client.remote_game import RemoteGame
from game.net.client.ticket import Ticket
from tests.game.net.serving import PATIENCE, Server, play, until


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """With two certificates for 127.0.0.1 and their keys."""
    if not shutil.which("openssl"):
        pytest.skip("it needs openssl")
    folder = tmp_path_factory.mktemp("tls")
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test"
    for name in "ours", "other":
        more = f"-addext subjectAltName=IP:127.0.0.1 -out {name}.pem -keyout {name}.key"
        subprocess.run(f"{request} {more}".split(), cwd=folder, check=True, capture_output=True, timeout=PATIENCE)
    return folder


@pytest.fixture(scope="module")
def secure(folder):
    with Server(folder / "home", "--cert", folder / "ours.pem", "--key", folder / "ours.key") as running:
        yield running


def trouble_at(url):
    game = RemoteGame(Ticket(read_address(url)))
    game.connect()
    until(lambda: game.trouble, game)
    game.close()
    return game.trouble


def test_a_game_is_played_over_tls(secure, folder, pair, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "ours.pem"))
    assert secure.url.startswith("wss://")
    host, guest = pair(secure, "duel")
    play([host, guest], 4)
    assert guest.view["turn"] == 2


def test_a_certificate_that_is_not_trusted_is_named_at_once(secure, folder, bot, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "other.pem"))
    monkeypatch.setattr(remote, "PATIENCE", 10**6)
    error = bot().refusal("host", server=secure.url, mode="duel")
    assert error.startswith(f"the certificate of {secure.url} is not trusted: self")


def test_the_wrong_scheme_is_told_the_right_one(secure, server):
    assert trouble_at(secure.url.replace("wss:", "ws:")).message.endswith("uses TLS, its address begins with wss://")
    assert trouble_at(server.url.replace("ws:", "wss:")).message.endswith("no TLS, its address begins with ws://")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--key ours.key", "--key needs --cert"),
        ("--cert absent.pem --key ours.key", "absent.pem and ours.key for TLS: No such file"),
        ("--cert ours.pem", "must be a PEM certificate and its own key"),
        ("--cert ours.pem --key other.key", "must be a PEM certificate and its own key"),
        ("--cert ours.key --key ours.pem", "must be a PEM certificate and its own key"),
    ],
)
def test_bad_files_are_refused_with_the_cause(folder, monkeypatch, capsys, flags, cause):
    monkeypatch.chdir(folder)
    assert main(["serve", "--port", "0", *flags.split()]) == 1
    assert cause in capsys.readouterr().err


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(AssertionError):
        second = Server(tmp_path)
        second.port = taken.getsockname()[1]
        second.start()
    second.process.communicate(timeout=PATIENCE)
    [line] = second.log.read_text().splitlines()
    assert line.startswith(f"hexfall: cannot listen on ws://127.0.0.1:{second.port}: ")
    assert line.lower().endswith("address already in use")
