"""A battle that lies ahead, with its field drawn large."""

from collections.abc import Sequence

from components.campaign.road import Stop
from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.layout import Column, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Label
from game.locale import _
from game.screens.base.dialog import Dialog
from game.screens.campaign import fight_facts, narration
from game.screens.campaign.fight_map import fight_map
from game.shell.shell import Shell


class Scouting(Dialog):
    width = 900

    def __init__(self, shell: Shell, stop: Stop, view: CampaignView) -> None:
        super().__init__(shell)
        self._stop, self._view = stop, view

    def title(self) -> str:
        return narration.stop_title(self._stop)

    def body(self, room: Room) -> Sequence[Widget | None]:
        stop, view, fight = self._stop, self._view, self._stop.fight
        assert fight
        chart = fight_map(stop, view)
        chart.width, chart.height = 440, min(360, room.height * (0.3 if room.portrait else 0.5))
        key = _(
            "The squad starts on the tinted hexes. Diamonds are foes, and hollow ones come later. Gold marks what a "
            "goal is about."
        )
        field = Column([chart, Label(key, theme.SMALL - 1, theme.MUTED, width=0)], grow=1, width=0)
        facts = [
            *fight_facts.goals(fight, view),
            fight_facts.sides(fight, view),
            fight_facts.omen(fight, view.content),
            fight_facts.spoils(stop, view),
        ]
        told = Column(facts, gap=4, width=330)
        about = Label(_(stop.description), colour=theme.MUTED, width=0)
        return [about, Column([field, told]) if room.portrait else Row([field, told], gap=24)]
