"""What a duel's turn leaves behind: where the log puts a death or a halt, and the marks on the board."""

import math

import pytest

from game import locale
from game.hud import theme
from game.scene import floating
from game.screens.duel.log import log
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.test_duel_afterwards import alone
from tests.game.screens.test_duel_reveal import fought
from tests.game.screens.watching import drawings_of, played_out, watched
from tests.systems.duel.positions import duel, report, turn


@pytest.fixture(autouse=True)
def no_floating_words(monkeypatch):
    monkeypatch.setattr(floating, "float_text", lambda *_: None)


def lines(*position, viewer="blue"):
    return [it for it in log(report(fought(*position), viewer)) if "arrives" not in it]


@pytest.mark.parametrize(
    ("position", "line"),
    [
        (("We4", "Lf5", "e4xd5", "f5xe4"), "Blue Warden breaks and kills Lancer at f5"),
        (("We4", "Lf5", "", "f5xe4"), "Blue Warden braces and kills Lancer at f5"),
        (("Vg2", "Sh3", "g2-g5", "h3xg4"), "Blue Vanguard kills Scout at h3: a scout loses to any other kind"),
        (
            ("Vg2", "Sh4 Lf4", "g2-g5", "h4xg4 f4xg4"),
            "Blue Vanguard kills Scout beside g4: a scout loses to any other kind",
        ),
    ],
)
def test_a_striker_falls_on_its_own_cell_which_is_named_only_if_it_was_seen(position, line):
    assert line in lines(*position)


def test_a_striker_that_is_repelled_is_not_credited_with_a_friends_kill():
    told = list(log(report(turn(duel("Vd4 Lf4", "We5"), "d4xe5 f4xe5"), "blue")))
    assert told[:2] == ["Blue Vanguard breaks and kills Warden at e5", "Red Warden braces and kills Lancer at f4"]


@pytest.mark.parametrize(
    ("blue", "language", "start"),
    [
        ("Ld4 Lf4", "en", "Two blue Lancers overwhelm"),
        ("Ld4 Wf4 We4", "en", "Two blue Wardens and Lancer overwhelm"),
        ("Ld4 Lf4", "cs", "Dva modří Kopiníci společně"),
        ("Vd4 Vf4 Ve4", "cs", "Tři modré Předvoje společně"),
    ],
)
def test_strikers_of_one_kind_are_counted(monkeypatch, blue, language, start):
    monkeypatch.setattr(locale, "_language", language)
    assert lines(blue, "We5", " ".join(f"{it[1:]}xe5" for it in blue.split()), "")[0].startswith(start)


@pytest.mark.parametrize(
    ("position", "why"),
    [
        (("Ve2 We3", "", "e2-e5", ""), "e3: a friend stands there"),
        (("Ve2", "We4", "e2-e5", ""), "e4: an enemy stands there"),
        (("Ve2", "Ve3", "e2-e5", "e3-e1"), "e3: an enemy stands there"),
        (("Ve2 Wd3", "", "e2-e5 d3-e3", ""), "e3: a friend makes for it too"),
        (("Ve2", "Wf4", "e2-e5", "f4-e3"), "e3: someone else makes for it too"),
        (("Ve2 Wc3", "Wf4", "e2-e5 c3-e3", "f4-e3"), "e3: someone else makes for it too"),
        (("Ve2", "We5 Lf4", "e2-e5", "f4xe4"), "e5: someone is in the way"),
    ],
)
def test_a_halt_names_the_cell_that_was_barred_and_what_barred_it(position, why):
    assert f"Blue Vanguard is halted short of {why}" in lines(*position)


def corners(canvas):
    """The place and the colour of each."""
    numbers = canvas.numbers
    return [(tuple(numbers[at : at + 2]), tuple(numbers[at + 3 : at + 7])) for at in range(0, len(numbers), 7)]


@pytest.mark.parametrize("orders", [("e4xf5", ""), ("", "f5xe4")])
def test_a_wedge_in_the_killers_colour_points_at_its_victim_whoever_struck(on_stage, orders):
    window = on_stage(WIDE)
    drawn, blue = watched(window, fought("We4", "Lf5", *orders)), pytest.approx(theme.side_colours("blue").ring)
    points = {at for at, colour in corners(drawn["slashes"]) if colour == blue}
    near = [sum(math.dist(it, window.stage.board.centres[cell]) < 0.4 for it in points) for cell in ("e4", "f5")]
    assert near[0] > near[1] > 0


def test_an_escape_is_marked_on_the_cell_that_was_left(on_stage):
    window = on_stage(WIDE)
    drawn = watched(window, fought("Ve4", "We5", "e4xe5", "e5-e7"))
    assert (list(window.stage._badges["escapes"]), bool(drawn["slashes"].numbers)) == (["e5"], True)


def test_a_ridge_in_sight_is_bolder_than_one_in_the_fog(on_stage):
    window = on_stage(WIDE)
    drawn, board = watched(window, fought("Wd2", "", "", "")), window.stage.board

    def boldest(cell):
        return max(colour[0] * colour[3] for at, colour in corners(drawn["ridges"]) if board.cell_at(at) == cell)

    assert boldest("d3") > 1.5 * boldest("d7")


def test_the_upright_log_fills_its_room_and_counts_the_rest(reader):
    def shown(size):
        window = reader(size)
        window.play(alone(turn(duel("Wa4 Wb4 Wd4 We4 Wf4 Wh4", ""), "a4xa5 b4xb5 d4xd5 e4xe5 f4xf5 h4xh5")))
        assert window.faults() == []
        return window.numbered("log")

    assert shown(UPRIGHT)[-1] == "Blue Warden misses at h5"
    assert shown((800, 600))[-1].endswith("more entries in the log)")


def test_a_paused_replay_shows_either_the_coming_orders_by_name_or_the_last_marks(on_stage):
    window, match = on_stage(WIDE), turn(turn(duel("Le4 Wa4", "Ve5 Sa5"), "e4xe5"), "a4xa5")
    drawn, playback = drawings_of(window), window.watch(match)

    def shown(frame):
        playback.jump(frame)
        window.draw()
        captions = [it.plan.texts[0].lines[0] for it in window.stage._badges["caption"].values()]
        return captions, bool(drawn["slashes"].numbers), len(window.stage._badges["fallen"])

    assert shown(playback.turns[1]) == (["Orders for turn 2"], False, 0)
    assert shown(playback.replay.last) == ([], True, 1)


def test_the_result_counts_the_turns_and_the_losses(on_stage):
    window = on_stage(WIDE)
    window.play(alone(turn(turn(duel("Le4 Wa4", "Ve5 Sa5"), "e4xe5"), "a4xa5")))
    window.shell.screen.flow.resign()
    list(played_out(window))
    assert window.labels["tally"] == "Turns: 2 · Losses: Blue 0, Red 2"
