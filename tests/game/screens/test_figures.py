from itertools import combinations

import msgspec
import pytest
from msgspec.structs import replace

from components.hex_battle.scenario import Fighter
from game.content.figure_parts import PART_FILES, Part, figure_faults, stock_paints, stock_parts, usual_figures
from game.content.hex_battle import stock_catalogue
from game.content.shipped import stock_table
from game.scene.likeness import Framing, likeness
from game.screens.hex_battle.figures.plinths import plinth
from game.screens.hex_battle.figures.portraits import bust
from game.screens.hex_battle.figures.rigs import figure_rig, parts_of, rig_of
from systems.hex_battle.opening.set_up import unit_of

KINDS = stock_catalogue().units


def pixels(*meshes, size=64, pitch=50):
    """As the player sees them: each pixel's blue, green, red and alpha."""
    image = bytes(likeness(meshes, Framing((0, 0.5, 0), 1.4, 0, pitch), size).get_ram_image())
    return [tuple(image[start : start + 4]) for start in range(0, len(image), 4)]


def silhouette(*meshes):
    return {index for index, pixel in enumerate(pixels(*meshes)) if pixel[3]}


def profile(**given):
    return unit_of(Fighter("it", "blue", "a1", **given), stock_catalogue()).profile


def test_every_stock_figure_is_sound_and_no_part_or_paint_lies_unused():
    figures = [kind.figure for kind in KINDS.values()]
    assert all(figures)
    figures += usual_figures().values()
    assert [fault for figure in figures for fault in figure_faults(figure)] == []
    entries = [entry.partition(":") for figure in figures for entry in figure]
    assert {name for name, _, _ in entries} == set(stock_parts())
    paints = {it.paint for part in stock_parts().values() for it in (part, *part.shapes)}
    assert {paint for *_, paint in entries if paint[:1] not in "#"} | paints == {
        *stock_paints(),
        "side",
        "skin",
        "main",
    }


def test_no_two_kinds_share_a_silhouette():
    shapes = {name: silhouette(rig_of(kind, "blue").whole) for name, kind in KINDS.items()}
    overlaps = {(a, b): len(shapes[a] & shapes[b]) / len(shapes[a] | shapes[b]) for a, b in combinations(shapes, 2)}
    assert {pair: share for pair, share in overlaps.items() if share > 0.85} == {}


@pytest.mark.parametrize("kind", KINDS)
def test_the_side_shows_on_an_accent_and_the_rest_is_the_kinds_own(kind):
    blue, red = (pixels(rig_of(KINDS[kind], side).whole, size=128) for side in ("blue", "red"))
    share = sum(a != b for a, b in zip(blue, red, strict=True)) / sum(pixel[3] > 0 for pixel in blue)
    assert 0.01 < share < 0.3


def test_the_plinths_of_the_sides_differ_without_colour():
    blue, red = silhouette(plinth("blue", 1)), silhouette(plinth("red", 1))
    assert len(blue ^ red) > 0.1 * len(blue)


@pytest.mark.parametrize("kind", KINDS)
def test_a_figure_has_limbs_to_move_and_keeps_to_its_hex(kind):
    rig = rig_of(KINDS[kind], "blue")
    assert len(rig.pivots) >= 3
    if KINDS[kind].faction == "bosses":  # they tower over all others, but leave the middle of the next hex free
        assert 1.4 < rig.whole.height < 1.9
        assert rig.whole.radius < 0.9
    else:
        assert rig.whole.height < 1.4
        assert rig.whole.radius < 0.6


@pytest.mark.parametrize(
    ("kind", "gait", "strike"),
    [
        ("headsman", "walk", "swing"),
        ("poacher", "walk", "shoot"),
        ("wraith", "glide", "claw"),
        ("bat_swarm", "fly", "bite"),
    ],
)
def test_its_parts_say_how_it_goes_and_strikes(kind, gait, strike):
    rig = rig_of(KINDS[kind], "red")
    assert (rig.gait, rig.strike) == (gait, strike)


def test_a_unit_carries_its_kinds_figure_and_one_from_an_older_save_gets_it_too():
    ghoul = profile(kind="ghoul")
    assert ghoul.figure == KINDS["ghoul"].figure
    saved = {key: value for key, value in msgspec.to_builtins(ghoul).items() if key != "figure"}
    assert parts_of(msgspec.convert(saved, type(ghoul), str_keys=True)) == ghoul.figure


def test_a_unit_without_parts_looks_like_its_role_and_style():
    own = replace(profile(kind="ghoul"), kind="mine", figure=(), role="tank", style="ranged")
    assert parts_of(own) == (*usual_figures()["tank"], "crossbow")
    assert rig_of(replace(own, role=None), "blue").strike == "shoot"


def test_a_colour_paints_the_part_and_what_is_unknown_in_a_save_is_passed_over():
    green = pixels(figure_rig(("robe:#00ff00",), "blue").whole)
    assert {(blue, red) for blue, _, red, alpha in green if alpha} == {(0, 0)}
    plain = pixels(figure_rig(("robe",), "blue").whole)
    assert pixels(figure_rig(("robe:starlight", "jet_pack"), "blue").whole) == plain != green


def test_a_portrait_shows_the_face_and_keeps_within_its_card():
    image = bytes(bust(rig_of(KINDS["bonebreaker"], "red"), 128).get_ram_image())
    alpha = {(x, y): image[4 * (128 * y + x) + 3] for x, y in ((64, 64), (64, 12), (20, 14), (108, 14), (2, 40))}
    assert list(alpha.values()) == [255, 255, 0, 0, 0]


def test_the_parts_that_are_read_one_by_one_are_those_of_their_files():
    whole = {name: it for file in PART_FILES for name, it in stock_table(f"figures/{file}.toml").items()}
    assert dict(stock_parts()) == msgspec.convert(whole, dict[str, Part])
