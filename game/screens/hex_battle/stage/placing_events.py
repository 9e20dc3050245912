"""The events of placing a squad, on the stage and in a replay's log."""

from components.hex_battle.placing import Placed, PlacingEvent, SquadsRevealed
from components.hex_battle.view import HexView
from game.locale import _
from game.scene import effects
from game.scene.timeline import Animation, together
from game.screens.hex_battle.stage.facing import face_the_foe
from game.screens.hex_battle.stage.staged import Staged
from game.screens.hex_battle.wording.words import name_and_side

_SECONDS = 0.2
_FADE_SECONDS, _MUSTER_SECONDS = 0.5, 0.8
"""For one enemy to appear, and between the first and the last."""


def play_placing(staged: Staged, event: PlacingEvent, after: HexView) -> Animation:
    stage = staged.stage
    if isinstance(event, SquadsRevealed):
        yield from _reveal(staged, event, after)
    elif isinstance(event, Placed) and (board := stage.board):
        staged.sound.play("move")
        # Two that swap hop to different heights, so that they pass each other.
        hops = (event.unit, event.to, 0.6), (event.swapped, event.origin, 0.1)
        yield from together(
            effects.step(stage, stage.pieces[name], board.place(to), _SECONDS, hop) for name, to, hop in hops if name
        )


def _reveal(staged: Staged, event: SquadsRevealed, after: HexView) -> Animation:
    """The enemies come out of the dark one after another, and all turn to face each other."""
    stage, newcomers = staged.stage, [it for it in event.units if it.name not in staged.units]
    staged.units = {unit.name: unit for unit in event.units}
    # New objectives also put every unit on the stage.
    staged.change_field(objectives=after.objectives, bosses=after.bosses, side_passives=after.side_passives)
    face_the_foe(stage, event.units, event.units)
    staged.sound.play("horn")
    if stage.view.zoomed:
        stage.view.reveal([it.at for it in newcomers])

    def appear(name: str, delay: float) -> Animation:
        yield from effects.fade(stage, stage.pieces[name], 0, 0, delay)
        yield from effects.fade(stage, stage.pieces[name], 0, 1, _FADE_SECONDS)

    yield from together(appear(it.name, _MUSTER_SECONDS * index / len(newcomers)) for index, it in enumerate(newcomers))
    yield from stage.timeline.pause(_FADE_SECONDS)


def placing_lines(event: PlacingEvent, view: HexView) -> list[str]:
    if isinstance(event, SquadsRevealed):
        return [_("The squads are revealed")]
    moved = (event.unit, event.swapped) if isinstance(event, Placed) else ()
    return [_("{unit} takes its place").format(unit=name_and_side(it)) for it in view.units if it.name in moved]
