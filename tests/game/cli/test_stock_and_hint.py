"""The engine's `stock`, `new` with `stock`, and `hint`."""

import json

import msgspec
import pytest

from components.hex_battle.content import Stealth
from game.cli.engine import Engine
from game.match.library import load_library
from game.match.modes import MODE_NAMES, mode_named

every_mode = pytest.mark.parametrize("mode", MODE_NAMES)
STATS = {"life": 100, "damage": 30, "attack": 5, "defense": 5, "speed": 3, "style": "melee"}


class Script(Engine):
    def __call__(self, cmd, **keys):
        return json.loads(msgspec.json.encode(self.reply(json.dumps({"cmd": cmd, **keys}).encode())))

    def names(self, mode):
        return [it["name"] for it in self("stock", mode=mode)["scenarios"]]

    def opening(self, mode, **keys):
        assert self("new", mode=mode, seats={"red": "human"}, **keys) == {"ok": True}
        return self("view", side="blue")["view"]


@pytest.fixture
def ask():
    return Script()


@every_mode
def test_all_that_is_listed_starts_and_the_first_is_what_starts_unasked(ask, mode):
    names = ask.names(mode)
    openings = [ask.opening(mode, stock=name) for name in names]
    assert openings[0] == ask.opening(mode)
    assert len({json.dumps(view) for view in openings}) == len(names)
    assert all(view.get("round", 1) == 1 for view in openings)


def test_the_lists_hold_every_stock_file_in_order_under_a_name_without_its_number(ask):
    for mode, files in ("skirmish", slice(1, None)), ("hex", slice(-2)):
        entries = [it for it in load_library().scenarios if it.mode == mode and (mode, it.puzzle) != ("hex", True)]
        listed = [{"name": it.path.stem.lstrip("0123456789-"), "title": it.title} for it in entries]
        assert ask("stock", mode=mode)["scenarios"][files] == listed
    assert ask.names("hex")[-2:] == ["quick", "mirror"]
    assert ask.names("duel")[0] == ask.names("skirmish")[0] == "classic"


def test_quick_and_mirror_come_from_the_seed(ask):
    def squad(view, side):
        return [unit["profile"]["kind"] for unit in view["units"] if unit["side"] == side]

    quick, mirror = (ask.opening("hex", stock=name, seed=5) for name in ("quick", "mirror"))
    assert quick == ask.opening("hex", stock="quick", seed=5) != ask.opening("hex", stock="quick", seed=6)
    assert (squad(quick, "blue") == squad(quick, "red"), quick["rules"]["ties"]) == (False, "blue")
    assert (squad(mirror, "blue") == squad(mirror, "red"), mirror["rules"]["ties"]) == (True, "alternate")


@pytest.mark.parametrize(
    ("cmd", "keys", "error"),
    [
        ("stock", {"mode": "chess"}, "there is no mode 'chess'"),
        ("stock", {}, "'mode' is missing"),
        ("new", {"mode": "hex", "stock": "miror"}, "unknown hex stock scenario 'miror'; did you mean 'mirror'?"),
        ("new", {"mode": "duel", "stock": ""}, "unknown duel stock scenario ''; try classic"),
        ("new", {"mode": "hex", "stock": "quick", "scenario": {}}, "either 'stock' or 'scenario'"),
        ("hint", {"side": "red"}, "red is not to act"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_the_game(ask, cmd, keys, error):
    before = ask.opening("skirmish")
    assert error in ask(cmd, **keys)["error"]
    assert ask("view", side="blue")["view"] == before


def test_there_is_no_hint_without_a_game_or_after_its_end(ask):
    assert "no game yet" in ask("hint", side="blue")["error"]
    ask.opening("skirmish")
    ask("resign", side="red")
    assert ask("hint", side="blue")["error"] == "the game has ended"


@every_mode
def test_a_hint_changes_nothing_and_can_be_sent_back_as_it_is(ask, mode, tmp_path):
    ask.opening(mode)
    side = ask.match.to_act[0]
    ask("save", path=str(tmp_path / "before.json"))
    action = ask("hint", side=side)["action"]
    ask("save", path=str(tmp_path / "after.json"))
    assert (tmp_path / "after.json").read_bytes() == (tmp_path / "before.json").read_bytes()
    assert ask("act", side=side, action=action) == {"ok": True}


def test_a_hint_is_the_same_wherever_a_hidden_enemy_has_gone(ask):
    hide = next(it for it in mode_named("hex").content().abilities.values() if _only_hides(it))
    thief = {"name": "thief", "side": "red", "at": "e5", "initiative": 9, "abilities": [hide.id], **STATS}
    units = [thief, {"name": "guard", "side": "blue", "at": "e3", "initiative": 1, **STATS}]
    hints = []
    for refuge in "e4", "e8":
        ask.opening("hex", scenario={"units": units})
        ask("act", side="red", action={"do": "ability", "slot": 1})
        ask("act", side="red", action={"do": "move", "to": refuge})
        hints.append(ask("hint", side="blue")["action"])
    assert hints[0] == hints[1]


def _only_hides(ability):
    return ability.target == "self" and any(isinstance(it, Stealth) for it in ability.effects)
