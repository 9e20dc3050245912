from components.skirmish.messages import Move
from game.match.match import Match
from game.storage.settings import SettingsFile
from game.storage.shelves import Shelf
from game.storage.stored_game import StoredGame


def begun(goal, shelf="skirmish"):
    stored = StoredGame.begin(Match.new("skirmish"), Shelf(shelf))
    stored.match.act("blue", Move("b2", goal))
    stored.save()
    return stored


def aegis(match):
    return next(unit.at for unit in match.view("blue").units if unit.name == "Blue_Aegis")


def test_two_copies_that_play_on_from_one_save_both_keep_their_game():
    begun("b3")
    copies = [StoredGame.resume(Shelf("skirmish"), []) for _ in range(2)]
    for copy, goal in zip(copies, ("d2", "d3"), strict=True):
        copy.match.act("blue", Move("d1", goal))
        copy.save()
    kept = [{unit.at for unit in slot.read([]).view("blue").units} for slot in Shelf("skirmish").slots()]
    assert ["d3" in cells for cells in kept] == [True, False]
    assert ["d2" in cells for cells in kept] == [False, True]


def test_a_crash_between_the_two_renames_loses_only_the_last_action():
    stored = begun("b3")
    stored.save()
    stored.slot.path.unlink()
    assert aegis(StoredGame.resume(Shelf("skirmish"), []).match) == "b3"


def test_an_older_game_that_is_taken_up_is_the_one_to_resume():
    older, _ = begun("b3"), begun("b4")
    older.slot.bring_to_front()
    assert [aegis(slot.read([])) for slot in Shelf("skirmish").slots()] == ["b3", "b4"]


def test_one_bad_setting_costs_only_itself_and_unknown_keys_are_kept(home):
    home.mkdir()
    (home / "settings.json").write_text('{"volume": "loud", "language": "en", "later": 1}')
    file = SettingsFile()
    assert (file.settings.volume, file.settings.language) == (70, "en")
    file.change(volume=10)
    assert '"later": 1' in file.path.read_text()
