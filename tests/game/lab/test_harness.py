import json
import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.cli.status import INTERRUPTED
from game.lab.claims import Check, Claim
from game.lab.runner import run
from game.lab.study import Series
from game.lab.tally import Tally, Trial

MAIN = Path(__file__).parents[3] / "main.py"


def coin(chance, bias, games):
    tally = Tally()
    for _ in range(games):
        trial = Trial(0, 0)
        trial.note("score", chance.random() < bias)
        tally.take([trial])
    return tally.share()


def verdict(estimate):
    return Claim("it wins", "", [Check("", estimate, above=0.5)]).verdict(claims=6)


def test_a_fair_coin_almost_never_holds_and_a_bent_one_is_found_out():
    chance = random.Random(0)
    assert sum(verdict(coin(chance, 0.5, 100)) != "UNDECIDED" for _ in range(200)) <= 4
    assert [verdict(coin(chance, bias, 500)) for bias in (0.62, 0.38)] == ["HOLDS", "FAILS"]
    assert verdict(coin(chance, 1, 4)) == "UNDECIDED"


def test_the_interval_covers_the_truth_as_often_as_it_says():
    chance = random.Random(1)
    intervals = [coin(chance, 0.8, 60).interval() for _ in range(300)]
    assert 275 <= sum(low <= 0.8 <= high for low, high in intervals) <= 296


def hexfall(*arguments, **environment):
    done = subprocess.run(
        [sys.executable, MAIN, *arguments], capture_output=True, env=os.environ | environment, check=True
    )
    return done.stdout


@pytest.mark.sweep
def test_the_figures_do_not_depend_on_jobs():
    alone, shared = (hexfall("sim", "6", "--json", "--seed", "3", "--jobs", jobs) for jobs in "12")
    assert alone == shared
    assert len(json.loads(alone)["claims"]) == 6


@pytest.mark.sweep
def test_it_warns_of_few_games_writes_a_page_and_speaks_to_an_old_console(tmp_path):
    page = tmp_path / "zpráva.html"
    shown = hexfall("sim", "30", "--report", page, PYTHONIOENCODING="cp852").decode("cp852")
    assert "under 500" in shown
    assert "HOLDS" in shown
    assert "?" not in shown.split("Heuristic play")[1].splitlines()[0]
    assert "<svg" in page.read_text("utf-8")
    assert "src=" not in page.read_text("utf-8")


@pytest.mark.sweep
@pytest.mark.parametrize("mode", ["skirmish", "hex", "campaign"])
def test_every_mode_has_claims(mode, capsys):
    assert main(["sim", "1", "--mode", mode, "--level", "veteran", "--jobs", "1", "--json"]) == 0
    assert "HOLDS" not in {claim["verdict"] for claim in json.loads(capsys.readouterr().out)["claims"]}


def test_the_arena_swaps_seats(capsys):
    assert main(["arena", "duel", "veteran", "random", "--games", "10", "--jobs", "1", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["games"], found["a_plays"]) == (10, ["blue", "red"])
    assert 0.5 < found["low"] < found["score"] <= found["high"]


@pytest.fixture
def ctrl_c():
    """A job that a shell starts in the background ignores it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_keeps_what_has_been_played(ctrl_c, monkeypatch, capsys):
    played = []

    def play(trial):
        played.append(trial)
        if len(played) == 50:
            signal.raise_signal(signal.SIGINT)

    result = run(lambda: [Series("endless", 10**6, play)], seed=0)
    assert result.interrupted
    assert 0 < result.games < 50
    monkeypatch.setattr(
        "game.lab.console.run", lambda recipe, *rest: type(result)({it.name: Tally() for it in recipe()}, True)
    )
    assert main(["sim"]) == INTERRUPTED
    assert "Interrupted after 0 of" in capsys.readouterr().out
