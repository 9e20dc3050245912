"""The file as docs/protocol.md describes it, and the words with which one is refused."""

import json
import zlib

import pytest

from benchmarks.fuzz_readers import sealed
from components.hex_battle.events import Summoned
from components.selection import Tap
from components.skirmish.choice import Pick
from components.skirmish.messages import EndTurn, Move
from game.match.match import Match
from game.storage import saves
from tests.game.storage.games import fresh, moved
from tests.systems.campaign.small import cast, in_battle, muster, win


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def game_of(match):
    return json.loads(saves.encode(match))["game"]


def cause(path, data, kind=saves.Unplayable, read=saves.load, **options):
    path.write_bytes(data)
    with pytest.raises(kind) as refused:
        read(path, **options)
    assert (refused.value.path, str(refused.value)) == (path, f"{path}: {refused.value.cause}")
    assert path.read_bytes() == data
    return refused.value.cause


def test_a_save_has_its_format_version_checksum_and_game():
    match = Match.new("skirmish", seed=9)
    match.seat("blue").tap(Tap("b2"))
    file = json.loads(saves.encode(match))
    game = file.pop("game")
    assert list(file.pop("key_order")) == ["keys", "tables"]
    checksum = zlib.crc32(json.dumps(game, separators=(",", ":")).encode())
    assert file == {"format": "hexfall-save", "version": 2, "checksum": checksum}
    assert list(game) == ["mode", "seed", "scenario", "choices", "steps"]
    assert (game["mode"], game["seed"], list(game["choices"])) == ("skirmish", 9, ["blue"])
    assert (game["scenario"]["units"][0]["at"], list(game["choices"]["blue"].values())) == ("b2", ["b2"])


def test_the_steps_are_the_start_and_then_one_an_action_without_their_empty_keys():
    match = moved(fresh())
    match.act("blue", EndTurn())
    match.resign("red")
    start, move, end, resignation = game_of(match)["steps"]
    assert [set(it) for it in (start, resignation)] == [{"put"}, {"side", "told", "put"}]
    assert (move["side"], move["action"], move["undoable"]) == ("blue", {"do": "move", "from": "b2", "to": "b3"}, True)
    assert move["told"] == [[{"type": "moved", "unit": "Blue_Aegis", "from": "b2", "to": "b3"}, ["blue", "red", "all"]]]
    assert [["units", "Blue_Aegis", "Position", "cell"], "b3"] in move["put"]
    assert ("drop" in move, "undoable" in end) == (False, False)


def test_a_save_holds_its_content_and_a_glance_shows_its_last_position_alone(path):
    match = in_battle()
    view = win(match)
    saves.save(match, path)
    glanced = saves.glance(path)
    assert saves.load(path).view("blue") == glanced.view("blue") == view
    assert (glanced.mode.name, glanced.scenario, glanced.seed) == ("campaign", match.scenario, 0)
    assert (len(glanced.history.steps), glanced.events("all"), glanced.can_undo("blue")) == (1, [], False)


def test_events_come_back_whole_even_those_whose_tables_have_numbers_for_keys(path):
    match = cast(cast(in_battle(), "Bob", "call", "a3"), "Bob", "hide")
    saves.save(match, path)
    loaded = saves.load(path)
    assert [list(it.state.profile.abilities) for it in loaded.events("blue") if isinstance(it, Summoned)] == [[1]]
    for viewer in "blue", "red", "all":
        assert loaded.events(viewer) == match.events(viewer)


def test_a_glance_refuses_a_position_that_cannot_be_shown(path):
    game = game_of(fresh())
    game["steps"][0]["drop"] = [["game", "Turn"]]
    assert cause(path, sealed(game), read=saves.glance).startswith("this version cannot open it")


def test_what_each_person_had_selected_comes_back(path):
    match = fresh()
    match.act("blue", EndTurn())
    at = match.view("red").units[-1].at
    match.seat("red").tap(Tap(at))
    saves.save(match, path)
    assert [saves.load(path).seat(side).choice for side in ("blue", "red")] == [Pick(), Pick(at)]


@pytest.mark.parametrize(
    ("change", "kind", "words"),
    [
        ({"format": "other"}, saves.Damaged, "this is not a Hexfall Tactics save"),
        ({"version": 0}, saves.Damaged, "this is not a Hexfall Tactics save"),
        ({"version": 3}, saves.TooNew, "it is from a newer version of the game (format 3, not 2)"),
        ({"checksum": 1}, saves.Damaged, "the save is damaged: its checksum does not match"),
        ({"version": "2"}, saves.Damaged, "the save is damaged: Expected `int`, got `str` - at `$.version`"),
    ],
)
@pytest.mark.parametrize("read", [saves.load, saves.glance])
def test_a_wrong_envelope_is_refused_and_the_file_left_alone(path, read, change, kind, words):
    data = json.dumps(json.loads(saves.encode(fresh())) | change).encode()
    assert cause(path, data, kind, read) == words


def test_a_checksum_of_the_game_with_its_white_space_is_taken_too(path):
    game = json.dumps(game_of(fresh(4)))
    path.write_text(f'{{"format":"hexfall-save","version":2,"checksum":{zlib.crc32(game.encode())},"game":{game}}}')
    assert saves.load(path).seed == 4


def test_a_save_has_at_most_32_mib(path):
    with path.open("wb") as file:
        file.truncate(32 * 1024 * 1024 + 1)
    with pytest.raises(saves.Unreadable) as refused:
        saves.load(path)
    assert (refused.value.path, refused.value.cause) == (path, "it is larger than the limit of 32768 KiB")


def test_a_path_that_no_file_can_have_is_unreadable(path):
    with pytest.raises(saves.Unreadable, match="null"):
        saves.load(path.with_name("a\0b"))


@pytest.mark.parametrize(("steps", "words"), [(0, ">= 1 "), (100_001, "<= 100000 ")])
def test_a_save_has_from_one_to_100000_steps(path, steps, words):
    assert f"length {words}" in cause(path, sealed(game_of(fresh()) | {"steps": [{}] * steps}))


def test_a_cause_is_cut_to_200_letters(path):
    game = game_of(fresh())
    words = cause(path, sealed(game | {"scenario": {"x" * 500: 1}}))
    assert words == "this version cannot open it: " + ("Object contains unknown field `" + "x" * 500)[:200]
    game["steps"][0]["put"].append([["game", "x" * 500], {}])
    assert cause(path, sealed(game)) == f"this version cannot open it: KeyError('{'x' * 190}"


def test_deep_nesting_is_damage_and_an_unknown_mode_is_not(path):
    assert cause(path, b'{"game":' + b"[" * 200_000, saves.Damaged) == "the save is damaged: it is nested too deeply"
    assert cause(path, sealed(game_of(fresh()) | {"mode": "go"})).startswith(
        "this version cannot open it: there is no mode 'go'"
    )


@pytest.mark.parametrize(
    ("place", "value", "words"),
    [
        ("game Seats decisions", {"red": 0}, "a seat is missing"),
        ("units Red_Herald Position cell", "b2", "two units share a cell, or one stands on none"),
        ("units Red_Herald Health current", 0, "a dead unit is still there"),
        ("game Seats players blue", "me", "blue is played by 'me', who is no opponent of this mode"),
    ],
)
def test_parts_that_do_not_fit_together_are_named(path, place, value, words):
    game = game_of(fresh())
    game["steps"][0]["put"].append([place.split(), value])
    assert cause(path, sealed(game)) == f"this version cannot open it: {words}"


def test_a_unit_on_its_last_life_is_not_dead(path):
    game = game_of(fresh())
    game["steps"][0]["put"].append([["units", "Blue_Aegis", "Health", "current"], 1])
    path.write_bytes(sealed(game))
    assert saves.load(path).view("blue").units[0].hp == 1


def test_the_start_is_not_an_action_to_undo(path):
    game = game_of(fresh())
    game["steps"][0]["undoable"] = True
    assert cause(path, sealed(game)) == "this version cannot open it: its start is marked as an action"


@pytest.mark.parametrize(("step", "noticed"), [(0, False), (1, False), (3, False), (4, True)])
@pytest.mark.parametrize("every_step", [False, True])
def test_loading_checks_the_last_position_and_a_trial_all_of_them(path, step, noticed, every_step):
    match = fresh()
    for side, action in ("blue", EndTurn()), ("red", EndTurn()), ("blue", Move("b2", "b3")), ("blue", Move("d1", "d2")):
        match.act(side, action)
    game, life = game_of(match), ["units", "Red_Herald", "Health", "current"]
    for it, value in zip(game["steps"][step:], (0, 1), strict=False):
        it["put"].append([life, value])
    if noticed or every_step:
        assert cause(path, sealed(game), every_step=every_step).endswith("a dead unit is still there")
    else:
        path.write_bytes(sealed(game))
        assert len(saves.load(path).history.steps) == 5


def test_a_save_whose_content_lacks_what_the_next_action_needs_fails_its_trial(path):
    game = game_of(muster())
    game["steps"][0]["put"].append([["game", "Content", "lore", "last_battle", "foes"], ["dragon"]])
    assert "dragon" in cause(path, sealed(game), every_step=True)


@pytest.mark.parametrize(
    ("name", "data", "is_one"),
    [
        ("a.JSON", b"anything", True),
        ("a.txt", b' \n{"format"', True),
        ("a.txt", "{}".encode("utf-16"), True),
        ("a.toml", b'mode = "hex" # {', False),
        ("a.txt", b"\xff\xfe{", False),
        ("absent.txt", None, False),
    ],
)
def test_a_save_is_told_from_a_scenario_by_its_name_or_its_first_letter(tmp_path, name, data, is_one):
    if data:
        (tmp_path / name).write_bytes(data)
    assert saves.looks_like_a_save(tmp_path / name) is is_one
