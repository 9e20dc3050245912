"""From a battle's end back to the road: the report, the reward, who wears it, and the new levels."""

from functools import partial

from components.campaign.actions import Claim, Proceed
from components.campaign.records import Report
from components.campaign.view import CampaignView
from game.hud.layout import Widget
from game.hud.room import Room
from game.hud.widgets import Button
from game.locale import _
from game.screens.base.common import review_button
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign.battle_report import battle_report
from game.screens.campaign.rewards import RewardChoice, offer_gains


class Homecoming:
    def __init__(self, screen: PlayScreen[CampaignView]) -> None:
        self._screen = screen
        self._choice: RewardChoice | None = None
        self._closed: tuple[Report, str | None] | None = None
        """The report and the gear taken from it, until the road is on screen."""

    def compose(self, report: Report, account: Widget, room: Room) -> Widget:
        """Both pages go on by `proceed`."""
        view = self._screen.view
        if self._choice and self._choice.report == report:
            return self._choice.compose(view, room)
        if report.rewards:
            text, onward = _("Choose a reward"), partial(self._turn_to, report)
        else:
            text, onward = _("Continue") if report.won else _("Try again"), partial(self._close, report, None)
        proceed = Button("proceed", text, onward, style="primary", width=190, key="enter")
        return battle_report(
            view,
            report,
            account,
            [proceed] if self._screen.lesson else [review_button(self._screen.shell), proceed],
            room,
        )

    def carry_on(self) -> None:
        """Call it while the screen is at rest."""
        if self._closed is None:
            return
        (report, gear), self._closed = self._closed, None
        offer_gains(self._screen, gear, {it.before.name: it.before.level for it in report.fortunes})

    def _turn_to(self, report: Report | None) -> None:
        back = partial(self._turn_to, None)
        self._choice = RewardChoice(report, partial(self._close, report), back) if report else None
        self._screen.shell.input.hold(0.35)  # or a double tap would take a reward unseen

    def _close(self, report: Report, reward: int | None) -> None:
        self._screen.flow.act(Proceed() if reward is None else Claim(reward))
        ware = None if reward is None else report.rewards[reward]
        if not self._screen.lesson:
            self._closed = report, ware.item if ware and ware.kind == "gear" else None
