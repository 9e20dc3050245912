import random

from game.storage.shelves import Shelf
from tests.window.monkey import soak, soak_off_the_home_screen, soak_the_far_screens


def test_a_monkey_meets_no_error_and_no_screen_without_a_way_out(display, home):
    screens = soak(display, home, 240, random.Random(1), episode=60)
    assert {"SkirmishScreen", "DuelScreen", "HexScreen", "CampaignScreen"} <= set(screens)
    assert {"SquadPicker", "HexScreen, placing", "DuelSetUp"} <= set(screens)


def test_nor_on_the_campaigns_far_screens(display, home):
    screens = soak_the_far_screens(display, home, 6, random.Random(1))
    assert {"TitleCard", "EventSheet", "RelicSheet", "BossSheet", "StandingSheet", "ChronicleBook"} <= set(screens)
    assert {"CampaignScreen, rewards", "CampaignScreen, ending"} <= set(screens)


def test_nor_in_the_record_the_puzzles_and_todays_games(display, home):
    screens = soak_off_the_home_screen(display, home, 6, random.Random(1))
    assert {"RecordSheet", "Puzzles", "SkirmishScreen", "CampaignScreen"} <= set(screens)


def test_two_copies_at_once_keep_both_their_games(display, launch):
    first = launch(size=(800, 600))
    first.tap("b2", "b3")
    display.xdotool("windowmove", first.window, 900, 0)
    second = launch(size=(800, 600))
    [second.window] = set(display.windows()) - {first.window}
    display.xdotool("windowmove", second.window, 0, 700)
    first.tap("d1", "d2")
    second.tap("d1", "d3")
    first.tap("f2", "f3")
    kept = [
        {unit.at for unit in slot.read([]).view("blue").units if unit.side == "blue"}
        for slot in Shelf("skirmish").slots()
    ]
    assert kept == [{"b3", "d2", "f3"}, {"b3", "d3", "f2"}]
