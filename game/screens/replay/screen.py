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
from game.screens.commentaries import commentary_of
from game.screens.lobby.lobby import Lobby
from game.screens.replay import graph, review_panel
from game.screens.replay.dialogs import TakeOver, TurnList
from game.screens.replay.log_panel import log_panel
from game.screens.replay.playback import Playback
from game.screens.replay.review_marks import draw_moment
from game.screens.replay.reviewing import Reviewing, battles_in
from game.screens.replay.track import track
from game.screens.replay.transport import transport
from game.session.handle import GameHandle
from game.shell.screen import Screen
from game.shell.tip import Facts
from game.storage.shelves import PRACTICE

_VIEWERS: dict[Viewer, str] = {"blue": N_("Blue"), "red": N_("Red"), "all": N_("No fog")}
_SIDEBAR, _TRANSPORT, _MOMENT = 272, 410, 190
_REVIEW_SIDEBAR, _UPRIGHT_CARD = 372, 232
_VEIL = theme.faded(theme.INK, 0.5)
"""A hex battle's scenery reaches under the sidebar's text."""
_LEAST_BOARD = 540, 420


class ReplayScreen(Screen):
    board_avoids = ("overview",)

    def __init__(self, lobby: Lobby, game: GameHandle, back_to: Sequence[Screen] = (), review: bool = False) -> None:
        """`back_to` are the dialogs that it was opened from. With `review` it opens on that of the last battle."""
        self.shell, self._lobby = lobby.shell, lobby
        self.playback = Playback(self.shell, game, lobby.modes[game.mode].screens().mirror(self.shell))
        self._game, self._back_to, self._only_reviews = game, back_to, review
        self._reviewing: Reviewing | None = None
        if review:
            self.playback.jump(self.playback.last)
            self._review()

    @property
    def busy(self) -> bool:
        return self.playback.busy

    def update(self, seconds: float) -> None:
        self.playback.update(seconds)
        if self._reviewing and self._reviewing.update(seconds):
            self.shell.refresh()

    def update_stage(self) -> None:
        moment, alone = (self._reviewing.moment, self._reviewing.alone) if self._reviewing else (None, None)
        self.playback.show(bare=moment is not None)
        draw_moment(self.shell.stage, moment, alone)

    def tap(self, cell: Cell | None) -> None:
        self.shell.stage.timeline.finish()

    def about_cell(self, cell: Cell) -> Facts:
        playback = self.playback
        return playback.mirror.about(playback.replay.view(playback.told), cell)

    def close(self) -> None:
        self._end_review()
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
        if self._reviewing:
            rest = [review_panel.tabs(self._reviewing), self._told(entries - 3, 2 * entries - 6), self._choice()]
        else:
            rest = [self._told(entries, 2 * entries), self._choice()]
        width = _REVIEW_SIDEBAR if self._reviewing else _SIDEBAR
        sidebar = Column([exits, self._name(), *rest, Row(self._deeds(), gap=6)], width=width, gap=6, fill=_VEIL)
        rail = self._track(room.width - _TRANSPORT - _MOMENT - 100)
        return [
            Row([self._stage(), sidebar], grow=1),
            panel([Row([*transport(self.playback), rail, self._moment()], gap=6, align=CENTRE)]),
        ]

    def _upright(self, room: Room) -> list[Widget]:
        name, choice = self._name(), self._choice()
        told = Stack([self._told(4, 4)], height=_UPRIGHT_CARD if self._reviewing else 108)
        name.grow = choice.grow = 1
        controls = [self._track(room.width - 100), Row([*transport(self.playback), space(), self._moment()], gap=6)]
        return [
            Row([name, *self._exits()], align=START, gap=6),
            self._stage(),
            *([review_panel.tabs(self._reviewing)] if self._reviewing else []),
            told,
            Row([choice, *self._deeds()], gap=8),
            panel([*controls], gap=6),
        ]

    def _track(self, width: float) -> Widget:
        if self._reviewing:
            return track(self.playback, width, partial(graph.paint, self._reviewing, self.playback), graph.HEIGHT)
        return track(self.playback, width)

    def _told(self, entries: int, lines: int) -> Widget:
        """A review's moment, or else the log."""
        reviewing, told = self._reviewing, self._log(entries, lines)
        if reviewing and (moment := reviewing.moment):
            told = review_panel.card(reviewing, moment, commentary_of(self._game.mode))
        elif reviewing:
            told.grow = 1
            told = Column([review_panel.chances(reviewing, self.playback.told), told], gap=4)
        told.grow = 1
        return told

    def _log(self, entries: int, lines: int) -> Widget:
        """It always ends at the position on the stage, so scrolling it winds the replay."""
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
            heading(_("Review") if self._reviewing else _("Replay"), id="title"),
            Label(billing.what, colour=theme.CREAM, id="subtitle", most_lines=2),
            Label(billing.against, theme.SMALL, theme.MUTED, id="against", most_lines=1),
        ]
        return Column(lines, gap=0, pad=(2, 0))

    def _choice(self) -> Widget:
        """Of whose eyes to watch with. In a review it is of whose turns to judge, or of a campaign's battle."""
        solo = self._lobby.modes[self._game.mode].solo
        viewers = [viewer for viewer in _VIEWERS if viewer != "red" or not solo]
        if self._reviewing:
            if solo or self._game.is_puzzle:
                return review_panel.battle_choice(self._reviewing) if solo else Row([])
            viewers = [it for it in viewers if it != "all" or commentary_of(self._game.mode).has_fog]
        return Row([self._seat(viewer) for viewer in viewers], gap=6)

    def _seat(self, viewer: Viewer) -> Widget:
        def sit() -> None:
            if viewer not in self._game.viewers:
                self._refuse(_("This game is not over yet, so you can see only what its player knows."))
                return
            self.playback.watch_as(viewer)
            if self._reviewing and viewer != "all":
                self._reviewing.turn_to(self._reviewing.battle, viewer)

        chosen = viewer == self.playback.replay.viewer
        return Button(
            f"seat:{viewer}", _(_VIEWERS[viewer]), sit, style="chosen" if chosen else "quiet", small=True, grow=1
        )

    def _deeds(self) -> list[Widget]:
        able, deed = not self.playback.view.result, partial(Button, grow=1)
        if self._reviewing:
            return [deed("try_again", _("Try again from here"), self._try_again, enabled=able, style="primary")]
        ask = partial(self._open, partial(TakeOver, self._lobby))
        return [
            deed("review", _("Review"), self._review, key="v"),
            deed("take_over", _("Take over"), ask, enabled=able),
        ]

    def _review(self) -> None:
        playback = self.playback
        if not battles_in(playback):
            self._refuse(_("No battle has been fought out yet, so there is nothing to review."))
            return
        if (viewer := playback.replay.viewer) == "all" or self._game.is_puzzle:
            playback.watch_as(viewer := (*self._game.humans, "blue")[0])
        self._reviewing = Reviewing(playback, viewer)

    def _try_again(self) -> None:
        assert self._reviewing
        game, playback = self._game, self.playback
        if self._reviewing.side in game.humans:
            self._lobby.start(game.fork(playback.replay.steps[playback.frame], game.players), PRACTICE)
        else:
            self._open(partial(TakeOver, self._lobby))

    def _refuse(self, why: str) -> None:
        self.shell.notices.remark(why)
        self.shell.sound.play("refuse")

    def _moment(self) -> Widget:
        name = self.playback.name_of(self.playback.told)
        return Button(
            "moment", name, partial(self._open, partial(TurnList, self.shell)), icon=icons.menu, width=_MOMENT
        )

    def _open(self, dialog: Callable[[Playback], Screen]) -> None:
        self.playback.jump(self.playback.frame)
        self.shell.open_dialog(dialog(self.playback))

    def _end_review(self) -> None:
        if self._reviewing:
            self._reviewing.close()
            draw_moment(self.shell.stage, None, None)
        self._reviewing = None

    def _leave(self) -> None:
        if self._reviewing and not self._only_reviews:
            self._end_review()
            return
        self._lobby.open_last()
        for dialog in self._back_to:
            self.shell.open_dialog(dialog)
