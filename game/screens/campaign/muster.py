"""Before the road: choosing a squad and a difficulty."""

from collections.abc import Callable
from functools import partial

from components.campaign.actions import Begin
from components.campaign.content import Content
from components.campaign.squad import Member
from components.campaign.view import CampaignView, Candidate
from game.hud import theme
from game.hud.card import Card, CardFace
from game.hud.explaining import Linked
from game.hud.illustrations import illustration
from game.hud.layout import CENTRE, END, Anchor, Column, Row, Stack, Widget, space
from game.hud.phrase import Phrase, joined, marked
from game.hud.plan import Plan
from game.hud.prose import Prose
from game.hud.rect import Rect
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading, panel
from game.locale import _
from game.screens.base.dialog import options, section
from game.screens.base.hand import Hand
from game.screens.base.pictures import backdrop
from game.screens.campaign import narration, wares
from game.screens.campaign.member_cards import member_link
from game.screens.campaign.roster import crest_of, figure_of
from game.screens.hex_battle.panels.side_panels import MARGIN
from game.screens.hex_battle.wording import sentences
from game.screens.hex_battle.wording.glossary import say

_STAGES = "stage.tank", "stage.bruiser", "stage.assassin"
_WIDEST, _MOST_STACKED = 1164, 3


class Muster:
    def __init__(self, view: CampaignView) -> None:
        self._squad = view.candidates[0].squad
        self._difficulty = view.difficulties[len(view.difficulties) // 2]
        self._hand = Hand(widest=380, tallest=210)

    def compose(self, view: CampaignView, room: Room, begin: Callable[[Begin], None], menu: Widget) -> Widget:
        cards = [self._card(view, candidate) for candidate in view.candidates]
        title = heading(_("Who takes the road?"), 38, id="title", align=CENTRE)
        if room.portrait and len(cards) <= _MOST_STACKED:
            hand = [CardFace(card, room.width * 0.42, wide=True) for card in cards]
            shown: list[Widget | None] = [*hand]
        else:
            shown = [self._hand.show(cards, room, around=340), self._hand.arrows()]
        width = min(room.width - 2 * MARGIN, _WIDEST)
        whole = Column([title, *shown, self._terms(view, room, begin)], gap=14, width=width)
        page = Column([menu, Stack([Anchor(whole)], grow=1)]) if room.portrait else Stack([menu, Anchor(whole)])
        return Stack([backdrop("campaign"), Stack([Stack(id="board"), page], pad=MARGIN)])

    def _terms(self, view: CampaignView, room: Room, begin: Callable[[Begin], None]) -> Widget:
        known = view.content.lore.difficulties
        levels = [(name, _(known[name].title)) for name in view.difficulties]
        choice = options("difficulty", levels, self._difficulty, partial(setattr, self, "_difficulty"))
        terms = Label(_(known[self._difficulty].description), id="difficulty_text", height=46, grow=1, width=0)
        start = partial(begin, Begin(self._squad, self._difficulty))
        parts = [
            Column([section(_("Difficulty")), choice], gap=3),
            space() if room.portrait else terms,
            Button("begin", _("Set out"), start, style="primary", width=190, key="enter"),
        ]
        return panel([Row(parts, gap=18, align=END), terms if room.portrait else None], edge=theme.BRASS)

    def _card(self, view: CampaignView, candidate: Candidate) -> Card:
        content, company, squad = view.content, candidate.company, view.content.lore.squads[candidate.squad]
        figures = [figure_of(it.kind, content) for it in company.squad]
        goods: list[Phrase | str] = [
            narration.gold(company.gold),
            *(wares.named(wares.gear_card(it.gear, content)) for it in company.stash),
            *(sentences.named(content.catalogue.items[name]) for name in company.potions),
        ]
        members = [_named(it, content) for it in company.squad]
        pairs = [Row(members[at : at + 2], gap=4) for at in range(0, len(members), 2)]
        text = say(_("With them: {goods}"), goods=joined(", ", goods))
        stage = _STAGES[view.candidates.index(candidate) % len(_STAGES)]
        return Card(
            _(squad.title),
            Stack([illustration(stage), _Abreast(figures)]),
            Phrase(),
            [joined("", [_(squad.description)]), space(), Column(pairs, gap=4, pad=(0, 6)), text],
            id=f"squad:{candidate.squad}",
            on_tap=partial(setattr, self, "_squad", candidate.squad),
            chosen=candidate.squad == self._squad,
        )


def _named(member: Member, content: Content) -> Widget:
    name = member_link(_(narration.kind_of(member.kind, content).title), member, content)
    parts = [crest_of(member.kind, content, 34), Prose(marked(name), grow=1)]
    return Linked(Row(parts, gap=5, pad=(4, 3), align=CENTRE, fill=theme.WELL), name, grow=1, width=136)


class _Abreast(Stack):
    """Figures shoulder to shoulder: their squares overlap."""

    def _arrange(self, plan: Plan, rect: Rect) -> None:
        step = rect.width / (len(self._items) + 0.5)
        side = round(min(rect.height * 0.94, step * 2))
        for index, figure in enumerate(self._items):
            middle = rect.x + step * (index + 0.75)
            figure.place(plan, Rect(round(middle - side / 2), rect.y + (rect.height - side) * 0.7 // 1, side, side))
