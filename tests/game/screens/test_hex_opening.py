"""From New game to round 1 of a Hex Battle: the list of battles, the squad picker, and placing."""

import pytest

from components.hex_battle.placing import Place, Ready
from game.content.hex_battle import stock_battles, stock_catalogue
from game.match.match import Match
from game.screens.hex_battle.wording import sentences
from systems.hex_battle.opening.quick_battle import for_hire
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.systems.hex_battle.positions import battle, blue, play, red

each_way = pytest.mark.parametrize(("size", "language"), [(WIDE, "cs"), (UPRIGHT, "cs")])


def set_up(reader, *taps, size=WIDE, language="en"):
    window = reader(size, language)
    window.play(Match.new("skirmish"))
    window.lobby.open_set_up("hex")
    window.tap(*taps)
    return window


def is_whole_and_still(window, taps):
    """After each of these taps nothing is cut short, and Start lies where it did."""
    controls = window.controls
    start = controls["start"].rect
    for tap in taps:
        controls[tap].on_tap()
        plan = window.plan
        assert [text.lines for text in plan.texts if text.lines[-1].endswith("…")] == []
        assert [it.rect for it in plan.controls if it.id == "start"] == [start], tap
    return window.faults() == []


@each_way
def test_every_battle_is_shown_whole(reader, size, language):
    window = set_up(reader, size=size, language=language)
    assert is_whole_and_still(window, [f"battle:{it}" for it in (*range(1, len(stock_battles()) + 1), "quick")])


@each_way
def test_every_kind_is_shown_whole(reader, size, language):
    window = set_up(reader, "battle:quick", "start", size=size, language=language)
    seen = set()
    while True:
        seen |= {id for id in window.controls if id.startswith("pick:")}
        if not window.controls["page_next"].enabled:
            break
        assert is_whole_and_still(window, ["page_next"])
    assert seen == {f"pick:{it.id}" for it in for_hire(stock_catalogue())}


def test_a_kinds_abilities_are_read_before_it_is_hired_and_the_budget_holds(reader):
    window, catalogue = set_up(reader, "battle:quick", "budget:130", "start"), stock_catalogue()
    kind = max(for_hire(catalogue), key=lambda it: it.cost)
    window.tap("page_next", "page_next", f"kind:{kind.id}")
    said = [" ".join(text.lines) for text in window.plan.texts]
    assert all(str(sentences.of_effects(catalogue.abilities[it], True, kind.damage)) in said for it in kind.abilities)
    window.tap("back")
    assert not window.controls["start"].enabled
    window.tap(*[f"pick:{kind.id}"] * (130 // kind.cost + 1))
    assert window.notices == ["That would go over the budget."]
    assert window.labels["picked"].startswith(f"{130 // kind.cost} of 6 picked")
    assert window.labels["budget"] == str(130 % kind.cost)


def test_pick_for_me_keeps_the_player_s_own_picks_and_the_budget(reader):
    window = set_up(reader, "battle:quick", "start")
    own = next(it for id, it in window.controls.items() if id.startswith("kind:"))
    window.tap(*[own.id.replace("kind", "pick")] * 2)
    for _ in range(3):
        window.tap("draft")
        squad = [it.text for id, it in window.controls.items() if id.startswith("drop:")]
        assert squad[:2] == [own.text] * 2
        assert len(squad) > 2
        assert int(window.labels["budget"]) >= 0


@pytest.mark.parametrize(("number", "wins", "offered"), [(1, True, True), (1, False, False), (12, True, False)])
def test_a_won_stock_battle_leads_to_the_next_against_the_same_opponent(reader, number, wins, offered):
    window, match = reader(), Match.new("hex", stock_battles()[number - 1], {"red": "veteran"})
    match.resign("red" if wins else "blue")
    window.play(match)
    gold = [id for id, it in window.controls.items() if it.style == "primary"]
    assert gold == ["next_battle" if offered else "play_again"]
    if offered:
        window.tap("next_battle")
        assert (window.lobby.game.title, window.lobby.game.players["red"]) == (stock_battles()[1].title, "veteran")


@pytest.mark.parametrize(("opponent", "ties"), [("veteran", "blue"), ("human", "alternate")])
@pytest.mark.parametrize("quick", [False, True])
def test_ties_alternate_only_between_two_people(reader, opponent, ties, quick):
    picks = ("draft", "start") * (1 + (opponent == "human")) if quick else ()
    window = set_up(reader, f"opponent:{opponent}", "battle:quick" if quick else "battle:2", "start", *picks)
    assert window.shell.screen.view.rules.ties == ties


def test_the_quick_battle_is_on_the_field_that_was_shown_and_only_people_place(reader):
    window = set_up(reader, "battle:quick", "another_field")
    title = window.labels["battle_title"]
    window.tap("start", "draft", "start")
    assert (window.labels["briefing_title"], window.labels["title"]) == (title, "Place the squad")
    window.tap("fight")
    assert window.shell.screen.seat.view.round == 1


@each_way
def test_two_people_place_in_turn(reader, size, language):
    picks = ("draft", "start") * 2
    window = set_up(reader, "opponent:human", "battle:quick", "start", *picks, size=size, language=language)
    screen = window.shell.screen
    for side, corner in ("blue", "a1"), ("red", "k12"):
        unit = next(it for it in screen.view.units if it.side == side)
        screen.tap(unit.at)
        assert window.faults() == []
        screen.tap(corner)
        window.end_animation()
        assert {it.at: it.name for it in screen.view.units}[corner] == unit.name
        window.tap("fight")
        window.end_animation()
    assert screen.view.round == 1


def test_a_wrong_tap_and_a_hint_are_put_into_words_and_a_replay_shows_the_placing(reader):
    window, match = reader(), battle(blue("a1"), blue("b1"), red("a9"), placing={"blue": ("a1", "b1", "c1")})
    window.play(match)
    screen = window.shell.screen
    screen.tap("a1")
    screen.tap("e5")
    assert window.notices == ["The squad can stand only on the lit hexes."]
    assert screen.describe_hint(Place("a1", "c1")) == "a1 to the marked hex"
    play(match, Place("a1", "b1"), Ready()).resign("red")
    window.watch(match)
    assert window.faults() == []
    assert "The start" in window.labels.values()
