"""The run in numbers, behind a button of the ending."""

from collections.abc import Callable, Sequence

from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.layout import CENTRE, Column, Flow, Widget
from game.hud.room import Room
from game.hud.widgets import Label
from game.locale import _
from game.screens.base.dialog import Dialog, section
from game.shell.shell import Shell


class RunFigures(Dialog):
    width = 760

    def __init__(self, shell: Shell, view: CampaignView, account: Callable[[], Widget | None]) -> None:
        """`account` is that of the last battle."""
        super().__init__(shell)
        self._view, self._account = view, account

    def title(self) -> str:
        return _("The figures")

    def body(self, room: Room) -> Sequence[Widget | None]:
        view, summary = self._view, self._view.summary
        difficulty = view.content.lore.difficulties.get(view.difficulty or "")
        facts = {
            _("Difficulty"): _(difficulty.title) if difficulty else "–",
            _("Stops reached"): f"{len(view.path)} / {view.road[-1].step + 1 if view.road else 0}",
            _("Battles won"): summary.battles_won,
            _("Rounds fought"): sum(summary.rounds),
            _("Kills"): summary.kills,
            _("Gold won and spent"): f"{summary.gold_won} / {summary.gold_spent}",
        }
        figures = [_figure(index, name, str(it)) for index, (name, it) in enumerate(facts.items())]
        account = self._account()
        return [Flow(figures, gap=6, justify=CENTRE, width=0), account and section(_("The last battle")), account]


def _figure(index: int, name: str, figure: str) -> Widget:
    lines = [
        Label(figure, theme.LARGE, theme.GOLD, id=f"figure:{index}", face="bold", align=CENTRE),
        Label(name, theme.SMALL - 2, theme.MUTED, align=CENTRE),
    ]
    return Column(lines, gap=0, pad=(12, 4), fill=theme.WELL, grow=1)
