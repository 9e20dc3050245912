from docs.pictures.studio import Studio
from systems.grids.hexes import distance


def take(studio: Studio) -> None:
    game = studio.launch("play", "hex", "--seed", 1)
    while game.labels["active"] != "Thresher" or "attack" not in game.marks.values():
        walks = [cell for cell, mark in game.marks.items() if mark == "move"]
        if walks and game.labels["round"] == "Round 1":
            game.tap(*[min(walks, key=lambda cell: distance(cell, "f4"))] * 2)
        game.tap("defend", "defend")
    game.tap(next(cell for cell, mark in game.marks.items() if mark == "attack"))
    studio.keep(game, "hex-battle")
