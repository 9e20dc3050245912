"""Watching a game of any mode again."""

from collections.abc import Callable, Sequence
from functools import partial

from components.core import Cell, Viewer
from game.hud import icons, theme
from game.hud.layout import CENTRE, START, Anchor, Column, Row, Stack, Widget, space
from game.hud.room import Room
from game.hud.swiping import SwipedLines
from game.hud.widgets import Button, Label, heading, panel
from game.locale import N_, _
from game.screens.base import common
from game.screens.base.board_area import BoardArea
from game.screens.lobby.lobby import Lobby
from game.screens.replay.dialogs import TakeOver, TurnList
from game.screens.replay.log_panel import log_panel
from game.screens.replay.playback import Playback
from game.screens.replay.track import track
from game.screens.replay.transport import transport
from game.session.handle import GameHandle
from game.shell.screen import Screen
from game.shell.tip import Facts

_VIEWERS: dict[Viewer, str] = {"blue": N_("Blue"), "red": N_("Red"), "all": N_("No fog")}
_TRANSPORT, _MOMENT = 410, 190
_VEIL = theme.faded(theme.INK, 0.5)
"""A hex battle's scenery reaches under the sidebar's text."""
_LEAST_BOARD = 540, 420


class ReplayScreen(Screen):
    board_avoids = ("overview",)
    title = N_("Replay")
    sidebar_width, upright_panel_height = 272, 108

    def __init__(self, lobby: Lobby, game: GameHandle, back_to: Sequence[Screen] = ()) -> None:
        """`back_to` are the dialogs that it was opened from."""
        self.shell, self._lobby = lobby.shell, lobby
        self.playback = Playback(self.shell, game, lobby.modes[game.mode].screens().mirror(self.shell))
        self._game, self._back_to = game, back_to

    @property
    def busy(self) -> bool:
        return self.playback.busy

    def update(self, seconds: float) -> None:
        self.playback.update(seconds)

    def update_stage(self) -> None:
        self.playback.show()

    def tap(self, cell: Cell | None) -> None:
        self.shell.stage.timeline.finish()

    def about_cell(self, cell: Cell) -> Facts:
        playback = self.playback
        return playback.mirror.about(playback.replay.view(playback.told), cell)

    def close(self) -> None:
        self.playback.close()

    def key(self, key: str, down: bool) -> bool:
        playback = self.playback
        acts: dict[str, Callable[[], None]] = {
            "arrow_left": playback.step_back,
            "arrow_right": playback.step_on,
            "arrow_up": playback.turn_back,
            "arrow_down": playback.turn_on,
            "home": partial(playback.jump, 0),
            "end": partial(playback.jump, playback.last),
        }
        act = acts.get(key)
        if act and down:
            act()
        return act is not None

    def compose(self, room: Room) -> Widget:
        return Column(self._upright(room) if room.portrait else self._wide(room), pad=theme.MARGIN)

    def _wide(self, room: Room) -> list[Widget]:
        exits, entries = Row(self._exits(grow=1), gap=6), 5 if room.height < 700 else 8
        told = self._panel(entries, lines=2 * entries)
        told.grow = 1
        parts = [exits, self._name(), told, self._choice(), Row(self._deeds(), gap=6)]
        rail = self._track(room.width - _TRANSPORT - _MOMENT - 100)
        return [
            Row([self._stage(), Column(parts, width=self.sidebar_width, gap=6, fill=_VEIL)], grow=1),
            panel([Row([*transport(self.playback), rail, self._moment()], gap=6, align=CENTRE)]),
        ]

    def _upright(self, room: Room) -> list[Widget]:
        """Notices go over the name, since the overview and the zoom buttons fill the top of the board."""
        name = Stack([self._name()], id="notices", grow=1)
        choice, told = self._choice(), self._panel(entries=4, lines=4)
        choice.grow, told.height = 1, self.upright_panel_height
        controls = [self._track(room.width - 100), Row([*transport(self.playback), space(), self._moment()], gap=6)]
        return [
            Row([name, *self._exits()], align=START, gap=6),
            self._stage(),
            told,
            Row([choice, *self._deeds()], gap=8),
            panel([*controls], gap=6),
        ]

    def _track(self, width: float) -> Widget:
        return track(self.playback, width)

    def _panel(self, entries: int, lines: int) -> Widget:
        """The log. It always ends at the position on the stage, so scrolling it winds the replay."""
        return SwipedLines(log_panel(self._lobby, self.playback, entries, lines), self.playback.wind)

    def _stage(self) -> Widget:
        """Between a campaign's battles there is no board, and the overview has its place."""
        mirror, view = self.playback.mirror, self.playback.replay.view(self.playback.told)
        overview, place = Stack([mirror.overview(view)], id="overview"), START if mirror.board(view) else CENTRE
        return Stack([BoardArea(*_LEAST_BOARD), Anchor(overview, place, place)], grow=1)

    def _exits(self, grow: float = 0) -> list[Widget]:
        back = Button("close", _("Back"), self._leave, style="quiet", small=True, icon=icons.left, key="backspace")
        buttons: list[Widget] = [back, common.menu_button(self.shell)]
        for button in buttons:
            button.grow = grow
        return buttons

    def _name(self) -> Widget:
        billing = self._lobby.billing_of(self._game, self.playback.view)
        lines = [
            heading(_(self.title), id="title"),
            Label(billing.what, colour=theme.CREAM, id="subtitle", most_lines=2),
            Label(billing.against, theme.SMALL, theme.MUTED, id="against", most_lines=1),
        ]
        return Column(lines, gap=0, pad=(2, 0))

    def _choice(self) -> Widget:
        """Of whose eyes to watch with."""
        viewers = [viewer for viewer in _VIEWERS if viewer != "red" or not self._lobby.modes[self._game.mode].solo]
        return Row([self._seat(viewer) for viewer in viewers], gap=6)

    def _seat(self, viewer: Viewer) -> Widget:
        def sit() -> None:
            if viewer in self._game.viewers:
                self._watch_as(viewer)
            else:
                self.shell.notices.remark(_("This game is not over yet, so you can see only what its player knows."))
                self.shell.sound.play("refuse")

        chosen = viewer == self.playback.replay.viewer
        return Button(
            f"seat:{viewer}", _(_VIEWERS[viewer]), sit, style="chosen" if chosen else "quiet", small=True, grow=1
        )

    def _watch_as(self, viewer: Viewer) -> None:
        self.playback.watch_as(viewer)

    def _deeds(self) -> list[Widget]:
        ask = partial(self._open, partial(TakeOver, self._lobby))
        return [
            Button("review", _("Review"), partial(self._lobby.review, self._game, self), key="v", grow=1),
            Button("take_over", _("Take over"), ask, enabled=not self.playback.view.result, grow=1),
        ]

    def _moment(self) -> Widget:
        name = self.playback.name_of(self.playback.told)
        return Button(
            "moment", name, partial(self._open, partial(TurnList, self.shell)), icon=icons.menu, width=_MOMENT
        )

    def _open(self, dialog: Callable[[Playback], Screen]) -> None:
        self.playback.jump(self.playback.frame)
        self.shell.open_dialog(dialog(self.playback))

    def _leave(self) -> None:
        self._lobby.open_last()
        for dialog in self._back_to:
            self.shell.open_dialog(dialog)
