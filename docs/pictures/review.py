import tempfile
from pathlib import Path

from docs.pictures.studio import Studio
from game.match.match import Match
from game.storage import saves


def take(studio: Studio) -> None:
    match = Match.new("hex", seats={"blue": "human", "red": "master"}, seed=2)
    match.play_ais()
    while not match.result:
        match.act("blue", match.ask("blue", "recruit").decide())
        match.play_ais()
    with tempfile.TemporaryDirectory() as folder:
        saves.save(match, path := Path(folder) / "game.json")
        game = studio.launch("replay", path)
        game.tap("review")
    game.wait(lambda layout: "progress" not in game.labels)
    studio.keep(game, "review")
