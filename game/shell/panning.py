"""A drag that starts off a piece moves the board, if it is zoomed in."""

from game.hud.rect import Point
from game.hud.surfaces import Grip
from game.scene.stage import Stage


class Pan(Grip):
    def __init__(self, stage: Stage, start: Point) -> None:
        self._stage, self._at = stage, start
        self._moved = False

    def move(self, to: Point) -> bool:
        self._moved |= self._stage.pan(to[0] - self._at[0], to[1] - self._at[1])
        self._at = to
        return False

    def release(self, speed: Point) -> bool:
        return self._moved
