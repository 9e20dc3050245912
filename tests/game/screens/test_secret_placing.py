"""The screens of a Hex Battle whose squads are placed in secret."""

import pytest

from components.hex_battle.actions import Attack
from components.hex_battle.missions import Mission
from components.hex_battle.placing import Place, Ready
from game.match.replay import Replay
from game.review.subjects import subject_of
from game.review.transcript import positions, turns
from tests.game.screens.far_friend import between_people, sit
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.real_stage import come_to_rest, frames, on_real_stage
from tests.systems.hex_battle.positions import battle, blue, play, red


def game(**options):
    units = blue("a1", name="knight", damage=500), red("a3", name="ogre", entrance="Boo"), red("c3", name="imp")
    starts = {"blue": ("a1", "a2"), "red": ("a3", "b3", "c3")}
    return between_people(battle(*units, size=(3, 3), placing=starts, secret_placing=True, **options))


@pytest.mark.parametrize(("size", "language"), [(WIDE, "cs"), (UPRIGHT, "cs"), (WIDE, "en")])
def test_a_waiting_side_is_told_who_places_and_its_mission_names_nobody(reader, monkeypatch, size, language):
    window = reader(size, language)
    sit(window, game(mission=Mission("slay", "red", "knight")), "red", monkeypatch)
    assert (window.faults(), window.controls["fight"].enabled) == ([], False)
    assert "knight" not in str(window.labels)
    if language == "en":
        said = [window.labels[id] for id in ("title", "help", "mission_task")]
        assert said == ["Blue places its squad", "You will see it when both are ready.", "Slay an unseen enemy"]


def test_the_enemy_fades_in_on_the_same_board_and_the_account_knows_it(reader, monkeypatch):
    window, match = reader(), game()
    stage = on_real_stage(window, monkeypatch)
    screen = sit(window, match, "blue", monkeypatch)
    screen.flow.act(Place("knight", "a2"))
    window.tap("fight")
    play(match, Place("imp", "b3"))
    come_to_rest(window)
    board = stage.board
    assert (list(stage.pieces), window.labels["title"]) == (["knight"], "Red places its squad")
    play(match, Ready())
    alphas = [stage.pieces["imp"].badge.root.get_color_scale()[3] for _ in frames(window, 0.1)]
    assert (alphas[0], alphas[-1], sorted(alphas)) == (0, 1, alphas)
    assert (stage.board, stage.pieces["imp"].look.cell) == (board, "b3")
    screen.flow.act(Attack("a3"))
    match.resign("red")
    come_to_rest(window)
    assert [window.labels[id] for id in ("taken:ogre", "taken:imp", "kills:knight")] == ["200", "–", "1"]


def test_two_people_at_one_screen_look_away_in_turn(reader, monkeypatch):
    window = reader()
    stage = on_real_stage(window, monkeypatch)
    window.play(game())
    for name, squad in ("Blue", {"knight"}), ("Red", {"ogre", "imp"}):
        assert (window.labels["handoff"], stage.pieces) == (f"{name} is next", {})
        window.tap("ready")
        come_to_rest(window)
        assert stage.pieces.keys() == squad
        window.tap("fight")
        come_to_rest(window)
        window.shell.screen.update(0)
    assert (window.labels["status"], len(stage.pieces)) == ("BLUE'S TURN", 3)


@pytest.mark.parametrize("viewer", ["blue", "red"])
def test_the_replay_tells_of_the_reveal_and_the_review_starts_after_it(reader, viewer):
    match = play(game(), Place("knight", "a2"), Ready(), Place("imp", "b3"), Ready(), Attack("a3"))
    match.resign("red")
    replay, mirror, steps = Replay(match, viewer), reader().watch(match).mirror, range(len(match.history.steps))
    views = [replay.view(frame) for frame in range(4)]
    lines = [
        line
        for frame in (1, 2, 3)
        for it in replay.events[frame]
        for line in mirror.describe(it, *views[frame - 1 :][:2])
    ]
    own = "knight (Blue)" if viewer == "blue" else "imp (Red)"
    assert lines[:2] == [f"{own} takes its place", "The squads are revealed"]
    assert len(next(positions(replay, subject_of("hex"), steps)).view.units) == 3
    assert all(it.turn.view.round for it in turns(replay, subject_of("hex"), steps))
