"""All that there is to say of one hex: its ground, and what lies on it, is aimed at it or comes to it."""

from collections.abc import Iterator
from typing import NamedTuple

from components.core import Cell
from components.hex_battle.content import Tile
from components.hex_battle.missions import Objective
from components.hex_battle.state import Blow
from components.hex_battle.terrain import Patch
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.layout import Column, Widget
from game.hud.theme import Colour
from game.hud.widgets import Label
from game.locale import _, ngettext
from game.screens.base.common import side_name
from game.screens.hex_battle.wording import sentences, words
from game.screens.hex_battle.wording.fates import fate_line
from systems.hex_battle.field import Field
from systems.hex_battle.forecast import blow_fates
from systems.hex_battle.missions import holder

_MOST_FATES, _MOST_NOTES = 4, 4


class Note(NamedTuple):
    title: str
    text: str
    colour: Colour = theme.CREAM


def lasting_notes(view: HexView, cell: Cell) -> list[Note]:
    """All but the announced blows. Empty for plain ground with nothing on it."""
    return [*_ground(view, cell), *_marks(view, cell), *_arrivals(view, cell)]


def explanation(view: HexView, cell: Cell) -> list[Note]:
    """What a tap on the hex says. Plain ground is worth a word only where it is empty, and there is other ground."""
    notes = [*(_blow(view, it) for it in view.blows if cell in it.area), *lasting_notes(view, cell)]
    if notes or not view.terrain.tiles or any(unit.at == cell for unit in view.units):
        return notes
    if tile := view.terrain.tiles.get(cell):
        return [_note(tile)]
    return [Note(_("Open ground"), _("It neither helps nor hinders."))]


def ground_under(view: HexView, cell: Cell) -> str:
    return ", ".join(note.title for note in _ground(view, cell))


def tile_text(tile: Tile) -> str:
    # Not `format`: a player's file may hold any braces.
    text = _(tile.description)
    for key in "cost", "cover", "height", "harm":
        text = text.replace(f"{{{key}}}", str(getattr(tile, key)))
    return text


def note_widgets(notes: list[Note]) -> list[Widget | None]:
    return [
        Column(
            [
                Label(note.title, theme.SMALL + 1, note.colour, id=f"hex:{index}", face="bold", most_lines=2),
                Label(note.text, theme.SMALL - 1, id=f"hex_text:{index}") if note.text else None,
            ],
            gap=0,
        )
        for index, note in enumerate(notes[:_MOST_NOTES])
    ]


def _ground(view: HexView, cell: Cell) -> Iterator[Note]:
    yield from (_patch(it) for it in view.patches if it.at == cell)
    if (tile := view.terrain.tiles.get(cell)) and not _is_plain(tile):
        yield _note(tile)
    elif cell in view.terrain.obstacles:
        yield Note(_("Obstacle"), _("Blocks the way, but not shots or leaps."))


def _is_plain(tile: Tile) -> bool:
    return tile.walkable and tile.cost == 1 and not (tile.cover or tile.height or tile.harm)


def _note(tile: Tile) -> Note:
    return Note(_(tile.title), tile_text(tile), _colour(tile))


def _patch(patch: Patch) -> Note:
    text = ngettext("It lies {count} more round after this.", "It lies {count} more rounds after this.", patch.rounds)
    lasts = text.format(count=patch.rounds) if patch.rounds else _("It goes as this round ends.")
    return Note(_(patch.tile.title), f"{tile_text(patch.tile)} {lasts}".strip(), _colour(patch.tile))


def _colour(tile: Tile) -> Colour:
    return theme.WARNING if tile.harm else theme.CREAM


def _blow(view: HexView, blow: Blow) -> Note:
    units = {unit.name: unit for unit in view.units}
    if (user := units.get(blow.unit)) is None:
        return Note(_("An announced blow"), _("It lands as its user's next turn starts."), theme.WARNING)
    ability, fates = user.profile.abilities[blow.slot], blow_fates(view, user.name)
    lines = [
        _("It lands as {unit} starts its next turn.").format(unit=words.unit_name(user)),
        *(fate_line(units[it.unit], it) for it in fates[:_MOST_FATES]),
        _("and {count} more").format(count=len(fates) - _MOST_FATES) if len(fates) > _MOST_FATES else "",
        "" if fates else str(sentences.of_effects(ability)),
    ]
    return Note(
        _("Announced: {ability}").format(ability=_(ability.title)), "\n".join(filter(None, lines)), theme.WARNING
    )


def _marks(view: HexView, cell: Cell) -> Iterator[Note]:
    for objective in view.objectives:
        if cell in objective.mission.cells and objective.progress == "open":
            title, text = _mark(view, objective)
            yield Note(f"{title} ({_('of an optional goal')})" if objective.optional else title, text, theme.GOLD)


def _mark(view: HexView, objective: Objective) -> tuple[str, str]:
    if objective.mission.goal == "break_out":
        own = view.side == objective.mission.side
        text = _("Your unit that stops here leaves the field.") if own else _("An enemy that stops here gets away.")
        return _("The way out"), text
    side = holder(Field.of(view), objective.mission)
    now = _("{side} would score now.").format(side=side_name(side)) if side else _("Nobody would score now.")
    return _("A hex to hold"), f"{_('The side with more units on these scores as the round ends.')} {now}"


def _arrivals(view: HexView, cell: Cell) -> Iterator[Note]:
    for arrival in view.arrivals:
        if arrival.unit.at == cell and arrival.round == view.round + 1:
            text = _("{unit} comes as the next round starts: here, or on the nearest free hex.")
            colour = theme.side_colours(arrival.unit.side).text
            yield Note(_("Reinforcements"), text.format(unit=words.name_and_side(arrival.unit)), colour)
