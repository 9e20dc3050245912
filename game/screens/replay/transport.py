"""The buttons that wind and play a replay."""

from functools import partial

from game.hud import icons, shell_icons
from game.hud.layout import Widget
from game.hud.widgets import Button
from game.locale import _
from game.screens.replay.playback import Playback


def transport(playback: Playback) -> list[Widget]:
    back, on = playback.frame > playback.first, not playback.at_end
    text, icon = (_("Pause"), shell_icons.pause) if playback.playing else (_("Play"), icons.play)
    pace = "½×" if playback.pace < 1 else f"{playback.pace:g}×"
    small = partial(Button, small=True, width=50)
    return [
        small("turn_back", "", playback.turn_back, icon=shell_icons.turn_back, enabled=back, key="page_up"),
        small("step_back", "", playback.step_back, icon=icons.left, enabled=back),
        Button("play", text, playback.toggle, style="primary", icon=icon, width=124, key="space"),
        small("step_on", "", playback.step_on, icon=icons.right, enabled=on),
        small("turn_on", "", playback.turn_on, icon=shell_icons.turn_on, enabled=on, key="page_down"),
        small("speed", pace, playback.next_pace, style="quiet", key="s"),
    ]
