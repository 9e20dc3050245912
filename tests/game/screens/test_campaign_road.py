"""Between battles: level-ups, a stop's preview, the shop's tabs, care, and the room that the map gets."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Buy, Proceed, Rest
from components.campaign.boosts import Boost
from components.campaign.omens import Omen
from game.hud import theme
from game.hud.room import fitted
from game.match.match import Match
from game.screens.campaign.differences import differences
from game.screens.campaign.fight_words import omen_text
from game.screens.campaign.kit import Kit
from systems.campaign.squad import refitted
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.walkovers import after_a_victory, walkover
from tests.systems.campaign.runs import do, run, travel


def word(finger, text):
    return next(it.rect.centre for it in finger.shell.hud.plan.words if it.text == text)


def test_the_report_leads_to_each_level_up_in_turn_and_any_can_be_put_off(reader):
    window, match = reader(), after_a_victory(rewards=0)
    first, second, third, _last = (it.name for it in match.view("blue").squad)
    window.play(match)
    window.tap("proceed")
    window.end_animation()
    for name, answer in (first, "confirm"), (second, "later"), (third, "back"):
        assert window.labels["dialog_title"] == f"{name} reaches level 2"
        window.tap(answer)
    window.end_animation()
    assert (window.shell.dialogs, [it.picks for it in match.view("blue").squad]) == ([], [0, 1, 1, 1])
    window.tap(f"member:{second}", "slot:3")
    assert window.labels["dialog_title"] == f"{second}: choose a card"


def test_an_empty_slot_with_nothing_to_learn_is_no_button(reader):
    window, match = reader(), run()
    window.play(match)
    window.tap(f"member:{match.view('blue').squad[0].name}")
    assert [id for id in window.controls if id.startswith("slot:")] == ["slot:1", "slot:2"]


def test_care_shows_its_price_and_is_dark_while_nobody_needs_it(reader):
    window, match = reader(), after_a_victory("shop")
    window.play(run())
    assert not any(window.controls[id].enabled for id in ("heal_all", "repair_all"))
    gold = do(match, Proceed()).gold
    window.play(match)
    price = window.labels["heal_all:price"]
    window.tap("heal_all", "confirm")
    assert price == f"{gold - match.view('blue').gold} gold"


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
def test_a_shop_keeps_wares_recruits_and_the_stash_apart_under_tabs_that_stay_put(reader, size):
    window, match = reader(size), run("shop")
    do(match, Buy(travel(match).here.wares[0].item))
    window.play(match)
    window.tap("visit")
    places = set()
    for tab, kinds in ("wares", {"gear", "potion"}), ("hire", {"hire"}), ("sell", {"sell"}):
        window.tap(f"tab:{tab}")
        assert {id.partition(":")[0] for id in window.controls} - {"tab", "text", "back"} == kinds
        places.add(window.controls["tab:hire"].rect)
    assert len(places) == 1


def test_a_promotion_tells_gains_from_losses_and_lists_only_what_is_new(reader):
    window, match = reader(), run("camp", "camp", "camp")
    for _ in range(3):
        travel(match)
        view = do(match, Rest("drill"))
    thresher = view.squad[1]
    risen = refitted(thresher, view.content, kind="flagellant")
    told = {it.name: (it.text, it.trend) for it in differences(thresher, risen, view.content)}
    assert (told["Armor"], told["Attack"], told["Passives"]) == (("10/10 → 0/0", -1), ("5 → 6", 1), ("+ Steadfast", 1))
    window.play(match)
    window.tap(f"member:{thresher.name}", "promote")
    colours = {" ".join(it.lines): it.colour for it in window.plan.texts}
    assert colours["10/10 → 0/0"] != colours["5 → 6"] == theme.GOOD


def test_an_omen_is_told_in_rule_words_or_else_in_its_own(reader):
    reader()
    omen = Omen(title="Black Rain", description="Odd.", squad=Boost(speed=-1), foes=Boost(speed=-1))
    rain = omen_text(omen)
    assert (str(rain), rain.terms[-1].title) == ("Black Rain: Everyone has −1 speed.", "Speed")
    for odd in replace(omen, foes=Boost(speed=1, resist={"fire": 5})), replace(omen, from_behind=2):
        assert str(omen_text(odd)) == "Black Rain: Odd."


def test_a_foe_a_recruit_and_a_fighter_at_the_muster_open_their_cards(finger):
    finger.play(Match.new("campaign"))
    finger.rest()
    finger.touch(word(finger, "Shieldbearer"))
    assert f"Life {finger.shell.screen.view.candidates[0].company.squad[0].stats.max_life} " in finger.tip
    match = run("battle", "camp")
    battle, camp, _last = match.view("blue").road
    finger.shell.notices.close_tip()
    finger.play(match)
    finger.rest()
    for stop, stats in (camp, camp.recruits[0].member.stats), (battle, battle.fight.foes[0].stats):
        finger.touch(stop.id)
        finger.touch(finger.shell.hud.plan.words[0].rect.centre)
        assert f"Life {stats.max_life} Armor {stats.max_armor} Damage {stats.damage}" in finger.tip
        finger.touch((1, 1))


def test_a_long_press_explains_a_member_the_potions_and_a_card(finger):
    match = walkover("camp")
    travel(match)
    member = do(match, Rest("drill")).squad[0]
    finger.play(match)
    finger.rest()
    finger.click("mouse3", next(it.rect.centre for it in finger.plan.texts if it.id == "potions"))
    assert "Healing Draught ×1 Heals the drinker" in finger.tip
    finger.click("mouse3", f"member:{member.name}")
    assert f"Shieldbearer, level 2 Life {member.life} / {member.stats.max_life} Armor" in finger.tip
    assert finger.tip.endswith("The plus: a new level's card waits to be chosen.")
    finger.touch(f"member:{member.name}")
    finger.click("mouse3", "slot:1")
    assert all(it in finger.tip for it in ("Challenge", "Charges", "Fortified", "Defense"))


@pytest.mark.parametrize(("zoom", "share"), [(1, 0.64), (1.5, 0.44)])
def test_the_upright_map_is_large_and_stays_put_when_a_stop_is_picked(reader, zoom, share):
    window, match = reader(UPRIGHT, "cs"), run("shrine", "battle", "shop", "elite")
    travel(match)
    window.play(match)
    boards = {fitted(window.shell.top.compose, UPRIGHT, zoom).areas["board"]}
    for pick in lambda: window.tap("ahead:2b"), *(lambda id=id: window.shell.screen.tap(id) for id in ("3b", "4b")):
        pick()
        boards.add(fitted(window.shell.top.compose, UPRIGHT, zoom).areas["board"])
    assert [it.height >= share * UPRIGHT[1] for it in boards] == [True]


def test_the_regions_name_keeps_to_one_line_in_a_large_interface(reader):
    window = reader()
    window.play(run(difficulty="easy"))
    assert [len(it.lines) for it in fitted(window.shell.top.compose, WIDE, 1.5).texts if it.id == "title"] == [1]


@pytest.mark.parametrize("zoom", [1, 1.5])
def test_the_upright_field_stays_put_when_a_unit_is_picked_to_be_placed(reader, zoom):
    window, match = reader(UPRIGHT, "cs"), run("elite")
    units, boards = travel(match).battlefield.units, set()
    window.play(match)
    for cell in None, *(it.at for it in units if it.side == "red"), units[0].at:
        window.shell.screen.tap(cell)
        boards.add(fitted(window.shell.top.compose, UPRIGHT, zoom).areas["board"])
    assert len(boards) == 1


def test_a_slot_tells_of_the_abilities_in_reserve_and_offers_them_first(reader):
    window = reader()
    window.play(run())
    view = window.shell.screen.view
    member = replace(view.squad[0], known=(*view.squad[0].known, "sweep"))
    card = Kit(window.shell.screen, view, member).abilities()[0]
    card.on_tap()
    assert (card.note, window.shell.top._choices[0].deed.ability) == ("Swap · 1 in reserve", "sweep")
