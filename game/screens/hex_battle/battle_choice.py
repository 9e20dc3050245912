"""A battle on offer: its button in the list, and the briefing beside that."""

from collections.abc import Callable, Sequence

from components.hex_battle.content import Catalogue
from components.hex_battle.missions import Goal
from components.hex_battle.scenario import HexScenario
from game.hud import theme
from game.hud.layout import CENTRE, Anchor, Column, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading
from game.locale import N_, _
from game.screens.hex_battle.field_map import field_map

_GOALS: dict[Goal, str] = {
    "destroy": N_("Destroy all"),
    "slay": N_("Slay the leader"),
    "hold_out": N_("Hold out"),
    "protect": N_("Protect"),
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
    number = Label(sign, theme.LARGE, theme.CREAM if chosen else theme.BRASS, face="title", align=CENTRE, wrap=False, width=28)
    face = Row([number, Column(words, gap=0, grow=1)], gap=6, pad=(6, 2), align=CENTRE)
    return Button(id, title, choose, style="chosen" if chosen else "quiet", child=face, width=200, height=60, grow=1)


def briefing(scenario: HexScenario, catalogue: Catalogue, room: Room, more: Sequence[Widget] = ()) -> Widget:
    """As tall for one battle as for another, so that no button moves under the finger."""
    words = [
        heading(_(scenario.title), 22, id="battle_title"),
        Label(_(scenario.description), theme.SMALL, id="battle_text"),
        *(more or _missions(scenario, catalogue)),
    ]
    if room.portrait:
        parts = [Anchor(field_map(scenario, catalogue, 270, 270)), Column(words, gap=6, grow=1, width=300)]
        return Row(parts, gap=14, pad=12, fill=theme.WELL, height=300)
    parts = [field_map(scenario, catalogue, 376, 270), *words]
    return Column(parts, gap=6, pad=12, fill=theme.WELL, width=400, height=500)


def _missions(scenario: HexScenario, catalogue: Catalogue) -> list[Widget]:
    return [Label(goal_name(scenario), theme.SMALL, theme.CREAM, id="battle_mission", face="bold")]
