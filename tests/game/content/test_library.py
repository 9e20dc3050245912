"""The player's folder as people really fill it, and the same content by every way into a game."""

import json
import os
from pathlib import Path

import pytest

from game.cli import main
from game.cli.engine import Engine
from game.content.errors import ContentError
from game.content.folders import MOST_FILES
from game.lab.modes import arena, series_of
from game.match.library import library_with, load_scenario, player_folder
from game.match.match import Match
from tests.game.cli.commands import opened
from tests.game.screens.windowless import Windowless

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"
UNIT, BATTLE, DUEL = ((EXAMPLES / f"{it}.toml").read_text("utf-8") for it in ("rat-catcher", "the-cellar", "lancers"))
STRONGER, BROKEN = UNIT.replace("life = 90", "life = 95"), UNIT.replace('"venom"', '"venmo"')


def put(files, folder=None):
    folder = folder or player_folder()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return library_with([])


def names(paths):
    return [Path(path).relative_to(player_folder()).as_posix() for path in paths]


def life(catalogue):
    return catalogue.units["rat_catcher"].life


def test_packs_and_other_names_are_read_and_the_rest_is_named_but_for_litter():
    read = ["a.TOML", "c.toml.txt", "b.txt", "d", "pack/e.toml", "pack/more/f.toml"]
    named = {"g.zip": "Unpack it", "h.docx": "plain text", "i.json": "“saves”", "j.tml": "neither .toml"}
    litter = [".a.toml", "a.toml~", "a.toml.bak", "Thumbs.db", "__MACOSX/e.toml", ".git/config"]
    library = put({**dict.fromkeys([*read, *named, *litter], DUEL), "pack/README.txt": "Unzip me, and play."})
    assert (names(it.path for it in library.scenarios), library.problems) == (read, [])
    named["pack/README.txt"] = "neither a scenario nor content"
    assert names(it.file for it in library.notes) == list(named)
    assert all(advice in str(note) for advice, note in zip(named.values(), library.notes, strict=True))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("x.txt", DUEL.replace('"duel"', "duel"), "text needs quotes"),
        ("x.txt", UNIT.replace('"Snare"', "Snare"), "text needs quotes"),
        ("x.toml", "# to do\n", "it is empty"),
        ("x.toml", UNIT.partition("[abilities")[0].replace("[units.", "[unit."), "did you mean 'units'?"),
        ("x.toml", UNIT.replace("rat_catcher", "ghoul"), "taken by the stock content"),
    ],
    ids=lambda value: value[:12],
)
def test_a_faulty_file_is_listed_with_its_cause(name, text, cause):
    [problem] = put({name: text}).problems
    assert cause in problem.cause


@pytest.mark.skipif(os.name == "nt", reason="a link takes special rights")
def test_a_linked_pack_is_read_once_even_if_it_leads_back(tmp_path):
    put({"pack/a.toml": DUEL}, tmp_path)
    put({"b.toml": DUEL})
    (player_folder() / "pack").symlink_to(tmp_path / "pack")
    (tmp_path / "pack" / "back").symlink_to(player_folder())
    assert names(it.path for it in library_with([]).scenarios) == ["b.toml", "pack/a.toml"]


def test_past_the_limit_it_says_so_and_a_pack_pushes_out_no_file_of_the_folder_itself():
    library = put({"z.toml": DUEL, **{f"a/{number}.txt": "notes" for number in range(MOST_FILES)}})
    assert names(it.path for it in library.scenarios) == ["z.toml"]
    assert [it.cause for it in library.problems] == ["only the first 200 of its 201 files are read"]


@pytest.mark.parametrize("copy", ["x - Copy.toml", "x (1).toml", "x – kopie.toml", "Copy of x.toml", "x.txt"])
def test_an_original_is_kept_and_its_changed_copy_is_refused_by_both_names(copy, capsys, monkeypatch):
    assert put({"x.toml": UNIT, copy: UNIT}).problems == []
    library = put({copy: STRONGER})
    [problem] = library.problems
    assert (life(library.content_for("hex")), problem.file.name, problem.line) == (90, copy, 3)
    assert f"taken by {player_folder() / 'x.toml'};" in problem.cause
    monkeypatch.chdir(player_folder())
    assert [main(["check", copy]), main(["check", "x.toml"])] == [1, 0]


def test_a_faulty_file_takes_no_name_from_its_mended_copy():
    library = put({"x.toml": BROKEN, "x - Copy.toml": STRONGER})
    assert (life(library.content_for("hex")), names(it.file for it in library.problems)) == (95, ["x.toml"])


def test_two_packs_may_each_have_their_own_unit_of_one_name():
    library = put({"a/u.toml": UNIT, "a/s.toml": BATTLE, "b/units/u.toml": STRONGER, "b/battles/s.toml": BATTLE})
    assert ([life(it.content) for it in library.scenarios], library.problems) == ([90, 95], [])
    [note] = library.notes
    assert (names([note.file, note.values["other"]]), life(library.content_for("hex"))) == (
        ["b/units/u.toml", "a/u.toml"],
        90,
    )


def test_a_scenario_from_elsewhere_takes_the_content_beside_it_first_and_lends_it_to_no_other(tmp_path):
    put({"u.toml": UNIT, "s.toml": BATTLE})
    put({"u.toml": STRONGER, "s.toml": BATTLE, "other.toml": DUEL, "Cargo.toml": "[package]\nname = 1"}, tmp_path)
    library = library_with([tmp_path / "s.toml"])
    assert [life(it.content) for it in library.scenarios] == [95, 90]
    assert (life(library.content_for("hex")), library.problems, library.notes) == (90, [], [])


@pytest.mark.parametrize(("unit", "line"), [(BROKEN, 20), (UNIT.replace('"Snare"', "Snare"), 24)], ids=["name", "TOML"])
def test_a_scenario_that_needs_a_faulty_file_names_that_file_and_its_fault(tmp_path, unit, line):
    put({"u.toml": unit, "s.toml": BATTLE}, tmp_path)
    with pytest.raises(ContentError, match=rf"s\.toml:9: .*'rat_catcher', because .* left out: .*u\.toml:{line}: "):
        load_scenario(tmp_path / "s.toml")


def test_a_campaign_that_is_asked_for_by_its_mode_may_leave_everything_out(tmp_path):
    put({"x.toml": "# the usual road"}, tmp_path)
    assert load_scenario(tmp_path / "x.toml", "campaign").mode == "campaign"


def test_content_is_not_taken_for_a_scenario():
    with pytest.raises(ContentError, match="it is content, not a scenario; to use it, put it in"):
        load_scenario(EXAMPLES / "rat-catcher.toml")


@pytest.mark.parametrize(
    ("title", "encoding", "read", "word"),
    [("Malý kůň", "cp1250", "Malý kůň", "kůň"), ("Café Crème", "cp1252", "Café Crčme", "Crčme")],
)
def test_a_guessed_encoding_is_told_everywhere(title, encoding, read, word, capsys, monkeypatch):
    library = put({"x.toml": DUEL.replace("Lancers against Wardens", title).encode(encoding)})
    assert library.scenarios[0].title == read
    told = f"read as Windows-1250 by a guess, which gives “{word}”. Save it as UTF-8"
    assert main(["check"]) == 0
    opened(monkeypatch, "--scenario", player_folder() / "x.toml")
    assert [f"x.toml:4: It is not UTF-8, and was {told}" in it for it in capsys.readouterr().err.splitlines()] == [1, 1]
    window = Windowless(monkeypatch, (720, 1280), "en")
    window.lobby.open_last()
    window.tap("menu", "scenarios", "tab:notes", "open:0")
    assert told in " ".join(line for it in window.plan.texts for line in it.lines)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_encoding_that_is_certain_needs_no_warning(encoding):
    assert put({"x.toml": DUEL.replace("Lancers", "Crème").encode(encoding)}).notes == []


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
def test_the_list_fits_with_all_four_tabs(monkeypatch, size):
    put({"pack/x.toml": BROKEN, "pack.zip": "", "d.toml": DUEL})
    window = Windowless(monkeypatch, size, "cs")
    window.lobby.open_last()
    window.tap("menu", "scenarios", "open:0", "start", "menu", "scenarios", "tab:problems")
    assert {it.id: it.text for it in window.plan.controls}["open:0"] == str(Path("pack/x.toml"))
    window.tap("tab:notes")
    assert window.faults() == []


def test_play_campaign_has_the_players_units_and_warns_of_a_file_left_out(monkeypatch, capsys):
    put({"u.toml": UNIT, "v.toml": "[items.tea]\ntitle = tea"})
    assert life(opened(monkeypatch, "play", "campaign").view.content.catalogue) == 90
    assert "v.toml:2: this is not TOML" in capsys.readouterr().err


def test_the_engine_reads_the_players_content_when_it_is_named_or_asked_for():
    put({"u.toml": UNIT})
    engine = Engine()

    def view(**new):
        assert engine.reply(json.dumps({"cmd": "new", **new}).encode()) == {"ok": True}
        return engine.match.view("blue")

    units = [
        {"name": side, "side": side, "kind": "rat_catcher", "at": at} for side, at in [("blue", "a1"), ("red", "e5")]
    ]
    assert [it.life for it in view(mode="hex", scenario={"units": units}).units] == [90, 90]
    assert life(view(mode="campaign", own_content=True).content.catalogue) == 90
    assert "rat_catcher" not in view(mode="campaign").content.catalogue.units


def test_sim_and_the_arena_play_with_the_players_content_on_request(monkeypatch, capsys):
    put({"u.toml": UNIT})
    started = []

    def new(*arguments, content, **more):
        started.append(getattr(content, "catalogue", content))
        raise KeyboardInterrupt

    monkeypatch.setattr(Match, "new", new)
    for command in ["sim", "--mode", "hex"], ["sim", "--mode", "campaign"], ["arena", "hex", "recruit", "random"]:
        for flags in [], ["--own-content"]:
            main([*command, *flags, "--json", "--jobs", "1"])
            shown, own = capsys.readouterr(), bool(flags)
            assert (bool(started[-1]) and "rat_catcher" in started[-1].units) == own
            assert ("Your own content is in play" in shown.err) == own
            assert ("Rat Catcher" in shown.out) == (own and command[-1] == "hex")


@pytest.mark.sweep
def test_the_players_unit_is_drafted_in_the_harness():
    content = put({"u.toml": UNIT}).content_for("hex")
    drafts = next(it for it in series_of("hex", 8, "recruit", content) if it.name == "equal costs")
    tally = drafts.run(0, range(8))
    assert "kind rat_catcher" in tally.noted("kind ")
    assert arena("hex", "recruit", "random", 2, content)[0].run(0, range(1)).games == 2
