"""Players' events, relics, encounters and bosses."""

import tomllib
from pathlib import Path

import pytest

from components.campaign.actions import Choose, Engage
from components.campaign.scenario import CampaignScenario
from game.content.additions import Additions, with_additions
from game.content.campaign import stock_content
from game.content.lore_check import faults_in
from game.content.reader import convert
from game.match.match import Match
from systems.campaign.decks import bosses_of, encounters_of
from tests.systems.campaign.runs import do, travel

EXAMPLE = Path(__file__).parents[3] / "docs" / "examples" / "the-rat-king.toml"


def added(old="", new=""):
    text = EXAMPLE.read_text("utf-8")
    assert old in text
    return with_additions(
        {EXAMPLE: convert(tomllib.loads(text.replace(old, new, -1 if "bosses." in old else 1)), Additions, "test")}
    )


def test_the_stock_lore_passes_the_checks_that_players_files_must():
    content = stock_content()
    lore = content.lore
    sections = {
        "relics": lore.relics,
        "events": lore.events,
        "encounters": encounters_of(lore),
        "bosses": bosses_of(lore),
    }
    found = [
        (key, *fault)
        for name, table in sections.items()
        for key, it in table.items()
        for fault in faults_in(name, it, content)
    ]
    assert found == []


def test_a_players_event_encounter_boss_and_relic_are_played():
    content, faulty = added()
    terms = {"squad": "coven", "difficulty": "easy", "meets": ("rats_due", "rat_king"), "relics": ("rat_tail",)}
    match = Match.new("campaign", CampaignScenario(**terms, road=("event", "boss")), content=content)
    assert (faulty, travel(match).here.title, match.view("blue").road[1].title) == (
        {},
        "They Want It Back",
        "The Rat King",
    )
    battle = do(match, Choose(0), Engage()).battle
    assert battle.objectives[0].mission.goal == "hold_out"
    assert all("venom" in it.profile.traits for it in battle.units if it.side == "blue")
    assert set(content.lore.regions["marches"].bosses) > set(stock_content().lore.regions["marches"].bosses)


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ('["venom"]', '["vemon"]', "passives", "did you mean 'venom'"),
        ('passives = ["venom"]\ncustoms = { bounty = 2 }', "", "rat_tail", "must change something"),
        ('["marches"]', '["marshes"]', "regions", "did you mean 'marches'"),
        ('subject = "anyone"', "", "description", "needs a subject"),
        ("bounty = 2", "omens = 50", "omens", "as the road is laid"),
        ('". ? . ? . ? . ? ."', '"# # # # # # # # #"', 0, "no walk leads"),
        ('"hold_out", rounds = 5', '"break_out", side = "red", cells = ["b7"]', "cells", "b7 is both"),
        ('name = "king"', 'name = "Ulf"', "name", "a member of the squad may be named"),
        ("odds = 60", "", "otherwise", "go together"),
        ('relic = "rat_tail"', 'relic = "rat_tale"', "relic", "did you mean 'rat_tail'"),
        ('title = "Walk on"', 'title = "Walk on"\nprice = 1', 1, "the last option"),
        ('needs = "rats_robbed"', 'needs = "rats_robed"', "needs", "did you mean 'rats_robbed'"),
        ('fight = "rat_tide"', 'fight = "rat_tid"', "fight", "did you mean 'rat_tide'"),
        ('region = "fen"', "", "region", "one of marches, fen, crownlands"),
        ('region = "marches"', 'region = "crownlands"', "region", "one of marches, fen"),
        ('kind = "spitter"', 'kind = "spiter"', "kind", "did you mean 'spitter'"),
        ('["e7"]', '["c6"]', 0, "nobody can stand on c6"),
        ('["e7"]', '["e8"]', 0, "off the board"),
        ('chance = "..r"', 'chance = "..%"', "chance", "no ground has the letter '%'"),
        ('chance = "..r"', 'starts = ["a1"]', "starts", "6 free starting hexes, not 1"),
        ("size = [9, 7]", "size = [9, 8]", "terrain", "has 7 rows"),
        (", rounds = 5", "", "mission", "needs the key 'rounds'"),
        ('unit = "king"', 'unit = "kign"', "unit", "did you mean 'king'"),
        ('name = "king"', 'name = "ghoul_2"', "name", "two units are named 'ghoul_2'"),
        ('becomes = "bloodsucker"', 'becomes = "bloodsuker"', "becomes", "did you mean 'bloodsucker'"),
        ('at = "e5", power = 40', 'at = "e55"', 0, "off the board"),
        ('name = "king"', 'name = "king"\nunless = "rats_robbed"', 0, "whatever marks"),
        ("bosses.rat_king", "bosses.granary", "granary", "is taken"),
        ("bosses.rat_king", "bosses.hollow_king", "hollow_king", "taken by the stock content"),
    ],
)
def test_a_fault_is_named_with_its_place_and_the_file_is_left_out(old, new, place, cause):
    content, faulty = added(old, new)
    assert (faulty[EXAMPLE].place[-1], content) == (place, stock_content())
    assert cause in faulty[EXAMPLE].cause
