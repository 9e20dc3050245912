"""The account of who did what, at the end of a battle."""

import pytest

from components.campaign.actions import Engage, Proceed
from components.hex_battle.actions import Attack, Cast, Skip
from components.hex_battle.content import Harm, Heal
from components.hex_battle.missions import Mission
from systems.grids.cells import all_cells
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.systems.campaign import small
from tests.systems.campaign.runs import do
from tests.systems.hex_battle.positions import ability, at_friend, battle, blue, play, red

TWO = {"blue": "human", "red": "human"}


def figures(window, name):
    labels = window.labels
    return [labels[f"{key}:{name}"] for key in ("dealt", "taken", "healed", "kills", "end")]


def won():
    """The Ram strikes the Ox twice and is struck back once; the Nun heals him in between."""
    nun = blue("a2", at_friend(Heal(30)), title="Nun")
    match = battle(blue("a1", title="Ram"), nun, red("b1", life=80, damage=40, title="Ox")).fork(0, TWO)
    return play(match, Attack("b1"), Skip(), Cast(1, "a1"), Skip(), Skip(), Attack("b1"))


def test_a_resumed_battle_tells_what_each_did_and_who_fell_to_whom(reader):
    window = reader()
    window.play(won())
    assert figures(window, "a1") == ["80", "40", "–", "1", "Still standing"]
    assert figures(window, "a2") == ["–", "–", "30", "–", "Still standing"]
    assert figures(window, "b1") == ["40", "80", "–", "–", "Fell to Ram"]
    assert window.labels["deed"] == "Ram felled 1 foe and dealt 80 damage."
    assert window.labels["heaviest"] == "The heaviest blow: Ram → Ox, 50 damage."


def test_what_was_undone_does_not_count(reader):
    nun = blue("a2", at_friend(Heal(30)), title="Nun")
    window = reader()
    window.play(battle(nun, blue("a1", life=100, max_life=200), red("b1", life=10)))
    flow = window.shell.screen.flow
    flow.act(Cast(1, "a1"))
    window.end_animation()
    flow.undo()
    for action in Skip(), Attack("b1"):
        flow.act(action)
        window.end_animation()
    assert (figures(window, "a2")[2], figures(window, "a1")[0]) == ("–", "10")


def test_harm_to_a_friend_is_no_deed(reader):
    blast = ability(Harm(100), target="area", range=9, radius=1)
    match = battle(blue("a1", blast, title="Ram"), blue("e1", life=20), red("f1", life=5, armor=10))
    window = reader()
    window.play(play(match, Cast(1, "f1")))
    assert figures(window, "a1")[::3] == ["15", "1"]
    assert figures(window, "e1") == ["–", "20", "–", "–", "Fell to Ram (Blue)"]


def test_the_result_can_be_put_aside_and_the_field_stays_where_it_is(reader):
    window = reader()
    window.play(won())
    field = window.plan.areas["board"]
    window.tap("show_field")
    assert ("deed" in window.labels, "log" in window.controls, window.plan.areas["board"]) == (False, True, field)
    window.tap("show_result")
    assert "deed" in window.labels


@pytest.mark.parametrize(("size", "language"), [(WIDE, "cs"), (UPRIGHT, "en")])
def test_a_hundred_units_can_all_be_read_at_full_size(reader, size, language):
    cells = [it for it in all_cells(11, 11) if it not in ("a1", "b1")][:98]
    others = [(blue, red)[index % 2](cell, initiative=1) for index, cell in enumerate(cells)]
    match = battle(blue("a1"), red("b1", life=10), *others, size=(11, 11), mission=Mission("slay", unit="b1"))
    window, read = reader(size, language), set()
    window.play(play(match, Attack("b1")))
    assert (window.faults(), window.plan.scale, "kills:a1" in window.labels) == ([], 1, True)
    for _ in range(9):
        read |= {it for it in window.labels if it.startswith("end:")}
        window.controls["account_next"].on_tap()
    assert len(read) == 100


def test_a_campaign_s_report_tells_of_its_last_battle_alone(reader):
    match = small.in_battle("battle")
    first, second = (it.name for it in match.view("blue").squad)
    small.win(match, by=first)
    do(match, Proceed())
    do(small.go_on(match), Engage())
    foes = [it for it in match.view("all").battle.units if it.side == "red"]
    small.win(match, by=first)
    window = reader()
    window.play(match)
    assert window.labels["deed"].startswith(f"{first} felled {len(foes)} foe")
    window.tap("account")
    assert window.faults() == []
    assert [figures(window, it)[0] for it in (first, second)] == [str(sum(it.life + it.armor for it in foes)), "–"]
