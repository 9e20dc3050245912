from systems.grids.cells import place_of

START = {"b2": "blue", "d1": "blue", "f2": "blue", "c7": "red", "e8": "red", "g7": "red"}


def cells_of(game, side):
    return sorted(cell for cell, owner in game.pieces.items() if owner == side)


def distance(a, b):
    return sum(abs(x - y) for x, y in zip(place_of(a), place_of(b), strict=True))


def over(game):
    return "result_title" in game.labels


def stand_and_strike(game):
    for cell in cells_of(game, "blue"):
        targets = [enemy for enemy in cells_of(game, "red") if distance(cell, enemy) == 1]
        if targets and not over(game):
            game.tap(cell)
            assert game.marks[targets[0]] == "attack"
            game.tap(targets[0])
    if not over(game):
        game.tap("end_turn")


def test_the_first_start_shows_the_briefs_battle_in_czech(launch):
    game = launch(settings=None, environment={"LANGUAGE": "cs_CZ"})
    assert game.pieces == START
    assert game.labels == {
        "title": "HEXFALL TACTICS",
        "subtitle": "grimdark tah na šachovnici",
        "status": "TVŮJ TAH",
        "counts": "kolo 1 · tvoje 3 · nepřítel 3",
        "help": "Ovládání: klikni / klepni na jednotku, potom na zvýrazněné pole. "
        "Modré jednotky jsou tvoje. Červené jsou nepřítel.",
    }
    assert {id: control["text"] for id, control in game.controls.items()} == {
        "end_turn": "Ukončit tah",
        "new_battle": "Nová bitva",
        "menu": "Menu",
        "undo": "Vrátit",
        "language": "English",
    }
    assert game.controls["language"]["style"] == "quiet"
    assert game.output == ""


def test_english_stands_out_on_a_foreign_system_and_is_remembered(launch):
    game = launch(settings=None, environment={"LANGUAGE": "de_DE"})
    assert game.controls["language"]["style"] == "beacon"
    game.tap("language")
    assert (game.labels["status"], game.controls["language"]["style"]) == ("YOUR TURN", "quiet")
    game.kill()
    assert launch().labels["status"] == "YOUR TURN"


def test_one_battle_is_won_and_one_lost_by_taps(launch):
    game = launch(size=(800, 600))
    while not over(game):
        stand_and_strike(game)
    assert (game.labels["result_title"], game.labels["result_text"]) == (
        "VÍTĚZSTVÍ",
        "Nepřátelská síla byla rozprášena.",
    )
    assert not game.controls["end_turn"]["enabled"]
    assert game.controls["play_again"]["text"] == "Hrát znovu"

    game.tap("play_again")
    assert (game.pieces, game.labels["counts"], over(game)) == (START, "kolo 1 · tvoje 3 · nepřítel 3", False)
    game.tap("b2", "c3", "d1", "d3", "f2", "f4")
    while not over(game):
        game.tap("end_turn")
    assert (game.labels["result_title"], game.labels["result_text"]) == ("PORÁŽKA", "Červená legie ovládla šachovnici.")
    assert len(list(game.home.glob("replays/*.json"))) == 2


def test_help_is_behind_the_menu_and_a_refused_tap_says_why(launch):
    game = launch("--lang", "en")
    game.tap("b2", "h8")
    assert "Too far" in game.notices
    game.tap("menu", "hint")
    assert game.notices.startswith("Hint: ")
    game.tap("menu", "threats", "menu")
    assert game.controls["threats"]["text"] == "Hide threats"
    game.tap("rules")
    assert game.faults() == []
    game.tap("back", "resign", "confirm")
    assert game.labels["result_title"] == "DEFEAT"
    game.tap("menu")
    game.tap_without_waiting("quit")
    assert (game.process.wait(60), game.output) == (0, "")


def test_the_lesson_is_finished_by_taps_and_replaces_nothing(launch):
    game = launch(size=(800, 600))
    game.tap("b2", "b4")
    in_progress = game.pieces
    game.tap("menu", "lesson:skirmish")
    assert "VÍTĚZSTVÍ" in game.follow_lesson()
    assert game.pieces == in_progress
