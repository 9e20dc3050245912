"""A battle on offer: its button in the list, and the preview beside that."""

from collections.abc import Callable, Sequence

from components.hex_battle.missions import Goal
from components.hex_battle.scenario import HexScenario
from game.hud import theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading
from game.locale import N_, _

_GOALS: dict[Goal, str] = {
    "destroy": N_("Destroy all"),
    "slay": N_("Slay the leader"),
    "hold_out": N_("Hold out"),
    "protect": N_("Protect the ward"),
    "break_out": N_("Break out"),
    "hold": N_("Take and hold"),
}


def goal_name(scenario: HexScenario) -> str:
    """What blue is to do, in a word or two."""
    mission = scenario.mission
    if mission and mission.side == "red":
        return _("Stop the enemy")
    return _(_GOALS[mission.goal if mission else "destroy"])


def battle_button(id: str, sign: str, title: str, note: str, chosen: bool, choose: Callable[[], object]) -> Widget:
    words = [
        Label(title, theme.SMALL, theme.CREAM, face="bold", most_lines=2),
        Label(note, theme.SMALL - 1, theme.CREAM if chosen else theme.MUTED, most_lines=1),
    ]
    number = Label(
        sign, theme.LARGE, theme.CREAM if chosen else theme.BRASS, face="title", align=CENTRE, wrap=False, width=28
    )
    face = Row([number, Column(words, gap=0, grow=1)], gap=6, pad=(6, 2), align=CENTRE)
    return Button(id, title, choose, style="chosen" if chosen else "quiet", child=face, width=200, height=60, grow=1)


def preview(scenario: HexScenario, chart: Widget, more: Sequence[Widget | None], room: Room) -> Widget:
    """As tall for one battle as for another, so that no button moves under the finger."""
    words = [
        heading(_(scenario.title), 22, id="battle_title"),
        Label(_(scenario.description), theme.SMALL, id="battle_text"),
        *more,
    ]
    if room.portrait:
        return Row([chart, Column(words, gap=6, grow=1, width=300)], gap=14, pad=12, fill=theme.WELL, height=300)
    return Column([chart, *words], gap=6, pad=12, fill=theme.WELL, width=400, height=500)
