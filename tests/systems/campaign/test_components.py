"""The campaign lives in esper's entities and processors, and each battle in a world of its own."""

import gc

import esper
import pytest

from components.campaign import actions
from components.campaign.actions import Buy, Dismiss, Engage, Hire, Proceed, Travel
from components.campaign.state import Baggage, BattleIntent, Career, DeedIntent, Kit, MarchIntent, Membership
from components.core import Health, Team
from components.hex_battle.actions import Move
from components.hex_battle.state import Armor
from systems.campaign.battle import BattleWorld
from systems.campaign.deeds import Deeds
from systems.campaign.fighting import Fighting
from systems.campaign.march import Marching
from systems.state import GAME, game
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import alter, at, cast, entities, go_on, in_battle, set_out, unit, win

DEEDS = [
    ("shop", [actions.Heal(), actions.Repair("Ann"), Buy("sword", "Ann"), actions.Sell("axe")]),
    ("shrine", [actions.Study("Ann", "steadfast"), actions.Learn("Ann", "ward"), actions.Equip("Ann", "ward", 1)]),
    ("camp", [actions.Rest("drill"), actions.Promote("Ann")]),
    ("battle", [actions.Wear("Bob", "axe"), actions.Stow("Bob", "weapon"), actions.Place("Ann", "c1")]),
]


@pytest.mark.parametrize(("stop", "deeds"), DEEDS, ids=[stop for stop, _ in DEEDS])
def test_members_keep_their_entities_through_travel_and_every_kind_of_deed(stop, deeds):
    match = alter(set_out(stop, stash=("axe",)), "Ann", life=1, armor=1, experience=50, level=3, picks=1)
    before = entities(match)
    for action in Travel("1b"), *deeds:
        do(match, action)
        assert entities(match) == before, action


def test_every_kind_of_deed_is_tried_here():
    assert {type(deed) for _, deeds in DEEDS for deed in deeds} | {Hire, Dismiss} == set(actions.Deed.__args__)


def test_only_one_who_joins_leaves_or_dies_gains_or_loses_an_entity():
    match = at("camp", "battle")
    ann, bob = entities(match).values()
    do(match, Hire("Cid"))
    cid = entities(match)["Cid"]
    assert entities(match) == {"Ann": ann, "Bob": bob, "Cid": cid}
    do(match, Dismiss("Bob"))
    do(go_on(match), Engage())
    assert entities(cast(match, "rat_1", "smite", "Ann")) == {"Ann": ann, "Cid": cid}
    win(match, by="Cid")
    assert entities(match) == {"Cid": cid}
    do(match, Proceed())
    assert (entities(match), sorted(esper.get_entities())) == ({"Cid": cid}, [GAME, cid])


def test_a_fighter_is_its_components_and_a_blacksmith_has_none_to_fight_with():
    match = alter(at(kinds=("guard", "blacksmith"), stash=("plates",)), "Ann", life=60)
    do(match, actions.Wear("Ann", "plates"))
    ann, smith = (esper.components_for_entity(entity) for entity in entities(match).values())
    for part in Team("blue"), Membership("guard", 0, "c2"), Health(60, 100), Armor(60, 60), Kit({"body": "plates"}):
        assert part in ann
    assert Career(1, 0, 0, 0) in ann
    assert (len(smith), Team("blue") in smith, Membership("blacksmith", 1, None) in smith) == (3, True, True)
    assert game(Baggage) == Baggage(500, (), ())


@pytest.mark.parametrize(
    ("start", "action", "intent", "processor", "is_done"),
    [
        (in_battle, Move("c3"), BattleIntent("blue", Move("c3")), Fighting, lambda view: view.battle.units[0].moved),
        (set_out, Dismiss("Bob"), DeedIntent(Dismiss("Bob")), Deeds, lambda view: len(view.squad) == 1),
        (set_out, Travel("1b"), MarchIntent(Travel("1b")), Marching, lambda view: view.path == ("1b",)),
    ],
    ids=["battle", "deed", "march"],
)
def test_submit_leaves_only_an_intent_and_its_processor_plays_it(start, action, intent, processor, is_done):
    match = start()
    before = match.view("all")
    match.mode.rules.submit("blue", action)
    assert (match.view("all"), game(type(intent)), is_done(before)) == (before, intent, False)
    esper.get_processor(processor).process()
    assert is_done(match.view("all"))
    assert not esper.has_component(GAME, type(intent))


def test_two_campaigns_in_battle_at_once_do_not_mix():
    def script(match, victim, first):
        yield cast(match, "rat_1", "sting", victim)
        yield cast(match, "Ann", "smite", first)
        yield win(match)

    plans = ("Ann", "rat_1"), ("Bob", "rat_2")
    alone, together = [in_battle(), in_battle()], [in_battle(), in_battle()]
    for match, plan in zip(alone, plans, strict=True):
        list(script(match, *plan))
    list(zip(*(script(match, *plan) for match, plan in zip(together, plans, strict=True)), strict=True))
    assert [it.history.steps for it in together] == [it.history.steps for it in alone]
    assert [(unit(it, "Ann").armor, unit(it, "Bob").life) for it in together] == [(10, 80), (40, 50)]


def worlds():
    """A world whose owner is gone is deleted when the next one opens, so this opens one before it looks."""
    gc.collect()
    set_out()
    return set(esper.list_worlds()) - {esper.current_world}


def test_the_worlds_of_finished_battles_are_freed():
    before = worlds()
    match = in_battle()
    win(match)
    assert len(worlds() - before) == 2, "the campaign's, and the field that the report shows"
    do(match, Proceed())
    go_on(match)
    assert len(worlds() - before) == 1, "neither the battle's nor those that showed the placing"
    do(match, Engage())
    del match
    assert worlds() - before == set(), "a run that is dropped takes its battle with it"


def test_a_battle_that_opens_from_an_abandoned_world_does_not_bring_it_back():
    set_out()
    abandoned = esper.current_world
    gc.collect()
    BattleWorld()
    assert abandoned not in esper.list_worlds()
