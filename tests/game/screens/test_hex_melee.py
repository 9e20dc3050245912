"""A packed melee can be read: no plate hides a head or another plate, and no floating text another."""

import itertools
import math
import random

import pytest

from components.hex_battle.actions import Attack
from components.hex_battle.missions import Mission
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import HouseRules, Status
from game.content.hex_battle import stock_catalogue
from game.hud import theme
from game.hud.rect import Rect
from game.match.match import Match
from game.scene import floating
from game.scene.flats import Badge
from game.scene.stacking import Crowd
from game.scene.viewpoint import SWAY_DEGREES
from game.screens.hex_battle.unit_badge import unit_badge
from systems.grids.cells import all_cells
from systems.grids.hexes import centre
from systems.hex_battle.units import on_the_field
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.systems.hex_battle.positions import battle, blue, drawn, red

HEAD = 0.13
KINDS = sorted(stock_catalogue().units)
STATUSES = tuple(Status(name, 2, 5) for name in ("burning", "poisoned", "evasive"))


def melee(middle, first_kind, seed=0, size=(11, 11)):
    """Twelve on the hexes nearest to the `middle`, a third of them on high ground, two with a mission's token."""
    chance = random.Random(f"{middle}{seed}")
    cells = sorted(all_cells(*size), key=lambda it: math.dist(centre(it), centre(middle)))[:12]
    kinds = [KINDS[(first_kind + index) % len(KINDS)] for index in range(11)]
    units = [
        Fighter(cell, ("blue", "red")[index % 2], cell, kind, initiative=30 - index, damage=9)
        for index, (cell, kind) in enumerate(zip(cells, [*kinds, kinds[-2]], strict=True))
    ]
    scenario = HexScenario(
        units=tuple(units),
        size=size,
        terrain=drawn(size, high=" ".join(chance.sample(cells, 4))),
        rules=HouseRules(advanced=True),
        mission=Mission("slay", unit=cells[1]),
        bonus=Mission("protect", unit=cells[2], rounds=5),
    )
    match = Match.new("hex", scenario, {"blue": "human", "red": "human"})
    with on_the_field() as field:
        for cell in cells:
            field.change(cell, statuses=STATUSES[: chance.randrange(4)])
    return match


def faults(window):
    stage, found = window.stage, []
    tags = {f"tag {name}": it for group in stage._badges.values() for name, it in group.items()}
    found += [f"{name} has no room" for name, it in tags.items() if it.root.is_hidden()]
    tags = {name: it for name, it in tags.items() if not it.root.is_hidden()}
    for sway in -SWAY_DEGREES, SWAY_DEGREES:
        stage.viewpoint.turn(sway)
        boxes = {
            name: window.box_of(it) for name, it in ({n: it.badge for n, it in stage.pieces.items()} | tags).items()
        }
        pairs = itertools.combinations(boxes.items(), 2)
        found += [f"{a} overlaps {b}" for (a, one), (b, other) in pairs if meet(one, other)]
        for name, piece in stage.pieces.items():
            x, y, z = (foot + head for foot, head in zip(piece.place, piece.head, strict=True))
            middle = stage.viewpoint.pixel_of((x, y, z))
            radius = math.dist(middle, stage.viewpoint.pixel_of((x + HEAD, y, z)))
            found += [f"{it} hides the head of {name}" for it, box in boxes.items() if distance(middle, box) < radius]
            if distance(stage.viewpoint.pixel_of(piece.place), boxes[name]) > 0.5 * stage.viewpoint.pixels_per_cell:
                found.append(f"{name} has strayed")
    return found


def tagged(window):
    return [name for name, it in window.stage.pieces.items() if it._tag]


def meet(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def distance(point, box):
    return math.hypot(max(box.x - point[0], 0, point[0] - box.right), max(box.y - point[1], 0, point[1] - box.bottom))


def faults_as_it_is_played(window, match):
    """At rest, with an attack's forecast, and with the threats."""
    window.play(match)
    screen = window.shell.screen
    window.draw()
    found = faults(window)
    screen.tap(next(it.to for it in match.seat("blue").legal() if isinstance(it, Attack)))
    window.draw()
    assert tagged(window)
    found += faults(window)
    screen.use("cancel")
    screen.toggle_threats()
    while screen.busy:
        screen.update(0)
    window.draw()
    assert len(window.stage._badges["threats"]) + len(tagged(window)) > 5
    return found + faults(window)


@pytest.mark.parametrize("size", [WIDE, UPRIGHT], ids=str)
@pytest.mark.parametrize(
    ("middle", "first_kind"), [("f6", 0), ("b10", 11), ("j2", 22), ("j10", 33), ("f6", 44), ("b2", 55)]
)
def test_no_plate_hides_a_head_or_another_plate(on_stage, size, middle, first_kind):
    assert len(KINDS) <= 66
    assert faults_as_it_is_played(on_stage(size), melee(middle, first_kind)) == []


@pytest.mark.parametrize(("middle", "first_kind", "seed"), [("f10", 25, 0), ("f6", 13, 1), ("h7", 23, 2)])
def test_plates_that_have_moved_far_do_not_touch_in_the_sway(on_stage, middle, first_kind, seed):
    assert faults_as_it_is_played(on_stage(UPRIGHT), melee(middle, first_kind, seed)) == []


@pytest.mark.parametrize("size", [WIDE, UPRIGHT], ids=str)
@pytest.mark.parametrize("middle", ["m13", "c24", "x3"])
def test_nor_on_the_largest_field_one_step_closer(on_stage, size, middle):
    window = on_stage(size)
    window.play(melee(middle, 0, size=(26, 26)))
    window.draw()
    window.stage.view.step(1.45)
    while window.stage.view.update(1, True) or window.stage.view.moving:
        pass
    window.draw()
    assert faults(window) == []


@pytest.mark.parametrize("size", [WIDE, UPRIGHT, (800, 600)], ids=str)
def test_life_shows_as_a_legible_number_at_the_back_too(on_stage, size):
    window = on_stage(size)
    window.play(battle(blue("a1", life=1234), red("k11", life=87, max_life=200), size=(11, 11)))
    window.draw()
    for name, life in ("a1", "1234"), ("k11", "87"):
        badge = window.stage.pieces[name].badge
        [text] = [it for it in badge.plan.texts if it.id == "life"]
        top, foot = (window.pixel_of(badge.root, (0, it, 0))[1] for it in (0, text.pixels))
        assert (text.lines, foot - top > 11.5) == ((life,), True)


def test_only_a_badge_that_has_changed_is_laid_out_again(on_stage):
    window = on_stage(WIDE)
    window.play(battle(blue("a1"), red("b1"), red("k9")))
    window.draw()
    before = {name: it.badge.plan for name, it in window.stage.pieces.items()}
    window.shell.screen.tap("b1")
    window.draw()
    assert [name for name, it in window.stage.pieces.items() if it.badge.plan is before[name]] == ["k9"]


@pytest.mark.parametrize("size", [WIDE, UPRIGHT], ids=str)
def test_floating_texts_never_meet_and_stay_in_the_window(on_stage, monkeypatch, size):
    window, made = on_stage(size), []
    monkeypatch.setattr(floating, "Badge", lambda *given, **named: made.append(Badge(*given, **named)) or made[-1])
    window.play(battle(blue("a1"), red("k11"), size=(11, 11)))
    window.draw()
    stage, most = window.stage, 0
    texts = [(cell, text) for text in ("−128", "Grasping Roots") for cell in ("a1", "b1", "a2", "k11", "j11", "k10")]
    for frame, (cell, text) in enumerate([*texts, ("k1", "a long name " * 12), *texts]):
        floating.float_text(stage, stage.board.place(cell), text, theme.CREAM)
        stage.update(0.05 * (frame % 3), 1)
        boxes = [window.box_of(it) for it in made if not it.root.is_empty()]
        assert not any(meet(a, b) for a, b in itertools.combinations(boxes, 2))
        assert all(it.x >= 0 and it.y >= 0 and it.right <= size[0] and it.bottom <= size[1] for it in boxes)
        most = max(most, len(boxes))
    assert most > 12


def test_a_box_takes_the_nearest_free_place_within_its_bounds():
    crowd, box = Crowd([Rect(0, 0, 100, 20)]), Rect(10, 2, 30, 10)
    assert crowd.room_for(box, Rect(-99, -99, 300, 300)) == Rect(10, -10, 30, 10)
    assert crowd.room_for(box, Rect(0, 0, 300, 300)) == Rect(10, 20, 30, 10)
    assert crowd.room_for(box, Rect(0, 0, 100, 25)) is None


def test_named_friends_of_one_kind_wear_their_initials():
    kinds = {"Kest": "poacher", "Kol": "poacher", "Odo": "poacher", "Ulf": "thresher"}
    named = [Fighter(name, "blue", f"a{n}", kind, title=name) for n, (name, kind) in enumerate(kinds.items(), 1)]
    others = [Fighter(cell, "red", cell, "thresher") for cell in ("k1", "k2")]
    view = Match.new("hex", HexScenario(units=(*named, *others)), {"blue": "human", "red": "human"}).view("blue")
    assert [unit_badge(it, view).mark for it in view.units] == ["Ke", "Ko", "O", "", "1", "2"]
