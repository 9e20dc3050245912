"""Pictures of units for the HUD, drawn from their figures."""

from components.core import Side
from components.hex_battle.content import Kind
from components.hex_battle.state import Profile
from game.hud.layout import Widget
from game.screens.hex_battle import gauges


def portrait(unit: Profile | Kind, side: Side, size: float = 40, active: bool = False) -> Widget:
    """Head and shoulders on a hex card, `size` wide and a tenth taller."""
    return gauges.crest(unit.role, unit.tier, side, size, active)


def full_length(unit: Profile | Kind, side: Side, size: float = 120) -> Widget:
    """The whole figure on its plinth, in a square with no background."""
    return gauges.crest(unit.role, unit.tier, side, size / 1.1)
