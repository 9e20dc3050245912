"""The chronicle's rows: a run, a grave, a survivor and a moment of a story."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TypeVar

from components.campaign.content import BLACKSMITH
from components.chronicle import Death, Person, Run
from game.content.campaign import stock_content
from game.content.errors import one_line
from game.hud import icons, shell_icons, theme
from game.hud.layout import CENTRE, END, Column, Row, Stack, Widget
from game.hud.room import Room
from game.hud.theme import Colour
from game.hud.widgets import Button, Icon, Label, picture
from game.locale import N_, _, ngettext
from game.screens.base.dates import when
from game.screens.base.pager import Pager
from game.screens.campaign.epitaphs import told
from game.screens.campaign.roster import crest_of
from game.screens.hex_battle import emblems

T = TypeVar("T")

BLOOD, _STONE = theme.rgb("#e08573"), theme.rgb("#c9bfa6")
OUTCOMES: dict[str, tuple[str, Icon, Colour]] = {
    "won": (N_("Victory"), shell_icons.crown, theme.GOLD),
    "lost": (N_("Defeat"), emblems.skull, BLOOD),
    "resigned": (N_("Abandoned"), shell_icons.flag, theme.MUTED),
}
_GAP, _TALLEST = 6, 770


def shown(text: str) -> str:
    """A text from the chronicle's files, which may have come from a player's."""
    return one_line(_(text)) if text else ""


def list_height(room: Room, around: float) -> float:
    """In a small window the three rows of controls round the list keep their size in pixels."""
    grown = max(0, theme.LEAST_CONTROL_PIXELS / room.scale - theme.SMALL_CONTROL_HEIGHT)
    return min(room.height - around - 3 * grown, _TALLEST)


def scrolled(pager: Pager, items: Sequence[T], row: Callable[[int, T], Widget], pitch: float, height: float) -> Widget:
    """As tall with few items as with many, so that the tabs over it stay under the finger."""
    count = max(1, min(len(items), int((height + _GAP) // pitch)))

    def even(index: int, item: T) -> Widget:
        return Row([row(index, item)], height=pitch - _GAP)

    rows = pager.rows(items, even, count, count * pitch - _GAP, _GAP)
    whole = [Column([rows], height=height), pager.controls()]
    return Column(whole, height=height + theme.GAP + theme.SMALL_CONTROL_HEIGHT)


def date_of(run: Run) -> str:
    return when(datetime.fromtimestamp(run.ended))


def run_row(id: str, run: Run, note: str, on_tap: Callable[[], object]) -> Widget:
    outcome, icon, colour = OUTCOMES[run.outcome]
    dead = ngettext("{count} dead", "{count} dead", len(run.dead)).format(count=len(run.dead)) if run.dead else ""
    title = f"{shown(run.squad.title)} · {shown(run.difficulty.title)}"
    details = " · ".join(filter(None, [date_of(run), note, shown(run.place), dead]))
    words = [
        Label(title, theme.BODY + 1, theme.CREAM, face="bold", most_lines=1),
        Label(details, theme.SMALL, theme.MUTED, id=f"{id}:details", most_lines=1),
    ]
    result = [
        Label(_(outcome), theme.SMALL, colour, id=f"{id}:note", face="bold", align=END, wrap=False),
        Label(f"{run.reach[0]} / {run.reach[1]}", theme.SMALL, theme.MUTED, align=END, wrap=False),
    ]
    parts = [picture(icon, colour, 28), Column(words, gap=0, grow=1, width=0), Column(result, gap=0)]
    face = Row([*parts, picture(icons.right, theme.MUTED, 14)], gap=12, pad=(14, 4), align=CENTRE)
    return Button(id, title, on_tap, style="quiet", child=face, grow=1)


def grave(id: str, death: Death, aside: str = "") -> Widget:
    where = _("Fell at: {place}").format(place=shown(death.place))
    by = _("Slain by: {killer}").format(killer=shown(death.killer)) if death.killer else ""
    epitaph = told(death.epitaph, death.who.name) or _("There was no time to carve anything.")
    lines = [
        Label(" · ".join(filter(None, [where, by])), theme.SMALL - 1, BLOOD, id=f"{id}:fell", most_lines=1),
        Label(one_line(epitaph), theme.SMALL, _STONE, id=f"{id}:epitaph", most_lines=2),
    ]
    return _row(_portrait(death.who), _head(id, death.who, aside), *lines)


def survivor(id: str, who: Person) -> Widget:
    return _row(_portrait(who), _head(id, who, ""), Label(_("Lived to tell of it."), theme.SMALL, theme.GOOD))


def moment(id: str, icon: Icon, colour: Colour, title: str, text: str, aside: str = "") -> Widget:
    head = [Label(title, theme.BODY, theme.CREAM, id=id, face="bold", most_lines=1, grow=1, width=0), _aside(aside)]
    words = Label(text, theme.SMALL - 1, id=f"{id}:text", most_lines=3) if text else None
    return _row(Row([picture(icon, colour, 28)], justify=CENTRE), Row(head, align=CENTRE), words)


def _head(id: str, who: Person, aside: str) -> Widget:
    level = _("level {level}").format(level=who.level) if who.level else ""
    kills = ngettext("{count} kill", "{count} kills", who.kills).format(count=who.kills) if who.kills else ""
    calling = ", ".join(filter(None, [shown(who.kind.title), level, kills]))
    name = Label(one_line(who.name)[:24], theme.BODY, theme.CREAM, id=id, face="bold", wrap=False)
    return Row(
        [name, Label(calling, theme.SMALL - 1, theme.MUTED, most_lines=1, grow=1, width=0), _aside(aside)], align=CENTRE
    )


def _aside(text: str) -> Widget | None:
    return Label(text, theme.SMALL - 2, theme.MUTED, wrap=False) if text else None


def _portrait(who: Person) -> Widget:
    """A kind from a player's file may be gone by now."""
    content = stock_content()
    if who.kind.id == BLACKSMITH or who.kind.id in content.catalogue.units:
        return crest_of(who.kind.id, content, 60)
    return Row([picture(shell_icons.candle, _STONE, 34)], justify=CENTRE)


def _row(sign: Widget, *lines: Widget | None) -> Widget:
    parts = [Stack([sign], width=60), Column(lines, gap=0, grow=1, width=0)]
    return Row(parts, gap=12, pad=(10, 2), align=CENTRE, fill=theme.WELL, grow=1)
