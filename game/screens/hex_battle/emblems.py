"""The Hex Battle's icons. Each thing has a shape of its own, so that none is told by colour alone."""

from collections.abc import Mapping
from functools import lru_cache
from typing import assert_never

from components.hex_battle import content
from components.hex_battle.content import HARMFUL, Ability, DamageType, Item, StatusName
from game.hud import icons, theme
from game.hud.canvas import Canvas, regular
from game.hud.geometry import Numbers
from game.hud.icons import shapes, strokes
from game.hud.rect import Point, Rect
from game.hud.theme import Colour, rgb
from game.hud.widgets import Icon

DAMAGE_COLOURS: Mapping[DamageType, Colour] = {
    "physical": rgb("#f2e0b0"),
    "hermetic": rgb("#c79bff"),
    "fire": rgb("#ff9040"),
    "cold": rgb("#9fe0ff"),
    "poison": rgb("#a5dc4a"),
}

_MIDDLE = 0.5, 0.5


def joined(*parts: Icon) -> Icon:
    """One icon of several. Its triangles are kept, for the HUD is laid out anew at every tap."""

    @lru_cache(maxsize=48)
    def triangles(box: Rect, colour: Colour) -> Numbers:
        canvas = Canvas()
        for part in parts:
            part(canvas, box, colour)
        return canvas.numbers

    return lambda canvas, box, colour: canvas.numbers.extend(triangles(box, colour))


def _disc(x: float, y: float, radius: float) -> Icon:
    return lambda canvas, box, colour: canvas.disc(box.at(x, y), box.width * radius, colour)


def _arc(radius: float, share: float = 1, start: float = -90, at: Point = _MIDDLE, weight: float = 0.1) -> Icon:
    return lambda canvas, box, colour: canvas.ring(
        box.at(*at), box.width * radius, box.width * weight, colour, share, start
    )


def _cut(icon: Icon) -> Icon:
    return lambda canvas, box, colour: icon(canvas, box, theme.faded(theme.INK, colour[3]))


def _star(points: int, inner: float, outer: float = 0.5, at: Point = _MIDDLE) -> Icon:
    tips, notches = regular(at, outer, points, -90), regular(at, inner, points, -90 + 180 / points)
    return shapes([corner for pair in zip(tips, notches, strict=True) for corner in pair])


def _spokes(count: int, inner: float, outer: float, turn: float = -90, weight: float = 0.1) -> Icon:
    ends = zip(regular(_MIDDLE, inner, count, turn), regular(_MIDDLE, outer, count, turn), strict=True)
    return strokes(*map(list, ends), weight=weight)


def _chevrons(*rows: float, rise: float) -> Icon:
    return joined(strokes(*([(0.14, y), (0.5, y + rise), (0.86, y)] for y in rows), weight=0.17))


shield = joined(icons.shield)
blade = joined(icons.blade)
heart = joined(
    _disc(0.29, 0.34, 0.25), _disc(0.71, 0.34, 0.25), shapes([(0.08, 0.48), (0.5, 0.3), (0.92, 0.48), (0.5, 0.94)])
)
cross = joined(strokes([(0.5, 0.08), (0.5, 0.92)], [(0.08, 0.5), (0.92, 0.5)], weight=0.3))
burst = joined(_star(7, 0.24))
bolt = joined(shapes([(0.68, 0), (0.56, 0.58), (0.16, 0.58)], [(0.32, 1), (0.44, 0.42), (0.84, 0.42)]))
boot = joined(
    shapes([(0.2, 0.08), (0.6, 0.08), (0.56, 0.9), (0.14, 0.9)], [(0.5, 0.5), (0.92, 0.7), (0.94, 0.9), (0.5, 0.9)])
)
breastplate = joined(
    shapes(
        [(0.5, 0.26), (0.68, 0.08), (0.96, 0.2), (0.9, 0.46), (0.76, 0.46), (0.76, 0.86), (0.5, 0.96)],
        [(0.5, 0.26), (0.32, 0.08), (0.04, 0.2), (0.1, 0.46), (0.24, 0.46), (0.24, 0.86), (0.5, 0.96)],
    )
)
flame = joined(
    shapes(
        [
            (0.54, 0),
            (0.68, 0.32),
            (0.86, 0.6),
            (0.78, 0.86),
            (0.5, 1),
            (0.22, 0.86),
            (0.13, 0.6),
            (0.22, 0.28),
            (0.36, 0.42),
        ]
    ),
    _cut(shapes([(0.5, 0.55), (0.63, 0.8), (0.5, 0.92), (0.37, 0.8)])),
)
snowflake = joined(
    _spokes(6, 0, 0.5, weight=0.11), strokes([*regular(_MIDDLE, 0.27, 6, -90), (0.5, 0.23)], weight=0.07)
)
drop = joined(_disc(0.5, 0.66, 0.32), shapes([(0.5, 0), (0.78, 0.5), (0.22, 0.5)]))
sigil = joined(_arc(0.44, weight=0.09), shapes(regular(_MIDDLE, 0.36, 3, -90)))
eye = joined(
    shapes([(0, 0.5), (0.24, 0.25), (0.5, 0.17), (0.76, 0.25), (1, 0.5), (0.76, 0.75), (0.5, 0.83), (0.24, 0.75)]),
    _cut(_disc(0.5, 0.5, 0.23)),
    _disc(0.5, 0.5, 0.1),
)
hood = joined(
    shapes([(0.5, 0), (0.82, 0.36), (0.92, 0.94), (0.08, 0.94), (0.18, 0.36)]),
    _cut(shapes([(0.5, 0.36), (0.72, 0.56), (0.5, 0.86), (0.28, 0.56)])),
)
hourglass = joined(
    shapes([(0.22, 0.12), (0.78, 0.12), (0.5, 0.56)], [(0.22, 0.88), (0.78, 0.88), (0.5, 0.44)]),
    strokes([(0.14, 0.08), (0.86, 0.08)], [(0.14, 0.92), (0.86, 0.92)]),
)
skull = joined(
    _disc(0.5, 0.42, 0.4),
    shapes([(0.28, 0.7), (0.72, 0.7), (0.68, 0.98), (0.32, 0.98)]),
    _cut(joined(_disc(0.33, 0.48, 0.115), _disc(0.67, 0.48, 0.115), shapes([(0.5, 0.6), (0.57, 0.75), (0.43, 0.75)]))),
)
potion = joined(
    _disc(0.5, 0.66, 0.32), strokes([(0.5, 0.12), (0.5, 0.4)], weight=0.22), strokes([(0.3, 0.08), (0.7, 0.08)])
)
onward = joined(shapes([(0.06, 0.14), (0.5, 0.5), (0.06, 0.86)], [(0.5, 0.14), (0.94, 0.5), (0.5, 0.86)]))
target = joined(_arc(0.32), _spokes(4, 0.2, 0.5), _disc(0.5, 0.5, 0.08))
arrow = joined(
    strokes([(0.08, 0.92), (0.7, 0.3)], [(0.04, 0.68), (0.32, 0.68), (0.32, 0.96)]),
    shapes([(0.98, 0.02), (0.82, 0.5), (0.5, 0.18)]),
)
whirl = joined(_arc(0.38, 0.78, -30, weight=0.14), shapes([(0.3, 0), (0.7, 0.1), (0.4, 0.36)]), _disc(0.5, 0.5, 0.12))
_wing = joined(
    shapes(
        [(0.08, 0.94), (0.26, 0.36), (0.98, 0.04), (0.84, 0.32)],
        [(0.08, 0.94), (0.36, 0.46), (0.88, 0.4), (0.72, 0.6)],
        [(0.08, 0.94), (0.34, 0.66), (0.72, 0.68), (0.54, 0.86)],
    )
)
_sparkle = joined(_star(4, 0.15))
_shove = joined(
    strokes([(0.02, 0.5), (0.5, 0.5)], [(0.9, 0.1), (0.9, 0.9)], weight=0.16),
    shapes([(0.38, 0.16), (0.8, 0.5), (0.38, 0.84)]),
)
_hook = joined(
    strokes([(0.74, 0.02), (0.74, 0.64)], weight=0.14),
    _arc(0.26, 0.5, 0, (0.48, 0.64), 0.14),
    shapes([(0.04, 0.66), (0.2, 0.32), (0.42, 0.66)]),
)
_leap = joined(_arc(0.36, 0.46, 180, (0.44, 0.6), 0.14), shapes([(0.58, 0.5), (1, 0.5), (0.8, 0.88)]))
_falling = joined(*(_arc(0.44, 0.17, start) for start in (15, 105, 195, 285)), _star(7, 0.15, 0.32))
_puddle = joined(
    shapes([(0, 0.8), (0.24, 0.62), (0.76, 0.62), (1, 0.8), (0.76, 0.98), (0.24, 0.98)]),
    *(_disc(x, y, radius) for x, y, radius in ((0.28, 0.42, 0.1), (0.54, 0.16, 0.13), (0.74, 0.44, 0.08))),
)
_shout = joined(shapes([(0.36, 0.02), (0.64, 0.02), (0.57, 0.64), (0.43, 0.64)]), _disc(0.5, 0.85, 0.13))
_paw = joined(
    _disc(0.5, 0.7, 0.25), *(_disc(x, y, 0.12) for x, y in ((0.13, 0.48), (0.35, 0.22), (0.65, 0.22), (0.87, 0.48)))
)
_chain = joined(
    _arc(0.21, at=(0.32, 0.68), weight=0.13),
    _arc(0.21, at=(0.68, 0.32), weight=0.13),
    strokes([(0.36, 0.64), (0.64, 0.36)]),
)

DAMAGE: Mapping[DamageType, Icon] = {
    "physical": burst,
    "hermetic": sigil,
    "fire": flame,
    "cold": snowflake,
    "poison": drop,
}
STATS: Mapping[str, Icon] = {
    "life": heart,
    "armor": breastplate,
    "damage": burst,
    "attack": blade,
    "defense": shield,
    "speed": boot,
    "initiative": bolt,
}
STATUSES: Mapping[StatusName, Icon] = {
    "burning": flame,
    "poisoned": drop,
    "regenerating": heart,
    "chilled": snowflake,
    "hasted": boot,
    "stunned": joined(_star(5, 0.21)),
    "exhausted": joined(strokes([(0.2, 0.18), (0.76, 0.18), (0.24, 0.82), (0.8, 0.82)], weight=0.15)),
    "rooted": _chain,
    "taunted": _shout,
    "hidden": hood,
    "shielded": joined(_arc(0.43, weight=0.12), _disc(0.5, 0.5, 0.22)),
    "evasive": _wing,
    "inspired": _chevrons(0.46, 0.86, rise=-0.3),
    "weakened": _chevrons(0.14, 0.54, rise=0.3),
    "fortified": breastplate,
    "exposed": joined(icons.shield, _cut(strokes([(0.58, 0), (0.4, 0.36), (0.6, 0.56), (0.46, 1)], weight=0.13))),
    "defending": shield,
    "poised": blade,
}
_STATUS_COLOURS: Mapping[StatusName, Colour] = {
    "burning": DAMAGE_COLOURS["fire"],
    "poisoned": DAMAGE_COLOURS["poison"],
    "chilled": DAMAGE_COLOURS["cold"],
    "exhausted": theme.MUTED,
    "hidden": theme.SILVER,
    "defending": theme.SILVER,
    "poised": theme.GOLD,
}


def status_colour(name: StatusName) -> Colour:
    return _STATUS_COLOURS.get(name, theme.WARNING if name in HARMFUL else theme.GOOD)


def ability_icon(entry: Ability | Item) -> Icon:
    """An icon chosen by the entry's effects, so that an ability from a player's file has one too."""
    first, *others = entry.effects
    if isinstance(entry, Ability) and entry.announced:
        return _falling
    if isinstance(first, content.Harm):
        if isinstance(entry, Ability) and entry.radius and entry.target == "self":
            return whirl
        if first.damage_type and first.damage_type != "physical":
            return DAMAGE[first.damage_type]
        if not others:
            return _blow_icon(entry)
        first = others[0]
    return _effect_icon(first)


def _effect_icon(effect: content.AnyEffect) -> Icon:
    match effect:
        case content.Harm():
            return burst
        case content.Leave():
            return _puddle
        case content.Heal():
            return cross
        case content.Mend():
            return breastplate
        case content.Inflict():
            return STATUSES[effect.status]
        case content.Push():
            return _hook if effect.pull else _shove
        case content.Dash():
            return _leap
        case content.Summon():
            return _paw
        case content.Taunt():
            return _shout
        case content.Stealth():
            return hood
        case content.Cleanse():
            return _sparkle
        case content.Recharge():
            return bolt
        case _:
            assert_never(effect)


def _blow_icon(entry: Ability | Item) -> Icon:
    if isinstance(entry, Item) or entry.radius:
        return burst
    return skull if entry.below else arrow if entry.range > 1 else blade
