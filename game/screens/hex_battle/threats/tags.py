"""The small plates with a figure. Cream is what the aimed action does, dark what could be lost, pink what one deals."""

from dataclasses import replace

from components.hex_battle.threats import Danger, Peril, Toll
from components.hex_battle.view import Fate
from game.hud import theme
from game.hud.theme import Colour, blend, faded
from game.screens.hex_battle import emblems
from game.screens.hex_battle.plates import DARK, Tag
from game.screens.hex_battle.wording import words


def fate_tag(fate: Fate, loud: bool, later: bool = False) -> Tag | None:
    """The life that the aimed action takes or gives; if none, the armor. An announced one does it `later`."""
    change = fate.life_change or fate.armor_change
    if not change:
        return None
    signs = [
        (emblems.hourglass, theme.INK) if later else None,
        (emblems.skull, blend(theme.side_colours("red").mark, theme.INK, 0.15)) if fate.dies else None,
        None if fate.life_change else (emblems.breastplate, theme.INK),
    ]
    fill = theme.CREAM if change < 0 else blend(theme.GOOD, theme.WHITE, 0.3)
    return Tag(
        words.signed(change), theme.INK, fill, tuple(it for it in signs if it), theme.INK, size=25 if loud else 18
    )


def shield_tag(lost: int, loud: bool) -> Tag:
    """For a hit that a shield takes whole."""
    signs = ((emblems.STATUSES["shielded"], theme.INK),)
    return Tag(words.signed(-lost), theme.INK, theme.SILVER, signs, theme.INK, size=25 if loud else 18)


def peril_tag(peril: Peril | None, chosen: bool = False) -> Tag | None:
    """None is a peril that is not worked out yet."""
    if peril is None:
        return Tag("…", theme.MUTED, DARK)
    return _at_stake(peril.life, peril.armor, peril.danger, theme.WHITE if chosen else None) if peril.danger else None


def toll_tag(toll: Toll) -> Tag | None:
    """What a unit has to fear of one enemy. A curse that deals nothing has no figure, and so no tag."""
    if toll.life or toll.armor or toll.fatal:
        return _at_stake(toll.life + (toll.later if toll.fatal else 0), toll.armor, "deadly" if toll.fatal else "heavy")
    return None


def share_tag(life: int, armor: int) -> Tag | None:
    """What one enemy deals, in the colour of its line."""
    sign = emblems.blade if life else emblems.breastplate, theme.INK
    return Tag(str(life or armor), theme.INK, line_colour(), (sign,), theme.INK) if life or armor else None


def on_a_unit(tag: Tag) -> Tag:
    """There a bare number would pass for its life."""
    if tag.text.isdigit() and not tag.signs:
        return replace(tag, signs=((emblems.blade, tag.colour),))
    return tag


def colour_of(danger: Danger | None) -> Colour:
    return {None: theme.GOOD, "light": theme.CREAM, "heavy": theme.WARNING}.get(danger, theme.side_colours("red").text)


def line_colour() -> Colour:
    return blend(theme.side_colours("red").text, theme.WHITE, 0.4)


def _at_stake(life: int, armor: int, danger: Danger, edge: Colour | None = None) -> Tag:
    """The life at stake; if there is none, the armor."""
    if danger == "deadly":
        blood = faded(blend(theme.side_colours("red").mark, theme.INK, 0.4), 0.95)
        return Tag(str(life), theme.WHITE, blood, ((emblems.skull, theme.WHITE),), edge)
    if danger == "outnumbered":
        return Tag(str(life), colour_of(danger), DARK, edge=edge or colour_of(danger))
    if armor and not life:
        return Tag(str(armor), theme.SILVER, DARK, ((emblems.breastplate, theme.SILVER),), edge)
    return Tag(str(life), colour_of(danger), DARK, edge=edge)
