"""What all screens share: the stage, the HUD, the settings, and which screen and dialogs are open."""

import contextlib
import math
from typing import Any

import msgspec

from game.disk import cause_of
from game.hud import theme
from game.hud.hud import Hud
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.room import fitted
from game.locale import _, use_language
from game.scene import engine, marks
from game.scene.quality import Quality
from game.scene.sound import Sound
from game.scene.stage import Stage
from game.shell.input_state import InputState
from game.shell.navigator import Navigator
from game.shell.notices import Notices
from game.shell.screen import Blank, Screen
from game.shell.zoom_controls import AREA, with_zoom
from game.storage.settings import Settings, SettingsFile

_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": math.inf}
_CLEARANCE = 6


class Shell:
    navigator: Navigator
    """Set by the app before the first screen is shown."""

    def __init__(self, app: Any, settings_file: SettingsFile, overrides: dict[str, Any]) -> None:
        """`overrides` are settings from the command line: they hold for this run, until changed in it."""
        self.stage = Stage(app)
        self.stage.view.on_rest = self.refresh
        self.quality = Quality(self.stage.lighting, slow=engine.draws_in_software(app))
        self.hud = Hud()
        self.sound = Sound()
        self.notices = Notices()
        self.input = InputState()
        self.screen: Screen = Blank()
        self.dialogs: list[Screen] = []
        self.size: tuple[int, int] = (1, 1)
        self.running = True
        self.language_beacon = False
        """The language control stands out, for someone who may not read the language shown."""
        self._settings_file, self._overrides = settings_file, overrides
        self._stale = True
        self._under: tuple[object, Plan] = None, Plan(1)
        """The screen's own layout, which frames the board, and what it was made for. It outlasts taps in a dialog."""
        self._disk_failed = False
        self._apply_settings()

    # Screens

    @property
    def top(self) -> Screen:
        return self.dialogs[-1] if self.dialogs else self.screen

    def show(self, screen: Screen) -> None:
        """Close everything that is open, and start this screen on an empty stage."""
        self.screen.close()
        self.screen, self.dialogs = screen, []
        self.stage.set_board(None)
        self.refresh()

    def open_dialog(self, dialog: Screen) -> None:
        self.dialogs.append(dialog)
        self.refresh()

    def close_dialog(self, dialog: Screen | None = None) -> None:
        """Close this dialog, or with no argument all of them."""
        self.dialogs = [other for other in self.dialogs if dialog and other is not dialog]
        self.refresh()

    def quit(self) -> None:
        self.running = False

    # Drawing

    def refresh(self) -> None:
        self._stale = True

    def redraw(self) -> bool:
        """Bring the HUD and the stage up to date. Returns whether anything had to be done."""
        if not self._stale:
            return False
        self._stale = False
        screen, stage, zoom = self.screen, self.stage, self.settings.ui_scale
        if not stage.timeline.busy:
            screen.update_stage()
        self.hud.pointed = self.top.pointer or self.top.hinted_control
        own = with_zoom(screen.compose, stage.view)
        top = self.top.compose if self.dialogs else own
        self.hud.show(self.size, zoom, top, lambda room: self.notices.compose(room, self.hud.plan))
        if not self.dialogs or (screen, stage.board, self.size, zoom) != self._under[0]:
            plan = fitted(own, self.size, zoom) if self.dialogs else self.hud.plan
            self._under = (screen, stage.board, self.size, zoom), plan
        plan = self._under[1]
        areas = {**{control.id: control.rect for control in plan.controls}, **plan.areas}
        avoid = [areas[name].inset(-plan.px(_CLEARANCE)) for name in (*screen.board_avoids, AREA) if name in areas]
        if stage.fit(self.size, areas.get("board", Rect(0, 0, *self.size)), avoid) and not stage.timeline.busy:
            screen.update_stage()  # badges are drawn for one size of board
        self._draw_cursor()
        return True

    def _draw_cursor(self) -> None:
        cursor, board = self.input.cursor, self.stage.board
        shown = {cursor: marks.cursor} if cursor and board and cursor in board.centres else {}
        self.stage.view.follow("cursor", tuple(shown))
        self.stage.mark_cells("cursor", shown, order=40)

    # Settings and the disk

    @property
    def settings(self) -> Settings:
        stored = self._settings_file.settings
        return msgspec.structs.replace(stored, **self._overrides) if self._overrides else stored

    def change_settings(self, **changes: Any) -> None:
        self._overrides = {key: value for key, value in self._overrides.items() if key not in changes}
        self.language_beacon &= "language" not in changes
        try:
            self._settings_file.change(**changes)
        except OSError as error:
            self._apply_settings()
            self.report_disk(error)
        else:
            self._apply_settings()

    def keep_settings(self) -> None:
        """Write them again if their file has gone, or the disk has refused a change."""
        with contextlib.suppress(OSError):  # the player has been told, of the change or of a save
            self._settings_file.keep()

    def report_disk(self, error: OSError | None) -> None:
        """Say once that saving fails, and once that it works again."""
        if error and not self._disk_failed:
            text = _("The game cannot be saved ({cause}). Play on: it keeps trying, but do not quit until it works.")
            self.notices.warn(text.format(cause=cause_of(error)))
        elif self._disk_failed and not error:
            self.notices.warn(_("Saving works again."))
        self._disk_failed = error is not None

    def _apply_settings(self) -> None:
        settings = self.settings
        use_language(settings.language)
        theme.use_palette(settings.colour_blind)
        self.sound.volume = settings.volume / 100
        self.stage.calm = settings.reduced_motion
        self.stage.timeline.speed = _SPEEDS[settings.animation]
        self.quality.choose(settings.quality)
        self.refresh()
