"""A way to play on the home screen: its picture, its game in progress, and the player's progress."""

from collections.abc import Callable
from functools import partial

from game.hud import icons, shell_icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.widgets import Button, Label, picture
from game.locale import _
from game.screens.base.pictures import poster
from game.screens.lobby.lesson_offer import offer_new_game, teach
from game.screens.lobby.lobby import Lobby
from game.screens.menus.games_in_progress import Runs
from game.screens.menus.links import OpenList
from game.screens.menus.meters import meters
from game.screens.menus.standings import Standing
from game.shell.screen import Screen

_FILL = theme.rgb("#0d111b")
_LEAST_WIDTH, _WIDE = 200, 270
_WORDS_HEIGHT = 42
"""The same for any words, so that the titles stand level."""


def mode_card(lobby: Lobby, mode: str, standing: Standing, width: float, brief: bool, open_list: OpenList) -> Widget:
    """A `brief` one is for a low window, and leaves the mode's summary out."""
    progress = [Column(meters(lobby, mode, standing), gap=7, grow=1, width=0), _chronicle(lobby, mode, open_list)]
    below = [Row(progress, align=CENTRE), _buttons(lobby, mode, standing, open_list)]
    parts = [
        _poster(lobby, mode, standing, brief, width >= _WIDE),
        Column(below, gap=7, pad=(6, 5) if brief else (12, 10)),
    ]
    return Column(parts, gap=0, fill=_FILL, edge=theme.QUIET_EDGE, width=max(width, _LEAST_WIDTH), grow=1)


def _poster(lobby: Lobby, mode: str, standing: Standing, brief: bool, wide: bool) -> Widget:
    """The whole picture is the card's main button."""
    if standing.continues:
        id, text, icon, act = f"continue:{mode}", _("Continue"), icons.play, partial(_continue, lobby, mode)
    else:
        id, text, icon, act = f"new:{mode}", _("New game"), icons.blade, partial(offer_new_game, lobby, mode)
    title = Label(lobby.title_of(mode), 20 if brief else 27 if wide else 23, theme.GOLD, face="title")
    words = Column(
        _words(lobby, mode, standing, brief), gap=0, height=0 if brief else _WORDS_HEIGHT * (1 if wide else 1.5)
    )
    caption = [picture(icon, theme.GOLD, 17), Label(text, theme.BODY, theme.CREAM, face="bold", wrap=False)]
    band = Row(caption, align=CENTRE, justify=CENTRE, height=32 if brief else 42)
    face = Column(
        [
            poster(
                mode,
                [title, words],
                height=140 if brief else 190,
                pad=(8, 4) if brief else (14, 10),
                fade=24 if brief else 46,
            ),
            band,
        ],
        gap=0,
        pad=2,
    )
    return Button(id, text, act, style="primary" if standing.continues else "normal", child=face, grow=1)


def _words(lobby: Lobby, mode: str, standing: Standing, brief: bool) -> list[Widget]:
    row, game = lobby.modes[mode], standing.game
    if game is None or game.result:
        return [] if brief else [Label(_(row.summary), theme.SMALL, theme.TEXT)]
    bill, screens = lobby.billing_of(game, standing.view), row.screens()
    moment = screens.mirror(lobby.shell).moment(standing.view)
    lead = " · ".join(dict.fromkeys(filter(None, [bill.title, "" if screens.runs and bill.title else moment])))
    return [
        Label(lead, theme.SMALL + 1, theme.CREAM, id=f"standing:{mode}", face="bold", most_lines=1),
        Label(bill.against, theme.SMALL, theme.TEXT, id=f"against:{mode}", most_lines=1),
    ]


def _buttons(lobby: Lobby, mode: str, standing: Standing, open_list: OpenList) -> Widget:
    learnt, has_runs = mode in lobby.shell.settings.lessons_done, lobby.modes[mode].solo and standing.games > 0
    buttons = [
        _quiet(f"new:{mode}", _("New game"), partial(offer_new_game, lobby, mode)) if standing.continues else None,
        _quiet(f"lesson:{mode}", _("Lesson"), partial(teach, lobby, mode), ticked=learnt),
        _quiet(f"runs:{mode}", _("Runs"), partial(open_list, partial(_runs, lobby, mode))) if has_runs else None,
    ]
    return Row(buttons, gap=4, pad=(0, 2))


def _chronicle(lobby: Lobby, mode: str, open_list: OpenList) -> Widget | None:
    if (dialog := lobby.modes[mode].chronicle) is None:
        return None
    text = _("Chronicle")
    parts = [picture(shell_icons.book, theme.GOLD, 20), Label(text, theme.SMALL - 3, face="bold", wrap=False)]
    face, act = Column(parts, gap=0, pad=(4, 2), align=CENTRE, justify=CENTRE), partial(dialog, lobby.shell)
    return Button(f"chronicle:{mode}", text, partial(open_list, act), style="quiet", small=True, child=face)


def _quiet(id: str, text: str, act: Callable[[], object], ticked: bool = False) -> Widget:
    """Narrower than a plain button, so that three fit in a card."""
    words = Label(text, theme.SMALL - 1, face="bold", wrap=False)
    parts = [picture(icons.tick, theme.GOOD, 13) if ticked else None, words]
    face = Row(parts, gap=3, pad=(4, 0), align=CENTRE, justify=CENTRE)
    return Button(id, text, act, style="quiet", small=True, child=face, grow=1)


def _continue(lobby: Lobby, mode: str) -> None:
    if not lobby.resume(mode):
        lobby.open_set_up(mode)


def _runs(lobby: Lobby, mode: str) -> Screen:
    listing = lobby.modes[mode].screens().runs
    assert listing
    return Runs(lobby, mode, listing)
