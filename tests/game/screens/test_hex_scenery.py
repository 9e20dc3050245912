"""The battlefield as a solid: what is raised, what is joined, and what a tap picks."""

import math
import random
from itertools import pairwise
from types import SimpleNamespace
from typing import get_args

import pytest
from msgspec.structs import replace
from panda3d.core import NodePath

from components.campaign.scenario import CampaignScenario
from components.hex_battle.content import Ground, Tile, TileLook
from components.hex_battle.terrain import Terrain
from game.content.campaign import stock_content
from game.content.hex_battle import stock_battles
from game.hud.rect import Rect
from game.match.match import Match
from game.scene.flats import draped, ground_canvas
from game.scene.marks import toward
from game.scene.mesh import Mesh
from game.scene.stage import Stage
from game.scene.viewpoint import Viewpoint
from game.scene.zoom import Zoom
from game.screens.hex_battle.scenery import houses, mills, ruins
from game.screens.hex_battle.scenery.dressing import undergrowth
from game.screens.hex_battle.scenery.hexes import lay_hexes, standing_on_hexes
from game.screens.hex_battle.scenery.lands import HALL, LANDS
from game.screens.hex_battle.scenery.plot import Plot
from game.screens.hex_battle.scenery.relief import RISES
from game.screens.hex_battle.scenery.roads import ways_out
from game.screens.hex_battle.scenery.site import Occasion, Site
from game.screens.hex_battle.scenery.smoke import attach_smoke, plumes
from game.screens.hex_battle.scenery.stamps import model
from game.screens.hex_battle.scenery.survey import beside, crossing, is_stair, looks_of, spot_of
from game.screens.hex_battle.stage.board import hex_board
from tests.systems.campaign.runs import travel

RISE = RISES[0]
LETTERS = {"h": "high", "w": "water", "o": "pit", "b": "bridge"}
ROADSIDE = "mill", "wagon", "boat", "well", "statue", "tower", "palisade", "dead_tree", "cage", "chapel"


def terrain(*rows, letters=LETTERS, ground="ruins"):
    legend = tuple(Tile(id=look, title=look, letter=letter, look=look) for letter, look in letters.items())
    return Terrain(len(rows[0]), len(rows), (), ground, rows, legend)


def test_high_ground_is_raised_and_a_line_on_the_ground_climbs_it_at_its_edge():
    board, canvas = hex_board(terrain("...", ".h.", "..."), False), ground_canvas()
    assert [board.place(cell)[1] for cell in ("a2", "b2")] == [0, RISE]
    canvas.line(board.route(("a2", "c2")), 0.05, (1, 1, 1, 1))
    numbers, middle = draped(canvas, board.height_at).numbers, board.centres["b2"][0]
    corners = [(abs(x - middle), height) for x, height in zip(numbers[0::7], numbers[2::7], strict=True)]
    assert 0.5 <= max(away for away, height in corners if height == pytest.approx(RISE)) < 0.6
    assert 0.5 <= min(away for away, height in corners if height == 0) < 0.6


def test_a_higher_kind_of_high_ground_stands_higher():
    legend = tuple(Tile(title="Hill", letter=it, look="high", height=height) for it, height in (("t", 50), ("h", 25)))
    board = hex_board(Terrain(3, 1, rows=(".ht",), legend=legend), False)
    assert 0 == board.place("a1")[1] < board.place("b1")[1] < board.place("c1")[1]


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
def test_a_tap_picks_the_hex_whose_top_is_seen_there(size):
    board = hex_board(terrain(*(["." * 13, ".h.hh..w.o.hh"] * 7)[:13]), False)
    viewpoint = Viewpoint()
    stage = SimpleNamespace(board=board, pieces={}, viewpoint=viewpoint, view=Zoom(viewpoint))
    stage.viewpoint.fit(board, size, Rect(0, 0, *size), [])
    for cell in board.centres:
        x, y, z = board.place(cell)
        far_end = z + 0.5 if y else z
        assert Stage.cell_at(stage, stage.viewpoint.pixel_of((x, y, far_end))) == cell


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ((".....", "wwbww", "....."), ("water", 90)),
        (("..oo.", "..b..", "..oo."), ("pit", 0)),
        ((".....", "obbbo", "....."), ("pit", 90)),
        ((".....", "..b..", "....."), ("water", 90)),
    ],
)
def test_a_bridge_is_laid_across_what_lies_beside_it(rows, expected):
    assert crossing(looks_of(terrain(*rows)), spot_of("c2")) == expected


@pytest.mark.parametrize(
    ("around", "expected"),
    [
        ("open road rough open open road", [60, 300]),
        ("open bridge bridge open road open", [240, 60, 120]),
        ("open margin margin open open road", [300, 120]),
        ("open open open open open open", [0, 180]),
    ],
)
def test_a_road_leads_on_to_roads_and_bridges_or_else_straight_across_its_hex(around, expected):
    assert ways_out(Plot(random.Random(0), around.split())) == expected


def test_a_river_and_a_road_run_on_off_the_edge_and_do_not_spill_along_it():
    site = Site(terrain("..=..", "..=..", "wwbww", "..=..", "..=..", letters={**LETTERS, "=": "road"}))
    river, road = ([spot for spot, it in site.margin.items() if it == look] for look in ("water", "road"))
    assert {up for _, up in river} == {2}
    assert {across < 0 for across, _ in river if "void" in site.around((across, 2))} == {True, False}
    assert {up < 0 for _, up in road} == {True, False}
    assert {across for across, _ in road} <= {3, 4, 5}


@pytest.mark.parametrize("ground", get_args(Ground))
def test_each_look_has_a_solid_of_its_own(ground):
    def solid(letters):
        site = Site(terrain("x", letters=letters, ground=ground))
        lay_hexes(floor := Mesh(), site, {(0, 0): RISE})
        return tuple(bytes(mesh._solid) for mesh in (floor, *(it.mesh for it in standing_on_hexes(site))))

    looks = get_args(TileLook)
    assert len({solid({}), *(solid({"x": look}) for look in looks)}) == len(looks) + 1


def test_a_turned_field_has_its_first_rank_on_the_left_and_each_side_of_a_hex_toward_the_same_neighbour():
    board = hex_board(terrain("....", "....", "...."), True)
    assert board.centres["a1"][0] < board.centres["a2"][0] < board.centres["a3"][0]
    cells, outline = {spot_of(cell): cell for cell in board.centres}, board.outline("b2")
    for side, spot in enumerate(beside(spot_of("b2"))):
        between_corners = toward(outline[side], outline[(side + 1) % 6], 0.5)
        assert between_corners == pytest.approx(toward(board.centres["b2"], board.centres[cells[spot]], 0.5))


def props_of(field, occasion=None):
    return [it.stamp for it in hex_board(field, False, occasion).dressing]


def test_the_props_differ_from_battle_to_battle_and_stay_the_same_within_one():
    field = Terrain(9, 7, ("b3",), "forest")
    burning = replace(field, legend=(Tile(title="Fire", letter="f", look="fire"),))
    assert props_of(field) == props_of(burning) != props_of(field, Occasion("another stop"))
    assert props_of(field) != props_of(replace(field, obstacles=("c3",)))


@pytest.mark.parametrize(
    ("look", "ground", "company"), [("tent", "ruins", ruins.campfire), ("gate", "marsh", ruins.tower)]
)
def test_the_props_follow_what_the_field_holds(look, ground, company):
    def has_it(letters):
        field = terrain(*["." * 9] * 6, "x........", letters=letters, ground=ground)
        return any(it.mesh in [model(company, variant) for variant in range(3)] for it in props_of(field))

    assert (has_it({"x": look}), has_it({})) == (True, False)


def test_a_throne_stands_in_a_hall_whose_wall_runs_behind_the_whole_field():
    field = terrain("..x..", ".....", ".....", letters={"x": "throne"}, ground="frost")
    right, far = Site(field).half_size
    wall = [it.at[0] for it in props_of(field) if it.at[1] > far and it.mesh.height > 1.3]
    assert Site(field).land is HALL
    assert min(wall) < -right < right < max(wall)
    assert max(b - a for a, b in pairwise(sorted(wall))) < 1.7


def seen_on(board):
    viewpoint, size = Viewpoint(), (720, 760) if board.site.turned else (980, 560)
    viewpoint.fit(board, size, Rect(0, 0, *size), [])
    return viewpoint


def hidden_ground(viewpoint, stamp):
    """The ground behind each corner of a prop, four to a face."""
    mesh, (x, z), scale, _, lean = stamp
    corners = zip(*map(mesh._solid.along, range(3)), strict=True)
    places = [(x + a * scale, y * scale, z + (b + y * lean) * scale) for a, y, b in corners]
    return [viewpoint.under(viewpoint.pixel_of(it), 0) for it in places]


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize("ground", get_args(Ground))
def test_each_land_has_one_large_monument_and_no_prop_hides_a_hex(ground, turned):
    board = hex_board(Terrain(9, 7, ground=ground), turned)
    viewpoint, stamps = seen_on(board), [*(it.stamp for it in board.dressing), *undergrowth(board.site)]
    [monument] = [it for it in stamps if it.mesh is model(board.site.land.monument)]
    assert monument.mesh.height * monument.scale > 1.6
    assert len(board.dressing) >= (4 if turned else 12)
    for stamp in stamps:
        for behind in hidden_ground(viewpoint, stamp):
            inside = min(half - abs(it) for it, half in zip(behind, board.site.half_size, strict=True))
            assert inside < 0.1 or board.cell_at(behind) is None


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize("look", ["house", "wall", "tree", "pillar", "throne", "cover", *ROADSIDE])
def test_what_stands_on_a_hex_leaves_the_middle_of_the_others_in_sight(look, turned):
    board = hex_board(terrain(*["." * 9] * 3, "....x....", *["." * 9] * 3, letters={"x": look}), turned)
    [stamp] = standing_on_hexes(board.site)
    hidden = hidden_ground(seen_on(board), stamp)
    sides = [list(pairwise([*hidden[it : it + 4], hidden[it]])) for it in range(0, len(hidden), 4)]
    for x, z in set(board.centres.values()) - {stamp.at}:
        turns = [[(b[0] - a[0]) * (z - a[1]) - (b[1] - a[1]) * (x - a[0]) for a, b in face] for face in sides]
        assert not any(min(it) >= 0 and max(it) > 0 for it in turns)


@pytest.mark.parametrize("land", [*LANDS.values(), HALL], ids=[*LANDS, "hall"])
def test_cover_is_lower_than_a_wall_and_a_house_is_taller_than_a_man(land):
    cover, wall, house = (model(land.builder(look)).height for look in ("cover", "wall", "house"))
    assert 0.25 < cover < wall < 1.2 < house


def test_high_ground_between_walls_is_a_stair():
    field = looks_of(terrain("xhhx.xhx", "xhhhx.hx", letters={"x": "wall", "h": "high"}))
    assert {spot for spot in field if is_stair(field, spot)} == {spot_of(it) for it in ("b2", "c2", "g2")}


@pytest.mark.parametrize("turned", [False, True])
def test_no_stock_field_has_more_triangles_than_a_software_renderer_can_afford(turned):
    for battle in stock_battles():
        assert triangles(hex_board(Match.new("hex", battle).view("blue").terrain, turned)) < 7000, battle.title


@pytest.mark.parametrize("region", stock_content().lore.regions.values(), ids=lambda it: it.id)
def test_nor_has_any_field_of_the_road(region):
    for kind, encounters in ("battle", region.battles), ("elite", region.elites), ("boss", region.bosses):
        for name in encounters:
            scenario = CampaignScenario(squad="gate_watch", difficulty="normal", road=(kind,), meets=(name,))
            field = travel(Match.new("campaign", scenario, seed=0)).battlefield.terrain
            assert triangles(hex_board(field, False, Occasion(name))) < 7000, name


def triangles(board):
    board.attach(root := NodePath("root"), rich=False)
    geoms = [geom for it in root.find_all_matches("**/+GeomNode") for geom in it.node().get_geoms()]
    return sum(part.get_num_faces() for geom in geoms for part in geom.get_primitives())


def test_a_boat_floats_in_the_river_and_does_not_dam_it():
    site = Site(terrain("...", "xww", "...", letters={"x": "boat", "w": "water"}))
    assert site.around(spot_of("b2"))[3] == site.around(spot_of("a2"))[3] == "water"
    assert [it.at for it in standing_on_hexes(site)] == [site.middle(spot_of("a2"))]


def test_a_palisade_reaches_the_next_one_in_any_direction():
    site = Site(terrain("x.", "x.", letters={"x": "palisade"}))
    lone = model(site.land.builder("palisade"))
    assert max(lone._solid.along(2)) < 0.15
    assert [max(it.mesh._solid.along(2)) > 0.35 for it in standing_on_hexes(site)] == [True, True]


def test_a_mill_of_several_hexes_has_one_set_of_sails():
    site = Site(terrain("xx.", "x..", letters={"x": "mill"}))
    sails = bytes(model(mills.burning_mill)._solid)
    assert [bytes(it.mesh._solid) for it in standing_on_hexes(site)].count(sails) == 1


def test_smoke_rises_from_a_mill_and_from_a_fire_beside_a_house_which_burns_too():
    site = Site(terrain("m.Hf.f.H", letters={"m": "mill", "H": "house", "f": "fire"}))
    assert [it.at[0] for it in plumes(site)] == [site.middle(spot_of(it))[0] for it in ("a1", "c1", "d1")]
    burnt = [bytes(model(houses.burnt_house, variant)._solid) for variant in range(3)]
    assert [it.at for it in standing_on_hexes(site) if bytes(it.mesh._solid) in burnt] == [site.middle(spot_of("c1"))]


def test_smoke_lies_lower_than_any_plinth_so_it_hides_nobody():
    attach_smoke(root := NodePath("root"), Site(terrain("m", letters={"m": "mill"})))
    low, high = root.get_tight_bounds()
    assert high.y < 0.02 < 3 < high.z - low.z


@pytest.mark.parametrize("turned", [False, True])
def test_the_stops_of_one_land_have_different_monuments_and_none_hides_a_hex(turned):
    boards = [hex_board(Terrain(9, 7, ground="forest"), turned, Occasion(f"stop {it}")) for it in range(30)]
    differing = {it.site.land.monument: it for it in boards}
    assert len(differing) == 6
    for board in differing.values():
        for behind in hidden_ground(seen_on(board), board.dressing[0].stamp):
            inside = min(half - abs(it) for it, half in zip(behind, board.site.half_size, strict=True))
            assert inside < 0.1 or board.cell_at(behind) is None


def test_no_second_mill_stands_beside_a_field_that_has_one():
    assert Site(terrain("x", letters={"x": "mill"}, ground="ash")).land.monument is not LANDS["ash"].monument


@pytest.mark.parametrize(("behind", "size"), [("b3 c3 a2 c2", 1.8), ("b3 c3", 1.4), ("b3 a2 c2", 1)])
def test_a_mill_is_larger_where_nobody_can_stand_behind_it(behind, size):
    site = Site(replace(terrain("....", ".x..", "....", letters={"x": "mill"}), obstacles=tuple(behind.split())))
    assert max(it.scale for it in standing_on_hexes(site)) == size


def test_a_lone_fire_beside_a_house_is_its_hearth():
    assert not Site(terrain("Hf.", letters={"H": "house", "f": "fire"})).is_alight(spot_of("a1"))


def test_a_monument_keeps_its_feet_dry_beside_a_lake():
    site = Site(terrain(*["ww......."] * 7))
    assert site.margin[min(site.margin, key=lambda it: math.dist(site.middle(it), site.monument_at))] == "margin"


def test_a_throne_among_tents_stands_under_the_sky():
    assert not Site(terrain("x.n", letters={"x": "throne", "n": "tent"})).indoors
