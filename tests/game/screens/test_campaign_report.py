"""After a battle: the report, the reward, and the cards of new levels."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Claim, Learn, Proceed, Rest
from components.campaign.records import Grave
from components.campaign.road import Ware
from components.hex_battle.missions import Mission, Objective
from game.screens.campaign.boost_cards import injury_card, perk_card
from game.screens.campaign.fight_words import why_lost
from systems.campaign.cards import cards_for
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.walkovers import after_a_victory, walkover
from tests.systems.campaign.runs import do, travel


def test_the_report_tells_the_aftermath_and_what_the_optional_goal_paid(reader):
    window, match = reader(), after_a_victory()
    view = match.view("blue")
    window.play(match)
    extra = view.report.gold - view.here.fight.gold
    assert (window.labels["aftermath"], window.labels["optional_goal"]) == (
        "It is quiet again.",
        f"Optional goal met: Protect Miller (+{extra} gold)",
    )


@pytest.mark.parametrize(("size", "language"), [(WIDE, "en"), (UPRIGHT, "cs"), ((800, 600), "cs")])
def test_the_report_names_injuries_slipped_dressings_the_dead_and_the_reprieved(reader, size, language):
    window = reader(size, language)
    window.play(after_a_victory())
    flow = window.shell.screen.flow
    view, (hurt, dead, spared, well) = flow.view, flow.view.report.fortunes
    fortunes = replace(hurt, injury="lame", slipped=7), replace(dead, fell=True, after=None), replace(spared, fell=True)
    flow.view = replace(
        view,
        difficulty="normal",
        report=replace(view.report, fortunes=(*fortunes, well), drunk=("healing_draught",)),
        summary=replace(view.summary, fallen=(Grave(well.before, "0b"), Grave(dead.before, view.report.stop))),
    )
    told = [id for id in window.labels if id.startswith(("injury:", "epitaph:", "reprieve:", "drunk", "slipped"))]
    hurt, dead, spared = (it.before.name for it in fortunes)
    assert told == [f"injury:{hurt}", f"epitaph:{dead}", f"reprieve:{spared}", "drunk", "slipped"]
    assert (dead in window.labels[f"epitaph:{dead}"], window.faults()) == (True, [])


@pytest.mark.parametrize(
    ("reason", "objective", "text"),
    [
        ("protect", Objective(Mission("protect", unit="x"), title="Miller"), "Miller had to live, and is dead."),
        ("slay", Objective(Mission("slay", "red", "x"), title="Child"), "Child had to live, and is dead."),
        ("slay", Objective(Mission("slay", unit="x", rounds=4)), "Time ran out in round 4."),
        ("break_out", Objective(Mission("break_out")), "Too few got out."),
        ("break_out", Objective(Mission("break_out", "red")), "The foes got away."),
        ("hold", Objective(Mission("hold", count=3), against=3), "The foes held the marked hexes."),
        ("hold", Objective(Mission("hold", count=3, rounds=4), against=2), "Time ran out in round 4."),
        ("limit", Objective(Mission("destroy")), "Night fell, and neither side held the field."),
    ],
)
def test_a_defeat_says_why(reader, reason, objective, text):
    reader()
    field = replace(travel(walkover()).battlefield, objectives=(objective,), round=4)
    assert why_lost(reason, field) == text
    assert why_lost("destroy", replace(field, units=())) == "Nobody was left standing."


def test_proceed_shows_the_rewards_before_it_takes_the_chosen_one(reader):
    window, match = reader(), after_a_victory()
    rewards = match.view("blue").report.rewards
    window.play(match)
    window.tap("proceed", "reward:2", "report", "proceed")
    assert (match.view("blue").phase, window.labels["report_title"]) == ("report", "Choose one reward")
    window.tap("reward:1", "proceed")
    assert [it.reward for it in match.events("blue") if hasattr(it, "reward")] == [rewards[1]]


def test_gear_that_is_taken_is_offered_to_those_whom_it_fits_and_then_the_levels_follow(reader):
    window, match = reader(), after_a_victory()
    index, ware = next(it for it in enumerate(match.view("blue").report.rewards) if it[1].kind == "gear")
    window.play(match)
    window.tap("proceed", f"reward:{index}")
    wearers = [id.partition(":")[2] for id in window.labels if id.startswith("worth:")]
    window.tap("proceed")
    window.end_animation()
    assert [it.text for id, it in window.controls.items() if id.startswith("choice:")] == wearers
    window.tap("choice:1", "confirm")
    assert [it.name for it in match.view("blue").squad if ware.item in it.gear.values()] == [wearers[1]]
    assert window.labels["dialog_title"].endswith("reaches level 2")


def test_a_reward_of_experience_names_those_whom_it_raises(reader):
    window = reader()
    window.play(after_a_victory())
    flow = window.shell.screen.flow
    near, *others = flow.view.squad
    squad = replace(near, experience=50), *(replace(it, experience=49) for it in others)
    report = replace(flow.view.report, rewards=(Ware("experience", "experience", 5),))
    flow.view = replace(flow.view, squad=squad, report=report)
    window.tap("proceed")
    assert {id: it for id, it in window.labels.items() if id.startswith("worth:")} == {f"worth:{near.name}": "Level 3!"}


def test_a_hint_names_the_reward(reader):
    window = reader()
    window.play(after_a_victory())
    screen = window.shell.screen
    rewards = Ware("gear", "gambeson", 1), Ware("gold", "gold", 36)
    screen.flow.view = replace(screen.view, report=replace(screen.view.report, rewards=rewards))
    assert [screen.describe_hint(it) for it in (Proceed(), Claim(1))] == ["Take · Gambeson", "Take · 36 gold"]


def test_an_ability_that_finds_no_slot_asks_which_to_replace(reader):
    window, match = reader(), walkover("camp", "camp", "camp")
    for _ in range(3):
        travel(match)
        view = do(match, Rest("drill"))
    name = view.squad[0].name
    member = do(match, Learn(name, cards_for(view.squad[0], view.content)[0])).squad[0]
    new = cards_for(member, view.content)[0]
    window.play(match)
    window.tap(f"member:{name}", "learn", "choice:0", "confirm", "choice:1", "confirm")
    assert match.view("blue").squad[0].equipped == (member.equipped[0], new, member.equipped[2])


def test_perks_and_injuries_are_worded_from_their_numbers(reader):
    reader()
    content = walkover().view("blue").content
    perk, injury = content.lore.perks["tough"], content.lore.injuries["lame"]
    perk = replace(perk, boost=replace(perk.boost, life=7, resist={"fire": 30}))
    injury = replace(injury, boost=replace(injury.boost, speed=-1, initiative=-3))
    content = replace(content, lore=replace(content.lore, perks={"mine": perk}, injuries={"mine": injury}))
    assert [str(card("mine", content).body[0]) for card in (perk_card, injury_card)] == [
        "+7% life. Takes 30% less fire damage.",
        "−1 speed and −3 initiative.",
    ]
