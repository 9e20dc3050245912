"""A battle as far as its events have been played on the stage."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from components.core import Cell
from components.figure import Remains
from components.hex_battle.content import Ability, Item
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from game.hud.theme import Colour
from game.scene import acting, floating
from game.scene.mesh import Place
from game.scene.sound import Sound
from game.scene.stage import Stage
from game.scene.timeline import Animation
from game.screens.hex_battle.stage.board import board_on
from game.screens.hex_battle.stage.pieces import look_of
from game.screens.hex_battle.stage.signs import heralded, show_signs


class Staged:
    def __init__(self, stage: Stage, sound: Sound, view: HexView, remains: Mapping[Cell, Remains]) -> None:
        self.stage, self.sound = stage, sound
        self.units = {unit.name: unit for unit in view.units}
        self.view = replace(view, arrivals=heralded(view))
        self.remains = dict(remains)
        self.using: Ability | Item | None = None
        """What the active unit has used."""
        self.struck: Cell | None = None
        """Where the last hit fell, from which life may be drained."""

    def change(self, name: str, **changes: Any) -> Unit:
        unit = self.units[name] = replace(self.units[name], **changes)
        look, piece = look_of(unit, self.view), self.stage.pieces.get(name)
        if piece and look.posture != piece.look.posture and not piece.mover:
            acting.settle(self.stage, piece, after=0)
        self.stage.show_piece(name, look)
        return unit

    def change_field(self, **changes: Any) -> None:
        """Call it also when a unit has moved, come or gone, since the signs hang on where units stand."""
        self.view = replace(self.view, units=tuple(self.units.values()), **changes)
        show_signs(self.stage, self.view)
        if changes.keys() & {"active", "blows", "objectives"}:  # these show on the pieces too
            for name in self.units:
                self.change(name)

    def say(self, cell: Cell, text: str, colour: Colour, size: float = 19, seconds: float = 0.3) -> Animation:
        floating.float_text(self.stage, self.place(cell), text, colour, size)
        yield from self.stage.timeline.pause(seconds)

    def place(self, cell: Cell) -> Place:
        return board_on(self.stage, self.view.terrain).place(cell)
