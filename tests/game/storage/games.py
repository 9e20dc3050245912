"""Short Skirmishes between two people, told apart by their seeds."""

from components.skirmish.messages import Move
from game.match.match import Match
from game.storage.shelves import Shelf
from game.storage.stored_game import StoredGame


def fresh(seed=0):
    return Match.new("skirmish", seats={"red": "human"}, seed=seed)


def moved(match):
    match.act("blue", Move("b2", "b3"))
    return match


def shelved(match, shelf="skirmish"):
    stored = StoredGame.begin(match, Shelf(shelf))
    stored.save()
    return stored


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def refuse(*_, **__):
    raise OSError(28, "No space left on device")
