"""The dialog behind New game: the rules, the map and the opponent."""

from collections.abc import Collection
from functools import partial

from components.duel.messages import DuelScenario
from game.content.duel import onslaught_maps, stock_duel
from game.hud import icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label, Style, picture
from game.locale import N_, _
from game.match.new_game import NewGame
from game.net.messages import Offer
from game.screens.base.set_up import SetUp
from game.screens.duel.map_chart import map_chart
from game.shell.shell import Shell

ONSLAUGHT = "onslaught"
_CLASSIC = "classic"
_RULE_SETS = {
    _CLASSIC: (N_("Classic rules"), N_("A race for the middle. A braced command cannot be killed.")),
    ONSLAUGHT: (N_("Onslaught"), N_("Longer and bloodier. Two strikes break any brace, and units can retreat.")),
}
_AROUND_THE_CHARTS, _LEAST_CHART, _MOST_CHART = 520, 54, 117


class DuelSetUp(SetUp):
    width = 780

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "duel")
        self._rule_set, self._map = _CLASSIC, next(iter(onslaught_maps()))
        playing, _players = shell.navigator.stock_in_play()
        if playing in onslaught_maps():
            self._rule_set, self._map = ONSLAUGHT, playing
        if not self.record.beaten("duel"):
            self.opponent = "novice"

    @property
    def _scenario(self) -> DuelScenario:
        return stock_duel() if self._rule_set == _CLASSIC else onslaught_maps()[self._map]

    def beaten(self) -> Collection[str]:
        return self.record.beaten("duel", self._map if self._rule_set == ONSLAUGHT else "")

    def banner(self, room: Room) -> Widget:
        """As tall for one rule set as for the other, so that no button moves under the finger."""
        chart = min(_MOST_CHART, max(_LEAST_CHART, room.height - _AROUND_THE_CHARTS))
        if self._rule_set == _CLASSIC:
            words = Label(self.shell.navigator.summary_of(self.mode), colour=theme.CREAM)
            shown = [self.pictured(self.mode, [words], room, chart + 72)]
        else:
            tiles = [self._tile(name, scenario, chart) for name, scenario in onslaught_maps().items()]
            about = Label(_(self._scenario.description), theme.SMALL, id="map_text", most_lines=1)
            shown = [Row(tiles, gap=5, grow=1), about]
        rule_sets = Row([*map(self._rule_set_button, _RULE_SETS)], gap=6)
        return Column([rule_sets, Column(shown, gap=4, height=chart + 74)], gap=6)

    def _rule_set_button(self, name: str) -> Widget:
        (title, gist), chosen = _RULE_SETS[name], name == self._rule_set
        words = [
            Label(_(title), theme.BODY, theme.GOLD if chosen else theme.TEXT, face="bold"),
            Label(_(gist), theme.SMALL - 1, theme.CREAM if chosen else theme.MUTED),
        ]
        style: Style = "chosen" if chosen else "quiet"
        face, choose = Column(words, gap=0, pad=(10, 5)), partial(setattr, self, "_rule_set", name)
        return Button(f"rule_set:{name}", _(title), choose, style=style, child=face, width=300, grow=1)

    def _tile(self, name: str, scenario: DuelScenario, chart: float) -> Widget:
        chosen, title = name == self._map, _(scenario.title)
        caption = [
            picture(icons.tick, theme.GOOD, 12) if name in self.record.stock_won("duel") else None,
            Label(title, theme.SMALL - 2, theme.GOLD if chosen else theme.TEXT, face="bold", wrap=False),
        ]
        parts = [map_chart(scenario, self.side, chart), Row(caption, gap=3, align=CENTRE)]
        style: Style = "chosen" if chosen else "quiet"
        face = Column(parts, gap=4, pad=(2, 5), align=CENTRE, justify=CENTRE)
        choose = partial(setattr, self, "_map", name)
        return Button(f"map:{name}", title, choose, style=style, child=face, width=110, grow=1)

    def helps(self) -> list[Widget]:
        navigator, lesson = self.shell.navigator, "" if self._rule_set == _CLASSIC else ONSLAUGHT
        return [
            Button("rules", _("Rules"), self._open_rules, style="quiet"),
            Button("lesson", _("Lesson"), partial(navigator.teach, "duel", lesson, self), style="quiet"),
        ]

    def _open_rules(self) -> None:
        self.shell.navigator.open_rules_in("duel", self.first_view(self._scenario))

    def offer(self) -> Offer:
        return Offer(self.mode, self.side, self._map if self._rule_set == ONSLAUGHT else _CLASSIC)

    def start(self) -> None:
        self.shell.navigator.start_new(NewGame("duel", self._scenario, {"red": self.opponent}))
