"""The Campaign's dialogs say what a deed will do, and say it whole."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Buy
from components.campaign.view import Difference
from game.hud.room import fitted
from game.screens.campaign.ability_words import promotion_text
from game.screens.campaign.gear_words import stowed_text
from tests.game.screens.reading import UPRIGHT
from tests.systems.campaign.runs import do, run, travel


def cut_texts(window):
    return [it.lines for it in fitted(window.shell.top.compose, UPRIGHT, 1.5).texts if it.lines[-1].endswith("…")]


def test_taking_gear_off_says_so_and_an_empty_slot_offers_nothing(reader):
    window, match = reader(), run("shop")
    view = travel(match)
    lore, member = view.content.lore, view.squad[0]
    ware = next(it for it in view.here.wares if it.kind == "gear" and lore.gear[it.item].fits == "anyone")
    gear = lore.gear[ware.item]
    do(match, Buy(ware.item, member.name))
    window.play(match)
    window.tap(f"member:{member.name}", "gear:" + next(it for it in ("weapon", "charm") if it != gear.slot))
    assert list(window.controls) == ["back"]
    window.tap("back", f"gear:{gear.slot}")
    assert window.labels["deal_text"].startswith(f"{gear.title} can only be taken off.")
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


@pytest.mark.parametrize("language", ["en", "cs"])
def test_large_upright_text_cuts_neither_the_camp_nor_the_longest_promotion(reader, language):
    window, match = reader(UPRIGHT, language), run("camp")
    view = travel(match)
    window.play(match)
    window.tap("visit")
    assert cut_texts(window) == []
    window.tap("back", f"member:{view.squad[0].name}", "promote")
    novices = [replace(view.squad[0], kind=kind, known=()) for kind in view.content.catalogue.units]
    window.shell.top._about = max((promotion_text(it, view.content) for it in novices), key=len)
    assert cut_texts(window) == []
