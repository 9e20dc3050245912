"""The mission in the HUD: its line, the briefing at a battle's start, and the sheet behind a tap on the line."""

from collections import Counter
from collections.abc import Sequence

from components.core import Viewer
from components.hex_battle.view import HexView
from game.content.errors import one_line
from game.content.hex_battle import stock_battles
from game.hud import theme
from game.hud.canvas import regular
from game.hud.icons import shapes, strokes
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.room import Room
from game.hud.theme import Colour
from game.hud.widgets import Button, Icon, Label, heading, panel, picture
from game.locale import _
from game.match.scenarios import MOST_TITLE_LETTERS
from game.screens.base.common import side_name
from game.screens.base.dialog import Dialog
from game.screens.hex_battle import emblems
from game.screens.hex_battle.gauges import is_friend
from game.screens.hex_battle.panels.boss_bar import boss_gauge, boss_in
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.wording import mission_words
from game.screens.hex_battle.wording.endings import in_brief
from game.shell.shell import Shell

_MOST_WAVES, _MOST_DESCRIPTION_LETTERS = 4, 2000
_POINTS, _NOTCHES = regular((0.5, 0.54), 0.52, 5, -90), regular((0.5, 0.54), 0.22, 5, -54)
star = emblems.joined(shapes(_NOTCHES, *([_NOTCHES[index - 1], _POINTS[index], _NOTCHES[index]] for index in range(5))))
flag = emblems.joined(strokes([(0.2, 0.02), (0.2, 0.98)]), shapes([(0.2, 0.04), (0.96, 0.3), (0.2, 0.58)]))


def has_mission(view: HexView) -> bool:
    return bool(view.objectives or view.arrivals)


def mission_button(shell: Shell, view: HexView, status: Sequence[Widget], width: float | None) -> Button:
    """`status`, which says whose turn it is, may share its first row, so that the field gives up no room."""
    rows: list[Widget] = [Row(status, align=CENTRE)] if status else []
    first, *others = rows + _lines(view)
    face = Column(
        [Row([Column([first], grow=1), _next_wave(view)], align=CENTRE), *others], gap=0, pad=(8, 4), justify=CENTRE
    )
    line = mission_words.mission_line(view)
    return Button(
        "mission", line, lambda: shell.open_dialog(MissionSheet(shell, view)), style="quiet", child=face, width=width
    )


def mission_overview(view: HexView) -> Widget | None:
    """For a replay."""
    if not view.objectives:
        return None
    ending = Label(" · ".join(in_brief(view)), theme.SMALL, theme.GOLD, id="ending") if view.result else None
    gauge = boss_gauge(*boss) if (boss := boss_in(view)) else None
    return panel([*_lines(view), gauge, ending], gap=0, width=360)  # a fixed width keeps the field still


def _lines(view: HexView) -> list[Widget]:
    bonus = mission_words.optional_objective(view)
    main = Label(mission_words.mission_line(view), theme.SMALL, theme.CREAM, id="mission_line", face="bold")
    if bonus is None:
        return [signed(flag, theme.GOLD, main)]
    colour = {"open": theme.TEXT, "won": theme.GOOD, "lost": theme.MUTED}[bonus.progress]
    optional = Label(mission_words.optional_line(view, bonus), theme.SMALL - 1, colour, id="optional_line")
    return [signed(flag, theme.GOLD, main), signed(star, colour, optional)]


def briefing(shell: Shell, view: HexView, size: float = theme.SMALL) -> Widget:
    """It covers nothing and waits for no answer, so whoever knows the battle just plays."""
    title, description = _about(shell, view)
    about = Label(description, size, theme.MUTED, id="briefing_text", most_lines=6) if description else None
    head = heading(title or _("Mission"), size + 5, id="briefing_title")
    return panel([head, about, *_explained(view, size)], id="briefing", edge=theme.GOLD, gap=6)


class MissionSheet(Dialog):
    def __init__(self, shell: Shell, view: HexView) -> None:
        super().__init__(shell)
        self._view = view

    def title(self) -> str:
        return _about(self.shell, self._view)[0] or _("Mission")

    def body(self, room: Room) -> Sequence[Widget | None]:
        description = _about(self.shell, self._view)[1]
        about = Label(description, colour=theme.MUTED, id="briefing_text", most_lines=8) if description else None
        return [about, *_explained(self._view, theme.BODY), *_waves(self._view)]


def _about(shell: Shell, view: HexView) -> tuple[str, str]:
    screen = shell.screen
    title, description = screen.about_the_battle() if isinstance(screen, BattleCommands) else ("", "")
    return one_line(_(title[:MOST_TITLE_LETTERS])), story_for(view.side, description)


def story_for(viewer: Viewer, description: str) -> str:
    """A stock battle's words are translated, and speak to blue. A player's are shown as they are."""
    story = one_line(_(description[:_MOST_DESCRIPTION_LETTERS]))
    if viewer == "red" and any(it.description == description for it in stock_battles()):
        return _("As Blue tells it: “{story}”").format(story=story)
    return story


def _explained(view: HexView, size: float) -> list[Widget]:
    def part(id: str, icon: Icon, line: str, text: str) -> Widget:
        head = signed(icon, theme.GOLD, Label(line, size + 1, theme.CREAM, id=f"{id}_task", face="bold"))
        return Column([head, Label(text, size, id=f"{id}_text")], gap=0)

    main, bonus = mission_words.main_objective(view), mission_words.optional_objective(view)
    task = mission_words.task(view, main, own=view.side == main.mission.side)
    parts = [part("mission", flag, task, mission_words.in_full(view, main))]
    if bonus:
        text = f"{_('Optional goal')}. {mission_words.in_full(view, bonus)}"
        parts.append(part("optional", star, mission_words.optional_line(view, bonus), text))
    return parts


def _next_wave(view: HexView) -> Widget | None:
    coming = min(view.arrivals, key=lambda it: it.round, default=None)
    if coming is None or view.result:
        return None
    friendly, colour = is_friend(coming.unit, view), theme.side_colours(coming.unit.side).text
    if coming.round == view.round + 1:
        text = _("Help next round") if friendly else _("More foes next round")
    else:
        text = _("Help in round {round}") if friendly else _("More foes in round {round}")
    return Label(text.format(round=coming.round), theme.SMALL - 1, colour, id="reinforcements", wrap=False)


def _waves(view: HexView) -> list[Widget]:
    """Who comes when, the soonest first."""
    labels: list[Widget] = []
    for number, side in sorted({(it.round, it.unit.side) for it in view.arrivals})[:_MOST_WAVES]:
        kinds = Counter(_(it.unit.profile.title) for it in view.arrivals if (it.round, it.unit.side) == (number, side))
        units = ", ".join(f"{count}× {title}" if count > 1 else title for title, count in kinds.items())
        text = _("{side}, reinforcements in round {round}: {units}")
        text = text.format(side=side_name(side), round=number, units=units)
        labels.append(Label(text, colour=theme.side_colours(side).text, id=f"wave:{len(labels)}", most_lines=3))
    return labels


def signed(icon: Icon, colour: Colour, label: Label) -> Widget:
    label.grow = 1
    return Row([picture(icon, colour, 14), label], gap=5, align=CENTRE)
