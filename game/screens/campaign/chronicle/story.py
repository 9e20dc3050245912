"""One past run: what befell it, stop by stop, and what became of its people."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from components.chronicle import Run
from game.content.errors import one_line
from game.hud import icons, shell_icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Label, picture
from game.locale import N_, _
from game.screens.base.dialog import Dialog, options
from game.screens.base.pager import Pager
from game.screens.campaign.chronicle import rows
from game.screens.campaign.chronicle.rows import shown
from game.screens.campaign.epitaphs import told
from game.shell.shell import Shell

Line = Callable[[str], Widget]
"""Makes a row with this id."""

PITCH = 96
_AROUND = 330
_LAST_WORDS = {
    "won": N_("The road is at its end, and the war with it."),
    "lost": N_("Here the road goes on without them."),
    "resigned": N_("Here they turned back. Nobody asked them why."),
}


class RunStory(Dialog):
    width, scenery = 860, "campaign"

    def __init__(self, shell: Shell, run: Run) -> None:
        super().__init__(shell)
        self._run, self._tab = run, "story"
        self._pagers = {"story": Pager(), "people": Pager()}

    def title(self) -> str:
        return shown(self._run.squad.title)[:60]

    def body(self, room: Room) -> Sequence[Widget | None]:
        run = self._run
        tabs = [("story", _("The story")), ("people", _("The dead and the living"))]
        lines = _story(run) if self._tab == "story" else _people(run)
        height = rows.list_height(room, _AROUND)
        return [
            self._head(),
            options("tab", tabs, self._tab, partial(setattr, self, "_tab")),
            rows.scrolled(self._pagers[self._tab], lines, lambda index, line: line(f"line:{index}"), PITCH, height),
        ]

    def _head(self) -> Widget:
        run = self._run
        outcome, icon, colour = rows.OUTCOMES[run.outcome]
        facts = [
            shown(run.difficulty.title),
            rows.date_of(run),
            f"{_('Battles won')}: {run.battles}",
            f"{_('Kills')}: {run.kills}",
            "" if run.counts else _("Earns no unlocks"),
        ]
        relics = _("Relics: {relics}").format(relics=", ".join(shown(it.title) for it in run.relics))
        words = [
            Label(" · ".join(filter(None, facts)), theme.SMALL, id="run_facts", most_lines=2),
            Label(relics, theme.SMALL, theme.GOLD, id="run_relics", most_lines=3) if run.relics else None,
        ]
        verdict = Label(_(outcome), theme.LARGE, colour, id="run_outcome", face="title", wrap=False)
        return Row(
            [picture(icon, colour, 30), verdict, Column(words, gap=0, grow=1, width=0)], gap=14, align=CENTRE, height=44
        )


def _people(run: Run) -> list[Line]:
    graves: list[Line] = [partial(rows.grave, death=it) for it in run.dead]
    return [*graves, *(partial(rows.survivor, who=it) for it in run.survivors)]


def _story(run: Run) -> list[Line]:
    _outcome, icon, colour = rows.OUTCOMES[run.outcome]
    place = " · ".join(filter(None, [shown(run.region), shown(run.place)])) or _("The start")
    end = partial(
        rows.moment, icon=icon, colour=colour, title=place, text=_(_LAST_WORDS[run.outcome]), aside=_stop(run.reach[0])
    )
    return [*(line for _step, line in sorted(_moments(run), key=lambda it: it[0])), end]


def _moments(run: Run) -> Iterator[tuple[int, Line]]:
    for it in run.episodes:
        title, text = (
            f"{shown(it.title)} · {one_line(told(it.choice, it.subject))}",
            one_line(told(it.text, it.subject)),
        )
        sign = partial(rows.moment, icon=shell_icons.bookmark, colour=theme.SILVER)
        yield it.step, partial(sign, title=title, text=text, aside=_stop(it.step))
    for boss in run.bosses:
        text = _("Met, and beaten.") if boss.beaten else _("Met, and not beaten.")
        sign = partial(rows.moment, icon=icons.blade, colour=theme.GOLD if boss.beaten else rows.BLOOD)
        yield boss.step, partial(sign, title=shown(boss.who.title), text=text, aside=_stop(boss.step))
    for death in run.dead:
        yield death.step, partial(rows.grave, death=death, aside=_stop(death.step))


def _stop(step: int) -> str:
    return _("stop {number}").format(number=step) if step else ""
