"""The end of a run, page by page: the king, those who set out, those who joined, and those along the road."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from components.campaign.view import CampaignView
from game.content.verses import with_verses
from game.hud import icons, theme
from game.hud.layout import CENTRE, Anchor, Column, Flow, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading, rule
from game.locale import _
from game.screens.base.pager import Pager
from game.screens.campaign import narration
from game.screens.campaign.epitaphs import told
from game.screens.campaign.fight_words import why_lost
from game.screens.campaign.set_up import harder_campaign_button, new_campaign
from game.screens.campaign.stories.fate_rows import fate_row, other_row
from game.screens.campaign.stories.figures import RunFigures
from game.screens.campaign.stories.vignettes import vignette
from game.shell.shell import Shell
from systems.campaign.ending import Ending, ending_of
from systems.campaign.verses import is_won

_WIDTH = 1060
_AROUND = 270
"""The height of all but the page itself."""
_ROW, _UPRIGHT_ROW, _MOST_ROWS = 108, 128, 5


class _Page(NamedTuple):
    title: str
    rows: Sequence[Callable[[], Widget]]


class EndingSheet:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._pager = shell, Pager("ending")
        self._known: tuple[CampaignView, Ending] | None = None

    def compose(
        self,
        view: CampaignView,
        room: Room,
        account: Callable[[], Widget | None],
        news: Widget | None = None,
        buttons: Sequence[Widget] = (),
    ) -> Widget:
        """`news` goes under the king's page, and `buttons` beside its own."""
        if self._known is None or self._known[0] is not view:
            self._known = view, ending_of(with_verses(view))
        ending, row = self._known[1], _UPRIGHT_ROW if room.portrait else _ROW
        most = max(1, min(_MOST_ROWS, int((room.height - _AROUND) // row)))
        verdict = _("VICTORY") if is_won(view) else _("DEFEAT")
        pages = [_Page(verdict, [partial(_king, ending, view, room, news)]), *_chapters(ending, view, most)]
        [page] = self._pager.slice(pages, 1)
        first = page is pages[0]
        title = heading(page.title, 40 if first else 30, id="result_title" if first else "chapter", align=CENTRE)
        title.height = 52
        body = Column([it() for it in page.rows], gap=6, height=most * row, justify=CENTRE)
        foot = self._foot(view, room, account, buttons, len(pages))
        line = self._shell.navigator.sequel().line
        record = Label(line, theme.SMALL, theme.GOLD, id="result_record", align=CENTRE) if line else None
        whole = [title, rule(), self._pager.swiped(body), record, foot]
        return Anchor(Column(whole, id="result", gap=6, pad=(24, 12), fill=theme.SHEET, edge=theme.BRASS, width=_WIDTH))

    def _foot(
        self,
        view: CampaignView,
        room: Room,
        account: Callable[[], Widget | None],
        buttons: Sequence[Widget],
        pages: int,
    ) -> Widget:
        """Enter reads on, and on the last page begins again."""
        shell, last = self._shell, self._pager.page == pages - 1
        figures, again = partial(shell.open_dialog, RunFigures(shell, view, account)), partial(new_campaign, shell)
        anew = Button("play_again", _("New campaign"), again, style="quiet", small=True)
        onward = replace(self._harder or anew, style="primary" if last else "quiet", key="enter" if last else None)
        others = [
            onward,
            Button("figures", _("The figures"), figures, style="quiet", small=True),
            Button("review", _("Review"), shell.navigator.review_game, style="quiet", small=True, key="v"),
            Button("watch_replay", _("Watch replay"), shell.navigator.watch_replay, style="quiet", small=True, key="r"),
            *buttons,
            anew if self._harder else None,
        ]
        page = Label(f"{self._pager.page + 1} / {pages}", colour=theme.MUTED, id="ending", align=CENTRE, width=50)
        turning = [
            Button("ending_previous", "", partial(self._turn, -1), enabled=self._pager.page > 0, icon=icons.left),
            page,
            Button(
                "ending_next",
                _("Read on"),
                partial(self._turn, 1),
                enabled=not last,
                style="primary",
                key=None if last else "enter",
            ),
        ]
        parts = [Row(turning, align=CENTRE, justify=CENTRE), Flow(others, gap=6, justify=CENTRE)]
        return Column(parts, gap=10) if room.portrait else Row([parts[1], space(), parts[0]], align=CENTRE)

    @cached_property
    def _harder(self) -> Button | None:
        return harder_campaign_button(self._shell)

    def _turn(self, by: int) -> None:
        self._pager.page += by


def _chapters(ending: Ending, view: CampaignView, most: int) -> Iterator[_Page]:
    """A chapter that needs more than one page is spread evenly."""
    chapters = {
        _("Those who set out"): [partial(fate_row, it, view) for it in ending.founders],
        _("Those who joined"): [partial(fate_row, it, view) for it in ending.joined],
        _("Along the road"): [partial(other_row, index, it, view) for index, it in enumerate(ending.others)],
    }
    for title, rows in chapters.items():
        count = math.ceil(len(rows) / most)
        for page in range(count):
            yield _Page(title, rows[math.ceil(page * len(rows) / count) : math.ceil((page + 1) * len(rows) / count)])


def _king(ending: Ending, view: CampaignView, room: Room, news: Widget | None) -> Widget:
    lines: list[Widget | None] = [
        Label(told(it.text, None), theme.LARGE - 1, id=f"realm:{index}")
        if index
        else Label(told(it.text, None), theme.LARGE + 2, theme.CREAM, id="result_text")
        for index, it in enumerate(ending.king)
    ]
    if view.here and not is_won(view):
        place, region = narration.stop_title(view.here), _(view.content.lore.regions[view.here.region].title)
        end = _("The road ends at “{place}”, in {region}.").format(place=place, region=region)
        if view.report and not view.report.won:
            end = f"{end} {why_lost(view.report.reason, view.battlefield)}"
        lines.insert(0, Label(end, theme.BODY, theme.GOLD, id="result_place"))
    picture, words = ending.king[0].picture if ending.king else None, Column([*lines, news], gap=12, grow=1, width=0)
    if room.portrait:
        return Column([vignette(picture, height=min(320, room.height * 0.24)), words], gap=18)
    return Row([vignette(picture, min(400, room.width * 0.32), 340), words], gap=26, align=CENTRE)
