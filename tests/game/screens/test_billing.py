"""Each screen says what is being played, and against whom."""

import pytest

from components.campaign.scenario import CampaignScenario
from game.match.match import Match
from game.match.modes import mode_named
from game.match.new_game import NewGame


def billed(window):
    return window.labels.get("playing"), window.labels.get("against")


@pytest.mark.parametrize(
    ("mode", "red", "lines"),
    [
        ("skirmish", "classic", (None, None)),
        ("skirmish", "master", ("Skirmish", "Opponent: Master")),
        ("skirmish", "human", ("Skirmish", "Two players")),
        ("duel", "veteran", ("Fog Duel", "Opponent: Veteran")),
    ],
)
def test_every_game_but_the_plain_skirmish_names_its_opponent(reader, mode, red, lines):
    window = reader()
    window.lobby.start_new(NewGame(mode, seats={"red": red}))
    assert billed(window) == lines


def test_a_puzzle_is_named_in_the_players_language(reader):
    window = reader(language="cs")
    window.lobby.start_new(NewGame("skirmish", mode_named("skirmish").stock()[4].scenario(None, 0)))
    assert (*billed(window), window.labels["puzzle_name"]) == ("Úloha", "Šarvátka", "Brána")
    assert window.faults() == []


def test_a_campaign_names_the_place_and_the_difficulty(reader):
    window, match = reader(), Match.new("campaign", CampaignScenario(squad="coven", difficulty="easy"))
    match.act("blue", match.seat("blue").legal()[0])
    window.play(match)
    billing = window.lobby.billing(view := match.view("blue"))
    assert (billing.what, billing.against) == (f"Campaign · {view.here.title}", "Difficulty: Easy")
