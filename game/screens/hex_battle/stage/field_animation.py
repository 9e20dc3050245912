"""Plays what happens to the field itself: announced blows, patches, reinforcements to come, and the mission."""

from collections.abc import Collection, Sequence
from typing import assert_never

from components.core import OTHER, Cell
from components.hex_battle import events
from components.hex_battle.missions import Objective
from components.hex_battle.state import Arrival, Blow, Unit
from game.hud import theme
from game.hud.theme import Colour, faded
from game.locale import _
from game.scene.flats import ground_canvas
from game.scene.timeline import Animation, eased
from game.screens.hex_battle.gauges import is_friendly
from game.screens.hex_battle.stage import gestures
from game.screens.hex_battle.stage.board import board_on
from game.screens.hex_battle.stage.signs import show_patches
from game.screens.hex_battle.stage.staged import Staged
from game.screens.hex_battle.wording import field_news


def play_on_field(staged: Staged, event: events.FieldEvent | events.CalledOff) -> Animation:
    view = staged.view
    match event:
        case events.PatchesLaid(patches):
            cells = {patch.at for patch in patches}
            staged.sound.play("hiss")
            staged.change_field(patches=(*(it for it in view.patches if it.at not in cells), *patches))
            yield from _resize(staged, cells, 0, 1)
        case events.PatchesFaded(faded_cells):
            yield from _resize(staged, faded_cells, 1, 0)
            staged.change_field(patches=tuple(it for it in view.patches if it.at not in faded_cells))
        case events.Heralded(name, unit):
            others = (it for it in view.arrivals if it.unit.name != name)
            staged.sound.play("horn")
            staged.change_field(arrivals=(*others, Arrival(unit, view.round + 1)))
            yield from staged.say(unit.at, _("comes next round"), theme.side_colours(unit.side).text, seconds=0.45)
        case events.MissionChanged(objective):
            yield from _progress(staged, objective)
        case events.CalledOff(name):
            if blow := take_blow(staged, name):
                staged.sound.play("block")
                yield from staged.say(blow.to, _("called off"), theme.SILVER, seconds=0.5)
        case _:
            assert_never(event)


def announce(staged: Staged, unit: Unit, event: events.Announced) -> Animation:
    slot = next(slot for slot, it in unit.profile.abilities.items() if it.id == event.ability)
    colour = theme.side_colours(unit.side).text
    staged.sound.play("omen")
    yield from gestures.perform(staged, unit.name, "invoke", event.to, 0.2)
    staged.change_field(blows=(*staged.view.blows, Blow(unit.name, slot, event.to, event.area)))
    staged.stage.timeline.play_alongside(_flash(staged, event.area, colour))
    yield from staged.say(event.to, _("{title}: next turn").format(title=_(event.title)), colour, 22, 0.6)


def take_blow(staged: Staged, name: str) -> Blow | None:
    blows = {blow.unit: blow for blow in staged.view.blows}
    taken = blows.pop(name, None)
    staged.change_field(blows=tuple(blows.values()))
    return taken


def _progress(staged: Staged, objective: Objective) -> Animation:
    """The end of the battle has its own cue and panel, so only a point or an optional goal is remarked on."""
    mission, objectives = objective.mission, staged.view.objectives
    before = next((it for it in objectives if it.optional == objective.optional), objective)
    staged.change_field(objectives=tuple(objective if it is before else it for it in objectives))
    if (objective.score, objective.against) != (before.score, before.against):
        own = objective.score > before.score
        colour = theme.side_colours(mission.side if own else OTHER[mission.side]).text
        staged.sound.play("claim")
        staged.stage.timeline.play_alongside(_flash(staged, mission.cells, colour))
        points = f"{objective.score if own else objective.against} / {mission.count}"
        yield from staged.say(mission.cells[len(mission.cells) // 2], points, colour, 30, 0.7)
    if objective.optional and objective.progress != "open":
        good = (objective.progress == "won") == is_friendly(mission.side, staged.view)
        cells = list(board_on(staged.stage, staged.view.terrain).centres)
        middle = min(cells, key=lambda cell: sum(map(abs, staged.place(cell))))
        staged.sound.play("level" if good else "refuse")
        yield from staged.say(middle, field_news.verdict(objective), theme.GOOD if good else theme.WARNING, 24, 0.7)


def _resize(staged: Staged, cells: Collection[Cell], start: float, end: float) -> Animation:
    for share in staged.stage.timeline.during(0.35):
        size = end if staged.stage.calm else start + (end - start) * eased(share)
        show_patches(staged.stage, staged.view, dict.fromkeys(cells, size))
        yield


def _flash(staged: Staged, cells: Sequence[Cell], colour: Colour) -> Animation:
    board, strength = board_on(staged.stage, staged.view.terrain), 0.3 if staged.stage.calm else 0.75
    for share in staged.stage.timeline.during(0.55):
        canvas = ground_canvas()
        for cell in cells if share < 1 else ():
            canvas.polygon(board.outline(cell, 0.06), faded(colour, strength * (1 - share)))
        staged.stage.draw("flash", canvas, order=44)
        yield
