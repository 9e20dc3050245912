"""The colours of effects."""

from game.hud.theme import Colour, blend, rgb
from game.scene.mesh import Paint

FIRE = rgb("#ff7a26")
FROST = rgb("#8fd8ff")
VENOM = rgb("#8fd12e")
BLOOD = rgb("#e0202c")
HOLY = rgb("#ffd977")
LIFE = rgb("#6fe58a")
WITCH = rgb("#b06bff")
GHOST = rgb("#7fe8d2")
RAGE = rgb("#ff5433")
WARD = rgb("#6fb4ff")
PALE = rgb("#e8eef5")
DUST = rgb("#7d705c")
SMOKE = rgb("#24222c")
SHADE = rgb("#231733")
SOOT = rgb("#0c0908")


def shining(colour: Colour, stir: float = 0) -> Paint:
    """A paint that comes out in about this colour on its shaded side, and a little paler in the light."""
    return Paint(blend(colour, rgb("#000000"), 0.36), wear=0, glow=1.3, stir=stir)
