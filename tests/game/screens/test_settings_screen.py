"""The settings' rows, and the colours that they offer."""

import colorsys
import math

import pytest
from msgspec.structs import astuple

from game.hud import theme
from game.hud.room import fitted
from game.screens.hex_battle.gauges import life_colour
from game.screens.menus.settings import SettingsDialog
from tests.game.screens.reading import UPRIGHT, WIDE

# What is seen without red cones and without green ones, in linear RGB (Machado, Oliveira and Fernandes, 2009).
EYES = [
    ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
]


def seen(colour, eye):
    linear = [part**2.2 for part in colour[:3]]
    return [max(0, sum(a * b for a, b in zip(row, linear, strict=True))) ** (1 / 2.2) for row in eye]


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("zoom", [0.8, 1.0, 1.3, 1.5])
def test_every_row_of_choices_starts_in_one_column(reader, size, language, zoom):
    plan = fitted(SettingsDialog(reader(size, language).shell).compose, size, zoom)
    starts = {}
    for control in plan.controls:
        starts.setdefault(control.id.split(":")[0], control.rect.x)
    del starts["back"], starts["volume_up"]
    assert (len(starts), len(set(starts.values())), plan.overflows) == (8, 1, False)


def test_the_colour_blind_sides_still_fit_their_names(reader):
    reader().shell.change_settings(colour_blind=True)
    for side, hues in ("red", range(16)), ("blue", range(200, 235)):
        for colour in astuple(theme.side_colours(side)):
            assert round(colorsys.rgb_to_hsv(*colour[:3])[0] * 360) in hues


@pytest.mark.parametrize("eye", EYES)
def test_the_colour_blind_sides_stay_apart_and_clear_of_the_dark(reader, eye):
    reader().shell.change_settings(colour_blind=True)
    blues, reds = ([*astuple(theme.side_colours(side)), life_colour(side)] for side in ("blue", "red"))
    for blue, red in zip(blues, reds, strict=True):
        assert math.dist(seen(blue, eye), seen(red, eye)) > 0.5
        assert max(seen(red, eye)) > 0.4
