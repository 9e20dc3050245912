"""The home screen: the game on screen at its head, the ways to play, and the lists and settings at its foot."""

from collections.abc import Callable
from functools import partial

from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, Column, Row, Stack, Widget, space
from game.hud.rect import Rect
from game.hud.room import Room
from game.hud.widgets import Button, Drawing, heading
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.today import Today
from game.screens.menus.links import links
from game.screens.menus.mode_card import mode_card
from game.screens.menus.standings import Standings
from game.screens.menus.this_game import this_game
from game.screens.menus.tiles import GAP, tiles
from game.shell.screen import Screen

_WIDEST = 1500
_TITLE_BESIDE_GAME, _LOW, _LOW_UPRIGHT = 1150, 620, 1060
_SKY, _GROUND = theme.rgb("#0e1424"), theme.rgb("#04060b")


class Menu(Screen):
    """It is drawn at once from what is known; saves and replays are read in the frames after that."""

    def __init__(self, lobby: Lobby, standings: Standings, today: Today) -> None:
        self._today = today
        self.shell, self._lobby, self._standings = lobby.shell, lobby, standings
        self._look_again()

    def _look_again(self) -> None:
        self._standings.look_again()
        self._lobby.record.look_again()
        self._today.look_again()
        self._drawn = self._left = False

    @property
    def busy(self) -> bool:
        return self._left or bool(self._standings.unread) or self._today.unread

    def update(self, seconds: float) -> None:
        if self._left:  # a list may have deleted a game
            self._look_again()
            self.shell.refresh()
        elif self._drawn and self._standings.unread:
            self._standings.read_one()
            self.shell.refresh()
        elif self._drawn and (self._today.read_on() if self._today.unread else self._lobby.record.read_on()):
            self.shell.refresh()
        self._drawn = True

    def compose(self, room: Room) -> Widget:
        brief = room.height < (_LOW_UPRIGHT if room.portrait else _LOW)
        margin, across = (10 if brief else theme.MARGIN), 2 if room.portrait else len(self._lobby.modes)
        inner = min(room.width, _WIDEST) - 2 * margin
        width = (inner + GAP) / across - GAP - 1
        card = partial(mode_card, self._lobby, width=width, brief=brief, open_list=self._open)
        cards = [card(mode, self._standings.of(mode)) for mode in self._lobby.modes]
        rows = [Row(cards[start : start + across], gap=GAP, grow=1) for start in range(0, len(cards), across)]
        dailies, more = tiles(self._lobby, self._today, width, brief, self._open)
        rows += [Row(strip, gap=GAP) for strip in ([dailies, more] if room.portrait else [dailies + more])]
        parts = [*self._head(room, brief), *rows, links(self._lobby, room, self._open)]
        sheet = Column(parts, gap=8 if brief else GAP, pad=((room.width - inner) / 2, margin - 4))
        return Stack([Drawing(_backdrop), sheet], fill=_GROUND)

    def _head(self, room: Room, brief: bool) -> list[Widget | None]:
        title = heading("HEXFALL TACTICS", theme.HEADING if brief else 36, id="title", align=CENTRE)
        title.wrap = False
        game = this_game(self._lobby, partial(self.shell.close_dialog, self), one_row=not room.portrait)
        if isinstance(game, Button):
            return [Row([title, space(), game], align=CENTRE, height=60)]
        if room.width >= _TITLE_BESIDE_GAME and not room.portrait:
            return [Row([title, game], gap=30, align=CENTRE)]
        return [None if brief else title, Row([game]) if not room.portrait else game]

    def _open(self, dialog: Callable[[], Screen]) -> None:
        self._left = True
        self.shell.open_dialog(dialog())


def _backdrop(canvas: Canvas, rect: Rect) -> None:
    canvas.rect(Rect(rect.x, rect.y, rect.width, rect.height // 4), _SKY, _GROUND)
