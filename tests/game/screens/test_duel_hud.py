"""The room that the HUD leaves to a square board, the duel's counters and cards, and its hint."""

import pytest

from components.duel.choice import Draft
from components.duel.messages import Site
from components.duel.rules import DuelRules
from game.hud import theme
from game.hud.plan import Plan
from game.hud.room import fitted
from game.match.new_game import NewGame
from game.scene import marks
from game.scene.flats import box_of
from game.screens.duel import hinting
from game.screens.duel.counters import Counter, LineName
from game.screens.duel.ledger import ledger
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.real_stage import come_to_rest, on_real_stage
from tests.game.session.table import repeat
from tests.systems.duel.positions import duel, orders, turn
from tests.systems.duel.seats import arranged

SMALL = 800, 600
SIZES = [SMALL, (1024, 768), (1080, 720), WIDE, UPRIGHT, (720, 1000), (750, 720)]


def busy_duel(window):
    window.play(turn(arranged("blue", "Le4 Vd4 Sa2 Wb2 Wc2", "We5 Wf5", nodes=("c4:1 g4:1 c6:2", ""))))
    window.tap("ready")
    window.end_animation()
    return window.shell.screen


@pytest.mark.parametrize("size", [SMALL, WIDE, UPRIGHT], ids=str)
@pytest.mark.parametrize("mode", ["duel", "skirmish"])
def test_a_large_interface_gives_way_before_the_board_does(reader, mode, size):
    window = reader(size, "cs")
    window.lobby.start_new(NewGame(mode, seats={"red": "recruit"}))
    plans = [fitted(window.shell.screen.compose, size, 1.5)]
    window.lobby.watch_replay()
    for plan in *plans, fitted(window.shell.screen.compose, size, 1.5):
        board = plan.areas["board"]
        assert (plan.overflows, plan.scale >= window.plan.scale) == (False, True)
        assert min(board.width, board.height * 1.25) >= 480


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_stays_still_whatever_the_panels_tell(reader, size):
    window = reader(size, "cs")
    screen, first = busy_duel(window), window.plan
    screen.flow.hint = orders("e4xe5")
    for target in "threats", "d4", "e4", "stance:strike", "e5":
        window.tap(target) if target in window.controls else screen.tap(target)
        assert (window.plan.areas["board"], window.plan.scale) == (first.areas["board"], first.scale)
        assert window.faults() == []


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_gravest_warning_stays_beside_a_long_hint(reader, size):
    window, rules = reader(size, "cs"), DuelRules(overwhelm=True, retreat=True)
    window.play(arranged("blue", "Le4 Vd4 Sa2 Wb2 Wc2 Wf4", "We5 Vf5", nodes=("c4:0 g4:0", "c6 g6 e5"), rules=rules))
    window.tap("ready")
    first = window.plan
    window.shell.screen.flow.hint = orders("e4xe5 d4xe5 f4xf5 a2-a4 b2-b4 c2-c4 a1-b1")
    assert window.numbered("warning")[0] == "Červení za 4 tahy vyhrají, pokud nepřijdou o uzel."
    assert ("reason:0" in window.labels, "write_hint" in window.controls, window.faults()) == (True, True, [])
    assert (window.plan.areas["board"], window.plan.scale) == (first.areas["board"], first.scale)


@pytest.mark.parametrize("side", ["blue", "red"])
def test_a_running_clock_tells_whose_it_is_without_hues(side):
    match = duel(nodes=(Site("e5", side),), rules=DuelRules(nodes_to_hold=1), hold={side: 2})

    def ink(viewer):
        plan = fitted(lambda room: ledger(match.view(viewer)), WIDE, 1)
        return next(it.colour for it in plan.texts if it.id == f"hold:{side}")

    assert (ink(side), ink("red" if side == "blue" else "blue"), ink("all")) == (theme.INK, theme.WHITE, theme.GOLD)


def test_in_portrait_the_last_row_is_level_and_reaches_the_edge(reader):
    window = reader(UPRIGHT, "cs")
    busy_duel(window)
    row = [window.controls[id].rect for id in ("recruit:vanguard", "recruit:scout", "clear", "commit")]
    assert len({(it.y, it.height) for it in row}) == 1
    assert row[-1].right == pytest.approx(UPRIGHT[0] - row[0].x, abs=2)


@pytest.mark.parametrize("widget", [Counter("4"), LineName("a")])
def test_what_is_written_on_a_small_board_can_be_read(widget):
    plan = Plan(0.3)
    widget.place(plan, box_of(widget, plan))
    assert [it.pixels for it in plan.texts] == [13]


def test_each_recruit_has_a_picture_and_says_what_it_is_good_for(reader):
    window = reader()
    screen = busy_duel(window)
    assert (window.numbered("recruit"), len(window.plan.images)) == (["Warden", "Lancer", "Vanguard", "sees 4"], 4)
    screen.tap("e4")
    assert len(window.plan.images) == 5


def test_a_hint_is_drawn_and_can_be_written_without_being_committed(reader, monkeypatch):
    window, drawn = reader(), []
    monkeypatch.setattr(hinting, "draw_hint", lambda stage, board, orders: drawn.append(set(orders)))
    window.lobby.start_new(NewGame("duel", seats={"red": "recruit"}, seed=1))
    screen = window.shell.screen
    screen.tap("c2")
    window.tap("hint")
    repeat(lambda: (window.lobby.update(), window.end_animation()), until=lambda: screen.flow.hint)
    hint = screen.flow.hint
    screen.update_stage()
    window.tap("write_hint")
    screen.update_stage()
    assert drawn == [set(hint.orders), set()]
    assert screen.seat.choice == Draft(orders=hint.orders, recruit=hint.recruit)
    assert (screen.flow.my_turn, screen.view.turn, "write_hint" in window.controls) == (True, 0, False)


def test_one_player_never_sees_the_hint_of_the_other(reader):
    window = reader()
    window.lobby.start_new(NewGame("duel", seats={"red": "human"}))
    window.tap("ready")
    window.shell.screen.flow.hint = orders("c2-c4")
    assert "close_hint" in window.controls
    window.tap("commit", "ready")
    assert "close_hint" not in window.controls


def test_threats_lie_over_the_highlights_and_an_own_unit_gets_a_frame_and_a_tag(reader, monkeypatch):
    window, shown, tags = reader(), {}, {}
    stage = on_real_stage(window, monkeypatch)
    stage.mark_cells = lambda name, cells, order: shown.update({name: (cells, order)})
    stage.show_badges = lambda name, badges, order=0: tags.update({name: badges})
    busy_duel(window).toggle_threats()
    come_to_rest(window)
    threats, order = shown["threats"]
    assert (threats["e4"], threats["e6"], order > shown["marks"][1]) == (marks.threat_to_a_piece, marks.threat, True)
    assert {cell: tag.text for cell, (tag, _) in tags["threats"].items()} == {"d4": "", "e4": ""}
    window.shell.screen.tap("e5")
    come_to_rest(window)
    assert {cell: tag.text for cell, (tag, _) in tags["threats"].items()} == {"d4": "", "e4": "prey"}
