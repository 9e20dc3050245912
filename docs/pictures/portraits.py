"""The portraits of the unit reference."""

from PIL import Image

from docs.pictures.studio import IMAGES, Studio
from game.content.hex_battle import stock_catalogue

_PIXELS, _GROUND = 64, "#2a3040"


def take(studio: Studio) -> None:
    from game.screens.hex_battle.figures.portraits import bust
    from game.screens.hex_battle.figures.rigs import rig_of

    (IMAGES / "units").mkdir(exist_ok=True)
    for kind in stock_catalogue().units.values():
        texture = bust(rig_of(kind, "blue" if kind.faction == "company" else "red"), 256)
        drawn = Image.frombytes("RGBA", (256, 256), bytes(texture.get_ram_image()), "raw", "BGRA", 0, -1)
        picture = Image.alpha_composite(Image.new("RGBA", drawn.size, _GROUND), drawn).convert("RGB")
        picture.resize((_PIXELS, _PIXELS), Image.Resampling.LANCZOS).save(
            IMAGES / "units" / f"{kind.id.removeprefix('stock:')}.png"
        )
