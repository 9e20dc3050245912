"""Starting a campaign, and choosing among those that are kept side by side."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from components.campaign.view import CampaignView
from game.hud import shell_icons, theme
from game.hud.hud import Room
from game.hud.layout import Widget
from game.hud.widgets import Label
from game.locale import _
from game.match.match import Match, fresh_seed
from game.screens import games, naming
from game.screens.campaign import narration
from game.screens.dialog import Dialog, Pager
from game.screens.listing import deletable, entry, page_of
from game.screens.notices import describe_problem
from game.screens.set_up import SetUp
from game.screens.shell import Shell
from game.storage import saves
from game.storage.shelves import Problem, Shelf, Slot
from game.storage.stored_game import StoredGame

CAMPAIGN = "campaign"


def new_campaign(shell: Shell) -> None:
    from game.match.library import library_with  # not needed to resume one

    games.start(shell, Match.new(CAMPAIGN, seed=fresh_seed(), content=library_with([]).content_for(CAMPAIGN)))


class CampaignSetUp(SetUp):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, CAMPAIGN)

    def choices(self, room: Room) -> list[Widget | None]:
        return [
            Label(
                _("The king is dead and will not lie down. Lead a squad through three ruined lands to his throne."),
                colour=theme.CREAM,
            ),
            Label(_("A run takes an evening. Your other campaigns are kept beside it."), colour=theme.MUTED),
        ]

    def start(self) -> None:
        new_campaign(self.shell)


class Runs(Dialog):
    width = 780

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pager, self._slots = Pager(), Shelf(CAMPAIGN).slots()
        self._open = shell.sessions.get(CAMPAIGN)
        if self._open and self._open.slot and not any(map(self._is_open, self._slots)):
            self._slots.insert(0, self._open.slot)  # the disk has refused it
        self._glanced: dict[Slot, Match | None] = {}

    def title(self) -> str:
        return _("Your campaigns")

    def body(self, room: Room) -> Sequence[Widget | None]:
        return [page_of(self._pager, self._slots, self._row, room, _("There are none."))]

    def _is_open(self, slot: Slot) -> bool:
        return bool(self._open and self._open.slot and self._open.slot.path == slot.path)

    def _row(self, index: int, slot: Slot) -> Widget:
        match, written = self._open.match if self._open and self._is_open(slot) else self._glance(slot), slot.written
        when = naming.when(datetime.fromtimestamp(written)) if written else ""
        title, details, note = _describe(match) if match else (slot.path.name, "", _("Damaged"))
        opener = entry(
            f"open:{index}",
            title,
            " · ".join(filter(None, [when, details])),
            partial(self._resume, slot),
            shell_icons.flag,
            theme.GOLD,
            note,
        )
        return deletable(self.shell, index, opener, title, partial(self._delete, slot), not self._is_open(slot))

    def _glance(self, slot: Slot) -> Match | None:
        if slot not in self._glanced:
            try:
                self._glanced[slot] = saves.glance(slot.path)
            except saves.SaveError:
                self._glanced[slot] = None
        return self._glanced[slot]

    def _resume(self, slot: Slot) -> None:
        if self._open and self._is_open(slot):
            games.play(self.shell, self._open)
            return
        problems: list[Problem] = []
        if match := slot.read(problems):
            slot.bring_to_front()
            games.play(self.shell, StoredGame(match, slot))
        if problems:
            self.shell.notices.warn(" ".join(map(describe_problem, problems)))

    def _delete(self, slot: Slot) -> None:
        slot.delete()
        self._slots.remove(slot)


def _describe(match: Match) -> tuple[str, str, str]:
    view: CampaignView = match.view("blue")
    lore = view.content.lore
    if view.starting_squad is None or view.difficulty is None:
        return _("Campaign"), "", _("The start")
    details = f"{_(lore.difficulties[view.difficulty].title)} · {narration.gold(view.gold)}"
    note = naming.outcome(match) if match.result else f"{len(view.path)} / {view.road[-1].step + 1}"
    return _(lore.squads[view.starting_squad].title), details, note
