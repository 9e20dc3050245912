"""The bar of abilities, and the panels that go with it."""

import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Drink, Move, Skip
from components.hex_battle.content import Harm
from components.hex_battle.state import Status
from game.content.hex_battle import stock_battles
from game.hud.rect import Rect
from game.match.match import Match
from game.screens.hex_battle.threats.threat_marks import outcome_tags
from systems.hex_battle.forecast import forecast
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.systems.hex_battle.positions import ability, battle, blue, play, red

JAB = ability(Harm(100), target="enemy", range=2)


def opened(reader, *units, size=WIDE):
    window = reader(size)
    window.play(battle(*units, size=(20, 1)))
    return window


@pytest.mark.parametrize(("at", "prompt"), [("c1", "Tap a lit target."), ("t1", "No target is in range (2 hexes).")])
def test_an_armed_ability_says_whether_it_has_a_target(reader, at, prompt):
    window = opened(reader, blue("a1", JAB), red(at))
    window.tap("slot:1")
    assert window.labels["prompt"] == prompt


def test_a_slot_is_lit_only_while_it_is_armed_and_the_middle_says_what_it_does(reader):
    window = opened(reader, blue("a1", JAB, JAB), red("c1"))
    first, middle, second = (window.controls[it] for it in ("slot:1", "activate", "slot:2"))
    assert first.rect.x < middle.rect.x < second.rect.x
    assert (first.style, window.labels["use"]) == ("quiet", "Use")
    window.tap("activate")
    assert (window.controls["slot:1"].style, window.labels["use"]) == ("chosen", "Cancel")


def test_on_the_enemy_s_turn_the_bar_shows_who_acts_and_no_slots(reader):
    window = reader()
    window.play(play(battle(blue("a1", JAB), red("k9", JAB)).fork(0, {"red": "recruit"}), Skip()))
    assert (window.labels["active"], {"slot:1", "activate"} & set(window.controls)) == ("k9", set())


def test_a_card_that_is_up_in_a_tip_is_not_repeated_in_the_panels(reader):
    window = opened(reader, blue("a1"), red("c1"))
    screen, notices = window.shell.screen, window.shell.notices
    screen.hover_card("c1", True)
    notices.show_tip(screen.about_control("card:c1"), Rect(600, 10, 50, 50))
    assert "card" not in window.plan.areas
    notices.close_tip()
    assert window.labels["card_name"] == "c1"


@pytest.mark.parametrize("size", [WIDE, UPRIGHT], ids=str)
def test_the_briefing_has_the_active_unit_s_card_with_it(reader, size):
    window = reader(size, "cs")
    window.play(Match.new("hex", stock_battles()[0], {"red": "human"}))
    assert {"briefing", "card"} <= set(window.plan.areas)


def test_under_the_field_a_frame_is_only_as_high_as_what_it_holds(reader):
    window = opened(reader, blue("a1"), red("c1"), size=UPRIGHT)
    window.tap("wait")
    assert window.plan.areas["outlook"].height < window.plan.areas["offers"].height - 30


def test_the_long_bills_of_a_blow_and_its_retaliation_stay_off_the_field(reader):
    window, steals = reader(UPRIGHT, "cs"), {"passives": ("life_steal",), "max_life": 200}
    window.play(battle(blue("a1", life=3, **steals), red("b1", life=150, resist={"physical": 25}, **steals)))
    window.shell.screen.tap("b1")
    assert window.plan.areas["outlook"].y >= window.plan.areas["board"].bottom
    assert window.faults() == []


@pytest.mark.parametrize(
    ("hint", "control"),
    [(Cast(1, "c1"), "slot:1"), (Drink("gall"), "item:gall"), (Defend(), "defend"), (Move("b1"), None)],
)
def test_a_hint_frames_the_button_that_it_advises(reader, hint, control):
    shell = opened(reader, blue("a1", JAB), red("c1")).shell
    shell.screen.flow.hint = hint
    assert shell.screen.hinted_control == control


def test_a_hint_leaves_its_room_to_a_forecast(reader):
    window = opened(reader, blue("a1"), red("b1"), size=UPRIGHT)
    window.shell.screen.flow.hint = Defend()
    assert "advice" in window.labels
    window.shell.screen.tap("b1")
    assert ("advice" in window.labels, "confirm" in window.controls) == (False, True)


def test_a_blow_that_a_shield_takes_whole_has_a_tag():
    view = battle(blue("a1"), red("b1", statuses=[Status("shielded", 2, 90)])).view("blue")
    assert outcome_tags(view, forecast(view, Attack("b1")))["b1"].text == "−50"
