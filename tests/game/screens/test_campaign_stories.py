"""Events, title cards and the ending on screen."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from components.campaign.actions import Choose, Wear
from components.campaign.content import Content
from components.campaign.dilemmas import Consequence, Dilemma, Option, Tale
from components.campaign.events import Arrived, Chosen
from components.campaign.records import Feat
from components.campaign.scenario import CampaignScenario
from components.campaign.verses import Endings
from game.content.campaign import stock_content
from game.match.match import Match
from game.screens.campaign.stories.event_sheet import origin_of
from game.screens.campaign.stories.stakes import chances_of
from game.screens.campaign.stories.title_card import region_entered
from game.shell.screen import Blank
from game.storage import saves
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.told_runs import ended, set_out
from tests.systems.campaign.runs import do, travel

EVENTS = stock_content().lore.events
WINDOWS = [(WIDE, "cs"), (UPRIGHT, "cs"), ((800, 600), "en")]


def before(*events, gold=500, content=None):
    road = (*["event"] * len(events), "camp", "battle")
    scenario = CampaignScenario(squad="gate_watch", difficulty="normal", gold=gold, road=road, meets=events)
    return Match.new("campaign", scenario, seed=1, content=content)


def at(window, *events, **options):
    match = before(*events, **options)
    travel(match)
    window.shell.close_dialog()
    window.play(match)
    window.end_animation()
    return match


def test_an_event_opens_on_arrival_says_what_is_at_stake_and_then_what_came_of_it(reader):
    window, match = reader(), before("knight")
    window.play(match)
    window.shell.screen.tap("1b")
    window.tap("travel")
    window.end_animation()
    name = match.view("blue").tale.subject
    assert (window.labels["dialog_title"], window.labels["event_subject"]) == ("A Knight in the Ditch", name)
    assert window.controls["option:0"].text == f"Let {name} swear"
    assert window.numbered("option:0:stakes") == [
        f"{name}: −30% of full life",
        "A piece of gear",
        "This may have consequences",
    ]
    assert window.numbered("option:1:stakes") == ["+70 gold", f"{name}: the injury Shaken (−2 defense)"]
    window.tap(f"member:{name}", "back", "option:0")
    gear = stock_content().lore.gear[match.view("blue").stash[0].gear]
    assert window.labels["event_outcome"].startswith(f"{name} swears")
    assert window.labels["outcome:1"] == f"A piece of gear: {gear.title}"
    window.tap("event_done")
    window.end_animation()
    assert window.labels["dialog_title"] == "Who puts it on?"
    window.tap("confirm")
    assert (window.shell.dialogs, match.view("blue").stash) == ([], ())


def test_gear_that_was_put_on_from_the_event_is_not_offered_again(reader):
    window = reader()
    match = at(window, "knight")
    window.tap("option:0")
    view = match.view("blue")
    window.shell.screen.flow.act(Wear(view.tale.subject, view.stash[0].gear))
    window.tap("event_done")
    window.end_animation()
    assert (len(view.stash), match.view("blue").stash, window.shell.dialogs) == (1, (), [])


def test_a_gamble_states_its_odds_and_a_closed_option_why_it_is(reader):
    window = reader()
    at(window, "taxes", gold=10)
    labels = window.labels
    assert (labels["option:1:closed"], window.controls["option:1"].enabled) == (
        "The squad lacks the role: Assassin.",
        False,
    )
    assert [labels[f"option:1:way{it}"] for it in ("0", "0:0", "1", "1:0")] == ["65%", "+60 gold", "35%", "−10 gold"]
    assert labels["option:0:stakes:0"] == "A battle, with its spoils: The Tax Men"
    window.tap("option:0")
    assert window.controls["event_done"].text == "To arms"
    window.tap("event_done")
    window.end_animation()
    assert "fight" in window.controls
    at(window, "lender", gold=10)
    assert window.labels["option:1:closed"] == "There is not enough gold."


def test_a_full_squad_is_promised_gold_and_no_recruit():
    view = travel(before("deserter"))
    option = EVENTS["deserter"].options[1]
    said = [
        [it.text for it in chances_of(option, replace(view, squad=squad))[0][1]]
        for squad in (view.squad, view.squad[:3] * 2)
    ]
    assert said[0][-1] == "Joins the squad: Shieldbearer"
    assert (said[1][0][0], said[1][0][-4:], said[1][1:]) == ("+", "gold", said[0][:-1])


def test_the_squad_cannot_travel_on_past_an_open_event(reader):
    window = reader()
    match = at(window, "village")
    window.tap("back")
    window.end_animation()
    window.shell.screen.tap("2b")
    assert (window.shell.dialogs, "travel" in window.controls) == ([], False)
    window.shell.screen.tap("2b")
    assert (match.view("blue").path, window.labels["dialog_title"]) == (("1b",), "A Village with Roofs")
    window.tap("back", "visit", "option:2", "event_done")
    window.end_animation()
    for _tap in range(2):
        window.shell.screen.tap("2b")
    assert match.view("blue").path == ("1b", "2b")


def test_a_level_gained_in_an_event_is_offered_after_it(reader):
    window = reader()
    match = at(window, "knight")
    window.tap("option:2", "event_done")
    window.end_animation()
    assert window.labels["dialog_title"] == f"{match.view('blue').tale.subject} reaches level 2"


def test_what_comes_back_says_what_it_follows_from(reader):
    window, match = reader(), before("village", "survivors")
    travel(match)
    do(match, Choose(1))
    view = travel(match)
    window.play(match)
    window.end_animation()
    assert window.labels["event_origin"] == "This follows from your choice: A Village with Roofs · Point the way"
    view = replace(view, summary=replace(view.summary, feats=(Feat("1a", "mill", True),)))
    assert origin_of(EVENTS["miller"], view) == "This follows from a battle: Smoke over the Mill"
    assert origin_of(EVENTS["village"], view) == ""


def test_a_player_s_event_stays_plain_text_and_gets_a_picture(reader):
    options = [Option(title="{0} [a:b]", then=Consequence(text="{name} {x", perk="any", recruit="any"))] * 4
    event = Dilemma(id="mine", title="Mine", description="{oops} {name}", options=tuple(options), picture="nowhere")
    window, stock = reader(), stock_content()
    at(window, "mine", content=Content(replace(stock.lore, events={"mine": event}), stock.catalogue))
    assert (window.labels["event_text"], window.controls["option:3"].text) == ("{oops} Somebody", "{0} [a:b]")
    window.tap("option:3")
    assert (window.labels["event_outcome"], window.faults()) == ("Somebody {x", [])


@pytest.mark.parametrize(("size", "language"), WINDOWS)
def test_every_event_fits_beside_a_full_squad(reader, monkeypatch, size, language):
    window = reader(size, language)
    view = at(window, "knight").view("blue")
    shown = []
    monkeypatch.setattr(type(window.shell.screen.seat), "view", property(lambda seat: shown[-1]))
    for key in EVENTS:
        tale = Tale(event=key, stop="1b", subject=view.tale.subject)
        shown.append(replace(view, tale=tale, squad=(*view.squad, *(replace(it, name="Ulf") for it in view.squad[:2]))))
        assert window.faults() == [], key


def test_a_region_s_title_card_comes_once_and_names_who_waits(reader):
    window, match = reader(), Match.new("campaign", CampaignScenario(), seed=1)
    window.play(match)
    window.tap("begin")
    window.end_animation()
    view = match.view("blue")
    boss = next(it for it in view.road if it.kind == "boss")
    assert (window.labels["opening_title"], window.labels["opening_boss"]) == ("The Burnt Marches", boss.title)
    assert window.faults() == []
    window.tap("back")
    window.end_animation()
    assert window.shell.dialogs == []
    window.play(match)
    window.end_animation()
    assert window.shell.dialogs == []
    past = replace(view, here=boss, ahead=boss.leads_to)
    assert (region_entered(past), region_entered(replace(past, phase="report"))) == ("fen", None)
    assert region_entered(replace(view, here=view.road[0], ahead=view.road[0].leads_to)) is None


def test_the_next_region_s_card_waits_until_the_boss_s_spoils_and_levels_are_settled(reader):
    window, view = reader(), set_out()
    window.play(before("knight"))
    boss = next(it for it in view.road if it.kind == "boss")
    window.shell.screen.flow.view = replace(view, here=boss, ahead=boss.leads_to)
    window.shell.open_dialog(other := Blank())
    window.end_animation()
    assert window.shell.dialogs == [other]
    window.shell.close_dialog()
    window.end_animation()
    assert window.labels["opening_title"] == "The Blighted Fen"


def read_to_the_end(window, view):
    window.play(before("knight"))
    window.shell.screen.flow.view, read = view, {}
    while True:
        assert window.faults() == []
        assert {"play_again", "watch_replay"} <= set(window.controls)
        read |= window.labels
        if not window.controls["ending_next"].enabled:
            return read
        window.tap("ending_next")


@pytest.mark.parametrize(("size", "language"), WINDOWS)
@pytest.mark.parametrize("won", [True, False])
def test_the_ending_tells_of_everyone_and_fits(reader, size, language, won):
    view = ended(won)
    read = read_to_the_end(reader(size, language), view)
    assert all(read[f"fate:{name}"] for name in (*view.summary.founders, "Vesna", "Odo"))
    assert (read["result_text"] != "", read["other:4"] != "", "result_place" in read) == (True, True, not won)
    assert not any("{" in text for text in read.values())


def test_a_run_saved_without_verses_or_founders_still_has_an_ending_and_its_figures(reader):
    view, window = ended(), reader()
    lore = replace(view.content.lore, epitaphs={}, endings=Endings(), events={})
    summary = replace(view.summary, founders=(), marks={}, departed=(), battles_won=7)
    read = read_to_the_end(window, replace(view, content=replace(view.content, lore=lore), summary=summary))
    assert read["result_text"].startswith("The Hollow King falls")
    assert read["fate:Odo:end"].endswith("in The Blighted Fen. The last blow: Ghoul.")
    assert len(read["fate:Odo"]) > 10
    window.tap("figures")
    assert window.labels["figure:2"] == "7"


def test_a_run_of_the_last_release_is_told_to_its_end(reader):
    window, match = reader(), saves.load(Path(__file__).parents[2] / "fixtures" / "format-1" / "campaign.json")
    match.resign("blue")
    view = match.view("blue")
    read = read_to_the_end(window, view)
    assert read["result_text"].startswith("The Hollow King")
    assert all(it.name in read[f"fate:{it.name}"] for it in view.squad)


def test_a_replay_names_the_event_and_the_choice(reader):
    window, match = reader(), before("village")
    start = travel(match)
    end = do(match, Choose(1))
    window.play(match)
    mirror = window.shell.screen.mirror
    assert "Point the way" in " ".join(mirror.describe(Chosen(end.tale), start, end))
    assert mirror.describe(Arrived("1b", "event"), start, end) == ["A Village with Roofs"]
