"""The road on the stage: one region's war table, its tokens, and the ways taken and open."""

from collections.abc import Mapping
from itertools import pairwise

from components.campaign.road import LANES, Stop
from components.campaign.view import CampaignView
from components.core import Cell
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.theme import faded
from game.scene import effects
from game.scene.board import Board
from game.scene.flats import ground_canvas
from game.scene.marks import Mark
from game.scene.pieces import Look
from game.scene.stage import Stage
from game.scene.timeline import Animation, eased
from game.screens.campaign.tokens import traces
from game.screens.campaign.tokens.stops import emblem_of, token
from game.screens.campaign.war_table import ENTRY, EXIT, Site, WarTable, war_table

SQUAD = "squad"
_TO_A_SIGNPOST = 0.75
"""In steps. Nobody taps one, so it needs less room than a stop."""
_WALK_SECONDS, _HOPS = 0.7, 3
_TURN_SECONDS, _LOOK_SECONDS = 0.2, 0.35


def stop_named(view: CampaignView, name: str | None) -> Stop | None:
    return next((stop for stop in view.road if stop.id == name), None)


def regions_of(view: CampaignView) -> list[str]:
    return list(dict.fromkeys(stop.region for stop in view.road))


def current_region(view: CampaignView) -> str:
    """The region in which the squad's next choice lies, or else the one in which it stands."""
    onward = stop_named(view, view.ahead[0]) if view.ahead and view.phase == "road" else None
    return (onward or view.here or view.road[0]).region


def table_of(view: CampaignView, region: str, upright: bool) -> WarTable:
    stops = [stop for stop in view.road if stop.region == region]
    first, last = stops[0].step, stops[-1].step
    sites = [Site(ENTRY, 0, 0.5, tuple(stop.id for stop in stops if stop.step == first))]
    for stop in stops:
        onward = (EXIT,) if stop.step == last and stop.leads_to else stop.leads_to
        sites.append(Site(stop.id, stop.step - first + _TO_A_SIGNPOST, stop.lane / (LANES - 1), onward))
    if stops[-1].leads_to:
        sites.append(Site(EXIT, last - first + 2 * _TO_A_SIGNPOST, 0.5, ()))
    return war_table(view.content.lore.regions[region].ground, tuple(sites), upright)


def looks_on(table: WarTable, view: CampaignView) -> dict[str, Look]:
    """Stops that can no longer be reached are grey, and those behind the squad show what happened there."""
    open_stops, squad_at = _reachable(view), _squad_cell(table, view)
    looks = {cell: Look(cell, traces.signpost(), None) for cell in (ENTRY, EXIT) if cell in table.centres}
    for stop in view.road:
        if stop.id in view.path and stop.id in table.centres:
            fought = bool(stop.fight) or any(it.stop == stop.id for it in view.summary.feats)
            dead = sum(it.stop == stop.id for it in view.summary.fallen)
            looks[stop.id] = Look(stop.id, traces.trace(fought, dead), None)
        elif stop.id in table.centres:
            looks[stop.id] = _look(stop, view, stop.id in open_stops)
    if squad_at:
        del looks[squad_at]
        looks[SQUAD] = Look(squad_at, traces.standard_bearer(theme.side_colours("blue")), "blue", selected=True)
    return looks


def _look(stop: Stop, view: CampaignView, lit: bool = True) -> Look:
    mesh = token(emblem_of(stop, view.content.catalogue), theme.side_colours("red"), lit)
    return Look(stop.id, mesh, None, spent=not lit)


def draw_ways(stage: Stage, table: WarTable, view: CampaignView) -> None:
    canvas, squad_at = ground_canvas(), _squad_cell(table, view)
    taken = [ENTRY, *(stop for stop in view.path if stop in table.centres), *(() if squad_at else (EXIT,))]
    for way in pairwise(taken):
        if way in table.roads:
            canvas.line(table.roads[way], 0.085, theme.GOLD)
    for stop in view.ahead if squad_at else ():
        if road := table.roads.get((squad_at or "", stop)):
            canvas.dashes(road, 0.09, theme.side_colours("blue").cap, 0.12)
    stage.draw("ways", canvas, order=10)


def reveal(stage: Stage, name: str, before: CampaignView, after: CampaignView) -> Animation:
    """If this stop was unknown, its question mark turns edge-on, and comes round as what it is."""
    was, stop, piece = stop_named(before, name), stop_named(after, name), stage.pieces.get(name)
    if not (was and stop and piece) or was.kind != "unknown":
        return
    for share in stage.timeline.during(_TURN_SECONDS):
        piece.body.set_sx(1 if stage.calm else 1.01 - share)
        yield
    stage.show_piece(name, _look(stop, after))
    effects.sparks(stage, piece.place, theme.side_colours("red").mark if stop.fight else theme.CREAM, glow=1.0)
    for share in stage.timeline.during(_TURN_SECONDS):
        piece.body.set_sx(1 if stage.calm else max(share, 0.01))
        yield
    yield from effects.flash(stage, piece)
    yield from stage.timeline.pause(_LOOK_SECONDS)


def walk(stage: Stage, to: str) -> Animation:
    table, piece = stage.board, stage.pieces.get(SQUAD)
    if not isinstance(table, WarTable) or piece is None or (piece.look.cell, to) not in table.roads:
        return
    road = table.roads[piece.look.cell, to]
    for share in stage.timeline.during(_WALK_SECONDS):
        index, rest = divmod(min(eased(share), 0.999) * (len(road) - 1), 1)
        (x, z), (next_x, next_z) = road[int(index) : int(index) + 2]
        piece.entity.set_pos(x + (next_x - x) * rest, 0, z + (next_z - z) * rest)
        piece.body.set_y(0 if stage.calm else 0.14 * (1 - (2 * (share * _HOPS % 1) - 1) ** 2))
        stage.pieces[to].fade(min(1, 3 * (1 - share)))
        yield
    effects.sparks(stage, table.place(to), theme.GOLD, glow=1.0)


def _squad_cell(table: WarTable, view: CampaignView) -> Cell | None:
    if view.here and view.here.id in table.centres:
        return view.here.id
    return ENTRY if view.ahead and view.ahead[0] in table.centres else None


def _reachable(view: CampaignView) -> set[str]:
    found = set(view.ahead)
    for stop in view.road:
        if stop.id in found:
            found.update(stop.leads_to)
    return found


def _ahead(canvas: Canvas, board: Board, cell: Cell) -> None:
    colours = theme.side_colours("blue")
    canvas.glow(board.centres[cell], 1.05, faded(colours.mark, 0.85))
    canvas.ring(board.centres[cell], 0.62, 0.035, colours.cap)


def _selected(canvas: Canvas, board: Board, cell: Cell) -> None:
    centre = board.centres[cell]
    canvas.glow(centre, 1.15, faded(theme.CREAM, 0.6))
    canvas.ring(centre, 0.63, 0.06, theme.WHITE)
    for turn in range(45, 360, 90):
        pointer = (0.68, turn), (0.9, turn - 9), (0.9, turn + 9)
        canvas.polygon([regular(centre, radius, 1, degrees)[0] for radius, degrees in pointer], theme.WHITE)


MARKS: Mapping[str, Mark] = {"ahead": _ahead, "selected": _selected}
