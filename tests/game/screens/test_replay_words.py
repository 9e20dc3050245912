"""What a replay says, and when."""

import pytest

from components.skirmish.messages import Attack, Move
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.systems.duel.positions import duel, turn
from tests.systems.skirmish.positions import match as skirmish


def test_the_panels_wait_for_the_step_to_play(reader):
    window = reader()
    window.watch(turn(duel("Ld6 We5", "Ce6"), "d6xe6", "e6-e7"))
    window.tap("step_on")
    assert (window.numbered("log"), window.labels["nodes:blue"]) == ([], "2")
    assert window.controls["moment"].text == "The start"
    window.end_animation()
    assert window.numbered("log")[0] == "Blue Lancer kills Command advancing at e6"
    assert (window.labels["nodes:blue"], window.controls["moment"].text) == ("3", "After turn 1")


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
@pytest.mark.parametrize("language", ["en", "cs"])
def test_a_crowded_step_keeps_its_death_and_can_be_read_whole(reader, size, language):
    window = reader(size, language)
    match = duel("Le4 Wa3 Wc3 Wg2 Wi2", "Ve5 Wa7 Wc7 Wg8 Wi8")
    turn(match, "e4xe5 a3-b3 c3-b3 g2-h2 i2-h2", "a7-b7 c7-b7 g8-h8 i8-h8").resign("red")
    playback = window.watch(match)
    playback.watch_as("all")
    playback.jump(1)
    death = {
        "en": "Blue Lancer breaks and kills Vanguard at e5",
        "cs": "Modrý Kopiník má převahu a zabíjí Předvoj na e5",
    }[language]
    assert window.labels["log:0"].startswith(death)
    assert window.faults() == []
    window.tap("whole_log")
    [whole] = [it.lines for it in window.plan.texts if it.id == "dialog_text"]
    assert (whole[0], len(whole)) == (death, 9)


def test_the_skirmish_names_no_cell_and_victory_only_to_the_victor(reader):
    window, match = reader(), skirmish("d4 a1", "d5:1").fork(0, {"red": "classic"})
    match.act("blue", Move("a1", "a2"))
    match.act("blue", Attack("d4", "d5"))
    playback = window.watch(match)
    playback.jump(playback.replay.last)
    lines = ["A blue soldier moves", "A blue soldier hits a soldier", "A red soldier falls"]
    assert window.numbered("log") == [*lines, "Victory"]
    window.tap("seat:red")
    assert window.numbered("log") == [*lines, "Blue wins"]


def test_the_end_of_a_game_does_not_push_out_the_gravest_lines_of_its_last_turn(reader):
    window, match = reader(UPRIGHT), duel("Le4 Wa3 Wc3 Wg2 Wi2", "Ve5 Wa7 Wc7 Wg8 Wi8")
    turn(match, "e4xe5 a3-b3 c3-b3 g2-h2 i2-h2", "a7-b7 c7-b7 g8-h8 i8-h8").resign("red")
    playback = window.watch(match)
    playback.jump(playback.replay.last)
    lines = window.numbered("log")
    assert lines[0].startswith("Blue Lancer breaks and kills Vanguard at e5")
    assert (lines[-1], "whole_log" in window.controls) == ("Blue wins", True)


def test_an_earlier_turn_is_shown_whole_under_its_name_or_not_at_all(reader):
    match = turn(turn(duel("Le4", "Ve5"), "e4xe5"))
    said = {}
    for size in WIDE, UPRIGHT:
        window = reader(size)
        playback = window.watch(match)
        playback.jump(playback.replay.last)
        said[size] = window.numbered("log")
    assert said[WIDE][:2] == ["After turn 1", "Blue Lancer breaks and kills Vanguard at e5"]
    assert said[UPRIGHT] == said[WIDE][said[WIDE].index("After turn 2") + 1 :] != []
