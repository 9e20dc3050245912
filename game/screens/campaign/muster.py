"""Before the road: choosing a squad and a difficulty. A locked one can be looked at, and says what opens it."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, partial

from components.campaign.actions import Begin
from components.campaign.content import Difficulty
from components.campaign.view import CampaignView, Candidate
from components.chronicle import Run
from game.hud import shell_icons, theme
from game.hud.card import CardFace
from game.hud.layout import CENTRE, END, Anchor, Column, Flow, Row, Stack, Widget
from game.hud.phrase import Phrase, joined
from game.hud.prose import Prose
from game.hud.room import Room
from game.hud.widgets import Button, Label, Style, heading, panel
from game.locale import _
from game.screens.base.pictures import backdrop
from game.screens.campaign import difficulty_words
from game.screens.campaign.chronicle.book import chronicle_button
from game.screens.campaign.chronicle.locks import lock_note
from game.screens.campaign.muster_cards import goods_of, members_of, squad_card
from game.screens.hex_battle.panels.side_panels import MARGIN
from game.shell.shell import Shell

_WIDEST, _WIDEST_CARD, _GAP = 1240, 300, 10
_MOST_ABREAST, _MOST_ABREAST_UPRIGHT = 5, 3


class Muster:
    def __init__(self, shell: Shell, view: CampaignView) -> None:
        self._shell, self._squad = shell, view.candidates[0].squad
        plain = [it for it in view.difficulties if not view.content.lore.difficulties[it].above] or view.difficulties
        self._difficulty = plain[len(plain) // 2]

    @cached_property
    def _runs(self) -> list[Run]:
        return self._shell.navigator.chronicle.runs()

    def compose(self, view: CampaignView, room: Room, begin: Callable[[Begin], None], menu: Widget) -> Widget:
        width = min(room.width - 2 * MARGIN, _WIDEST)
        order = list(view.content.lore.squads)
        squads = sorted([*view.candidates, *view.locked], key=lambda it: order.index(it.squad))
        title = heading(_("Who takes the road?"), 28 if room.portrait else 36, id="title", align=CENTRE)
        title.grow, title.width = 1, 0
        parts = [
            self._cards(view, squads, room, width),
            self._about(view, next(it for it in squads if it.squad == self._squad), room),
            self._terms(view, room, begin),
        ]
        head = Row([menu, title, chronicle_button(self._shell)], align=CENTRE)
        page = Column([head, Stack([Anchor(Column(parts, gap=_GAP, width=width))], grow=1)])
        return Stack([backdrop("campaign"), Stack([Stack(id="board"), page], pad=MARGIN)])

    def _cards(self, view: CampaignView, squads: Sequence[Candidate], room: Room, width: float) -> Widget:
        across = min(len(squads), _MOST_ABREAST_UPRIGHT if room.portrait else _MOST_ABREAST)
        each = min(_WIDEST_CARD, math.floor((width + _GAP) / across - _GAP) - 2)
        faces = [
            CardFace(
                squad_card(
                    it,
                    view.content,
                    partial(setattr, self, "_squad", it.squad),
                    it.squad == self._squad,
                    it in view.locked,
                ),
                each * 0.62,
                width=each,
            )
            for it in squads
        ]
        return Column(
            [Row(faces[at : at + across], gap=_GAP, justify=CENTRE) for at in range(0, len(faces), across)], gap=_GAP
        )

    def _about(self, view: CampaignView, candidate: Candidate, room: Room) -> Widget:
        content = view.content
        squad, goods = content.lore.squads[candidate.squad], Prose(goods_of(candidate, content), id="goods", grow=1)
        unlock = squad.unlock if candidate in view.locked else None
        lock = lock_note(unlock, content.lore, self._runs, "squad_lock") if unlock else None
        sheet = panel([members_of(candidate, content), Row([goods]), lock], gap=5, edge=theme.BRASS)
        sheet.height, sheet.justify = 140 if room.portrait else 122, CENTRE
        return sheet

    def _terms(self, view: CampaignView, room: Room, begin: Callable[[Begin], None]) -> Widget:
        lore = view.content.lore
        terms = lore.difficulties[self._difficulty]
        # A scenario that names its difficulty offers no other, locked or not.
        free = len(view.difficulties) > 1
        levels = [it for it in lore.difficulties.values() if it.id in view.difficulties or (free and it.unlock)]
        unlock = None if terms.id in view.difficulties else terms.unlock
        ready = not unlock and any(it.squad == self._squad for it in view.candidates)
        start = partial(begin, Begin(self._squad, self._difficulty))
        go = Button("begin", _("Set out"), start, enabled=ready, style="primary", width=190, key="enter")
        choice = Flow([self._level(view, it) for it in levels], gap=6, grow=1)
        added = difficulty_words.what_it_adds(terms, view.content)
        rest = [it for it in difficulty_words.all_it_does(terms, view.content) if it not in added]
        name = Label(difficulty_words.full_title(terms, lore), theme.BODY, theme.GOLD, id="difficulty", face="title")
        words = [
            name,
            Prose(joined(" ", added), theme.BODY, theme.CREAM, id="rank_rule") if added else None,
            Prose(joined(" ", rest), id="difficulty_text") if added else _listed(rest, 1 if room.portrait else 2),
            lock_note(unlock, lore, self._runs, "rank_lock") if unlock else None,
        ]
        said = Column(words, gap=3, height=200 if room.portrait else 140)
        parts = [choice, said, Row([go], justify=END)] if room.portrait else [Row([choice, go], align=CENTRE), said]
        return panel([*parts], gap=8, edge=theme.BRASS)

    def _level(self, view: CampaignView, terms: Difficulty) -> Widget:
        text = difficulty_words.numeral(terms, view.content.lore) if terms.above else _(terms.title)
        style: Style = "chosen" if terms.id == self._difficulty else "quiet"
        icon = None if terms.id in view.difficulties else shell_icons.padlock
        pick = partial(setattr, self, "_difficulty", terms.id)
        return Button(f"difficulty:{terms.id}", text, pick, small=True, style=style, icon=icon, width=64)


def _listed(sentences: Sequence[Phrase], columns: int) -> Widget:
    lines = [Prose(joined(" ", ["•", it]), theme.BODY, id=f"terms:{index}") for index, it in enumerate(sentences)]
    rows = math.ceil(len(lines) / columns)
    return Row([Column(lines[at : at + rows], gap=2, grow=1, width=0) for at in range(0, len(lines), rows)])
