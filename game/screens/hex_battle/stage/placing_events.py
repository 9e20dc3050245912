"""The events of placing a squad, on the stage and in a replay's log."""

from components.hex_battle.placing import Placed, PlacingEvent
from components.hex_battle.view import HexView
from game.locale import _
from game.scene import effects
from game.scene.sound import Sound
from game.scene.stage import Stage
from game.scene.timeline import Animation, together
from game.screens.hex_battle.wording.words import name_and_side

_SECONDS = 0.2


def play_placing(stage: Stage, sound: Sound, event: PlacingEvent) -> Animation:
    if isinstance(event, Placed) and (board := stage.board):
        sound.play("move")
        # Two that swap hop to different heights, so that they pass each other.
        hops = (event.unit, event.to, 0.6), (event.swapped, event.origin, 0.1)
        yield from together(
            effects.step(stage, stage.pieces[name], board.place(to), _SECONDS, hop) for name, to, hop in hops if name
        )


def placing_lines(event: PlacingEvent, view: HexView) -> list[str]:
    moved = (event.unit, event.swapped) if isinstance(event, Placed) else ()
    return [_("{unit} takes its place").format(unit=name_and_side(it)) for it in view.units if it.name in moved]
