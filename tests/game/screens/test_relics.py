"""Relics and omens on screen: their cards, and the button that shows what is in force in a battle."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Engage
from components.campaign.customs import Customs, Relic
from components.hex_battle.actions import Attack
from game import locale
from game.content.campaign import stock_content
from game.hud.illustrations import has_illustration
from game.hud.room import fitted
from game.screens.campaign.relic_cards import relic_card, relic_picture, relic_rule
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.walkovers import after_a_victory, walkover
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import go_on
from tests.systems.hex_battle.positions import battle, blue, play, red

STOCK = stock_content()
RELICS, OMENS = STOCK.lore.relics, STOCK.lore.omens
TWO = {"content": STOCK.catalogue, "side_passives": {"blue": ("stock:undying",), "red": ("pierce",)}}


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")


def said(window):
    return [" ".join(it.lines) for it in window.plan.texts]


def in_battle(omen, relics):
    match = go_on(walkover(relics=relics), omen=omen)
    do(match, Engage())
    return match


def test_each_stock_relic_has_a_rule_a_picture_and_a_flavour_of_its_own():
    cards = [relic_card(it, STOCK) for it in RELICS]
    assert len({str(it.body[0]) for it in cards}) == len({it.flavour for it in cards}) == len(RELICS) >= 24
    assert all(has_illustration(it) for it in (*(f"relic.{it}" for it in RELICS), *(f"omen.{it}" for it in OMENS)))
    assert has_illustration(relic_picture("a players"))


def test_a_card_tells_the_rules_with_their_numbers():
    relic = Relic(title="Mine", passives=("stock:unquiet_ground",), customs=Customs(bounty=7, injury_chance=-30))
    assert str(relic_rule(relic, STOCK)) == (
        "When it falls, a summoned Bone Hound rises in its place. Uses in a battle, for the whole side: 2. "
        "Chance of a lasting injury: −30%. Each foe killed pays 7 gold."
    )


@pytest.mark.parametrize("custom", [it for it in Customs.__struct_fields__ if it not in ("omens", "unknown")])
def test_any_custom_that_a_players_relic_may_have_has_words(custom):
    assert relic_rule(Relic(title="Mine", customs=replace(Customs(), **{custom: 5})), STOCK)


def test_a_battle_names_its_omen_and_a_tap_shows_it_with_the_relics_that_fight(reader):
    window = reader()
    window.play(in_battle("fog", ("rams_skull", "tally_stick")))
    assert "Corpse Fog" in said(window)
    window.tap("standing_rules")
    titles = {it.title for it in (*RELICS.values(), *OMENS.values())}
    assert [it for it in said(window) if it in titles] == ["Corpse Fog", "Ram's Skull"]


@pytest.mark.parametrize("size", [WIDE, UPRIGHT, (800, 600)])
def test_the_button_and_its_cards_fit_with_twenty_relics(reader, size):
    window = reader(size, "cs")
    window.play(in_battle(None, ()))
    assert "standing_rules" not in window.controls
    usual = fitted(window.shell.screen.compose, size, 1).scale
    window.play(in_battle("paymaster", tuple(RELICS)[:20]))
    assert (window.faults(), fitted(window.shell.screen.compose, size, 1).scale) == ([], usual)
    window.tap("standing_rules")
    assert window.faults() == []


def test_a_hex_battle_shows_each_sides_passives_and_which_are_spent(reader):
    window = reader()
    window.play(play(battle(blue("a1", life=5), red("b1"), **TWO), Attack("b1")))
    window.tap("standing_rules")
    assert {"Frayed Noose", "Pierce", "Spent in this battle"} <= set(said(window))


def test_a_forecast_names_what_would_work(reader):
    window = reader()
    window.play(battle(blue("a1", life=5), red("b1"), **TWO))
    window.shell.screen.tap("b1")
    assert "At work: Frayed Noose." in said(window)


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
def test_the_magpies_rewards_fit(reader, size):
    window, match = reader(size, "cs"), after_a_victory(relics=("stuffed_magpie",))
    window.play(match)
    window.tap(next(it.id for it in window.plan.controls if it.text == "Vybrat odměnu"))
    assert (len(match.view("blue").report.rewards), window.faults()) == (5, [])
