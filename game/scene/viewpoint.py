"""The raised camera: fits a board into part of the window, and maps between places and pixels."""

import math
from collections.abc import Sequence
from itertools import pairwise

from panda3d.core import PerspectiveLens, Point3, Vec3

from game.hud.rect import Point, Rect
from game.scene.board import Board
from game.scene.mesh import Place

SWAY_DEGREES = 1.1


class Viewpoint:
    def __init__(self) -> None:
        self.lens = PerspectiveLens()
        self.lens.set_near_far(2, 200)
        self.pitch = 51.0
        self.middle: Point = (0, 0)
        """The pixel of the board's centre."""
        self._distance = 18.0
        self.focal_length = 1000.0
        self.turn(0)

    @property
    def pixels_per_cell(self) -> float:
        return self.focal_length / self._distance

    def turn(self, degrees: float) -> None:
        """Move the camera round the board, which makes the board seem to sway."""
        self.yaw = degrees
        yaw, pitch = math.radians(degrees), math.radians(self.pitch)
        self._forward = Vec3(math.sin(yaw) * math.cos(pitch), -math.sin(pitch), math.cos(yaw) * math.cos(pitch))
        self._right = Vec3(math.cos(yaw), 0, -math.sin(yaw))
        self._up = self._forward.cross(self._right)
        self.eye = Point3(self._forward * -self._distance)

    def fit(self, board: Board, window: tuple[int, int], area: Rect, avoid: Sequence[Rect]) -> None:
        """Show the board as large as `area` allows without touching anything in `avoid`, however it sways."""
        yaw = self.yaw
        self.pitch = board.pitch_in(area)
        self._distance = board.distance_in_radii * math.hypot(*board.outer_outline[0])
        edge = []
        for degrees in -SWAY_DEGREES, SWAY_DEGREES:
            self.turn(degrees)
            edge += [self._on_film(place) for place in _silhouette(board)]
        self.turn(yaw)
        self.lens.set_film_size(*window)
        self.aim(*_largest_fit(edge, area, avoid, board.spare_above))

    def aim(self, focal_length: float, middle: Point) -> None:
        """Enlarge and shift the picture. The eye stays where it is."""
        self.focal_length, self.middle = focal_length, middle
        width, height = self.lens.get_film_size()
        self.lens.set_focal_length(focal_length)
        self.lens.set_film_offset(width / 2 - middle[0], middle[1] - height / 2)

    def pixel_of(self, place: Place) -> Point:
        x, y = self._on_film(place)
        return self.middle[0] + x * self.focal_length, self.middle[1] + y * self.focal_length

    def under(self, pixel: Point, height: float) -> Point:
        """The `(x, z)` where the line of sight through a pixel is at this height."""
        x, y = ((pixel[axis] - self.middle[axis]) / self.focal_length for axis in (0, 1))
        ray = self._forward + self._right * x - self._up * y
        hit = self.eye + ray * ((height - self.eye[1]) / min(ray[1], -1e-6))
        return hit[0], hit[2]

    def _on_film(self, place: Place) -> Point:
        offset = Point3(*place) - self.eye
        depth = offset.dot(self._forward)
        return offset.dot(self._right) / depth, -offset.dot(self._up) / depth


def _silhouette(board: Board) -> list[Place]:
    """Points all along it."""
    corners = board.silhouette
    return [
        (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share)
        for a, b in pairwise([*corners, corners[0]])
        for steps in [math.ceil(math.dist(a, b) * 2)]
        for share in (step / steps for step in range(steps))
    ]


def _largest_fit(edge: list[Point], area: Rect, avoid: Sequence[Rect], above: float) -> tuple[float, Point]:
    """The focal length, and the pixel for the board's centre."""
    across = 2 * max(x for x, _ in edge)
    top, bottom = min(y for _, y in edge), max(y for _, y in edge)
    focal_length = max(1.0, min(area.width / across, area.height / (bottom - top)))
    for _ in range(40):
        spare = area.height - (bottom - top) * focal_length
        for share in above, 0.25, 0.75, 0, 1:
            middle = area.centre[0], area.y + spare * share - top * focal_length
            pixels = ((middle[0] + x * focal_length, middle[1] + y * focal_length) for x, y in edge)
            if not any(rect.holds(pixel) for pixel in pixels for rect in avoid):
                return focal_length, middle
        focal_length *= 0.98
    return focal_length, middle
