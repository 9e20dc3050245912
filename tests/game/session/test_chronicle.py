"""Each finished run is entered once, and no entry is ever lost."""

import json
import shutil
from pathlib import Path

import pytest

from components.chronicle import Named
from game.match.match import Match
from game.match.new_game import NewGame
from game.session import chronicle as chronicle_module
from game.session.chronicle import Chronicle
from game.session.handle import GameHandle
from game.storage import saves
from game.storage.archive import replays_folder
from game.storage.chronicle_files import MOST_BYTES, chronicle_folder, read_run, write_run
from game.storage.shelf_names import games_folder
from game.storage.shelves import PRACTICE
from game.storage.stored_game import StoredGame
from tests.game.session.past_runs import begun, entry, in_next_battle, kept, resigned, won
from tests.systems.campaign.small import lose

FIXTURES = Path(__file__).parents[2] / "fixtures"


def fresh():
    return Chronicle(lambda error: pytest.fail(str(error)))


def files():
    return sorted(chronicle_folder().glob("*"))


def test_a_run_is_entered_as_it_ends_and_outlasts_its_saves():
    chronicle = fresh()
    assert chronicle.enter(kept(begun(seed=5))) is None
    game = kept(won(begun()))
    run = chronicle.enter(game)
    assert (run.outcome, run.counts, run.replay) == ("won", True, game.slot.path.name)
    assert run.ended == pytest.approx(game.slot.written)
    assert chronicle.enter(game) == fresh().enter(game) == run
    assert fresh().runs() == [run]
    shutil.rmtree(replays_folder())
    shutil.rmtree(games_folder())
    assert (fresh().runs(), len(files())) == ([run], 1)


@pytest.mark.parametrize("gone", [games_folder, replays_folder])
def test_a_run_that_was_missed_is_found_in_its_replay_or_else_in_its_autosave(gone):
    kept(resigned(begun()))
    shutil.rmtree(gone())
    assert [it.outcome for it in fresh().runs()] == [it.outcome for it in fresh().runs()] == ["resigned"]
    assert len(files()) == 1


def test_a_campaign_of_the_first_release_is_entered():
    saves.save(resigned(saves.load(FIXTURES / "format-1" / "campaign.json")), replays_folder() / "my run.json")
    [run] = fresh().runs()
    assert (run.outcome, bool(run.survivors)) == ("resigned", True)


def test_the_dead_of_a_run_whose_content_has_no_epitaphs_get_the_stock_ones():
    match = in_next_battle(begun())
    lose(match)
    assert [bool(it.epitaph) for it in fresh().enter(kept(match)).dead] == [True, True]


def test_a_save_finished_twice_alike_is_one_entry_and_another_ending_is_a_second_of_the_same_road():
    chronicle = fresh()
    first, again, other = (chronicle.enter(kept(end(begun()))) for end in (won, won, resigned))
    assert (again, other.road) == (first, first.road)
    assert [it.outcome for it in fresh().runs()] == ["resigned", "won"]
    assert chronicle.enter(kept(won(begun(seed=1)))).road != first.road


def test_two_copies_of_the_game_lose_nothing_of_each_other():
    one, two = fresh(), fresh()
    assert one.runs() == two.runs() == []
    runs = [it.enter(kept(resigned(begun(seed)))) for seed, it in enumerate([one, two, one])]
    shutil.rmtree(replays_folder())
    assert one.runs() == two.runs() == fresh().runs() == runs[::-1]


def test_lessons_practice_other_modes_and_runs_that_never_set_out_are_not_entered():
    chronicle = fresh()
    games = [
        GameHandle(StoredGame(won(begun()))),
        kept(won(begun()), PRACTICE),
        kept(resigned(Match.new("campaign"))),
        kept(resigned(Match.new("skirmish")), "skirmish"),
    ]
    assert [chronicle.enter(it) for it in games] == [None] * 4
    assert fresh().runs() == []


def test_a_practice_copy_saved_and_loaded_and_a_run_against_another_opponent_earn_nothing():
    taken_over = in_next_battle(begun()).fork(1, {"blue": "human"})
    kept(won(taken_over))
    kept(won(begun(seed=1, red="random")))
    assert [(it.outcome, it.counts) for it in fresh().runs()] == [("won", False)] * 2


def test_a_new_campaign_is_offered_what_was_earned_and_other_modes_are_left_alone():
    kept(won(begun()))
    view = GameHandle.new(fresh().offering(NewGame("campaign"))).view
    assert [it.squad for it in view.candidates][3:] == ["last_forge"]
    assert view.difficulties == ("easy", "normal", "hard", "ill_starred")
    assert fresh().offering(duel := NewGame("duel")) is duel


def test_a_refused_write_is_reported_once_and_waits(monkeypatch):
    told, now = [], [0.0]
    chronicle = Chronicle(told.append, lambda: now[0])

    def refuse(run):
        raise OSError("full")

    with monkeypatch.context() as patch:
        patch.setattr(chronicle_module, "write_run", refuse)
        runs = [chronicle.enter(kept(resigned(begun(seed)))) for seed in (0, 1)]
        chronicle.retry()
    chronicle.retry()
    assert (chronicle.runs(), files(), list(map(str, told))) == (runs[::-1], [], ["full"])
    now[0] = 2
    chronicle.retry()
    assert {read_run(it).key for it in files()} == {it.key for it in runs}


def test_a_damaged_entry_is_kept_and_written_anew_from_its_replay():
    run, told = fresh().enter(kept(won(begun()))), []
    files()[0].write_text("{torn")
    chronicle = Chronicle(told.append)
    assert ([it.key for it in chronicle.runs()], chronicle.unread()) == ([run.key], 0)
    assert [type(it) for it in told] == [saves.Damaged]
    assert (read_run(files()[0]).key, files()[1].read_text()) == (run.key, "{torn")


def test_a_newer_entry_is_never_written_over():
    fresh().enter(kept(won(begun())))
    newer, told = '{"format": "hexfall-chronicle", "version": 2}', []
    files()[0].write_text(newer)
    Chronicle(told.append).runs()
    assert ([it.read_text() for it in files()], [type(it) for it in told]) == ([newer], [saves.TooNew])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda page: "",
        lambda page: "[" * 100_000,
        lambda page: " " * MOST_BYTES + json.dumps(page),
        lambda page: json.dumps(page | {"format": "hexfall-save"}),
        lambda page: json.dumps(page | {"run": page["run"] | {"ended": 1e18}}),
        lambda page: json.dumps(page | {"run": page["run"] | {"goals": ["a"] * 201}}),
    ],
)
def test_a_bad_entry_is_reported_once_left_as_it_is_and_costs_no_other(spoil):
    write_run(entry(0))
    write_run(entry(1))
    bad, told = spoil(json.loads(files()[0].read_text())), []
    files()[0].write_text(bad)
    chronicle = Chronicle(told.append)
    assert chronicle.runs() == chronicle.runs() == [entry(1)]
    assert (chronicle.unread(), len(told), files()[0].read_text()) == (1, 1, bad)


def test_an_entry_of_format_1_is_read_and_written_as_it_was():
    fixture = FIXTURES / "chronicle-1" / "run.json"
    run = read_run(fixture)
    assert (run.squad, run.outcome, run.reach) == (Named("coven", "The Coven"), "lost", (7, 22))
    assert [(it.who.name, it.place, it.killer) for it in run.dead] == [("Ulf", "The Mill", "Arsonist")]
    write_run(run)
    assert json.loads(files()[0].read_text()) == json.loads(fixture.read_text())
