import pytest
from msgspec.structs import replace

from components.campaign import actions
from components.campaign.road import Ware
from components.campaign.squad import Company, SpareGear
from game.content.campaign import stock_content
from systems.campaign.economy import trade
from systems.campaign.outfitting import give_order
from systems.campaign.progression import train
from systems.campaign.squad import learnable, newcomer
from systems.refusal import Refused
from tests.systems.campaign.runs import do, run, travel

CONTENT = stock_content()


def company(*members, gold=500, stash=()):
    return Company(gold, members, tuple(map(SpareGear, stash)), ())


def test_healing_goes_to_the_worst_off_first_and_as_far_as_the_gold():
    hurt = [replace(newcomer(name, "thresher", 1, CONTENT), life=life) for name, life in (("A", 100), ("B", 10))]
    after = trade(company(*hurt, gold=CONTENT.lore.prices.heal), None, CONTENT, actions.Heal())
    assert (after.gold, [it.life for it in after.squad]) == (0, [100, 110])


def test_gear_gives_armor_to_the_unarmored_only_and_keeps_its_dents():
    start = company(newcomer("A", "poacher", 1, CONTENT), newcomer("B", "shieldbearer", 1, CONTENT), stash=["gambeson"])
    with pytest.raises(Refused, match="no armor of its own"):
        give_order(start, (), CONTENT, actions.Wear("B", "gambeson"))
    [dressed, _] = give_order(start, (), CONTENT, actions.Wear("A", "gambeson")).squad
    assert dressed.armor == 35
    bare = give_order(company(replace(dressed, armor=5)), (), CONTENT, actions.Stow("A", "body"))
    assert bare.squad[0].armor == 0
    assert give_order(bare, (), CONTENT, actions.Wear("A", "gambeson")).squad[0].armor == 5


def test_a_charm_fills_slot_four():
    start = company(newcomer("A", "poacher", 1, CONTENT), stash=["pitch_pots"])
    assert give_order(start, (), CONTENT, actions.Wear("A", "pitch_pots")).squad[0].stats.item_ability == "firebomb"


def test_levels_teach_more_than_three_slots_hold():
    squad, without_perks = company(newcomer("A", "thresher", 3, CONTENT)), replace(CONTENT.lore, perks={})
    for ability in "onslaught", "blood_price":
        squad = train(squad, None, replace(CONTENT, lore=without_perks), actions.Learn("A", ability))
    assert squad.squad[0].equipped == ("sweep", "second_wind", "onslaught")
    with pytest.raises(Refused, match="new level"):
        train(squad, None, CONTENT, actions.Learn("A", "crushing_blow"))
    swapped = give_order(squad, (), CONTENT, actions.Equip("A", "blood_price", 2))
    assert swapped.squad[0].equipped == ("sweep", "blood_price", "onslaught")


def test_promotion_needs_levels_and_ends_in_the_unique_ability():
    with pytest.raises(Refused, match="too low"):
        train(company(newcomer("A", "thresher", 2, CONTENT)), None, CONTENT, actions.Promote("A"))
    squad = company(newcomer("A", "thresher", 6, CONTENT))
    for _ in range(2):
        squad = train(squad, None, CONTENT, actions.Promote("A"))
    assert (squad.squad[0].kind, squad.squad[0].equipped[0]) == ("headsman", "beheading")
    assert squad.gold == 500 - sum(CONTENT.lore.prices.promotion)


def test_promotion_turns_an_ability_into_the_new_kinds_version_in_the_same_slot():
    recruit = replace(newcomer("A", "shieldbearer", 3, CONTENT), equipped=("shield_bash", "challenge"))
    [member] = train(company(recruit), None, CONTENT, actions.Promote("A")).squad
    assert member.equipped == ("shield_bash:heavy", "challenge", "shield_wall")
    assert "shield_bash" not in member.known


def test_no_second_version_of_an_ability_is_offered_or_taught():
    member = replace(newcomer("A", "flagellant", 3, CONTENT), known=("sweep:great",), equipped=())
    assert learnable(member, CONTENT) == ["crushing_blow", "onslaught"]
    shrine = replace(travel(run("shrine")).here, wares=(Ware("ability", "sweep", 1),))
    with pytest.raises(Refused, match="knows that already"):
        train(company(member), shrine, CONTENT, actions.Study("A", "sweep"))


def test_a_purchase_is_as_previewed_leaves_the_shop_and_can_be_undone():
    match = run("shop")
    before = travel(match)
    buy = actions.Buy(before.here.wares[0].item)
    foretold, after = match.seat("blue").forecast(buy), do(match, buy)
    assert (after.gold, after.stash) == (500 - foretold.price, foretold.after.stash)
    assert match.seat("blue").forecast(buy).refusal == "not_offered"
    match.undo("blue")
    assert match.view("blue") == before


def test_without_the_gold_the_preview_still_shows_the_change_and_the_deed_is_refused():
    match = run("shrine", gold=0)
    view = travel(match)
    studies = [actions.Study(view.squad[1].name, ware.item) for ware in view.here.wares]
    study = next(it for it in studies if match.seat("blue").forecast(it).members)
    assert study not in match.seat("blue").legal()
    with pytest.raises(Refused, match="not enough gold"):
        do(match, study)


def test_a_camp_gives_one_night():
    match = run("camp")
    travel(match)
    assert {member.level for member in do(match, actions.Rest("drill")).squad} == {2}
    with pytest.raises(Refused, match="no longer"):
        do(match, actions.Rest("sleep"))


def test_the_last_fighter_cannot_be_sent_away_even_with_a_blacksmith_there():
    match = run("shop")
    view = travel(match)
    do(match, actions.Hire(view.here.recruits[-1].member.name), *(actions.Dismiss(it.name) for it in view.squad[1:]))
    with pytest.raises(Refused, match="one fighter"):
        do(match, actions.Dismiss(view.squad[0].name))
