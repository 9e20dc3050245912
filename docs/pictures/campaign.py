from docs.pictures.studio import Studio
from tests.window.driver import Game

_START = 'mode = "campaign"\nsquad = "gate_watch"\ndifficulty = "easy"\n'


def take(studio: Studio) -> None:
    game = studio.launch("play", "campaign", "--seed", 3)
    game.tap("begin", "back")
    game.tap(next(iter(game.marks)), "travel", "fight", "auto", "proceed", "proceed")
    while "back" in game.controls:
        game.tap("back")
    game.tap("3a")
    studio.keep(game, "campaign")
    game.tap(next(id for id in game.controls if id.startswith("member:")))
    studio.keep(game, "campaign-squad")

    game = _arrive(studio, "battle", "mill")
    game.tap("fight")
    studio.keep(game, "campaign-battle")
    studio.keep(_arrive(studio, "event", "lender"), "campaign-event")


def _arrive(studio: Studio, stop: str, meets: str) -> Game:
    scenario = studio.folder / f"{meets}.toml"
    scenario.write_text(f'{_START}road = ["{stop}", "battle"]\nmeets = ["{meets}"]', "utf-8")
    game = studio.launch("play", "campaign", "--scenario", scenario, "--seed", 3)
    game.tap("1b", "travel")
    return game
