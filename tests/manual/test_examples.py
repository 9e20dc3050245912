"""Every example in the README and the manual does what its page says."""

import json
import re
import shlex
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from io import BytesIO, TextIOWrapper
from pathlib import Path

import msgspec
import pytest

from game import VERSION
from game.cli import main
from game.cli.arguments import build_parser
from game.cli.engine import Engine
from game.content.reader import convert
from game.lab import console, runner
from game.lab.tally import Tally
from game.match.match import Match
from game.match.modes import mode_named
from game.net.address import Address
from game.net.invite import read_invite
from game.storage import saves
from tests.game.cli.commands import opened
from tests.game.review.games import thrown_away
from tests.manual.examples import PAGES, ROOT, examples

EXAMPLES = ROOT / "docs" / "examples"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
PROTOCOL = (ROOT / "docs" / "protocol.md").read_text("utf-8")
SCENARIO = "docs/examples/the-cellar.toml"
STAND_INS = {"FILE": SCENARIO, "MODE": "hex", "A": "veteran", "B": "random", "GAMES": "2", "COMMAND": "sim"}
VALUES = {"NAME": "veteran", "N": "3", "WxH": "800x600", "cs|en": "en", "blue|red": "red", "ADDRESS": "127.0.0.1"}
MODES = {"Skirmish": "skirmish", "Fog Duel": "duel", "Hex Battle": "hex", "Campaign": "campaign"}
NOT_TO_BE_RUN = {
    ("architecture.md", "Architecture"): "a map of the folders",
    ("architecture.md", "One way through"): "a diagram",
    ("hex-battle.md", "Attacks"): "a formula, which the tests of the rules hold",
}


def words_of(command):
    """As they would be on Linux, with the environment's programs on the path."""
    command = re.sub(r"^\.venv[/\\](bin|Scripts)[/\\]", "", command)
    return shlex.split(re.sub(r"^(python3|py) ", "python ", command).replace("python main.py", "hexfall"))


COMMANDS = examples("command")
OURS = [it for it in COMMANDS if words_of(it.text)[0] == "hexfall"]
MESSAGES = [it for it in examples("text") if re.match(r"\S+\.toml:\d+: ", it.text)]


def test_every_example_is_run_here_or_accounted_for():
    rest = set(examples()) - {*COMMANDS, *MESSAGES, *examples("json", "python", "toml")}
    assert {(it.page, it.heading) for it in rest} == set(NOT_TO_BE_RUN)
    assert all((OURS, MESSAGES, examples("json"), examples("python")))


@pytest.fixture
def planned(monkeypatch):
    """The list gets the number of games planned. The arena plays its first; a study is judged unplayed."""
    totals = []

    def run(recipe, seed, *more):
        series = recipe()
        totals.append(sum(it.games for it in series))
        first = {series[0].name: series[0].run(seed, range(1))} if len(series) == 1 else {}
        return runner.Run({it.name: Tally() for it in series} | first, interrupted=False)

    monkeypatch.setattr(console, "run", run)
    return totals


@pytest.mark.parametrize("example", {tuple(words_of(it.text)): it for it in OURS}.values(), ids=str)
def test_a_command_of_the_game_runs(example, planned, monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(sys, "stdin", TextIOWrapper(BytesIO(b'{"cmd": "new", "mode": "duel"}')))
    words = [STAND_INS.get(word.strip("[]…"), word) for word in words_of(example.text)[1:]]
    if "replay" in words:
        words[-1] = str(tmp_path / "game.json")
        saves.save(Match.new("hex"), Path(words[-1]))
    if "review" in words:
        words[-1] = str(tmp_path / "game.json")
        saves.save(thrown_away(), Path(words[-1]))
    if "--help" in words:
        with pytest.raises(SystemExit, match="0"):
            main(words)
    elif "serve" in words:  # it would listen beyond this machine, and never end; tests/game/net runs it
        assert build_parser().parse_args(words).module == "serve"
    elif build_parser().parse_args(words).module == "window":
        game = opened(monkeypatch, *words)
        assert game.mode == "hex" if words else game is None
        assert SCENARIO not in words or game.title == "The Cellar"
    else:
        assert main(words) == 0
        assert any(capsys.readouterr())
    page = " ".join(next(it for it in PAGES if it.name == example.page).read_text("utf-8").split())
    said = re.search(
        rf"`{re.escape(example.text)}`(?:, with `\w+` on both sides,| plays(?: its)?) (\d[\d,]*\d) (?:seeded )?games",
        page,
    )
    assert not (said and planned) or planned == [int(said[1].replace(",", ""))]


@pytest.mark.parametrize(("command", "text"), re.findall(r"^\| `hexfall ?([^`]*)` \|(.*)", PROTOCOL, re.MULTILINE))
def test_a_command_takes_the_flags_that_its_row_lists(command, text):
    words = [STAND_INS.get(word.strip("[]…"), word) for word in command.split()]
    if build_parser().parse_args(words).module == "window":
        text += re.search(r"The first three take .*", PROTOCOL)[0]
    for flag, *value in map(str.split, re.findall(r"`(--[^`]+)`", text)):
        given = [VALUES.get(it.replace("\\", ""), it) for it in value] or {
            "--mode": ["hex"],
            "--json": [],
            "--own-content": [],
            "--while-input": [],
        }.get(flag, ["1"])
        build_parser().parse_args([*words, flag, *([] if flag == "--fullscreen" else given)])


@pytest.mark.parametrize("example", [it for it in COMMANDS if it not in OURS], ids=str)
def test_a_developers_command_names_only_what_there_is(example):
    """These install, build, measure or test for minutes, so they are read rather than run."""
    match words_of(example.text):
        case ["python", "-m", "venv", ".venv"]:
            return
        case ["pip", "install", "-e" | "-qe", target]:
            assert set(re.findall(r"\w+", target)) <= set(PROJECT["optional-dependencies"])
        case ["pytest", *words]:
            assert all((ROOT / it).exists() for it in words if "/" in it)
        case ["python", "-m", module, *words]:
            assert_takes(Path(find_spec(module).origin), words)
        case ["python", script, *words] | [script, *words]:
            assert_takes(ROOT / script, words)


def assert_takes(script, words):
    script = script.with_name("__main__.py") if script.name == "__init__.py" else script
    source = script.read_text("utf-8")
    assert [it for it in words if not (it.isdigit() or it.isupper() or re.search(rf"(?<![\w-]){it}\b", source))] == []


@pytest.mark.sweep
@pytest.mark.parametrize("example", examples("python"), ids=str)
def test_a_script_runs_and_wins(example, monkeypatch, capsys):
    start = subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda words, **more: start([sys.executable, ROOT / "main.py", *words[1:]], **more)
    )
    exec(example.text, {})
    assert capsys.readouterr().out.startswith("blue wins in round")


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.*")), ids=lambda path: path.name)
def test_an_example_file_plays_by_its_name_alone(path, monkeypatch, capsys):
    if path.suffix == ".py":
        assert path.read_text("utf-8") in [it.text for it in examples("python")]
        return
    assert (main(["check", str(path)]), capsys.readouterr().err) == (0, "")
    if "mode" in (table := tomllib.loads(path.read_text("utf-8"))):
        assert opened(monkeypatch, "--scenario", path).title == table["title"]


def test_toml_on_a_page_is_sound(tmp_path):
    for example in examples("toml"):
        (tmp_path / "example.toml").write_text(example.text, "utf-8")
        assert main(["check", str(tmp_path / "example.toml")]) == 0


@pytest.mark.parametrize("example", MESSAGES, ids=str)
def test_the_message_shown_is_the_one_that_check_gives(example, monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    name, wrong, right = re.match(r"([^:]+):.*'(\w+)'; did you mean '(\w+)'", example.text).groups()
    Path(name).write_text(
        (EXAMPLES / "rat-catcher.toml").read_text("utf-8").replace(f'"{right}"', f'"{wrong}"'), "utf-8"
    )
    assert (main(["check", name]), capsys.readouterr().err) == (1, example.text)


@pytest.mark.parametrize("example", examples("json"), ids=str)
def test_json_is_taken_by_the_engine_or_has_the_keys_of_what_it_gives(example):
    engine, text = Engine(), example.text.replace(": ID", ': "healing_draught"')

    def ask(cmd, **fields):
        return json.loads(msgspec.json.encode(engine.reply(json.dumps({"cmd": cmd, **fields}).encode())))

    if text.startswith('{"do"'):
        mode, action = MODES[example.heading], json.loads(text)
        convert(action, mode_named(mode).rules.action_type, "action", exact=True)
        if "\n" in text:  # A block is a whole first turn; an action in a table needs a position of its own.
            assert [ask("new", mode=mode), ask("act", side="blue", action=action)] == [{"ok": True}] * 2
    elif "…" in text or "component" in text:
        replies = [ask("view", side="blue"), ask("new", mode="duel"), ask("resign", side="red")]
        shapes = [*replies, ask("view", side="blue")["view"]["result"], engine.match.history.snapshots[-1]]
        assert re.findall(r'"(\w+)":', text) in [list(it) for it in shapes]
    else:
        fields = json.loads(text)
        fields = {"seats": fields} if set(fields) <= {"blue", "red"} else fields
        assert ask("new", mode="skirmish", **fields) == {"ok": True}


def test_the_version_is_the_packages():
    assert PROJECT["version"] == VERSION


def test_the_invite_shown_is_one():
    shown = re.search(r"an invite such as `([^`]+)`", (ROOT / "docs" / "network.md").read_text("utf-8"))[1]
    assert read_invite(shown).address == Address("192.168.1.5")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings]
