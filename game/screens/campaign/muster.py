"""Before the road: choosing a squad and a difficulty."""

from collections.abc import Callable
from functools import partial

from components.campaign.actions import Begin
from components.campaign.view import CampaignView, Candidate
from game.hud import theme
from game.hud.layout import CENTRE, Column, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading, rule
from game.locale import _
from game.screens.base.dialog import options, section
from game.screens.campaign import narration
from game.screens.campaign.roster import crest_of


class Muster:
    def __init__(self, view: CampaignView) -> None:
        self._squad = view.candidates[0].squad
        self._difficulty = view.difficulties[len(view.difficulties) // 2]

    def compose(self, view: CampaignView, room: Room, begin: Callable[[Begin], None]) -> Widget:
        lore = view.content.lore
        cards = [self._card(view, candidate) for candidate in view.candidates]
        levels = [(name, _(lore.difficulties[name].title)) for name in view.difficulties]
        start = partial(begin, Begin(self._squad, self._difficulty))
        terms = Label(_(lore.difficulties[self._difficulty].description), id="difficulty_text", height=46, grow=1)
        parts = [
            heading(_("Who takes the road?"), theme.TITLE, id="title", align=CENTRE),
            rule(),
            Column(cards) if room.portrait else Row(cards),
            section(_("Difficulty")),
            options("difficulty", levels, self._difficulty, partial(setattr, self, "_difficulty")),
            Row(
                [terms, space(0), Button("begin", _("Set out"), start, style="primary", width=190, key="enter")],
                align=CENTRE,
            ),
        ]
        return Column(parts, gap=10, pad=(22, 18), fill=theme.SHEET, edge=theme.BRASS, width=920)

    def _card(self, view: CampaignView, candidate: Candidate) -> Widget:
        content, company, chosen = view.content, candidate.company, candidate.squad == self._squad
        squad = content.lore.squads[candidate.squad]
        members = [
            Row(
                [
                    crest_of(it.kind, content, 26),
                    Label(_(narration.kind_of(it.kind, content).title), theme.SMALL, theme.CREAM),
                ],
                align=CENTRE,
            )
            for it in company.squad
        ]
        goods = [
            narration.gold(company.gold),
            *(_(content.lore.gear[it.gear].title) for it in company.stash),
            *(_(content.catalogue.items[name].title) for name in company.potions),
        ]
        parts = [
            Label(_(squad.title), theme.LARGE, theme.GOLD, face="title"),
            Label(_(squad.description), theme.SMALL),
            space(),
            *members,
            Label(", ".join(goods), theme.SMALL, theme.MUTED, most_lines=1),
        ]
        pick = partial(setattr, self, "_squad", candidate.squad)
        face = Column(parts, gap=2, pad=(14, 10))
        return Button(
            f"squad:{candidate.squad}",
            _(squad.title),
            pick,
            style="chosen" if chosen else "quiet",
            child=face,
            width=280,
            grow=1,
        )
