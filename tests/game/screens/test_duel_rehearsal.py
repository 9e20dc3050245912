"""The duel's rehearsal, the enemy's card and the hint's reasons, on the screen."""

import pytest
from msgspec.structs import replace

from components.duel.choice import Draft
from components.duel.rules import DuelRules, Ranges, Sights
from game import locale
from game.match.match import Match
from game.screens.duel import help_texts, hint_words
from game.storage import saves
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.test_duel_hud import SIZES
from tests.systems.duel.positions import duel, orders, turn

TWO_PEOPLE = {"blue": "human", "red": "human"}
OTHER_RULES = DuelRules(overwhelm=True, retreat=True)


def position(rules=None):
    """The red lancer is a ghost on h6."""
    scenario = duel("Ld4 We4 Vf4 Vh5 Sa2 Wb2", "Ve5 Wd5 Lh6 Cf5").scenario
    match = Match.new("duel", replace(scenario, rules=rules or DuelRules()))
    return turn(match.fork(0, TWO_PEOPLE), "h5-h3")


def begin(finger, match):
    finger.play(match)
    finger.rest()
    finger.touch("ready")
    return finger.shell.screen


def cells_of(finger, side):
    return {it.look.cell for it in finger.shell.stage.pieces.values() if it.look.side == side}


def test_a_turn_is_rehearsed_changed_and_rehearsed_again(finger):
    begin(finger, position())
    finger.touch("d4", "stance:strike", "e5", "rehearse", "rehearsal_play")
    assert (finger.labels["status"], "commit" in finger.controls) == ("REHEARSAL", False)
    assert (finger.labels["outcome"], cells_of(finger, "red")) == ("Losses: 0 yours, 1 theirs", {"d5", "f5", "h6"})
    finger.touch("rehearsal_edit", "d5", "stance:strike", "d4", "rehearsal_play")
    assert (finger.labels["outcome"], "d4" in cells_of(finger, "blue")) == ("Losses: 1 yours, 1 theirs", False)
    assert "Red Warden breaks and kills Lancer at d4" in finger.numbered("outcome")
    finger.touch("a5", "f5", "g5", "f4", "stance:strike", "f5", "rehearsal_play")
    assert (finger.labels["outcome"], finger.labels["outcome:0"]) == (
        "You would win",
        "Blue has destroyed the red command.",
    )
    assert "result_title" not in finger.labels


def test_it_changes_nothing(finger):
    screen = begin(finger, match := position())
    finger.touch("d4", "stance:strike", "e5")

    def everything():
        pieces = {id: (it.look, it.place) for id, it in finger.shell.stage.pieces.items()}
        return saves.encode(match), match.seat("blue").choice, pieces, finger.labels, screen.flow.past()

    before = everything()
    finger.touch("rehearse", "h6", "place_ghost", "h8", "h7", "d5", "stance:strike", "d4", "rehearsal_play")
    finger.button("e", True)
    finger.rest()
    assert finger.labels["outcome"] == "Losses: 1 yours, 1 theirs"
    finger.touch("rehearsal_leave")
    assert everything() == before


def test_own_orders_are_the_draft_and_guesses_last_until_commit_and_no_longer(finger):
    screen = begin(finger, match := position())
    finger.touch("rehearse", "e5", "e7", "e4", "e3", "rehearsal_leave", "rehearse")
    assert finger.controls["forget_guesses"].enabled
    finger.touch("rehearsal_leave", "commit", "ready", "rehearse")
    assert match.view("blue").committed == orders("e4-e3")
    assert (screen.seat.side, finger.controls["forget_guesses"].enabled) == ("red", False)
    finger.touch("rehearsal_leave", "commit", "ready", "rehearse")
    assert (screen.seat.side, finger.controls["forget_guesses"].enabled) == ("blue", False)


def test_both_sides_and_a_ghost_s_place_can_be_dragged(finger):
    screen = begin(finger, position())
    finger.touch("rehearse")
    finger.drag("h6", "b8")
    finger.drag("d5", "d4")
    finger.drag("e4", "e3")
    assert (screen.seat.choice, "b8" in cells_of(finger, "red")) == (Draft(orders=orders("e4-e3").orders), True)
    finger.touch("rehearsal_play")
    assert finger.labels["outcome:0"] == "Red Warden breaks and kills Lancer at d4"


def test_a_drag_of_a_friend_that_is_leaving_gives_the_picked_unit_no_order(finger):
    screen = begin(finger, position())
    finger.touch("e4", "e3", "d4")
    finger.drag("e4", "f3")
    assert screen.seat.choice.orders == orders("e4-f3").orders


def test_a_resignation_ends_it(finger):
    screen = begin(finger, position())
    finger.touch("rehearse", "rehearsal_play")
    screen.flow.resign()
    finger.rest()
    assert (finger.labels["status"], finger.labels["result_title"]) == ("BATTLE OVER", "RED WINS")


@pytest.mark.parametrize(
    ("cell", "lines"),
    [
        (
            "d5",
            [
                "It could advance to a ring, or strike a red cell beside it.",
                "Could kill now, even through a brace: Lancer d4.",
                "Its prey, but out of reach this turn: Scout a2.",
                "Yours that break it: Vanguard f4, h3.",
            ],
        ),
        (
            "h6",
            [
                "A ghost: “start” means that it began the game here.",
                "It may be elsewhere by now. The marks show its reach from here.",
                "Yours that break it: Warden e4, b2.",
            ],
        ),
    ],
)
def test_a_tapped_enemy_or_ghost_says_whom_it_breaks(finger, cell, lines):
    begin(finger, position())
    finger.touch(cell)
    assert (finger.numbered("enemy"), finger.shell.stage.marks[cell]) == (lines, "inspected")


def test_a_ghost_that_has_left_is_explained_on_its_card_and_in_a_rehearsal(finger):
    begin(finger, turn(turn(duel("Le4", "Ve5").fork(0, TWO_PEOPLE)), "", "e5-e8"))
    finger.touch("e5")
    assert finger.numbered("enemy")[:2] == [
        "A ghost: “t1” means that it was last seen here in turn 1.",
        "It has left, and is somewhere in the fog.",
    ]
    finger.touch("rehearse")
    assert finger.labels["displaced"] == "A ghost that has left its cell is put in the nearest fog: Vanguard e5 → f6."
    finger.drag("f6", "b8")
    assert "displaced" not in finger.labels


def test_a_rehearsed_escape_is_told_and_is_no_loss(finger):
    begin(finger, position(OTHER_RULES))
    finger.touch("d4", "stance:strike", "e5", "rehearse", "e5", "e7", "rehearsal_play")
    assert (finger.labels["outcome"], finger.labels["outcome:0"]) == (
        "Nobody would fall",
        "Red Vanguard escapes the Lancer's strike at e5",
    )


def test_a_quiet_rehearsal_says_each_thing_once(finger):
    begin(finger, position())
    finger.touch("rehearse", "rehearsal_play")
    assert (finger.labels["outcome"], finger.numbered("outcome")) == (
        "Nobody would fall",
        ["No node would change hands.", "Victory clock, Red: 1 → 2 of 4"],
    )


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_stays_still_and_all_fits(reader, size, language):
    window = reader(size, language)
    window.play(position(OTHER_RULES))
    window.tap("ready")
    window.end_animation()
    screen, first = window.shell.screen, window.plan
    screen.flow.hint = orders("d4xe5 e4xe5 f4xf5 h3-h5 a2-a4 b2-d2 a1-b1")
    taps = (
        "threats d5 h6 h6 write_hint h6 h6 a2 rehearse h6 place_ghost h8 d4 stance:strike d5 e5 stance:strike e4 d5 c4"
    )
    for target in *taps.split(), "rehearsal_play", "rehearsal_leave":
        window.tap(target) if len(target) > 2 else screen.tap(target)
        window.end_animation()
        assert (target, window.faults()) == (target, [])
        assert (target, window.plan.areas["board"], window.plan.scale) == (target, first.areas["board"], first.scale)


@pytest.mark.parametrize("size", [WIDE, UPRIGHT, (800, 600)], ids=str)
def test_long_warnings_give_way_before_the_board_does(reader, size):
    window = reader(size, "cs")
    window.play(position(OTHER_RULES))
    window.tap("ready")
    window.end_animation()
    first = window.plan
    window.shell.screen.seat.choice = Draft(orders=orders("a2xa3 d4-d5 e4-e5 f4-f5").orders, inspected="d5")
    assert (window.plan.areas["board"], window.plan.scale, "warnings" in window.controls) == (
        first.areas["board"],
        first.scale,
        True,
    )


def test_a_hint_says_why(reader):
    window = reader(WIDE)
    window.play(position())
    window.tap("ready")
    window.end_animation()
    window.shell.screen.flow.hint = orders("d4xe5 f4xf5 h3-g4 e4xd4", "lancer")
    assert window.numbered("reason") == [
        "Lancer d4 strikes Vanguard, which it breaks",
        "Vanguard f4 bets that Command will move",
        "Vanguard h3 goes to man the node on g4",
        "Warden e4 guards d4, where Warden could step",
    ]
    assert window.labels["hint_recruit"] == "Recruit Lancer: it breaks Vanguard, of which the enemy has at least 1."


def test_a_recruit_is_advised_for_what_the_army_lacks(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")
    view = duel("Le4").view("blue")
    assert [hint_words.recruit_reason(view, it) for it in ("warden", "lancer", "scout")] == [
        "Recruit Warden: nothing of yours breaks Lancer.",
        "Recruit Lancer: it breaks Vanguard.",
        "Recruit Scout: its sight is 4.",
    ]


def test_the_goal_and_the_traits_follow_the_rules(monkeypatch):
    rules = DuelRules(nodes_to_hold=5, hold_to_win=1, turn_limit=20, moves=Ranges(command=2), sight=Sights(command=3))
    monkeypatch.setattr(locale, "_language", "cs")
    assert help_texts.goal(rules, 7).startswith("Ovládni 5 uzlů z celkem 7 a vydrž tak 1 tah, nebo")
    monkeypatch.setattr(locale, "_language", "en")
    assert help_texts.goal(rules, 7).endswith(
        "for 1 turn, or destroy the enemy command. After turn 20, more nodes win."
    )
    assert help_texts.traits(rules, "command") == "Moves 2, sees 3. Cannot strike, and dies only while advancing."
    assert help_texts.traits(OTHER_RULES, "command").endswith("or if two fighters strike it.")
