"""The small plates with a figure. Cream is what the aimed action does, dark what could be lost, pink what one deals."""

from components.hex_battle.threats import Danger, Peril, Toll
from components.hex_battle.view import Fate
from game.hud import theme
from game.hud.layout import CENTRE, Row, Widget
from game.hud.theme import Colour, blend, faded
from game.hud.widgets import Label, picture
from game.screens.hex_battle import emblems
from game.screens.hex_battle.wording import words

HEIGHT = 21
_DARK = faded(theme.INK, 0.75)


def fate_tag(fate: Fate, later: bool = False) -> Widget | None:
    """The life that the aimed action takes or gives; if none, the armor. An announced one does it `later`."""
    change = fate.life_change or fate.armor_change
    if not change:
        return None
    parts = [
        picture(emblems.hourglass, theme.INK, 13) if later else None,
        picture(emblems.skull, blend(theme.side_colours("red").mark, theme.INK, 0.15), 18) if fate.dies else None,
        None if fate.life_change else picture(emblems.breastplate, theme.INK, 14),
        _number(words.signed(change), theme.INK),
    ]
    return _plate(parts, theme.CREAM if change < 0 else blend(theme.GOOD, theme.WHITE, 0.3))


def peril_tag(peril: Peril | None, chosen: bool = False) -> Widget | None:
    """None is a peril that is not worked out yet."""
    if peril is None:
        return _plate([_number("…", theme.MUTED)], _DARK)
    return _at_stake(peril.life, peril.armor, peril.danger, theme.WHITE if chosen else None) if peril.danger else None


def toll_tag(toll: Toll) -> Widget | None:
    """What a unit has to fear of one enemy. A curse that deals nothing has no figure, and so no tag."""
    if toll.life or toll.armor or toll.fatal:
        return _at_stake(toll.life + (toll.later if toll.fatal else 0), toll.armor, "deadly" if toll.fatal else "heavy")
    return None


def share_tag(life: int, armor: int) -> Widget | None:
    """What one enemy deals, in the colour of its line."""
    icon = picture(emblems.blade if life else emblems.breastplate, theme.INK, 12)
    return (
        _plate([icon, _number(str(life or armor), theme.INK, 15)], line_colour(), height=17) if life or armor else None
    )


def colour_of(danger: Danger | None) -> Colour:
    return {None: theme.GOOD, "light": theme.CREAM, "heavy": theme.WARNING}.get(danger, theme.side_colours("red").text)


def line_colour() -> Colour:
    return blend(theme.side_colours("red").text, theme.WHITE, 0.4)


def _at_stake(life: int, armor: int, danger: Danger, edge: Colour | None = None) -> Widget:
    """The life at stake; if there is none, the armor."""
    if danger == "deadly":
        blood = faded(blend(theme.side_colours("red").mark, theme.INK, 0.4), 0.95)
        return _plate([picture(emblems.skull, theme.WHITE, 16), _number(str(life), theme.WHITE, 17)], blood, edge)
    if danger == "outnumbered":
        return _plate([_number(str(life), colour_of(danger), 17)], _DARK, edge or colour_of(danger))
    if armor and not life:
        return _plate([picture(emblems.breastplate, theme.SILVER, 14), _number(str(armor), theme.SILVER)], _DARK, edge)
    return _plate([_number(str(life), colour_of(danger), 20)], _DARK, edge)


def _number(text: str, colour: Colour, size: float = 18) -> Widget:
    return Label(text, size, colour, face="bold", wrap=False)


def _plate(parts: list[Widget | None], fill: Colour, edge: Colour | None = None, height: float = HEIGHT) -> Widget:
    return Row([*parts, Row(width=3)], gap=0, pad=(2, 0), align=CENTRE, fill=fill, edge=edge, height=height)
