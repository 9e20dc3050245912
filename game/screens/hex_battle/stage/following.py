"""Keeps a zoomed view on the unit to act, and on what happens."""

from components.core import Cell
from components.hex_battle import events
from components.hex_battle.events import HexEvent
from components.hex_battle.view import HexView
from game.scene.stage import Stage
from game.scene.timeline import Animation
from game.scene.zoom import GLIDE_SECONDS
from game.screens.hex_battle.stage.staged import Staged


def follow_the_turn(stage: Stage, view: HexView) -> None:
    active = tuple(unit.at for unit in view.units if unit.name == view.active)
    starts = () if view.secret_placing and view.side not in (view.to_act, "all") else view.starts
    stage.view.follow("turn", active or starts)


def look_at(staged: Staged, event: HexEvent) -> Animation:
    stage = staged.stage
    if stage.view.zoomed and stage.view.reveal(_scene_of(event, staged)):
        stage.view.follow("turn", ())  # so that it comes back afterwards
        yield from stage.timeline.pause(GLIDE_SECONDS)


def _scene_of(event: HexEvent, staged: Staged) -> list[Cell]:
    """The most important hex comes last."""
    actor = staged.units.get(getattr(event, "unit", None) or "")
    cells = [actor.at] if actor else []
    if isinstance(event, events.Moved):
        return [*event.path]
    if isinstance(event, events.Hit):
        return [*cells, event.at]
    if isinstance(event, events.AbilityUsed | events.Announced):
        return [*cells, event.to]
    if isinstance(event, events.Revealed | events.Summoned | events.Reinforced):
        return [event.state.at]
    return [] if isinstance(event, events.StatusEnded | events.Recharged) else cells
