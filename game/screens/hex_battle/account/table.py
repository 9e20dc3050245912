"""One side's part of the account: a row for each unit."""

from collections.abc import Sequence
from functools import partial

from components.core import Side
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.images import InFront
from game.hud.layout import CENTRE, END, Anchor, Column, Row, Stack, Widget
from game.hud.rect import Rect
from game.hud.theme import Colour
from game.hud.widgets import Drawing, Label
from game.locale import N_, _
from game.screens.base.common import side_name
from game.screens.hex_battle import emblems
from game.screens.hex_battle.account.deeds import fate
from game.screens.hex_battle.account.tally import Account, Score
from game.screens.hex_battle.figures.portraits import portrait
from game.screens.hex_battle.wording.words import unit_name

ROW = 40
_COLUMNS = {
    "dealt": (N_("Dealt"), theme.GOLD),
    "taken": (N_("Taken"), theme.rgb("#d9705f")),
    "healed": (N_("Healed"), theme.GOOD),
    "kills": (N_("Felled"), theme.CREAM),
}
_CELL = 54


def side_table(account: Account, side: Side, shown: Sequence[Score], rows: int) -> Widget:
    """It is as high as so many `rows`. Each bar is a share of the battle's largest figure of its kind."""
    most = {key: max((getattr(it, key) for it in account.records.values()), default=0) for key in _COLUMNS}
    colour = theme.side_colours(side).text
    name = Label(side_name(side), theme.BODY, colour, face="title", wrap=False, grow=1)
    heads = [Label(_(text), 13, theme.MUTED, align=END, wrap=False, width=_CELL) for text, _tint in _COLUMNS.values()]
    line = Drawing(lambda canvas, rect: canvas.rect(rect, theme.faded(colour, 0.45)), height=1)
    body = Column([_row(it, most, index % 2 == 0) for index, it in enumerate(shown)], gap=0, height=rows * ROW)
    return Column([Row([name, *heads], gap=5, pad=(6, 0), align=END), line, body], gap=1, grow=1, width=400)


def _row(record: Score, most: dict[str, int], shaded: bool) -> Widget:
    unit, fell = record.unit, record.fell_in is not None
    skull = InFront([Anchor(Drawing(_paint_skull, width=17, height=17), END, END)]) if fell else None
    ink = theme.blend(theme.side_colours("red").text, theme.MUTED, 0.35) if fell else theme.MUTED
    names = [
        Label(unit_name(unit), theme.SMALL, theme.MUTED if fell else theme.CREAM, face="bold", most_lines=1),
        Label(fate(record), 13, ink, id=f"end:{unit.name}", most_lines=1),
    ]
    cells = [_cell(f"{key}:{unit.name}", getattr(record, key), most[key], it[1]) for key, it in _COLUMNS.items()]
    parts = [Stack([portrait(unit.profile, unit.side, 35), skull]), Column(names, gap=0, grow=1, width=0), *cells]
    return Row(parts, gap=5, pad=(6, 0), align=CENTRE, height=ROW, fill=theme.WELL if shaded else None)


def _cell(id: str, value: int, most: int, colour: Colour) -> Widget:
    ink = theme.DISABLED if not value else colour if value == most else theme.TEXT
    figure = Label(str(value) if value else "–", theme.BODY - 1, ink, id=id, face="bold", align=END, wrap=False)
    return Column([figure, Drawing(partial(_paint_share, value / max(1, most), colour), height=3)], gap=0, width=_CELL)


def _paint_share(share: float, colour: Colour, canvas: Canvas, rect: Rect) -> None:
    if width := share and max(2, round(rect.width * 0.85 * share)):
        canvas.rect(rect._replace(x=rect.right - width, width=width), theme.faded(colour, 0.75))


def _paint_skull(canvas: Canvas, rect: Rect) -> None:
    canvas.disc(rect.centre, rect.width * 0.56, theme.INK)
    emblems.skull(canvas, rect.inset(rect.width * 0.1), theme.CREAM)
