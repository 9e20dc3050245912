"""The settings. Each takes effect as it is tapped."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.hud import icons, theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, END, Row, Widget
from game.hud.rect import Rect
from game.hud.room import Room
from game.hud.widgets import Button, Drawing, Label, picture
from game.locale import _, languages, name_of, pgettext
from game.screens.base.dialog import Dialog, options

_SCALES = (0.8, 1.0, 1.15, 1.3, 1.5)
_VOLUME_STEP = 10
_NARROW = 640


class SettingsDialog(Dialog):
    width = 700

    def title(self) -> str:
        return _("Settings")

    def body(self, room: Room) -> Sequence[Widget | None]:
        qualities = [
            ("auto", _("Automatic")),
            ("low", pgettext("quality", "Low")),
            ("full", pgettext("quality", "High")),
        ]
        speeds = [
            ("slow", pgettext("animation", "Slow")),
            ("normal", pgettext("animation", "Normal")),
            ("fast", pgettext("animation", "Fast")),
            ("instant", pgettext("animation", "Instant")),
        ]
        palettes = self._options("colour_blind", [(False, _("Standard")), (True, _("Colour-blind"))])
        swatches = [picture(icons.shield, theme.side_colours(side).mark, 26) for side in ("blue", "red")]
        rows = {
            _("Language"): self._options("language", [(code, name_of(code)) for code in languages()]),
            _("Display"): self._options("fullscreen", [(False, _("Window")), (True, _("Fullscreen"))]),
            _("Interface size"): self._options("ui_scale", [(scale, _percent(scale * 100)) for scale in _SCALES]),
            _("Graphics quality"): self._options("quality", qualities),
            _("Animation"): self._options("animation", speeds),
            _("Motion"): self._options("reduced_motion", [(False, pgettext("motion", "Full")), (True, _("Reduced"))]),
            _("Colours"): Row([palettes, *swatches], align=CENTRE),
            _("Volume"): self._volume(),
        }
        column = 170 if room.width >= _NARROW else 90
        for choices in rows.values():
            choices.grow = 1  # so that they wrap where room is short, and the names keep their column
        return [Row([Label(name, width=column), choices], align=CENTRE) for name, choices in rows.items()]

    def _options(self, key: str, choices: Sequence[tuple[Any, str]]) -> Widget:
        return options(key, choices, getattr(self.shell.settings, key), partial(self._change, key))

    def _change(self, key: str, value: object) -> None:
        self.shell.change_settings(**{key: value})
        self.shell.sound.play("claim" if key == "volume" else "select")

    def _volume(self) -> Widget:
        volume = self.shell.settings.volume

        def paint(canvas: Canvas, rect: Rect) -> None:
            bars = 100 // _VOLUME_STEP
            for bar in range(bars):
                (x, y), lit = rect.at(bar / bars, 0.8 - 0.8 * bar / (bars - 1)), bar * _VOLUME_STEP < volume
                canvas.rect(
                    Rect(x, y, rect.width / bars * 0.7, rect.bottom - y), theme.GOLD if lit else theme.QUIET_EDGE
                )

        less, more = (
            Button(id, "", partial(self._change, "volume", to), enabled=to != volume, small=True, icon=icon, width=60)
            for id, icon, to in (
                ("volume_down", icons.minus, max(0, volume - _VOLUME_STEP)),
                ("volume_up", icons.plus, min(100, volume + _VOLUME_STEP)),
            )
        )
        text = Label(_percent(volume) if volume else _("Muted"), id="volume", align=END, width=64, wrap=False)
        return Row([less, Drawing(paint, width=150, height=28, grow=1), more, text], gap=12, align=CENTRE)


def _percent(number: float) -> str:
    return _("{number}%").format(number=round(number))
