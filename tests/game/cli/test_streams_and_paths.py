"""Closed pipes, full disks, and paths that are no plain files."""

import errno
import io
import json
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.cli.engine import Engine

ROOT = Path(__file__).parents[3]
NEW = b'{"cmd": "new", "mode": "skirmish"}\n'
COMMANDS = {
    "check": ["check", str(ROOT / "docs/examples/lancers.toml")],
    "arena": ["arena", "duel", "random", "random", "--games", "2", "--jobs", "1"],
    "sim": ["sim", "1", "--jobs", "1", "--report", "r.html"],
    "engine": ["engine"],
}
posix = pytest.mark.skipif(os.name == "nt", reason="it needs links, pipes or devices")


class Failing(io.RawIOBase):
    def __init__(self, number):
        self.number = number

    def writable(self):
        return True

    def write(self, data):
        if self.number:
            raise OSError(self.number, os.strerror(self.number))
        return len(data)


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL, errno.ENOSPC], ids=errno.errorcode.get)
def test_lost_output_ends_a_command_cleanly_and_the_report_is_written(command, number, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    requests, device = io.BytesIO(NEW * 2), Failing(number)
    with monkeypatch.context() as streams:
        streams.setattr(sys, "stdin", io.TextIOWrapper(requests))
        streams.setattr(sys, "stdout", io.TextIOWrapper(io.BufferedWriter(device)))
        assert main(COMMANDS[command]) == 1
        assert requests.tell() == (len(NEW) if command == "engine" else 0)
        device.number = 0
    full = f"hexfall: cannot write the output: {os.strerror(errno.ENOSPC)}\n"
    assert capsys.readouterr().err == (full if number == errno.ENOSPC else "")
    assert command != "sim" or "<svg" in Path("r.html").read_text("utf-8")


def test_a_real_closed_pipe_leaves_no_complaint_at_the_exit():
    reader, writer = os.pipe()
    os.close(reader)
    command, buffered = [sys.executable, ROOT / "main.py", "engine"], os.environ | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run(command, input=NEW, stdout=writer, stderr=subprocess.PIPE, env=buffered)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_program_without_streams_still_writes_its_report(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in "stdin", "stdout", "stderr":
        monkeypatch.setattr(sys, name, None)
    assert [main(COMMANDS["sim"]), Path("r.html").exists(), main(["engine"])] == [0, True, 1]


@pytest.fixture
def ask(monkeypatch, tmp_path):
    """Sends a request with a path, from an empty folder that is not the user's home."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    engine = Engine()
    engine.reply(NEW)
    return lambda cmd, path: engine.reply(json.dumps({"cmd": cmd, "path": path}).encode()).get("error")


def test_a_tilde_is_the_home_but_a_save_in_a_folder_of_that_name_still_opens(ask, tmp_path):
    assert [ask("save", "~/x.json"), ask("load", "~/x.json"), main(["check", "~/x.json"])] == [None, None, 0]
    assert list(Path().iterdir()) == []
    Path("~").mkdir()
    (tmp_path / "x.json").rename("~/x.json")
    assert ask("load", "~/x.json") is None


@posix
@pytest.mark.parametrize("exists", [True, False])
def test_a_link_is_written_through(ask, tmp_path, exists):
    for name in "x.json", "r.html":
        Path(name).symlink_to(f"../{name}")
        if exists:
            (tmp_path / name).touch()
    assert [ask("save", "x.json"), ask("load", str(tmp_path / "x.json")), main(COMMANDS["sim"])] == [None, None, 0]
    assert "<svg" in (tmp_path / "r.html").read_text("utf-8")
    assert all(path.is_symlink() for path in Path().iterdir())


@posix
@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("", "the path is empty"),
        ("a\0b", "null character"),
        (".", "it is a folder"),
        ("new/", "it names a folder"),
        ("pipe", "not a plain file"),
        ("link", "not a plain file"),
        ("pipe/x", "one of its folders is a file"),
        ("loop", "symbolic links"),
    ],
)
def test_what_is_no_plain_file_is_refused_and_left_alone(ask, capsys, path, cause):
    os.mkfifo("pipe")
    Path("link").symlink_to("pipe")
    Path("loop").symlink_to("loop")
    assert cause in ask("save", path)
    for command in ["sim", "1", "--report", path], ["--layout-file", path]:
        assert main(command) == 1
        assert cause in capsys.readouterr().err
    kinds = {path.name: stat.S_IFMT(path.lstat().st_mode) for path in Path().iterdir()}
    assert kinds == {"pipe": stat.S_IFIFO, "link": stat.S_IFLNK, "loop": stat.S_IFLNK}


def test_loading_from_an_empty_path_says_so(ask):
    assert ask("load", "") == "cannot load '': the path is empty"
