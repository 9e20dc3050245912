from docs.pictures.studio import Studio


def take(studio: Studio) -> None:
    game = studio.launch("play", "campaign", "--seed", 3)
    game.tap("begin", "back")
    game.tap(next(iter(game.marks)), "travel", "fight", "auto", "proceed", "back")
    game.tap(next(iter(game.marks)))
    studio.keep(game, "campaign")
    game.tap(next(id for id in game.controls if id.startswith("member:")))
    studio.keep(game, "campaign-squad")
