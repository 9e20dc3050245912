from docs.pictures.studio import Studio


def take(studio: Studio) -> None:
    game = studio.launch("play", "duel", "--opponent", "veteran", "--seed", 4)
    game.tap("c2", "c4", "g2", "g4", "e2", "e4", "b1", "b3", "d1", "d3")
    studio.keep(game, "duel-orders")
    game.tap("commit", "b3", "b5", "f1", "f3", "commit", "commit")
    game.tap("d3", "d4", "f3", "f5", "e1", "e2", "e4", "stance:strike", "e5")
    studio.keep(game, "duel")
    game.tap("triangles")
    studio.keep(game, "duel-triangles", (262, 145, 756, 420))
