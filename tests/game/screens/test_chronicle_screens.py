"""The chronicle's dialog, and the muster with what is locked and what is open."""

import pytest
from msgspec.structs import replace

from components.campaign.boosts import Boost
from components.campaign.customs import Customs
from components.campaign.scenario import CampaignScenario
from game.content.campaign import stock_content
from game.match.new_game import NewGame
from game.screens.campaign.difficulty_words import all_it_does, what_it_adds
from game.storage.chronicle_files import chronicle_folder, read_run, write_run
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.session.past_runs import begun, entry, full_entry, kept, won

CONTENT = stock_content()
LEVELS = CONTENT.lore.difficulties
EVERY_WAY = [(size, language) for size in (WIDE, UPRIGHT, (800, 600)) for language in ("en", "cs")]


def at_the_muster(reader, *way, **scenario):
    window = reader(*way)
    window.lobby.start_new(NewGame("campaign", CampaignScenario(**scenario) if scenario else None))
    return window


def said(terms):
    return [str(it) for it in all_it_does(terms, CONTENT)]


def test_a_difficulty_says_all_that_it_does(reader):
    assert said(replace(LEVELS["easy"], power=80, gold=125, retries=3, fallen_return=25)) == [
        "The enemy blunders in most of its turns.",
        "Leaders and bosses do not.",
        "Foes are weaker: 20% less life and damage.",
        "Battles pay 25% more gold.",
        "After a victory the fallen return with 25% of their life.",
        "3 lost battles may be fought again.",
        "A draw counts as lost.",
    ]
    assert said(replace(LEVELS["hard"], power=108, gold=90, foes=Boost(speed=1))) == [
        "The enemy never errs.",
        "Foes are stronger: 8% more life and damage.",
        "Battles pay 10% less gold.",
        "The fallen stay dead.",
        "A lost battle ends the run. A draw counts as lost.",
        "Every foe has +1 speed.",
    ]


def test_no_stock_difficulty_has_a_rule_that_goes_unsaid(reader):
    for terms in LEVELS.values():
        for part, kind in ("customs", Customs), ("foes", Boost):
            for key in kind.__struct_fields__:
                without = replace(terms, **{part: replace(getattr(terms, part), **{key: getattr(kind(), key)})})
                assert without == terms or said(without) != said(terms), (terms.id, key)
        assert len(what_it_adds(terms, CONTENT)) == bool(terms.above)


def test_what_is_locked_can_be_looked_at_says_what_opens_it_and_cannot_set_out(reader):
    write_run(entry(outcome="lost", goals=("a", "b")))
    window = at_the_muster(reader)
    assert (window.labels["difficulty"], window.controls["begin"].enabled) == ("Normal", True)
    window.tap("squad:beggars_crusade")
    assert window.labels["squad_lock"] == "Locked. Meet the optional goals of 7 different battles (2 / 7)."
    assert not window.controls["begin"].enabled
    window.tap("squad:coven", "difficulty:blindfold")
    assert window.labels["rank_lock"] == "Locked. Win a run on Ill-Starred."
    assert "An omen hangs over" in window.labels["difficulty_text"]
    assert (window.labels["difficulty"], window.controls["begin"].enabled) == ("Rank II: Blindfold", False)


def test_what_a_win_has_opened_sets_out_and_is_named_like_any_campaign(reader):
    plain = at_the_muster(reader).lobby.billing(None)
    write_run(entry(difficulty="hard"))
    window = at_the_muster(reader)
    assert (window.labels["difficulty"], window.lobby.billing(None)) == ("Normal", plain)
    window.tap("squad:last_forge", "difficulty:ill_starred", "begin")
    assert (window.lobby.game.view.starting_squad, window.lobby.game.view.difficulty) == ("last_forge", "ill_starred")


def test_the_rules_of_a_rank_can_be_read_on_the_road(reader):
    window = at_the_muster(reader, (800, 600), "en", squad="coven", difficulty="accursed")
    window.tap("relics", "tab:rules")
    assert "Every foe has Dying Curse" in window.labels["terms"]
    assert window.faults() == []


@pytest.mark.parametrize("squad", ["last_forge", "beggars_crusade"])
def test_each_member_of_a_new_squad_has_a_sheet(reader, squad):
    window = at_the_muster(reader, squad=squad, difficulty="normal")
    for member in window.lobby.game.view.squad:
        window.tap(f"member:{member.name}")
        assert window.faults() == []
        window.tap("back")


def test_a_scenario_that_names_its_difficulty_offers_no_other(reader):
    window = at_the_muster(reader, difficulty="accursed")
    assert [id for id in window.controls if id.startswith("difficulty:")] == ["difficulty:accursed"]
    assert window.controls["begin"].enabled


@pytest.mark.parametrize("way", EVERY_WAY)
def test_the_muster_fits_and_no_choice_moves_a_button(reader, way):
    window = at_the_muster(reader, *way)
    places = {id: it.rect for id, it in window.controls.items()}
    for id in "difficulty:easy", "squad:last_forge", "difficulty:accursed", "squad:beggars_crusade":
        window.tap(id)
        assert window.faults() == []
        assert {id: it.rect for id, it in window.controls.items()} == places


def test_a_resigned_run_is_written_at_once_and_shown_from_the_home_screen(reader):
    window = at_the_muster(reader)
    window.tap("chronicle")
    assert "Every run that ends" in window.labels["list_empty"]
    window.tap("back", "begin")
    window.shell.screen.seat.resign()
    assert [read_run(it).outcome for it in chronicle_folder().iterdir()] == ["resigned"]
    window.lobby.open_menu()
    window.tap("chronicle:campaign")
    assert (window.controls["open:0"].text, window.labels["open:0:note"]) == ("The Gate Watch · Normal", "Abandoned")


@pytest.mark.parametrize("way", EVERY_WAY)
def test_the_ending_announces_what_the_run_has_opened_and_the_next_campaign_offers_it(reader, way):
    window = reader(*way)
    window.lobby.play(kept(won(begun())))
    assert window.labels["unlocked"] in (
        "Unlocked: The Last Forge · Rank I: Ill-Starred",
        "Odemčeno: Poslední kovárna · I. stupeň: Zlověstná",
    )
    assert window.faults() == []
    window.tap("chronicle", "back", "play_again")
    assert window.lobby.game.view.difficulties[-1] == "ill_starred"
    window.lobby.play(kept(won(begun(seed=1))))
    assert "unlocked" not in window.labels


def test_runs_come_newest_first_and_open_to_their_story_and_their_dead(reader):
    write_run(full_entry(0))
    write_run(entry(1, "lost", road=entry(0).road, ending="1"))
    (chronicle_folder() / "torn.json").write_text("{")
    window = at_the_muster(reader)
    assert any("torn.json" in it for it in window.notices)
    window.tap("chronicle")
    assert [window.labels[f"open:{it}:note"] for it in (0, 1)] == ["Defeat", "Victory"]
    assert ["another ending" in window.labels[f"open:{it}:details"] for it in (0, 1)] == [True, False]
    assert "could not be read: 1" in window.labels["unread"]
    window.tap("open:1")
    assert window.labels["line:0:text"].startswith("Orla digs, and the {others} watch.")
    assert window.labels["line:1:fell"] == "Fell at: Mill · Slain by: Ghoul"
    window.tap("back", "tab:dead")
    assert window.labels["grave:0:epitaph"].startswith("Ulf digs")
    window.tap("tab:unlocks")
    assert window.numbered("progress")[:3] == ["1 / 1", "1 / 7", "0 / 1"]


@pytest.mark.parametrize("way", EVERY_WAY)
def test_every_page_of_the_chronicle_fits(reader, way):
    for number in range(12):
        write_run(full_entry(number))
    window = at_the_muster(reader, *way)
    for id in "chronicle", "open:0", "tab:people", "back", "tab:dead", "tab:unlocks":
        window.tap(id)
        assert window.faults() == [], id
