"""The road on the stage: what its tokens tell, and whether a finger can tell them apart."""

import math
from itertools import combinations
from typing import get_args

import pytest
from msgspec.structs import replace

from components.campaign.records import Grave
from components.campaign.road import StopKind
from components.campaign.scenario import CampaignScenario
from components.hex_battle.missions import Goal, Mission
from game.hud import theme
from game.match.match import Match
from game.scene.mesh import Mesh
from game.screens.campaign import road_scene
from game.screens.campaign.tokens import traces
from game.screens.campaign.tokens.stops import Emblem, emblem_of, token
from game.screens.campaign.war_table import WarTable
from tests.game.screens.real_stage import real_stage
from tests.systems.campaign.runs import run, travel

RED = theme.side_colours("red")


def whole_road(seed=0):
    return Match.new("campaign", CampaignScenario(squad="gate_watch", difficulty="normal"), seed=seed)


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280), (800, 600)])
@pytest.mark.parametrize("seed", range(3))
def test_the_stops_of_every_region_are_a_finger_apart_and_a_tap_picks_each(on_stage, monkeypatch, size, seed):
    monkeypatch.setattr(WarTable, "mesh", Mesh())
    window, match = on_stage(size), whole_road(seed)
    view = match.view("blue")
    window.play(match)
    window.shell.dialogs.clear()
    for region in road_scene.regions_of(view):
        window.draw()
        stage, stops = window.stage, [it.id for it in view.road if it.region == region]
        pixels = [stage.viewpoint.pixel_of(stage.board.place(it)) for it in stops]
        assert min(math.dist(a, b) for a, b in combinations(pixels, 2)) >= 44
        assert [stage.cell_at(it) for it in pixels] == stops
        if window.controls["region_next"].enabled:
            window.tap("region_next")


def test_each_kind_of_stop_each_mission_and_an_omen_look_different():
    emblems = {Emblem(kind, figure=("robe",) if kind in ("boss", "last_battle") else ()) for kind in get_args(StopKind)}
    emblems |= {
        Emblem(kind, goal, omen) for kind in ("battle", "elite") for goal in get_args(Goal) for omen in (False, True)
    }
    emblems.add(Emblem("unknown"))
    assert len({bytes(token(it, RED)._solid) for it in emblems}) == len(emblems) == 31


def test_a_battles_token_tells_its_mission_and_its_omen():
    view = run().view("blue")
    stop = replace(view.road[0], fight=replace(view.road[0].fight, mission=Mission("hold_out"), omen="rain"))
    assert emblem_of(stop, view.content.catalogue) == Emblem("battle", "hold_out", omen=True)


def test_a_boss_stands_on_its_token_and_so_does_a_king_whom_no_mission_names():
    view = whole_road().view("blue")
    catalogue, boss, last = view.content.catalogue, next(it for it in view.road if it.kind == "boss"), view.road[-1]
    guard = boss.fight.foes[-1]
    named = replace(boss, fight=replace(boss.fight, mission=Mission("slay", unit=guard.name)))
    assert emblem_of(named, catalogue).figure == catalogue.units[guard.kind].figure
    unnamed = replace(last, fight=replace(last.fight, mission=None, foes=last.fight.foes[::-1]))
    assert emblem_of(unnamed, catalogue).figure == catalogue.units[last.fight.foes[0].kind].figure
    assert token(emblem_of(last, catalogue), RED).height > 1.8


def test_a_stop_where_members_died_keeps_their_graves():
    match = run("camp", "camp", "camp")
    view = [travel(match) for _ in range(3)][-1]
    first, second, _ = view.path
    view = replace(view, summary=replace(view.summary, fallen=tuple(Grave(it, first) for it in view.squad[:2])))
    looks = {}
    for region in road_scene.regions_of(view):
        looks |= road_scene.looks_on(road_scene.table_of(view, region, False), view)
    assert (looks[first].mesh, looks[second].mesh) == (traces.trace(False, 2), traces.trace(False, 0))


@pytest.mark.parametrize("calm", [False, True])
def test_an_unknown_stop_turns_into_what_it_is(monkeypatch, calm):
    match, stage = run("event"), real_stage(monkeypatch)
    before, after = match.view("blue"), travel(match)
    before = replace(before, road=(replace(before.road[0], kind="unknown"), *before.road[1:]))
    table = road_scene.table_of(before, before.road[0].region, False)
    stage.calm = calm
    stage.set_board(table)
    stage.show_pieces(road_scene.looks_on(table, before))
    piece = stage.pieces[after.here.id]
    assert piece.look.mesh is token(Emblem("unknown"), RED, True)
    stage.timeline.play(road_scene.reveal(stage, after.here.id, before, after))
    stage.timeline.finish()
    assert (piece.look.mesh, piece.body.get_sx()) == (token(Emblem("event"), RED, True), 1)
    stage.set_board(None)
