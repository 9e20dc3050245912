"""The path from an older format, tried on the first release's files with migrations made up for the purpose."""

import json
from pathlib import Path

import pytest

from benchmarks.fuzz_readers import sealed
from components.campaign.actions import Engage, Proceed
from components.hex_battle.events import RoundBegan
from components.selection import Tap
from game.storage import saves
from game.storage.migrations import MIGRATIONS, Migration
from tests.game.storage.games import fresh, moved
from tests.systems.campaign.runs import do, fight, run, travel

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1"


@pytest.fixture
def add_format(monkeypatch):
    def add(**by_mode):
        monkeypatch.setitem(MIGRATIONS, saves.VERSION, by_mode)
        monkeypatch.setattr(saves, "VERSION", saves.VERSION + 1)

    return add


def armor(change):
    def edit(snapshot):
        for parts in snapshot["units"].values():
            if "Armor" in parts:
                parts["Armor"]["maximum"] = change(parts["Armor"]["maximum"])

    return edit


def test_every_older_format_has_its_migrations():
    assert list(MIGRATIONS) == list(range(1, saves.VERSION))


def test_migrations_run_in_order_on_every_step_and_never_on_a_save_of_today(add_format, tmp_path):
    before = saves.load(FORMAT_1 / "hex.json")
    add_format(hex=Migration(snapshot=armor(lambda most: most + 1)))
    add_format(hex=Migration(snapshot=armor(lambda most: most * 10)), duel=Migration(snapshot=dict.clear))
    saves.save(saves.load(FORMAT_1 / "hex.json"), tmp_path / "new.json")
    after = saves.load(tmp_path / "new.json", every_step=True)
    assert len(after.history.steps) == len(before.history.steps) > 1
    for step in range(len(before.history.steps)):
        old, new = ([it.max_armor for it in match.fork(step).view("all").units] for match in (before, after))
        assert new == [(most + 1) * 10 for most in old]


def test_a_migration_of_another_mode_leaves_every_step_as_it_was(add_format, tmp_path):
    match = moved(fresh())
    saves.save(match, tmp_path / "old.json")
    before = json.loads(saves.encode(match))["game"]
    add_format(hex=Migration(*[dict.clear] * 5))
    assert json.loads(saves.encode(saves.load(tmp_path / "old.json")))["game"] == before


def test_a_list_of_saves_sees_them_migrated_too(add_format):
    add_format(skirmish=Migration(scenario=lambda scenario: scenario.update(title="Renamed")))
    assert saves.glance(FORMAT_1 / "skirmish.json").scenario.title == "Renamed"


def test_a_save_that_no_longer_decodes_is_made_whole_again(add_format, tmp_path):
    sound = saves.load(FORMAT_1 / "skirmish.json")
    text = (FORMAT_1 / "skirmish.json").read_text().replace('"Enlisted"', '"Levy"').replace('"moved"', '"walked"')
    (tmp_path / "old.json").write_bytes(sealed(json.loads(text)["game"]))
    with pytest.raises(saves.Unplayable):
        saves.load(tmp_path / "old.json")

    def rename_component(snapshot):
        for parts in snapshot["units"].values():
            parts["Enlisted"] = parts.pop("Levy")

    def rename_event(event):
        event["type"] = event["type"].replace("walked", "moved")

    add_format(skirmish=Migration(snapshot=rename_component, event=rename_event))
    match = saves.load(tmp_path / "old.json")
    assert (match.view("blue"), match.events("blue")) == (sound.view("blue"), sound.events("blue"))
    assert match.history.snapshots == sound.history.snapshots


@pytest.fixture
def second_battle(tmp_path):
    """A campaign in its second battle, with an ability selected, and the file that it is saved in."""
    match = run("battle", difficulty="easy")
    travel(match)
    fight(match)
    do(match, Proceed())
    travel(match)
    do(match, Engage())
    match.play_ais()
    match.seat("blue").tap(Tap(control="inspect:somebody"))
    saves.save(match, tmp_path / "run.json")
    return match, tmp_path / "run.json"


def test_the_hex_battles_migration_reaches_a_campaigns_battle(add_format, second_battle):
    before, path = second_battle
    add_format(
        hex=Migration(
            snapshot=armor(lambda most: most + 7),
            event=lambda event: event["type"] == "round" and event.update(round=event["round"] + 100),
            choice=lambda aim: aim.update(inspected=aim["inspected"].upper()),
        )
    )
    after = saves.load(path)
    old, new = before.view("blue"), after.view("blue")
    assert [it.max_armor for it in new.battle.units] == [it.max_armor + 7 for it in old.battle.units]
    assert after.history.snapshots[-1]["units"] == before.history.snapshots[-1]["units"]
    rounds = [[it.round for it in match.events("all") if isinstance(it, RoundBegan)] for match in (before, after)]
    assert rounds[1] == [number + 100 for number in rounds[0]] != []
    assert after.seat("blue").choice.aim.inspected == "SOMEBODY"


@pytest.mark.parametrize("mode", ["campaign", "hex", "duel"])
def test_what_no_migration_is_given_for_stays_as_it_was(add_format, second_battle, mode):
    before, path = second_battle
    add_format(**{mode: Migration()})
    after = saves.load(path)
    assert (after.history.snapshots, after.events("all")) == (before.history.snapshots, before.events("all"))


def test_each_part_of_a_campaign_goes_to_the_migration_of_its_own_mode(add_format, second_battle):
    match, path = second_battle
    match.resign("blue")
    saves.save(match, path)
    seen = {"hex": set(), "campaign": set()}

    def noting(found):
        return Migration(
            action=lambda action: found.add(action["do"]),
            event=lambda event: found.add(event["type"]),
            choice=lambda choice: found.add(next(iter(choice))),
            scenario=lambda scenario: found.add("scenario"),
        )

    add_format(**{mode: noting(found) for mode, found in seen.items()})
    assert saves.load(path).history.snapshots == match.history.snapshots
    marches = {"travel", "fight", "proceed", "run_began", "arrived", "battle_began", "battle_ended", "claimed", "ended"}
    assert seen["campaign"] - {"level_gained"} == {*marches, "aim", "scenario"}
    assert seen["hex"] >= {"attack", "round", "hit", "died", "slot"}
    assert seen["hex"].isdisjoint(seen["campaign"])
