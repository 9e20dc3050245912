"""What the panels beside the field tell: ranges, refusals, chances and the log; and that an offer keeps off it."""

import pytest

from components.hex_battle.actions import Attack, Defend, Move, Skip
from components.hex_battle.missions import Mission
from components.hex_battle.state import Status
from game.hud.room import fitted
from game.hud.widgets import Label
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.systems.hex_battle.positions import battle, blue, play, red


def opened(reader, *units, actions=(), size=WIDE, **options):
    window = reader(size)
    window.play(play(battle(*units, size=(11, 1), **options), *actions))
    return window


@pytest.mark.parametrize(
    ("style", "text"),
    [("melee", "the next hex"), ("hybrid", "shoots up to 3 hexes"), ("ranged", "anywhere, weaker beyond 4")],
)
def test_a_card_and_its_sheet_give_the_range(reader, style, text):
    window = opened(reader, blue("a1", style=style), red("k1"))
    on_the_card = window.labels["card_range"]
    window.tap("details")
    assert on_the_card == window.labels["card_range"] == f"Range: {text}"


@pytest.mark.parametrize(
    ("style", "actions", "text"),
    [
        ("melee", (), "Out of your unit's range."),
        ("ranged", (), "Your unit cannot shoot with an enemy next to it."),
        ("melee", (Attack("b1"),), "Your unit has already acted."),
    ],
)
def test_an_enemy_s_card_says_why_it_cannot_be_attacked(reader, style, actions, text):
    window = opened(reader, blue("a1", style=style), red("b1"), red("k1"), actions=actions)
    window.shell.screen.tap("k1")
    assert (window.labels["card_refusal"], window.notices) == (text, [])
    window.shell.screen.inspect("b1")
    assert "card_refusal" not in window.labels


def test_a_death_and_a_win_that_can_be_averted_are_not_promised(reader):
    foe = red("b1", life=10, passives=("block",), statuses=[Status("evasive", 9, 20)])
    window = opened(reader, blue("a1"), foe, red("k1"), mission=Mission("slay", unit="b1"))
    window.shell.screen.tap("b1")
    assert window.labels["fate:b1"] == "life −10, 68% chance that it dies"
    assert window.labels["decides"] == "If the attack lands, this wins the battle."


SIX_ROUNDS = Move("b1"), Attack("c1"), Defend(), *(Defend(), Skip()) * 4, Skip()


def test_the_log_fills_its_room_with_what_matters(reader):
    window = opened(reader, blue("a1"), red("c1"), actions=SIX_ROUNDS, size=WIDE)
    log = window.controls["log"].rect
    shown = [
        " ".join(it.lines)
        for it in window.plan.texts
        if log.x < it.rect.x < log.right and log.y < it.rect.y < log.bottom
    ]
    assert shown[1:] == [
        "Round 1",
        "a1 → c1: life −50",
        "c1 strikes back: life −50",
        *(f"Round {n}" for n in range(2, 7)),
    ]


@pytest.mark.parametrize(("size", "button"), [(WIDE, "log"), (UPRIGHT, "whole_log")])
def test_the_whole_log_opens_on_a_full_page(reader, size, button):
    window = opened(reader, blue("a1"), red("c1"), actions=SIX_ROUNDS, size=size)
    window.tap(button)
    lines = [it.lines[0] for it in window.plan.texts if it.lines[0].startswith(("a1", "c1", "Round"))]
    assert (window.labels["page"], len(lines), lines[-1]) == ("2 / 2", 16, "a1 skips its action")


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
@pytest.mark.parametrize("options", [{}, {"placing": {"blue": ("a1", "b1")}}])
def test_an_offer_keeps_off_the_field(reader, size, options):
    window = opened(reader, blue("a1"), red("k1"), size=size, **options)
    window.shell.notices.offer("Your unfinished game is kept in the menu.", "back", "Bring it back", print)
    [card], board = window._plan_of_notices.solid[:1], window.plan.areas["board"]
    assert card.right <= board.x or card.y >= board.bottom


def test_a_percent_sign_stays_with_its_number():
    for width in range(60, 140, 4):
        [text] = fitted(lambda room: Label("oheň, jed −50 %"), (width, 720), 720 / width).texts
        assert text.lines[-1].endswith("−50 %")
