from docs.pictures.studio import Studio


def take(studio: Studio) -> None:
    game = studio.launch("play", "hex", "--seed", 1)
    game.tap("wait", "wait")
    while game.labels["active"] != "Thresher":
        game.tap("defend", "defend")
    target = next(cell for cell, mark in game.marks.items() if mark == "attack")
    game.tap(target)
    studio.keep(game, "hex-battle")
