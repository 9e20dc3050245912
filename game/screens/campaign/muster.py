"""Before the road: choosing a squad and a difficulty."""

from collections.abc import Callable
from functools import partial

from components.campaign.actions import Begin
from components.campaign.content import Content
from components.campaign.view import CampaignView, Candidate
from game.hud import theme
from game.hud.card import Card
from game.hud.illustrations import illustration
from game.hud.layout import CENTRE, Column, Row, Stack, Widget, space
from game.hud.phrase import Phrase, Term, joined, marked
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading, rule
from game.locale import _
from game.screens.base.dialog import options, section
from game.screens.base.hand import Hand
from game.screens.campaign import narration, wares
from game.screens.campaign.roster import figure_of
from game.screens.hex_battle.wording import sentences
from game.screens.hex_battle.wording.glossary import say, term

_STAGES = "stage.tank", "stage.bruiser", "stage.assassin"


class Muster:
    def __init__(self, view: CampaignView) -> None:
        self._squad = view.candidates[0].squad
        self._difficulty = view.difficulties[len(view.difficulties) // 2]
        self._hand = Hand(widest=290)

    def compose(self, view: CampaignView, room: Room, begin: Callable[[Begin], None]) -> Widget:
        lore = view.content.lore
        cards = [self._card(view, candidate) for candidate in view.candidates]
        levels = [(name, _(lore.difficulties[name].title)) for name in view.difficulties]
        start = partial(begin, Begin(self._squad, self._difficulty))
        terms = Label(_(lore.difficulties[self._difficulty].description), id="difficulty_text", height=46, grow=1)
        parts = [
            heading(_("Who takes the road?"), theme.TITLE, id="title", align=CENTRE),
            rule(),
            self._hand.show(cards, room, around=380),
            self._hand.arrows(),
            section(_("Difficulty")),
            options("difficulty", levels, self._difficulty, partial(setattr, self, "_difficulty")),
            Row(
                [terms, space(0), Button("begin", _("Set out"), start, style="primary", width=190, key="enter")],
                align=CENTRE,
            ),
        ]
        return Column(parts, gap=10, pad=(22, 18), fill=theme.SHEET, edge=theme.BRASS, width=920)

    def _card(self, view: CampaignView, candidate: Candidate) -> Card:
        content, company, squad = view.content, candidate.company, view.content.lore.squads[candidate.squad]
        figures = [figure_of(it.kind, content) for it in company.squad]
        goods: list[Phrase | str] = [
            narration.gold(company.gold),
            *(wares.named(wares.gear_card(it.gear, content)) for it in company.stash),
            *(sentences.named(content.catalogue.items[name]) for name in company.potions),
        ]
        members = [_named(it.kind, content) for it in company.squad]
        text = say(_("With them: {goods}"), goods=joined(", ", goods))
        stage = _STAGES[view.candidates.index(candidate) % len(_STAGES)]
        return Card(
            _(squad.title),
            Stack([illustration(stage), _Abreast(figures)]),
            Phrase(),
            [joined("", [_(squad.description)]), joined(", ", members), text],
            id=f"squad:{candidate.squad}",
            on_tap=partial(setattr, self, "_squad", candidate.squad),
            chosen=candidate.squad == self._squad,
        )


def _named(kind: str, content: Content) -> Phrase:
    entry, fighter = narration.kind_of(kind, content), content.catalogue.units.get(kind)
    role = f"{term(fighter.role).title}: {term(fighter.role).meaning}" if fighter else _(entry.description)
    return marked(Term(_(entry.title), role))


class _Abreast(Stack):
    """Figures shoulder to shoulder: their squares overlap."""

    def _arrange(self, plan: Plan, rect: Rect) -> None:
        step = rect.width / (len(self._items) + 0.5)
        side = round(min(rect.height * 0.94, step * 2))
        for index, figure in enumerate(self._items):
            middle = rect.x + step * (index + 0.75)
            figure.place(plan, Rect(round(middle - side / 2), rect.y + (rect.height - side) * 0.7 // 1, side, side))
