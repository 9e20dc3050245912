"""The player's folder, whole writes, limited reads and the log of errors."""

import contextlib
import os
import platform
import re
import time
from datetime import UTC, datetime
from pathlib import Path

import platformdirs
import pytest
from platformdirs import macos, unix, windows

from game import disk
from game.storage.crashes import log_error
from game.storage.files import as_utf8, set_aside, stamp, write_whole
from tests.game.storage.games import names, refuse

STAMP = r"\d{8}-\d{6}-\d{6}"


@pytest.fixture
def file(home):
    home.mkdir()
    (home / "file").write_bytes(b"old")
    return home / "file"


@pytest.fixture
def user(tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    return tmp_path


@pytest.mark.parametrize(
    ("system", "folder"),
    [
        (windows.Windows, "Local/hexfall"),
        (unix.Unix, ".local/share/hexfall"),
        (macos.MacOS, "Library/Application Support/hexfall"),
    ],
)
def test_the_players_folder_is_where_each_system_keeps_such_things(user, monkeypatch, system, folder):
    monkeypatch.setenv("HEXFALL_HOME", "")
    monkeypatch.setattr(windows, "get_win_folder", lambda _: str(user / "Local"))
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *name, **how: system(*name, **how).user_data_path)
    assert disk.home() == user / folder


def test_hexfall_home_names_another_folder(user, monkeypatch):
    monkeypatch.chdir(user)
    for given in "~/games", "games", str(user / "games"):
        monkeypatch.setenv("HEXFALL_HOME", given)
        assert disk.home() == user / "games"


def test_a_file_is_read_up_to_its_limit_and_no_further(file):
    file.write_bytes(b"x" * 2048)
    assert disk.read_limited(file, 2048) == b"x" * 2048
    file.write_bytes(b"x" * 2049)
    with pytest.raises(OSError, match=r"^it is larger than the limit of 2 KiB$"):
        disk.read_limited(file, 2048)


def test_only_a_plain_file_is_read(file):
    with pytest.raises(OSError, match=r"^it is not a plain file$"):
        disk.read_limited(file.parent, 10)
    with pytest.raises(FileNotFoundError):
        disk.read_limited(file.with_name("absent"), 10)


@pytest.mark.parametrize("error", [OSError(13, "denied", "path"), OSError("denied"), ValueError("denied")])
def test_a_cause_is_told_without_number_or_path(error):
    assert disk.cause_of(error) == "denied"


def test_a_write_makes_its_folders_and_leaves_nothing_else(home):
    write_whole(home / "a" / "file", b"one", keep_old_as=home / "a" / "before")
    write_whole(home / "a" / "file", b"two")
    assert (names(home / "a"), (home / "a" / "file").read_bytes()) == (["file"], b"two")


def test_a_write_may_keep_the_old_file_under_another_name(file):
    write_whole(file, b"new", keep_old_as=file.with_name("before"))
    assert (file.read_bytes(), file.with_name("before").read_bytes()) == (b"new", b"old")


def test_the_old_file_stands_until_the_new_one_is_whole_on_the_disk(file, monkeypatch):
    synced = []

    def fsync(descriptor):
        synced.append((os.fstat(descriptor).st_size, file.read_bytes(), names(file.parent)))

    monkeypatch.setattr(os, "fsync", fsync)
    write_whole(file, b"newer", keep_old_as=file.with_name("before"))
    assert synced == [(5, b"old", [f".file.{os.getpid()}.tmp", "file"])]
    write_whole(file, b"in haste", durable=False)
    assert (len(synced), file.read_bytes()) == (1, b"in haste")


@pytest.mark.parametrize(("owner", "call"), [(os, "fsync"), (Path, "replace")])
def test_a_write_that_fails_leaves_the_old_file_and_no_draft(file, monkeypatch, owner, call):
    monkeypatch.setattr(owner, call, refuse)
    with pytest.raises(OSError, match="No space"):
        write_whole(file, b"new", keep_old_as=file.with_name("before"))
    assert (names(file.parent), file.read_bytes()) == (["file"], b"old")


@pytest.mark.parametrize(("call", "locks", "passes"), [("replace", 3, True), ("replace", 4, False), ("open", 3, True)])
def test_a_brief_lock_is_waited_out(file, monkeypatch, call, locks, passes):
    real, left = getattr(Path, call), [locks]

    def locked(path, argument):
        if left[0] and argument != "wb":
            left[0] -= 1
            raise PermissionError(13, "in use")
        return real(path, argument)

    with monkeypatch.context() as patch, contextlib.nullcontext() if passes else pytest.raises(PermissionError):
        patch.setattr(Path, call, locked)
        write_whole(file, b"new")
        assert disk.read_limited(file, 9) == b"new"
    assert (file.read_bytes(), left) == (b"new" if passes else b"old", [0])


def test_a_write_goes_through_though_the_old_file_cannot_be_kept(file):
    (file.with_name("before") / "in the way").mkdir(parents=True)
    write_whole(file, b"new", keep_old_as=file.with_name("before"))
    assert file.read_bytes() == b"new"


@pytest.mark.skipif(os.name != "posix", reason="there are no such modes")
def test_a_private_file_stays_private(file):
    file.chmod(0o600)
    write_whole(file, b"new")
    assert file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_names_the_encoding(encoding):
    assert as_utf8("\ufeff{č}".encode(encoding)) == as_utf8("{č}".encode()) == "{č}".encode()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed")
def test_a_stamp_is_in_utc_so_that_a_change_of_zone_reorders_nothing():
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", "EAST-9")
            time.tzset()
            moment = datetime.strptime(stamp(), "%Y%m%d-%H%M%S-%f").replace(tzinfo=UTC)
    finally:
        time.tzset()
    assert abs((datetime.now(UTC) - moment).total_seconds()) < 600


def test_a_file_is_set_aside_under_another_name_if_the_disk_allows(file):
    aside = set_aside(file)
    assert re.fullmatch(rf"file\.damaged-{STAMP}", aside.name)
    assert (names(file.parent), aside.read_bytes(), set_aside(file)) == ([aside.name], b"old", None)


def test_an_unexpected_error_is_logged_in_logs(home):
    try:
        raise ValueError("žába \ud800")
    except ValueError as error:
        path = log_error(error)
    assert re.fullmatch(rf"logs/error-{STAMP}\.log", path.relative_to(home).as_posix())
    lines = path.read_text("utf-8").splitlines()
    assert lines[:2] == [
        f"Python {platform.python_version()} on {platform.system()}",
        "Traceback (most recent call last):",
    ]
    assert lines[-1] == "ValueError: žába ?"


def test_a_log_that_cannot_be_written_is_no_second_error(home):
    home.write_text("a file where the folder should be")
    assert log_error(ValueError()) is None
