"""A battle on offer: its button in the list, and the preview beside that."""

from collections.abc import Callable, Sequence

from components.core import Side
from components.hex_battle.scenario import HexScenario
from game.hud import icons, theme
from game.hud.images import InFront
from game.hud.layout import CENTRE, Column, Row, Stack, Widget, space
from game.hud.room import Room
from game.hud.theme import Colour
from game.hud.widgets import Button, Label, Style, heading, picture
from game.locale import _
from game.screens.base.pictures import DIM, picture_name, poster
from game.screens.hex_battle.panels.mission_panel import story_for


def battle_tile(number: int, name: str, title: str, *, won: bool, chosen: bool, choose: Callable[[], object]) -> Widget:
    """`name` is the battle's among the stock."""
    words = [Label(title, theme.SMALL - 1, theme.GOLD if chosen else theme.CREAM, face="bold", most_lines=2)]
    view = poster(picture_name("hex", name), words, height=98, pad=(7, 3), tint=theme.WHITE if chosen else DIM, fade=18)
    seals = [_seal(Label(str(number), theme.SMALL, theme.CREAM, face="bold", wrap=False), theme.INK), space()]
    if won:
        tick, text = picture(icons.tick, theme.INK, 12), _("Won")
        word = Label(text, theme.SMALL - 2, theme.INK, id=f"won:{number}", face="bold", wrap=False)
        seals.append(_seal(Row([tick, word], gap=3, align=CENTRE), theme.GOLD))
    face = Stack([view, InFront([Column([Row(seals)])])], pad=3 if chosen else 1)
    style: Style = "chosen" if chosen else "quiet"
    return Button(f"battle:{number}", title, choose, style=style, child=face, width=130, height=104, grow=1)


def _seal(content: Widget, fill: Colour) -> Widget:
    return Row([content], pad=(6, 0), fill=theme.faded(fill, 0.9), height=20)


def quick_button(id: str, chosen: bool, choose: Callable[[], object]) -> Widget:
    title, note = _("Quick battle"), _("Pick a squad, and place it on a new field")
    parts = [
        picture(icons.blade, theme.GOLD, 18),
        Label(title, theme.SMALL, theme.GOLD if chosen else theme.CREAM, face="bold", wrap=False),
        Label(note, theme.SMALL - 1, theme.CREAM if chosen else theme.MUTED, most_lines=1, grow=1),
    ]
    face = Row(parts, gap=10, pad=(10, 2), align=CENTRE)
    return Button(id, title, choose, style="chosen" if chosen else "quiet", small=True, child=face)


def preview(scenario: HexScenario, side: Side, chart: Widget, more: Sequence[Widget | None], room: Room) -> Widget:
    """As tall for one battle as for another, so that no button moves under the finger."""
    words = [
        heading(_(scenario.title), 22, id="battle_title"),
        Label(story_for(side, scenario.description), theme.SMALL, id="battle_text"),
        *more,
    ]
    if room.portrait:
        return Row([chart, Column(words, gap=6, grow=1, width=300)], gap=14, pad=12, fill=theme.WELL, height=300)
    return Column([chart, *words], gap=6, pad=12, fill=theme.WELL, width=400, height=500)
