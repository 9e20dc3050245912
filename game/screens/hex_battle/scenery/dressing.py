"""Which props stand round a field, and where. None may hide a hex, so they shrink toward the player."""

import math
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from game.hud.rect import Point
from game.hud.theme import Colour, rgb
from game.screens.hex_battle.scenery import buildings, hall, houses, landmarks, ruins, wilds
from game.screens.hex_battle.scenery.plot import Builder, Look
from game.screens.hex_battle.scenery.site import Site
from game.screens.hex_battle.scenery.stamps import Stamp, model
from game.screens.hex_battle.scenery.survey import Spot

_FIRELIGHT = rgb("#ff8a2a", 0.3)
_GLOWS: Mapping[Builder, Colour] = {
    ruins.brazier: _FIRELIGHT,
    ruins.campfire: _FIRELIGHT,
    wilds.vent: rgb("#ff5a1a", 0.2),
    wilds.toadstools: rgb("#5fe0b8", 0.1),
}
_COMPANY: Mapping[Look, tuple[Builder, ...]] = {
    "gate": (ruins.tower, ruins.tower, ruins.banner, ruins.brazier),
    "altar": (ruins.arch, ruins.statue, ruins.brazier, ruins.arch, ruins.brazier),
    "tent": (buildings.tent, ruins.campfire, ruins.banner, buildings.tent),
    "gallows": (landmarks.gallows, ruins.cart, ruins.cross),
    "house": (ruins.cart, ruins.brazier),
    "grave": (ruins.tomb, ruins.cross, ruins.tomb),
    "mill": (ruins.cart, houses.house),
    "chapel": (ruins.cross, ruins.tomb, ruins.headstone),
    "palisade": (buildings.tent, ruins.campfire, ruins.banner),
    "cage": (ruins.campfire, landmarks.gallows),
    "wagon": (ruins.cart, ruins.campfire),
    "well": (houses.house,),
}
"""What is found near a field that holds this look."""
_CLEAR = 0.42
"""How far from the field tall things stand, at the least."""
_MONUMENT_LEAN = 0.24
_SMALLEST = 0.6
_A_RIVER = 8
"""So many pieces of the margin."""
_APART, _MOST_SIGHTS = 1.05, 5


class Placed(NamedTuple):
    stamp: Stamp
    glow: Colour | None = None


def dressing(site: Site) -> list[Placed]:
    if site.indoors:
        return [
            Placed(Stamp(model(it), (x, z), size, lean=site.lean), _GLOWS.get(it))
            for it, x, z, size in hall.furnishings(site)
        ]
    chance, land = site.chance("dressing"), site.land
    sights = [it for look, company in _COMPANY.items() if look in site.field.values() for it in company]
    sights = [*sights, *chance.choice(land.sights)][:_MOST_SIGHTS]
    spots = [spot for spot, look in site.margin.items() if look == "margin" and _is_seen(site, spot)]
    chance.shuffle(spots)
    # Each battle has more of one kind of tall thing than the next has.
    tall = [*land.tall, *[chance.choice(land.tall)] * (len(land.tall) // 2)]
    size = 0.75 if site.turned else 1.15
    placed = [Placed(Stamp(model(land.monument), site.monument_at, size, land.monument_light, _MONUMENT_LEAN))]
    for spot in sorted(spots, key=lambda it: not _is_prominent(site, it)):
        at = _stood_back(site, _within(site, spot, chance.random() * 0.3, chance.randrange(6)))
        if _before_the_monument(site, at) or any(math.dist(at, it.stamp.at) < _APART for it in placed):
            continue
        variant = chance.randrange(2)
        if sights and _is_prominent(site, spot) and (sight := _fitted(site, sights[0], variant, at, 1.3)):
            placed.append(sight)
            sights.pop(0)
            continue
        builds = [(chance.choice(land.low), 0)]
        if chance.random() < land.density:
            builds.insert(0, (chance.choice(tall), variant))
        size = chance.uniform(1.05, 1.45)
        placed += islice(filter(None, (_fitted(site, *it, at, size) for it in builds)), 1)
    return [*placed, *_in_the_shallows(site)]


def _in_the_shallows(site: Site) -> Iterator[Placed]:
    """Where much water runs off the field, or it would be a bare sheet."""
    chance = site.chance("shallows")
    wet = [spot for spot, look in site.margin.items() if look == "water" and _is_seen(site, spot)]
    for spot in chance.sample(wet, len(wet) // 3 if len(wet) > _A_RIVER else 0):
        at = _within(site, spot, chance.random() * 0.4, chance.randrange(6))
        if not _before_the_monument(site, at) and (
            it := _fitted(site, site.land.shallows, chance.randrange(3), at, 1.1)
        ):
            yield it


def undergrowth(site: Site) -> Iterator[Stamp]:
    """More of the small things, for full quality."""
    chance = site.chance("undergrowth")
    for spot, look in () if site.indoors else site.margin.items():
        for corner in range(0, 6, 2) if look == "margin" else ():
            at = _within(site, spot, chance.uniform(0.35, 0.7), corner)
            if it := _fitted(site, chance.choice(site.land.low), chance.randrange(3), at, chance.uniform(0.6, 0.9)):
                yield it.stamp


def _is_seen(site: Site, spot: Spot) -> bool:
    """The HUD lies over the land before a field, and a turned field reaches the sides of the window."""
    z, far = site.middle(spot)[1], site.half_size[1]
    return z > (far - 0.3 if site.turned else 0.3 - far)


def _before_the_monument(site: Site, at: Point) -> bool:
    x, z = site.monument_at
    return abs(at[0] - x) < 1.3 and -1.9 < at[1] - z < 2


def _is_prominent(site: Site, spot: Spot) -> bool:
    """In the first row behind the field or beside it, wherever tall things are seen."""
    across, deep = site.beyond(at := site.middle(spot))
    if site.roomy:
        return 0 < deep < 0.8 and at[1] > 0 and across < 0.6
    return 0.4 < across < 1.3 and not deep and at[1] > 1.5 - site.half_size[1]


def _stood_back(site: Site, at: Point) -> Point:
    (x, z), (right, far) = at, site.half_size
    if z > far - 0.1 and abs(x) < right:
        return x, max(z, far + _CLEAR)
    return (math.copysign(max(abs(x), right + _CLEAR), x), z) if abs(x) > right - 0.3 and z > -far else at


def _within(site: Site, spot: Spot, share: float, corner: int) -> Point:
    outline = site.outline(spot)
    x, z = (sum(values) / 6 for values in zip(*outline, strict=True))
    return x + (outline[corner][0] - x) * share, z + (outline[corner][1] - z) * share


def _fitted(site: Site, build: Builder, variant: int, at: Point, size: float) -> Placed | None:
    """As large as it may be there, up to `size`."""
    mesh, (across, deep) = model(build, variant), site.beyond(at)
    radius, height = mesh.radius, max(mesh.height, 0.01)
    size = min(size, max(across / radius, deep / (radius * 0.7 if at[1] > 0 else radius + height)))
    size = min(size, (site.skyline + site.half_size[1] - at[1]) / height)
    light = 1 if build in _GLOWS else max(0.6, 1 - 0.1 * across - 0.15 * deep)
    return Placed(Stamp(mesh, at, size, light, site.lean), _GLOWS.get(build)) if size >= _SMALLEST else None
