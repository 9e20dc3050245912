"""What abilities, hits and statuses show, on the real stage without a window."""

import math
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import get_args
from unittest.mock import MagicMock

import pytest
from msgspec.structs import replace
from panda3d.core import GeomVertexReader, NodePath, Vec3

from components.hex_battle.actions import Attack, Cast, Drink, Skip
from components.hex_battle.content import (
    DAMAGE_TYPES,
    Dash,
    Harm,
    Heal,
    Inflict,
    Leave,
    Push,
    Recharge,
    StatusName,
    Summon,
)
from components.hex_battle.state import Status
from game.assets import ASSETS
from game.content.hex_battle import stock_catalogue
from game.scene.sound import Cue
from game.screens.hex_battle.effects import cast, motes, statuses
from game.screens.hex_battle.effects.families import FAMILIES
from game.screens.hex_battle.effects.palette import BLOOD, HOLY, LIFE, WARD
from game.screens.hex_battle.effects.repertoire import spectacle_of
from game.screens.hex_battle.effects.shapes import lights, matter, signs, stains, tackle, vapours
from game.screens.hex_battle.effects.sights import small
from game.screens.hex_battle.stage import touches
from game.screens.hex_battle.stage.mirror import HexMirror
from tests.game.screens.real_stage import real_stage
from tests.systems.hex_battle.positions import HIDDEN, ability, at_enemy, at_friend, battle, blue, hurt, red, told

STOCK = stock_catalogue().abilities
FIREBALL = ability(Harm(100, "fire"), target="area", range=9, radius=1)


class Audience:
    """One side's mirror of a battle. `motes` are all that its effects have been made of."""

    def __init__(self, monkeypatch, *units, viewer="all", **options):
        self.match, self.viewer, self.motes = battle(*units, size=(7, 5), **options), viewer, []
        self.stage, play = real_stage(monkeypatch), motes._play
        monkeypatch.setattr(motes, "_play", lambda *given: self.motes.extend(given[1]) or play(*given))
        self.mirror = HexMirror(SimpleNamespace(size=(1280, 720), stage=self.stage, sound=MagicMock()))
        self.mirror.show(self.match.view(viewer))

    def start(self, *actions):
        before, events = self.match.view(self.viewer), told(self.match, *actions, viewer=self.viewer)
        for event in events:
            self.stage.timeline.play(self.mirror.animate(event, before, self.match.view(self.viewer)))

    def frames(self, *actions):
        self.start(*actions)
        while self.stage.timeline.moving:
            self.stage.timeline.advance(0.05)
            yield

    def watch(self, *actions):
        self.motes.clear()
        for _ in self.frames(*actions):
            pass
        return {mote.shape for mote in self.motes}

    @property
    def effects(self):
        return list(self.stage.props.find_all_matches("effect"))

    def place(self, cell):
        return Vec3(*self.stage.board.place(cell))

    def hexes_of(self, shape):
        return {self.stage.board.cell_at(it.place_at(0).xz) for it in self.motes if it.shape is shape}


@pytest.fixture
def audience(monkeypatch):
    return lambda *units, **options: Audience(monkeypatch, *units, **options)


def aimed(to, radius=0):
    area = [to + Vec3(x, 0, z) for x in range(-radius, radius + 1) for z in range(-radius, radius + 1)]
    return cast.Cast(Vec3(0), Vec3(0, 0.5, 0), to, area, radius, [to], BLOOD, lambda: to)


def test_every_stock_family_has_its_effect_and_hardly_two_share_one():
    assert FAMILIES.keys() == {it.family for it in STOCK.values()}
    assert len({(it.opening, it.blow) for it in FAMILIES.values()}) == len(FAMILIES) - 2
    assert spectacle_of(STOCK["hook:long"], "physical") is FAMILIES["hook"]


def test_every_effect_is_quick_and_small_and_plays_wherever_it_is_aimed(monkeypatch):
    """A player's file may give a stock name any aim and any radius."""
    stage, own = real_stage(monkeypatch), [ability(Summon("bat")), ability(Recharge()), at_enemy(Harm(9, "hermetic"))]
    spectacles = {spectacle_of(it, "physical") for it in (*STOCK.values(), *own, ability(Harm(9)))}
    assert max(it.lead for it in spectacles) <= 0.5
    for sight in {sight for it in spectacles for sight in (it.opening, it.blow) if sight}:
        for aim in aimed(Vec3(0)), aimed(Vec3(-3, 0, 1), radius=9):
            made = list(sight(aim))
            assert 2 <= len(made) <= 80, sight
            assert max(it.end for it in made) <= motes.LONGEST, sight
            motes.show(stage, made.copy, 0)
            while stage.timeline.moving:
                stage.timeline.advance(0.2)


def test_every_cue_has_its_sound():
    assert {it.stem for it in (ASSETS / "sounds").iterdir()} == set(get_args(Cue))


@pytest.mark.parametrize(
    ("own", "damage_type", "family"),
    [
        (FIREBALL, "cold", "witchfire"),
        (at_enemy(Harm(100)), "cold", "frostbite"),
        (at_enemy(Harm(100), radius=1), "cold", "long_winter"),
        (at_enemy(Harm(100)), "physical", "heavy_bolt"),
        (at_enemy(Harm(100), radius=1), "physical", "volley"),
        (ability(Harm(100), radius=1), "physical", "sweep"),
        (at_enemy(Harm(60, "physical"), Inflict("rooted")), "poison", "hamstring"),
        (at_enemy(Harm(100), Push(2, pull=True)), "fire", "hook"),
        (ability(Leave("poison"), target="area"), "physical", "bile"),
        (at_friend(Heal(10)), "fire", "laying_on_hands"),
        (at_friend(Inflict("shielded")), "fire", "ward"),
        (at_enemy(Inflict("weakened")), "fire", "evil_eye"),
        (ability(Dash(), target="hex"), "fire", "tumble"),
    ],
)
def test_a_players_ability_looks_like_what_it_does(own, damage_type, family):
    assert spectacle_of(own, damage_type) is FAMILIES[family]


def test_fire_burns_on_each_hex_of_the_area_and_on_no_other(audience):
    seen = audience(blue("a1", FIREBALL), red("g5"))
    seen.watch(Cast(1, "d3"))
    assert seen.hexes_of(vapours.flame()) == {"d3", "c3", "e3", "c2", "d2", "c4", "d4"}


def test_an_announced_blow_shows_only_as_it_lands(audience):
    seen = audience(blue("a1", replace(FIREBALL, announced=True)), red("g5"), advanced=True)
    assert vapours.flame() not in seen.watch(Cast(1, "d3"), Skip())
    assert vapours.flame() in seen.watch(Skip())


def test_a_hook_holds_on_to_its_catch_while_that_is_dragged(audience):
    seen = audience(blue("a3", at_enemy(Push(2, pull=True))), red("e3"))
    seen.watch(Cast(1, "e3"))
    [hook] = [it for it in seen.motes if it.shape is tackle.hook()]
    assert seen.stage.board.cell_at(hook.place_at(0.7).xz) == "c3"


def test_a_blow_by_hand_shows_on_its_victim_after_the_leap(audience):
    seen = audience(blue("a3", at_enemy(Dash(), Harm(100, drain=100)), **hurt(50)), red("e3"))
    assert signs.solid(signs.CROSS, LIFE) not in seen.watch(Cast(1, "e3"))
    flights = {
        (seen.stage.board.cell_at(it.place_at(0).xz), seen.stage.board.cell_at(it.place_at(1).xz))
        for it in seen.motes
        if it.shape is matter.spark(BLOOD)
    }
    assert ("e3", "d3") in flights


def test_hits_heals_and_potions_have_small_effects(audience):
    shielded = red("b1", statuses=[Status("shielded", 9, 999)])
    seen = audience(blue("a1", damage_type="fire", **hurt(90)), shielded, potions={"blue": ("salve",)})
    assert signs.solid(signs.CROSS, LIFE) in seen.watch(Drink("salve"), Skip())
    assert vapours.flame() not in seen.watch(Attack("a1"))  # the shield takes all of the answer
    assert lights.wave(WARD) in {getattr(it.shape, "_flat", None) for it in seen.motes}
    assert (
        len(
            {
                frozenset(getattr(it.shape, "_flat", it.shape) for it in small.hurt(Vec3(0), kind, True))
                for kind in DAMAGE_TYPES
            }
        )
        == 5
    )


@pytest.mark.parametrize(("remains", "bleeds"), [("blood", True), ("bones", False), ("ash", False)])
def test_only_flesh_bleeds(audience, monkeypatch, remains, bleeds):
    found = []
    monkeypatch.setattr(small, "hurt", lambda at, damage_type, bleeds: found.append(bleeds) or ())
    monkeypatch.setattr(touches, "remains_of", lambda profile: remains)
    audience(blue("a1"), red("b1")).watch(Attack("b1"))
    assert found[0] == bleeds


def test_the_enemys_potion_is_seen_to_be_drunk(audience):
    seen = audience(blue("a1"), red("g5"), viewer="red", potions={"blue": ("tonic",)})
    assert matter.orb(HOLY) in seen.watch(Drink("tonic"))


@pytest.mark.parametrize("ground", ["frost", "ruins"])
def test_only_snow_is_darkened_under_an_effect(audience, ground):
    seen = audience(blue("a1", FIREBALL), red("g5"), ground=ground)
    assert (stains.shadow() in seen.watch(Cast(1, "d3"))) == (ground == "frost")


@pytest.mark.parametrize("use", [at_friend(Heal(10)), ability(Heal(10), radius=4, affects="allies")])
def test_the_enemy_sees_the_same_wherever_a_hidden_friend_stands(monkeypatch, use):
    def shown(viewer, at):
        with monkeypatch.context() as patch:
            friend = blue(at, statuses=[HIDDEN], **hurt(50))
            seen = Audience(patch, blue("a1", use), friend, red("g5"), viewer=viewer)
            seen.watch(Cast(1, at if use.target == "ally" else None))
            return [tuple(it.place_at(0.5)) for it in seen.motes]

    assert shown("red", "c1") == shown("red", "b3") != []
    assert shown("blue", "c1") != shown("blue", "b3")


@pytest.mark.parametrize("stop", ["finish", "cancel"])
def test_a_skip_or_a_cancel_leaves_nothing_on_the_stage(audience, stop):
    seen = audience(blue("a1", FIREBALL), red("d3"))
    next(None for _ in seen.frames(Cast(1, "d3")) if len(seen.effects) == 2)
    getattr(seen.stage.timeline, stop)()
    assert (seen.effects, seen.stage.timeline.moving) == ([], False)


def test_instant_speed_builds_nothing(audience):
    seen = audience(blue("a1", FIREBALL), red("d3"))
    seen.stage.timeline.speed = math.inf
    assert (len(list(seen.frames(Cast(1, "d3")))), seen.motes) == (1, [])


@pytest.mark.parametrize("calm", [True, False])
def test_with_reduced_motion_an_effect_is_a_still(audience, calm):
    seen = audience(blue("a1", FIREBALL), red("g5"))
    seen.stage.calm = calm
    stills = {
        tuple(it.get_transform() for it in effect.children)
        for _ in seen.frames(Cast(1, "d3"))
        for effect in seen.effects
    }
    assert (len(stills) == 1) == calm
    assert max(map(len, stills)) > 21


@pytest.fixture
def upright(monkeypatch):
    """Meshes are built anew."""
    for name in "_aura", "_charm":
        monkeypatch.setattr(statuses, name, getattr(statuses, name).__wrapped__)


def corners(mesh):
    vertices = mesh.attach(NodePath("piece")).node().get_geom(0).get_vertex_data()
    reader = GeomVertexReader(vertices, "vertex")
    return tuple(tuple(reader.get_data3()) for _ in range(vertices.get_num_rows()))


def test_every_status_has_a_shape_of_its_own_that_leaves_the_head_in_sight(upright):
    meshes = [mesh for name in get_args(StatusName) for mesh in statuses.worn([name], 0.9)]
    assert len(set(map(corners, meshes))) == 18
    rise, depth = math.cos(math.radians(55)), math.sin(math.radians(55))
    for mesh in meshes:
        assert min(math.hypot(x, (y - 0.9) * rise + z * depth) for x, y, z in corners(mesh)) > 0.13


def test_charms_do_not_share_a_place(upright):
    meshes = statuses.worn(["taunted", "burning", "weakened", "exposed"], 0.9)[1:]
    middles = [Vec3(*(sum(it) / len(it) for it in zip(*corners(mesh), strict=True))) for mesh in meshes]
    assert min((middles[index] - middles[index - 1]).length() for index in range(3)) > statuses.CHARM_SIZE


def test_no_status_reaches_beyond_its_wearers_hex_or_far_over_its_head(upright):
    rise, depth = math.cos(math.radians(55)), math.sin(math.radians(55))
    for mesh in statuses.worn(get_args(StatusName), 0.9):
        assert max(abs(x) for x, _, _ in corners(mesh)) < 0.47
        assert max((y - 0.9) * rise + z * depth for _, y, z in corners(mesh)) < 0.3


def test_a_status_is_worn_from_its_gain_to_its_end_and_at_rest(audience):
    seen = audience(blue("a1", at_enemy(Inflict("rooted"))), red("d3"))
    piece = seen.stage.pieces["d3"]
    seen.watch(Cast(1, "d3"))
    roots, rooted = statuses.worn(["rooted"], piece.look.rig.head[1]), seen.match.view("all")
    assert piece.look.worn == roots
    seen.watch(Skip(), Skip())
    assert roots[0] not in piece.look.worn
    seen.mirror.show(rooted)
    assert piece.look.worn == roots


def test_the_battles_screen_imports_no_effect():
    code = "import sys, game.screens.hex_battle.screens; print('game.screens.hex_battle.effects' in sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert run.stdout.splitlines()[-1] == "False"
