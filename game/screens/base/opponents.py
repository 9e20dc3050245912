"""Whom one can play against, and the row of buttons that chooses one."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from components.core import HUMAN
from game.hud import icons, theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.rect import Rect
from game.hud.widgets import Button, Drawing, Label, picture
from game.locale import N_, _, pgettext

OPPONENTS = {
    "classic": (N_("Classic"), N_("Marches straight at your nearest piece, one step at a time.")),
    "novice": (N_("Novice"), N_("Slow to march, and misses many a chance. Start here.")),
    "recruit": (N_("Recruit"), N_("Knows the rules and little more.")),
    "veteran": (N_("Veteran"), N_("Plays with a plan and punishes careless moves.")),
    "master": (N_("Master"), N_("The strongest opponent there is. It sees no more than you do.")),
    HUMAN: (N_("Two players"), N_("Take turns with a friend on this screen.")),
}
_LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
"""In the record, a campaign's difficulty stands for its opponent."""


def opponent_name(name: str) -> str:
    return _(OPPONENTS[name][0]) if name in OPPONENTS else _(_LEVELS[name]) if name in _LEVELS else name


def grade_name(grade: str) -> str:
    """Of generated puzzles."""
    names = {
        "easy": pgettext("puzzles", "Easy"),
        "medium": pgettext("puzzles", "Medium"),
        "hard": pgettext("puzzles", "Hard"),
    }
    return names.get(grade, grade)


def lozenges(rank: int) -> Widget:
    return Drawing(partial(_paint_lozenges, rank), height=11)


def opponent_choice(names: Sequence[str], chosen: str, beaten: Collection[str], choose: Callable[[str], object]) -> Row:
    """The computers come from the weakest to the strongest, each with one lozenge more. A beaten one is ticked."""
    buttons = []
    for rank, name in enumerate(names, start=1):
        text, colour = opponent_name(name), theme.GOLD if name == chosen else theme.TEXT
        caption = [
            picture(icons.tick, theme.GOOD, 14) if name in beaten else None,
            Label(text, theme.SMALL, colour, face="bold", wrap=False),
        ]
        sign = lozenges(0 if name == HUMAN else rank)
        face = Column([sign, Row(caption, gap=4, align=CENTRE, justify=CENTRE)], gap=2, pad=(6, 6), justify=CENTRE)
        button = Button(f"opponent:{name}", text, partial(choose, name), child=face, width=96, grow=1)
        button.style = "chosen" if name == chosen else "quiet"
        buttons.append(button)
    return Row(buttons, gap=6)


def _paint_lozenges(rank: int, canvas: Canvas, rect: Rect) -> None:
    """Without a rank, one in each side's colour."""
    colours = [theme.GOLD] * rank or [theme.side_colours("blue").mark, theme.side_colours("red").mark]
    (x, y), step = rect.centre, rect.height * 1.2
    for index, colour in enumerate(colours):
        canvas.polygon(regular((x + (index - (len(colours) - 1) / 2) * step, y), rect.height / 2, 4), colour)
