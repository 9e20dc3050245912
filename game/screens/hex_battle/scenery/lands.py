"""The five lands that a battle may be fought in: their colours, and what stands for each look there."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from components.hex_battle.content import Ground
from game.hud.theme import Colour, rgb
from game.scene.mesh import Paint
from game.screens.hex_battle.scenery import buildings, footing, hazards, landmarks, nature, roads
from game.screens.hex_battle.scenery.plot import Builder, Look


@dataclass(frozen=True)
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
    glare: float = 0

    def builder(self, look: Look) -> Builder | None:
        """What stands on a level hex of this look, if anything does."""
        return self.own.get(look) or _EVERYWHERE.get(look)


_EVERYWHERE: Mapping[Look, Builder] = {
    "fire": hazards.fire,
    "poison": hazards.poison,
    "road": roads.road,
    "gate": landmarks.gate,
    "bones": landmarks.bones,
    "wall": buildings.wall,
    "house": buildings.house,
    "tent": buildings.tent,
    "tree": nature.old_tree,
    "pillar": buildings.pillar,
    "grave": buildings.grave,
    "altar": buildings.altar,
    "throne": buildings.throne,
    "gallows": landmarks.gallows,
}
_RUINED_WALL = partial(buildings.wall, alike=("wall", "obstacle"))
LANDS: Mapping[Ground, Land] = {
    "ruins": Land(
        rgb("#2b2e33"),
        rgb("#3d4248"),
        rgb("#382f27"),
        Paint(rgb("#66635e"), wear=1.2),
        (buildings.broken_column, nature.rocks),
        {
            "rough": footing.rubble(Paint(rgb("#605d59"), wear=1.2)),
            "cover": footing.parapet,
            "obstacle": _RUINED_WALL,
            "wall": _RUINED_WALL,
        },
    ),
    "marsh": Land(
        rgb("#252d29"),
        rgb("#36413a"),
        rgb("#2e2318"),
        Paint(rgb("#5d5c44"), wear=1.4),
        (nature.stump, partial(nature.rocks, paint=nature.MOSSY)),
        {"rough": footing.mud, "cover": footing.palisade, "obstacle": nature.snags},
    ),
    "forest": Land(
        rgb("#2b3026"),
        rgb("#3e4434"),
        rgb("#2f251b"),
        Paint(rgb("#675f49"), wear=1.4),
        (nature.pines, nature.pines, nature.rocks),
        {"rough": footing.roots, "cover": footing.bushes, "obstacle": nature.thicket, "tree": nature.thicket},
    ),
    "frost": Land(
        rgb("#6e7c8c"),
        rgb("#788696"),
        rgb("#424b57"),
        Paint(rgb("#464e5a"), wear=1.0),
        (nature.spikes, nature.spikes, nature.rocks),
        {
            "rough": footing.rubble(nature.SNOW),
            "cover": footing.parapet,
            "obstacle": nature.crags(nature.ICE),
            "tree": nature.snowy_pines,
        },
        glare=0.4,
    ),
    "ash": Land(
        rgb("#2b2829"),
        rgb("#40393a"),
        rgb("#1f1b1b"),
        Paint(rgb("#635752"), wear=1.4),
        (partial(nature.spikes, paint=nature.BASALT), nature.rocks),
        {
            "rough": footing.rubble(Paint(rgb("#5a524f"), wear=1.5)),
            "cover": footing.parapet,
            "obstacle": nature.crags(nature.BASALT),
            "house": buildings.burnt_house,
        },
    ),
}
