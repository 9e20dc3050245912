"""The events of the road."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Choose, Dismiss, Engage, Heal, Travel
from components.campaign.boosts import Boost, Injury, Perk
from components.campaign.customs import Customs, Relic
from components.campaign.dilemmas import Consequence, Dilemma, Option
from components.campaign.encounters import Encounter, Field
from components.campaign.events import Arrived, BattleBegan, Chosen
from components.campaign.squad import SpareGear
from tests.systems.campaign.runs import do, travel
from tests.systems.campaign.small import LORE, alter, member, refusal, set_out, table, told, win

CONTENT = {
    "relics": table(Relic, {"customs": Customs(bounty=1)}, bell={}),
    "perks": table(Perk, keen={"boost": Boost(attack=2)}),
    "injuries": table(Injury, lame={"boost": Boost(speed=-1)}),
}


def option(price=0, role=None, **effects):
    return Option(title="Do it", price=price, role=role, then=Consequence(text="So.", **effects))


def event(*options, **parts):
    return {"options": (*options, option(gold=1)), **parts}


def on_the_road(*road, squad=None, **events):
    return set_out(*road, events=table(Dilemma, **events), **CONTENT | (squad or {}))


def facing(*options, squad=None, **parts):
    match = on_the_road("event", squad=squad, well=event(*options, **parts))
    travel(match)
    return match


def test_an_event_is_untold_until_the_squad_arrives_and_then_waits_on_the_road():
    match = on_the_road("event", well=event(option(), subject="newest"))
    assert (match.view("blue").road[0].kind, match.view("blue").road[0].title) == ("event", "")
    view = travel(match)
    assert (view.phase, view.here.title, view.tale.event, view.tale.subject) == ("road", "Well", "well", "Bob")
    assert {Choose(0), Choose(1), Travel("2b")} < set(match.seat("blue").legal())


def test_an_option_is_paid_for_and_chosen_once_and_for_good():
    match = facing(option(price=30, gold=5, relic="bell", gear="sword", potion="salve"))
    view = do(match, Choose(0))
    assert (view.gold, view.relics, view.stash, view.potions) == (475, ("bell",), (SpareGear("sword"),), ("salve",))
    assert refusal(match, Choose(1)) == "no_such_choice: there is no such choice"
    assert (view.summary.tales, match.seat("blue").status.can_undo) == ((view.tale,), False)


def test_to_travel_on_takes_the_last_option():
    match = facing(option(gold=100))
    chosen, arrived = told(match, Travel("2b"))
    assert (type(chosen), chosen.tale.option, type(arrived), match.view("blue").gold) == (Chosen, 1, Arrived, 501)


@pytest.mark.parametrize(
    ("closed", "code"),
    [(option(price=501), "no_gold"), (option(role="assassin"), "needs_role"), (option(leaves=True), "last_fighter")],
)
def test_an_option_may_be_closed(closed, code):
    match = facing(closed, option(price=500, role="tank"), squad={"kinds": ("guard",)}, subject="anyone")
    assert refusal(match, Choose(0)).startswith(code)
    assert refusal(match, Choose(-1)).startswith("no_such_choice")
    assert do(match, Choose(1)).gold == 0


def test_an_outcome_touches_the_subject_or_the_squad_and_kills_nobody():
    match = facing(option(on="subject", life=-100, perk="keen", injury="lame", experience=7), subject="newest")
    ann, bob = do(match, Choose(0)).squad
    assert (bob.life, bob.stats.attack, bob.stats.speed, bob.experience) == (1, 7, 2, 7)
    assert (ann.life, ann.perks, ann.injuries, ann.experience) == (100, (), (), 0)
    squad = do(facing(option(life=-25, armor=-50, gold=-900)), Choose(0))
    assert ([(it.life, it.armor) for it in squad.squad], squad.gold) == ([(75, 20), (60, 0)], 0)


@pytest.mark.parametrize(("cures", "speed"), [(True, 3), (False, 2)])
def test_an_outcome_may_cure_an_injury(cures, speed):
    hurt = event(option(injury="lame", mark="hurt"), subject="newest")
    match = on_the_road("event", "event", fall=hurt, well=event(option(cures=cures), needs="hurt", subject="anyone"))
    for _ in range(2):
        travel(match)
        do(match, Choose(0))
    assert (member(match, "Bob").injuries, member(match, "Bob").stats.speed) == (() if cures else ("lame",), speed)


@pytest.mark.parametrize("seed", range(6))
def test_the_newest_is_whoever_joined_last(seed):
    match = facing(option(), squad={"seed": seed, "kinds": ("guard",) * 4}, subject="newest")
    assert match.view("blue").tale.subject == match.view("blue").squad[-1].name


def test_the_subject_is_the_weakest_or_the_best_as_the_event_asks():
    for subject, name in ("weakest", "Ann"), ("best", "Bob"):
        match = on_the_road("event", well=event(option(), subject=subject))
        assert travel(alter(alter(match, "Ann", life=90), "Bob", kills=1)).tale.subject == name


def test_one_who_leaves_is_remembered_and_cannot_be_dismissed_meanwhile():
    match = facing(option(leaves=True, recruit="guard"), subject="newest")
    assert refusal(match, Dismiss("Bob")).startswith("in_a_tale")
    view = do(match, Choose(0))
    assert [it.kind for it in view.squad] == ["guard", "guard"]
    assert view.squad[1].name not in ("Ann", "Bob")
    assert [(it.member.name, it.stop) for it in view.summary.departed] == [("Bob", "1b")]


def test_gold_stands_in_for_a_recruit_without_room_and_for_a_relic_twice_found():
    assert do(facing(option(recruit="any"), squad={"kinds": ("guard",) * 6}), Choose(0)).gold == 522
    match = on_the_road("event", "event", one=event(option(relic="any")), two=event(option(relic="any")))
    for _ in range(2):
        travel(match)
        view = do(match, Choose(0))
    assert (view.relics, view.gold) == (("bell",), 560)


def test_a_gamble_comes_off_as_often_as_its_odds_say():
    gamble = Option(title="Dare", odds=75, then=Consequence(text="Yes", gold=1), otherwise=Consequence(text="No"))
    lucky = sum(do(facing(gamble, squad={"seed": seed}), Choose(0)).gold - 500 for seed in range(120))
    assert 78 <= lucky <= 102


@pytest.mark.parametrize("seed", range(4))
def test_an_event_comes_back_before_others_and_is_about_whoever_earned_its_mark(seed):
    marked = event(option(mark="debt"), subject="anyone")
    events = dict.fromkeys("abcd", marked) | {"due": event(option(), needs="debt", subject="anyone")}
    match = on_the_road("event", "event", "event", squad={"seed": seed}, **events)
    first = travel(match).tale
    do(match, Choose(0))
    assert first.event != "due"
    second = travel(match).tale
    assert (second.event, second.subject) == ("due", first.subject)
    assert travel(match).tale.event not in ("due", first.event)


def test_an_event_keeps_to_its_regions_and_a_stop_without_one_is_quiet():
    view = travel(on_the_road("event", well=event(option(), regions=("peak",))))
    assert (view.tale, view.phase, view.ahead) == (None, "road", ("2b",))


def test_a_choice_may_lead_to_a_battle_on_the_spot():
    battles = LORE.regions["vale"].battles | {"den": Encounter(id="den", title="Den", foes=("slinger",), by_event=True)}
    match = facing(option(fight="den", life=-10), squad={"vale": {"battles": battles}})
    view = do(match, Choose(0))
    assert (view.phase, view.here.title, member(match, "Ann").life) == ("deploy", "Den", 90)
    assert told(match, Engage())[0] == BattleBegan("1b", "den", "destroy")
    assert win(match).report.won


def test_the_purse_cannot_be_emptied_before_an_event_that_may_take_from_it():
    assert refusal(alter(facing(option(gold=-70)), "Ann", life=1), Heal()).startswith("not_now")
    assert do(alter(facing(option(gold=70)), "Ann", life=1), Heal()).squad[0].life == 100


def test_an_encounter_of_another_region_is_fought_on_that_regions_fields():
    den = Encounter(id="den", title="Den", foes=("rat",), region="peak")
    peak = replace(LORE.regions["peak"], battles={"den": den}, fields={"crag": Field(title="Crag")})
    match = facing(option(fight="den"), squad={"regions": LORE.regions | {"peak": peak}})
    field = do(match, Choose(0)).here.fight.field
    assert (field.title, field.ground) == ("Crag", "frost")
