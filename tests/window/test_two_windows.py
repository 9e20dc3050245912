from tests.window.driver import Display, Game
from tests.window.two_players import meet, take_turn, wait_for


def wait_to_read(game, **texts):
    game.wait(lambda layout: texts.items() <= game.labels.items())


def test_a_duel_between_two_windows_outlasts_a_kill_and_ends_in_a_resignation(launch, tmp_path):
    host, home = launch("--lang", "en"), tmp_path / "guest"
    with Display() as display:
        with Game(display, home, "--lang", "en") as guest:
            meet(host, guest, "duel")
            for game in host, guest:
                wait_to_read(game, friend_state="Your friend is thinking")
            take_turn(host, "recruit", 0)
            wait_to_read(guest, friend_state="Your friend has committed")
            take_turn(guest, "recruit", 0)
            wait_to_read(guest, turn="turn 2 of 60")
            guest.tap("commit")
        wait_to_read(host, turn="turn 2 of 60", friend_state="Your friend is away")
        host.tap("commit")
        with Game(display, home, "--lang", "en") as guest:
            guest.tap("menu", "games", "open:0")
            for game in host, guest:
                wait_to_read(game, turn="turn 3 of 60", friend_state="Your friend is thinking")
                assert game.faults() == []
            guest.tap("menu", "resign", "confirm")
            wait_to_read(guest, result_title="DEFEAT")
            wait_to_read(host, result_title="VICTORY")
            assert host.pieces == guest.pieces
            wait_for(host, "rematch")
