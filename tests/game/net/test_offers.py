"""A scenario from a client: its checker, and the caps on its size."""

import json
import tomllib

import msgspec
import pytest

from benchmarks.damage import as_toml
from benchmarks.dearest_games import crowd
from game.content.errors import ContentError
from game.match.library import Library
from game.match.modes import MODE_NAMES, mode_named
from game.match.puzzles import is_puzzle
from game.net.limits import MOST_PLAYED_BACK_BYTES
from game.net.messages import Act, Company, Offer
from game.net.server import telling
from game.net.server.game import Game
from game.net.server.journal import Entry
from systems.refusal import Refused
from tests.game.cli.test_check_ground import SCENARIO
from tests.game.content.test_reader import CLEAN
from tests.game.net import calling

call = calling.call
SKIRMISH, BATTLE = 'mode = "skirmish"\n' + CLEAN.replace("win_within = 2", ""), SCENARIO.replace(" x w", " . w")


def opened(offer):
    return Game(offer, mode_named(offer.mode).content(), Entry())


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (SKIRMISH, '"soldier"', '"solider"'),
        (SKIRMISH, '"blue"', '"green"'),
        (SKIRMISH, '"red"', '"blue"'),
        (SKIRMISH, "title", "titel"),
        (SKIRMISH, 'at = "e7"', ""),
        (SKIRMISH, '"e7"', '"e5"'),
        (SKIRMISH, '"e7"', '"j9"'),
        (SKIRMISH, "hp = 1", "hp = 0"),
        (SKIRMISH, "hp = 1", 'hp = "1"'),
        (SKIRMISH, "hp = 1", "hp = 1\nHP = 2"),
        (SKIRMISH, '"Šárka"', '" "'),
        (SKIRMISH, "kůň", "kůň" * 30),
        (BATTLE, " . w .", " . w"),
        (BATTLE, " . w .", ".,w,."),
        (BATTLE, "size = [3, 3]", ""),
        (BATTLE, "size = [3, 3]", "size = [27, 3]"),
        (BATTLE, '"c2"', '"B2"'),
        (BATTLE, "count = 2", "count = 4, rounds = 3"),
        (BATTLE, '"b1"', '"a3"'),
        (BATTLE, 'unit = "late"', 'unit = "lat"'),
        (BATTLE, "arrives = 2", "arrives = 1"),
        (BATTLE, "arrives = 2", "speed = 101"),
    ],
    ids=lambda it: it[:12],
)
def test_a_faulty_scenario_is_refused_for_the_same_cause_as_its_file(server, bot, tmp_path, text, old, new):
    table, path = tomllib.loads(text.replace(old, new)), tmp_path / "faulty.toml"
    path.write_bytes(as_toml(table))
    with pytest.raises(ContentError) as of_file:
        Library([path]).entry(path)
    assert bot().refusal("host", server=server.url, mode=table["mode"], scenario=table).endswith(of_file.value.cause)


@pytest.mark.parametrize("mode", [it for it in map(mode_named, MODE_NAMES) if it.versus], ids=lambda it: it.name)
def test_every_stock_battle_is_within_the_caps_for_a_clients_own(mode):
    scenarios = [it.scenario(mode.content(), 1) for it in mode.stock()]
    for scenario in (it for it in scenarios if not is_puzzle(it)):
        assert opened(Offer(mode.name, scenario=json.loads(msgspec.json.encode(scenario)))).match


def test_a_scenario_has_40_units_and_a_first_view_of_128_kib():
    assert opened(crowd(40)).match
    with pytest.raises(Refused, match="may have 40 units; this one has 41"):
        opened(crowd(41))
    with pytest.raises(Refused, match=r"a position may take 128 KiB, and this one takes \d\d\d;"):
        opened(crowd(40, passives=list(mode_named("hex").content().passives)[:20]))


def test_a_large_position_is_played_back_less_far():
    game = opened(crowd(40))
    for _ in range(25):
        side = game.match.to_act[0]
        game.carry_out(side, Act(1, len(game.match.events(side)), {"do": "skip"}), "")
    updates = telling.welcome(game, "blue", 0, Company()).updates
    assert len(updates[-1]) * 24 > 2 * MOST_PLAYED_BACK_BYTES
    assert MOST_PLAYED_BACK_BYTES < sum(map(len, updates)) < 1.5 * MOST_PLAYED_BACK_BYTES


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        (json.dumps([{"from": "e1", "stance": "brace"}] * 1000), "has two orders"),
        (json.dumps([{}] * 10_000), "no list or table may have over 1000"),
        ("[" * 200 + "]" * 200, "it must be a table, not a list"),
    ],
    ids=["a thousand orders", "ten thousand", "nested"],
)
def test_a_vast_action_is_refused_and_the_game_goes_on(server, call, orders, cause):
    host, act = call(server.url).hello(offer={"mode": "duel"}), '{"say":"act","known":1,"action":{"do":"orders"'
    assert cause in host.say(f'{act},"orders":{orders}}},"number":1}}').hear("done")["refusal"]["message"]
    assert "refusal" not in host.say(f'{act}}},"number":2}}').hear("done")
