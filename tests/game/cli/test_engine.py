"""`hexfall engine` as a bot meets it: a process, and lines of JSON."""

import json
import random
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from game.cli.engine import FAULT, MOST_LINE_BYTES, Engine
from systems.skirmish.turns import Turns

MAIN = str(Path(__file__).parents[3] / "main.py")
OK = {"ok": True}
NEW = {"cmd": "new", "mode": "skirmish"}
VIEW = {"cmd": "view", "side": "blue"}
MOVE = {"do": "move", "from": "b2", "to": "b4"}
END_TURN = {"do": "end_turn"}
ANNA = {"name": "Anička", "side": "blue", "kind": "soldier", "at": "d4"}
BORIS = {"name": "Boris", "side": "red", "kind": "soldier", "at": "d5", "hp": 1}
STATS = {"life": 100, "damage": 30, "attack": 5, "defense": 5, "speed": 3, "initiative": 5, "style": "melee"}
HEX_UNITS = [{"name": "A", "side": "blue", "at": "b1", **STATS}, {"name": "B", "side": "red", "at": "b2", **STATS}]


def act(action, side="blue"):
    return {"cmd": "act", "side": side, "action": action}


def new(*units, mode="skirmish", **more):
    return {"cmd": "new", "mode": mode, "scenario": {"units": units, **more}}


def line_of(request):
    return request if isinstance(request, bytes) else json.dumps(request).encode()


def run(data, *flags):
    done = subprocess.run([sys.executable, *flags, MAIN, "engine"], input=data, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done


def ask(*requests):
    done = run(b"".join(line_of(request) + b"\n" for request in requests))
    assert done.stderr == b""
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_turn_with_a_look_around_an_undo_and_reds_answer():
    legal, events = {"cmd": "legal", "side": "blue"}, {"cmd": "events", "side": "blue"}
    _, start, options, reds_options, moved, undone, back, _, later, told, rest = ask(
        *(NEW, VIEW, legal, legal | {"side": "red"}),
        *(act(MOVE | {"from": "B2"}), {"cmd": "undo", "side": "blue"}, VIEW),
        *(act(END_TURN), VIEW, events, events | {"since": 4}),
    )
    aegis = {"name": "Blue_Aegis", "side": "blue", "kind": "guardian", "at": "b2", "hp": 3, "max_hp": 3, "acted": False}
    assert (start["view"]["units"][0], start["view"]["result"]) == (aegis, None)
    assert MOVE in options["actions"]
    assert (reds_options["actions"], moved, undone, back) == ([], OK, OK, start)
    assert (later["view"]["round"], later["view"]["to_act"]) == (2, "blue")
    assert [event["type"] for event in told["events"]] == ["turn", "moved", "moved", "moved", "turn"]
    assert rest["events"] == [{"type": "turn", "side": "blue", "round": 2}]


def test_a_scenario_is_read_like_a_file_and_nothing_is_played_after_the_end():
    blow = {"do": "attack", "from": "D4", "to": "D5"}
    *_, end, late = ask(new(ANNA | {"side": "Blue", "at": " D4"}, BORIS), act(blow), VIEW, act(END_TURN))
    assert (end["view"]["result"], end["view"]["to_act"]) == ({"winner": "blue", "reason": "elimination"}, None)
    assert (end["view"]["units"][0]["name"], late) == ("Anička", {"ok": False, "error": "the game has ended"})


def test_a_save_outlives_the_process_and_a_resignation(tmp_path):
    file = {"path": str(tmp_path / "uložená hra.json")}
    *_, saved, _, resigned = ask(NEW, act(MOVE), {"cmd": "save", **file}, VIEW, {"cmd": "resign", "side": "blue"}, VIEW)
    assert resigned["view"]["result"] == {"winner": "red", "reason": "resigned"}
    assert ask({"cmd": "load", **file}, VIEW) == [OK, saved]


def test_ai_seats_play_inside_new_and_a_seed_fixes_their_game():
    bots, events = NEW | {"seats": {"blue": "random", "red": "random"}}, {"cmd": "events", "side": "red"}
    _, first, _, other = ask(bots, events, bots | {"seed": 1}, events)
    assert first["events"][-1]["type"] == "ended"
    assert other != first == ask(bots | {"seed": 0}, events)[1]


def test_the_duel_lists_orders_and_the_hex_battle_forecasts():
    forecast = {"cmd": "forecast", "side": "blue", "action": {"do": "attack", "to": "B2"}}
    _, legal, _, before, told, after = ask(
        NEW | {"mode": "duel"}, {"cmd": "legal", "side": "red"}, new(*HEX_UNITS, mode="hex"), VIEW, forecast, VIEW
    )
    assert {order["stance"] for order in legal["orders"]} == {"advance", "brace", "strike"}
    assert [told["forecast"][key] for key in ("life", "armor", "retaliation")] == [30, 0, 30]
    assert after == before


REFUSALS = {
    "not JSON": b"hello",
    "not JSON in UTF-8": b'{"cmd": "\xff"}',
    "nested too deeply": b"[" * 200_000,
    "1048576 bytes at most": b" " * MOST_LINE_BYTES * 3 + line_of(NEW),
    "must be a table": [],
    "'cmd' is missing": {},
    "did you mean 'view'": VIEW | {"cmd": "veiw"},
    "unknown key 'colour'": VIEW | {"colour": 1},
    "'side' is missing": {"cmd": "view"},
    "unknown value 'all'": VIEW | {"side": "all"},
    "since: it must be at least 0": {"cmd": "events", "side": "blue", "since": -1},
    "no mode 'chess'": NEW | {"mode": "chess"},
    "seed: it must be a whole number": NEW | {"seed": "7"},
    "fit in 64 bits": NEW | {"seed": 2**63},
    "cannot be played by 'nobody'": NEW | {"seats": {"red": "nobody"}},
    "unknown key 'green'": NEW | {"seats": {"green": "human"}},
    "red has no units": new(ANNA),
    "share the cell d4": new(ANNA, BORIS | {"at": "d4"}),
    "share the name 'Anička'": new(ANNA, BORIS | {"name": "Anička"}),
    "off the board": new(ANNA, BORIS | {"at": "i9"}),
    "100 units at most": new(ANNA, *[BORIS] * 100),
    "units[1].kind: unknown value 'solider'; did you mean 'soldier'": new(ANNA, BORIS | {"kind": "solider"}),
    "for the mode 'duel'": NEW | {"scenario": {"mode": "duel"}},
    "on the obstacle at b2": new(*HEX_UNITS, mode="hex", obstacles=["B2"]),
    "from 1 to 26, not 27": new(*HEX_UNITS, mode="hex", size=[27, 9]),
    "red is not to act": act(END_TURN, "red"),
    "'do' is missing": act({}),
    "unknown value 'fly'": act({"do": "fly"}),
    "unknown key 'speed'": act(MOVE | {"speed": 9}),
    "not an empty cell within 2": act(MOVE | {"to": "b5"}),
    "no forecasts": act(MOVE) | {"cmd": "forecast"},
    "nothing that it may take back": {"cmd": "undo", "side": "blue"},
    "cannot save": {"cmd": "save", "path": f"{MAIN}/game.json"},
    "the save is damaged": {"cmd": "load", "path": MAIN},
}


@pytest.fixture(scope="module")
def refused():
    """One process takes every bad line, each followed by a look at the game."""
    _, start, *replies = ask(NEW, VIEW, *(line for request in REFUSALS.values() for line in (request, VIEW)))
    pairs = zip(REFUSALS, replies[::2], replies[1::2], strict=True)
    return {cause: (reply, view == start) for cause, reply, view in pairs}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refused_line_names_its_cause_and_changes_nothing(refused, cause):
    reply, unchanged = refused[cause]
    assert (reply["ok"], unchanged) == (False, True)
    assert cause in reply["error"]


def test_blank_lines_a_bom_crlf_and_a_missing_last_newline_do_no_harm():
    done = run(b"\xef\xbb\xbf" + line_of(VIEW) + b"\r\n\r\n \n" + line_of(NEW))
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"ok": False, "error": "there is no game yet; send new or load first"},
        OK,
    ]


def test_it_imports_nothing_that_draws():
    lines = b"\n".join(line_of(NEW | {"mode": mode}) for mode in ("skirmish", "duel", "hex", "campaign"))
    imports = run(lines, "-X", "importtime").stderr.decode()
    assert "systems.duel.rules" in imports
    assert [name for name in ("ursina", "panda3d") if name in imports] == []


def test_a_fault_in_mid_action_costs_one_line_and_not_the_game(monkeypatch):
    engine = Engine()
    engine.reply(line_of(NEW))
    before = engine.reply(line_of(VIEW))
    with monkeypatch.context() as patch:
        patch.setattr(Turns, "process", lambda self: 1 / 0)
        assert engine.reply(line_of(act(MOVE)))["error"].startswith(FAULT)
    assert (engine.reply(line_of(VIEW)), engine.reply(line_of(act(MOVE)))) == (before, OK)


def test_legal_and_act_drive_a_whole_campaign():
    engine, chance, phases = Engine(), random.Random(0), set()

    def ask(cmd, **fields):
        reply = json.loads(msgspec.json.encode(engine.reply(json.dumps({"cmd": cmd, **fields}).encode())))
        assert reply["ok"], reply
        return reply

    ask("new", mode="campaign", scenario={"difficulty": "easy", "road": ["shop", "camp", "battle"]})
    while not (view := ask("view", side="blue")["view"])["result"]:
        phases.add(view["phase"])
        assert (view["battle"] is not None) == (view["phase"] == "battle")
        ask("act", side="blue", action=chance.choice(ask("legal", side="blue")["actions"]))
    assert phases >= {"muster", "road", "deploy", "battle"}
