from docs.pictures.studio import Studio


def take(studio: Studio) -> None:
    game = studio.launch("play", "skirmish")
    game.tap("b2", "c3", "d1", "d3", "f2", "e3", "end_turn", "c3", "c5", "e3", "e5", "end_turn", "d3", "d4", "e5")
    studio.keep(game, "skirmish")
