"""The Campaign's dialogs say what a deed will do, and say it whole."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Buy, Rest
from components.campaign.view import Difference
from game.hud import theme
from game.hud.room import fitted
from game.screens.campaign.gear_words import stowed_text
from systems.campaign.cards import cards_for
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.systems.campaign.runs import do, run, travel


def test_taking_gear_off_says_so_and_an_empty_slot_offers_nothing(reader):
    window, match = reader(), run("shop")
    view = travel(match)
    lore, member = view.content.lore, view.squad[0]
    ware = next(it for it in view.here.wares if it.kind == "gear" and lore.gear[it.item].fits == "anyone")
    gear = lore.gear[ware.item]
    do(match, Buy(ware.item, member.name))
    window.play(match)
    window.tap(f"member:{member.name}", "tab:gear")
    assert [id for id in window.controls if id.startswith("gear:")] == [f"gear:{gear.slot}"]
    window.tap(f"gear:{gear.slot}")
    assert (window.controls["confirm"].text, window.labels["stowed"]) == (
        "Take off",
        f"Goes to the stash: {gear.title}.",
    )


def test_a_promotion_says_where_gear_that_no_longer_fits_goes_and_why(reader):
    reader()
    view = run().view("blue")
    name, gear = next(it for it in view.content.lore.gear.items() if it[1].fits == "unarmored")
    before = replace(view.squad[0], gear={gear.slot: name})
    text = stowed_text(Difference(before, replace(before, kind="gatewarden", gear={})), view.content)
    assert text == f"{gear.title} goes to the stash: Gatewarden has armor of its own, and cannot wear it."
    assert stowed_text(Difference(before, replace(before, kind="gatewarden")), view.content) == ""


def test_a_level_up_shows_what_the_chosen_card_would_change_and_learns_only_when_confirmed(reader):
    window, match = reader(), run("camp")
    travel(match)
    name = do(match, Rest("drill")).squad[0].name
    window.play(match)
    window.tap(f"member:{name}", "learn")
    view = match.view("blue")
    ability, _either, perk = cards_for(view.squad[0], view.content)
    assert window.labels["change:0"] == f"none → {view.content.catalogue.abilities[ability].title}"
    window.tap("text:choice:2")
    assert match.view("blue").squad == view.squad
    window.tap("confirm")
    assert (match.view("blue").squad[0].perks, match.view("blue").squad[0].known) == ((perk,), view.squad[0].known)


def test_a_card_that_is_too_dear_is_dimmed_and_cannot_be_bought(reader):
    window, match = reader(), run("shop", gold=24)
    wares = {f"{it.kind}:{it.item}": it.price for it in travel(match).here.wares}
    window.play(match)
    window.tap("visit")
    colours = {it.id: it.colour for it in window.plan.texts}
    assert {colours[f"{id}:price"] == theme.GOLD for id, price in wares.items() if price <= 24} == {True}
    assert {colours[f"{id}:price"] == theme.GOLD for id, price in wares.items() if price > 24} == {False}
    window.tap(max(wares, key=wares.get))
    assert (window.labels["refusal"], window.controls["confirm"].enabled) == ("There is not enough gold.", False)


@pytest.mark.parametrize(("size", "language", "zoom"), [(UPRIGHT, "cs", 1.5), (WIDE, "cs", 1.5), (UPRIGHT, "en", 1)])
def test_every_dialog_of_cards_is_whole_and_large_enough(reader, size, language, zoom):
    window, match = reader(size, language), run("camp")
    member = f"member:{travel(match).squad[0].name}"
    window.play(match)
    ways = (
        ["visit"],
        ["rest:drill"],
        ["confirm"],
        ["back", "back", member],
        ["learn"],
        ["back", "promote"],
        ["back", "tab:gear"],
    )
    for taps in ways:
        window.tap(*taps)
        window.end_animation()
        plan = fitted(window.shell.top.compose, size, zoom)
        assert [it.lines for it in plan.texts if it.lines[-1].endswith("…")] == [], taps
        assert (plan.overflows, plan.scale >= 1, window.faults()) == (False, True, []), taps
