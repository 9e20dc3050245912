from docs.pictures.studio import IMAGES, Studio


def take(studio: Studio) -> None:
    game = studio.launch("play", "duel", "--opponent", "recruit", "--seed", 4)
    game.tap("c2", "c4", "g2", "g4", "e2", "e4", "b1", "b3", "d1", "d3")
    studio.keep(game, "duel-orders")
    game.tap("commit", "b3", "b5", "f1", "f3", "e4", "stance:strike", "e5", "commit")
    game.tap("d3", "d4", "f3", "f4", "e1", "e2", "e4", "stance:strike", "e5")
    studio.keep(game, "duel")
    game.tap("rehearse", "c6", "stance:strike", "b5", "f7", "f5", "d7", "d5")
    studio.keep(game, "duel-rehearsal")
    game.tap("rehearsal_leave", "triangles")
    studio.keep(game, "duel-triangles", (262, 145, 756, 420))

    scenario = IMAGES.with_name("examples") / "last-stand.toml"
    game = studio.launch("play", "duel", "--scenario", scenario, "--opponent", "novice", "--seed", 1)
    game.tap("d2", "d4", "f2", "f4", "commit", "d4", "stance:strike", "e5", "f4", "stance:strike", "e5")
    studio.keep(game, "duel-onslaught")
