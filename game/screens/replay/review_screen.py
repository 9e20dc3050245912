"""A replay with its review: the chances for a track, and the costliest moments beside the board."""

from functools import partial

from components.core import Viewer
from game.hud.layout import Column, Row, Widget
from game.hud.widgets import Button
from game.locale import N_, _
from game.screens.commentaries import commentary_of
from game.screens.lobby.lobby import Lobby
from game.screens.replay import graph, review_panel
from game.screens.replay.dialogs import TakeOver
from game.screens.replay.review_marks import draw_moment
from game.screens.replay.reviewing import Reviewing
from game.screens.replay.screen import ReplayScreen
from game.screens.replay.track import track
from game.session.handle import GameHandle
from game.shell.screen import Screen
from game.storage.shelves import PRACTICE


class ReviewScreen(ReplayScreen):
    title = N_("Review")
    sidebar_width, upright_panel_height = 372, 286

    def __init__(self, lobby: Lobby, game: GameHandle, origin: Screen | None = None) -> None:
        """It takes up the side and the battle of the replay that is its `origin`, or else the player's last battle."""
        super().__init__(lobby, game)
        self._origin, self._commentary, playback = origin, commentary_of(game.mode), self.playback
        playback.jump(playback.last)
        if isinstance(origin, ReplayScreen):
            replay = origin.playback.replay
            if replay.viewer != "all" and not game.is_puzzle:
                playback.watch_as(replay.viewer)
            playback.jump(playback.replay.frame_at(replay.steps[origin.playback.frame]))
        assert playback.replay.viewer != "all"
        self._reviewing = Reviewing(playback, playback.replay.viewer)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._reviewing.update(seconds):
            self.shell.refresh()

    def update_stage(self) -> None:
        moment = self._reviewing.moment
        self.playback.show(bare=moment is not None)
        draw_moment(self.shell.stage, moment, self._reviewing.alone)

    def close(self) -> None:
        self._reviewing.close()
        draw_moment(self.shell.stage, None, None)
        super().close()

    def _panel(self, entries: int, lines: int) -> Widget:
        """The moment that the replay stands at, or else the log."""
        reviewing = self._reviewing
        if moment := reviewing.moment:
            parts = [review_panel.card(reviewing, moment, self._commentary)]
        else:
            log = super()._panel(max(4, entries - 3), max(4, lines - 6))
            parts = [review_panel.chances(reviewing, self.playback.told), log]
        parts[-1].grow = 1
        return Column([review_panel.tabs(reviewing), *parts], gap=6)

    def _track(self, width: float) -> Widget:
        return track(self.playback, width, partial(graph.paint, self._reviewing, self.playback), graph.HEIGHT)

    def _choice(self) -> Widget:
        """Of whose turns to judge, or of a campaign's battle."""
        if self._lobby.modes[self._game.mode].solo:
            return review_panel.battle_choice(self._reviewing)
        viewers: list[Viewer] = ["blue", "red", "all"] if self._commentary.has_fog else ["blue", "red"]
        return Row([] if self._game.is_puzzle else [self._seat(viewer) for viewer in viewers], gap=6)

    def _watch_as(self, viewer: Viewer) -> None:
        super()._watch_as(viewer)
        if viewer != "all":
            self._reviewing.turn_to(self._reviewing.battle, viewer)

    def _deeds(self) -> list[Widget]:
        able = not self.playback.view.result
        return [Button("try_again", _("Try again from here"), self._try_again, enabled=able, style="primary", grow=1)]

    def _try_again(self) -> None:
        game, playback = self._game, self.playback
        if self._reviewing.side in game.humans and not game.is_with_a_friend:
            self._lobby.start(game.fork(playback.replay.steps[playback.frame], game.players), PRACTICE)
        else:
            self._open(partial(TakeOver, self._lobby))

    def _leave(self) -> None:
        if self._origin:
            self._lobby.show(self._origin)
        else:
            super()._leave()
