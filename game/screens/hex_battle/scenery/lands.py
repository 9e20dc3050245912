"""The five lands that a battle may be fought in: their colours, and what stands for each look there."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from components.hex_battle.content import Ground
from game.hud.theme import Colour, blend, rgb
from game.scene.mesh import Paint
from game.screens.hex_battle.scenery import (
    buildings,
    cover,
    footing,
    hazards,
    houses,
    landmarks,
    masonry,
    mills,
    monuments,
    nature,
    roads,
    ruins,
    stonework,
    wayside,
    wilds,
)
from game.screens.hex_battle.scenery.plot import Builder, Look

_RIVER = Paint(rgb("#142a34"), metal=0.35, wear=0.6, glow=0.25)
_RUSHES = wilds.sunk(wilds.blades("#6a6c3a", 0.7, 7, heads=True))


@dataclass(frozen=True, kw_only=True)
class Land:
    dark: Colour
    light: Colour
    soil: Colour
    """Under rough ground."""
    cliff: Paint
    obstacles: tuple[Builder, ...]
    """Those that stand alone."""
    own: Mapping[Look, Builder]
    """Its rough ground, its cover, its obstacles where they touch, and whatever else is not as elsewhere."""
    verge: Colour
    patches: Colour
    """The two colours of the land round the field."""
    bedrock: Colour
    tall: tuple[Builder, ...]
    low: tuple[Builder, ...]
    """What grows or lies there, and how thickly the tall things stand."""
    density: float
    sights: tuple[tuple[Builder, ...], ...]
    """A battle has one of these groups."""
    monument: Builder
    monument_light: float = 1
    shallows: Builder = _RUSHES
    """What stands in the water round the field."""
    water: Paint = _RIVER
    wear: float = 0.65

    def with_pews(self) -> "Land":
        return replace(self, own={**self.own, "cover": cover.pew})

    def varied(self, chance: random.Random) -> "Land":
        """Another corner of it, for a road that stays in one land for many battles."""
        cast, monument = chance.choice(_CASTS), chance.choice((self.monument, self.monument, *_LANDMARKS))
        return replace(
            self,
            monument=monument,
            monument_light=0.72 if monument in _LANDMARKS else 1,
            verge=blend(self.verge, cast, 0.14),
            patches=blend(self.patches, cast, 0.25),
            density=self.density * chance.uniform(0.7, 1.05),
        )

    def without_mills(self) -> "Land":
        return replace(self, monument=_LANDMARKS[0]) if self.monument in (_FAR_MILL, monuments.burning_mill) else self

    def builder(self, look: Look) -> Builder | None:
        """What stands on a level hex of this look, if anything does."""
        return self.own.get(look) or _EVERYWHERE.get(look)


_EVERYWHERE: Mapping[Look, Builder] = {
    "fire": hazards.fire,
    "poison": hazards.poison,
    "flood": hazards.flood,
    "road": roads.road,
    "gate": landmarks.gate,
    "bones": landmarks.bones,
    "wall": masonry.wall,
    "house": houses.house,
    "tent": buildings.tent,
    "tree": nature.old_tree,
    "pillar": buildings.pillar,
    "grave": buildings.grave,
    "altar": buildings.altar,
    "throne": buildings.throne,
    "gallows": landmarks.gallows,
    "mill": mills.burning_mill,
    "wagon": wayside.wagon,
    "boat": wayside.boat,
    "well": wayside.well,
    "statue": stonework.statue,
    "tower": stonework.tower,
    "palisade": wayside.palisade,
    "dead_tree": wayside.dead_tree,
    "cage": wayside.cage,
    "chapel": stonework.chapel,
}
_FAR_MILL = monuments.enlarged(mills.windmill, 1.2)
_LANDMARKS = (
    monuments.enlarged(stonework.chapel, 1.55),
    monuments.enlarged(stonework.tower, 1.7),
    monuments.enlarged(stonework.statue, 1.8),
    monuments.enlarged(wayside.dead_tree, 1.7),
    _FAR_MILL,
)
"""Any land may have one of these in place of its own monument."""
_CASTS = rgb("#4a4024"), rgb("#24424a"), rgb("#3d4a22"), rgb("#403240"), rgb("#4a4a4a")
_RUINED_WALL = partial(masonry.wall, alike=("wall", "obstacle"))
_RUIN = ruins.arch, ruins.brazier, ruins.ruined_wall, ruins.arch, ruins.banner
_SHRINE = ruins.statue, ruins.brazier, ruins.cross, ruins.headstone, ruins.brazier
_CAMP = buildings.tent, ruins.campfire, ruins.banner, ruins.cart, buildings.tent
_BARROW = ruins.dolmen, ruins.tomb, ruins.headstone, ruins.dolmen, ruins.campfire
_WATCH = ruins.tower, ruins.banner, ruins.ruined_wall, ruins.brazier, ruins.banner
_PEBBLE = wilds.stone(nature.ROCK, 0.13)
_SEDGE = wilds.blades("#5d6236", 0.26)
_REEDS = wilds.blades("#6a6c3a", 0.8, 8, heads=True)
LANDS: Mapping[Ground, Land] = {
    "ruins": Land(
        dark=rgb("#303237"),
        light=rgb("#393c41"),
        soil=rgb("#382f27"),
        cliff=Paint(rgb("#5c5955"), wear=1.2),
        obstacles=(buildings.broken_column, nature.rocks),
        own={
            "rough": footing.rubble(Paint(rgb("#605d59"), wear=1.2)),
            "cover": cover.sandbags,
            "obstacle": _RUINED_WALL,
            "wall": _RUINED_WALL,
        },
        verge=rgb("#302f2e"),
        patches=rgb("#2d3625"),
        bedrock=rgb("#4a4846"),
        tall=(ruins.ruined_wall, ruins.ruined_wall, ruins.arch, buildings.broken_column, nature.old_tree),
        low=(wilds.stone(ruins.OLD_STONE, 0.16), _SEDGE, _SEDGE),
        density=0.7,
        sights=(_SHRINE, _WATCH, _RUIN),
        monument=monuments.mausoleum,
    ),
    "marsh": Land(
        dark=rgb("#29312c"),
        light=rgb("#313b35"),
        soil=rgb("#2e2318"),
        cliff=Paint(rgb("#54543f"), wear=1.4),
        obstacles=(nature.stump, partial(nature.rocks, paint=nature.MOSSY)),
        own={"rough": footing.mud, "cover": cover.barricade, "obstacle": nature.snags},
        verge=rgb("#293223"),
        patches=rgb("#2f2a1d"),
        bedrock=rgb("#3b3124"),
        tall=(wilds.willow, _REEDS, _REEDS, nature.old_tree, _REEDS, wilds.willow),
        low=(wilds.pool, _SEDGE, _SEDGE, wilds.toadstools),
        density=0.8,
        sights=(_BARROW, _RUIN, (houses.house, ruins.campfire, ruins.cross)),
        monument=monuments.sunken_belfry,
        water=Paint(rgb("#142a28"), metal=0.35, wear=0.8, glow=0.25),
    ),
    "forest": Land(
        dark=rgb("#292d27"),
        light=rgb("#32362d"),
        soil=rgb("#2f251b"),
        cliff=Paint(rgb("#5c5542"), wear=1.4),
        obstacles=(nature.pines, nature.pines, nature.rocks),
        own={"rough": footing.mud, "cover": cover.bushes, "obstacle": nature.pines, "tree": nature.pines},
        verge=rgb("#222b1f"),
        patches=rgb("#30281c"),
        bedrock=rgb("#4a3a29"),
        tall=(wilds.fir, wilds.fir, wilds.fir, wilds.oak),
        low=(wilds.blades("#4a5f30", 0.26), _SEDGE, _PEBBLE, wilds.stone(nature.MOSSY, 0.2)),
        density=0.92,
        sights=(_CAMP, _BARROW, _SHRINE, _WATCH),
        monument=monuments.hanging_oak,
    ),
    "frost": Land(
        dark=rgb("#343e4c"),
        light=rgb("#3b4655"),
        soil=rgb("#272d37"),
        cliff=Paint(rgb("#5a6574"), wear=1.0),
        obstacles=(nature.spikes, nature.spikes, nature.rocks),
        own={
            "rough": footing.rubble(nature.SNOW),
            "cover": cover.barricade,
            "obstacle": nature.crags(nature.ICE),
            "tree": nature.snowy_pines,
        },
        verge=rgb("#465266"),
        patches=rgb("#3f5068"),
        bedrock=rgb("#3a4c61"),
        tall=(wilds.snowy_fir, wilds.snowy_fir, wilds.tor(nature.ROCK, nature.SNOW), nature.spikes),
        low=(wilds.stone(nature.SNOW, 0.17), _PEBBLE, wilds.blades("#557a96", 0.3, 3)),
        density=0.75,
        sights=(_SHRINE, _WATCH, _BARROW, _RUIN),
        monument=monuments.giants_sword,
        shallows=wilds.sunk(wilds.stone(nature.SNOW, 0.26)),
        wear=0.4,
    ),
    "ash": Land(
        dark=rgb("#302c2d"),
        light=rgb("#3a3435"),
        soil=rgb("#1f1b1b"),
        cliff=Paint(rgb("#5a4f4b"), wear=1.4),
        obstacles=(partial(nature.spikes, paint=nature.BASALT), nature.rocks),
        own={
            "rough": footing.rubble(Paint(rgb("#5a524f"), wear=1.5)),
            "cover": cover.barricade,
            "obstacle": nature.crags(nature.BASALT),
        },
        verge=rgb("#282425"),
        patches=rgb("#3b2a24"),
        bedrock=rgb("#47302a"),
        tall=(nature.old_tree, nature.old_tree, wilds.tor(nature.BASALT), wilds.vent, ruins.ruined_wall),
        low=(wilds.fissure, wilds.stone(nature.BASALT, 0.15), wilds.blades("#4a403a", 0.24)),
        density=0.65,
        sights=(_RUIN, _WATCH, (houses.burnt_house, ruins.cart, ruins.campfire, houses.burnt_house)),
        monument=monuments.burning_mill,
    ),
}
HALL = replace(
    LANDS["ruins"],
    dark=rgb("#2d303a"),
    light=rgb("#373b46"),
    cliff=Paint(rgb("#565a66"), wear=0.9),
    obstacles=(buildings.pillar,),
    own={**LANDS["ruins"].own, "road": roads.carpet},
    verge=rgb("#292b33"),
    patches=rgb("#30333d"),
    bedrock=rgb("#3f424b"),
    wear=0.5,
).with_pews()
"""Round a throne, on any ground."""
