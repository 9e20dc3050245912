"""What the forecast of a walk warns of: that it cannot be undone."""

from game.hud import theme
from game.hud.layout import Widget
from game.hud.widgets import Label
from game.locale import _


def move_warnings(enemy_hides: bool) -> list[Widget | None]:
    text = _("An enemy is hiding, so this move cannot be undone.")
    return [Label(text, theme.SMALL, theme.WARNING, id="final") if enemy_hides else None]
