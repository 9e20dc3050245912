"""Opens a story when its moment comes, and keeps the squad from walking away from an event."""

from components.campaign.view import CampaignView
from components.selection import Tap
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign.rewards import offer_gains
from game.screens.campaign.stories.event_sheet import EventSheet
from game.screens.campaign.stories.title_card import TitleCard, region_entered
from systems.campaign.dilemmas import open_event

_HOLD_SECONDS = 0.4


class Teller:
    def __init__(self, screen: PlayScreen[CampaignView]) -> None:
        self._screen = screen
        self._opened = region_entered(screen.view)
        """The last region to have had its card. A resumed run has seen it already."""
        self._asked: str | None = None
        """The last stop whose event has come up by itself."""
        self._levels: dict[str, int] = {}
        """Those with which the squad came to that event, until the new ones have been offered."""

    def carry_on(self) -> None:
        """Call it while the screen is at rest."""
        screen, view = self._screen, self._screen.view
        if screen.shell.dialogs or screen.lesson or view.phase != "road":
            return
        if view.tale and open_event(view):
            if self._asked != view.tale.stop:
                self._asked, self._levels = view.tale.stop, {it.name: it.level for it in view.squad}
                self.tell()
        elif self._levels:
            levels, self._levels = self._levels, {}
            if view.here and not view.here.fight:  # a battle's report offers them itself
                offer_gains(screen, view.tale.outcome.gear if view.tale and view.tale.outcome else None, levels)
        elif (region := region_entered(view)) and region != self._opened:
            self._opened = region
            if view.content.lore.regions[region].opening:
                screen.shell.open_dialog(TitleCard(screen.shell, view, region))
                screen.shell.input.hold(_HOLD_SECONDS)

    def tell(self) -> None:
        """The event where the squad stands."""
        self._screen.shell.open_dialog(EventSheet(self._screen))
        self._screen.shell.input.hold(_HOLD_SECONDS)  # a choice cannot be undone

    def holds_back(self, tap: Tap) -> bool:
        """A tap that would travel on past an open event leads back to the event instead."""
        view, picked = self._screen.seat.view, self._screen.seat.choice.stop
        if leaves := bool(open_event(view) and tap.cell == picked and picked in view.ahead):
            self.tell()
        return leaves
