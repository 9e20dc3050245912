"""A starting squad at the muster: its card, and who and what it has."""

from collections.abc import Callable

from components.campaign.content import Content
from components.campaign.squad import Member
from components.campaign.view import Candidate
from game.hud import shell_icons, theme
from game.hud.card import Card
from game.hud.explaining import Linked
from game.hud.illustrations import illustration
from game.hud.layout import CENTRE, Flow, Row, Stack, Widget
from game.hud.phrase import Phrase, joined, marked
from game.hud.plan import Plan
from game.hud.prose import Prose
from game.hud.rect import Rect
from game.hud.widgets import Label, picture
from game.locale import _
from game.screens.campaign import narration, wares
from game.screens.campaign.chronicle.locks import asks
from game.screens.campaign.member_cards import member_link
from game.screens.campaign.relic_cards import relic_card
from game.screens.campaign.roster import crest_of, figure_of
from game.screens.hex_battle.wording import sentences
from game.screens.hex_battle.wording.glossary import say

_STAGES = "stage.tank", "stage.bruiser", "stage.assassin", "stage.support", "stage.skirmisher"


def squad_card(candidate: Candidate, content: Content, pick: Callable[[], object], chosen: bool, locked: bool) -> Card:
    figures = [figure_of(it.kind, content) for it in candidate.company.squad]
    stage = _STAGES[list(content.lore.squads).index(candidate.squad) % len(_STAGES)]
    squad = content.lore.squads[candidate.squad]
    if locked and squad.unlock:
        words = Label(asks(squad.unlock, content.lore), theme.SMALL, theme.WARNING, align=CENTRE)
    else:
        words = Label(_(squad.description), theme.SMALL - 1, align=CENTRE)
    return Card(
        _(squad.title),
        Stack([illustration(stage), _Abreast(figures)]),
        Phrase(),
        [words],
        id=f"squad:{candidate.squad}",
        on_tap=pick,
        chosen=chosen,
        available=not locked,
        seal=picture(shell_icons.padlock, theme.CREAM, 34) if locked else None,
    )


def members_of(candidate: Candidate, content: Content) -> Widget:
    return Flow([_named(it, content) for it in candidate.company.squad], gap=4)


def goods_of(candidate: Candidate, content: Content) -> Phrase:
    company = candidate.company
    goods: list[Phrase | str] = [
        narration.gold(company.gold),
        *(wares.named(relic_card(it, content)) for it in company.relics),
        *(wares.named(wares.gear_card(it.gear, content)) for it in company.stash),
        *(sentences.named(content.catalogue.items[name]) for name in company.potions),
    ]
    return say(_("With them: {goods}"), goods=joined(", ", goods))


def _named(member: Member, content: Content) -> Widget:
    name = member_link(_(narration.kind_of(member.kind, content).title), member, content)
    parts = [crest_of(member.kind, content, 34), Prose(marked(name), grow=1)]
    return Linked(Row(parts, gap=5, pad=(4, 3), align=CENTRE, fill=theme.WELL), name, grow=1, width=120)


class _Abreast(Stack):
    """Figures shoulder to shoulder: their squares overlap."""

    def _arrange(self, plan: Plan, rect: Rect) -> None:
        step = rect.width / (len(self._items) + 0.7)
        side = round(min(rect.height * 0.94, step * 2.3))
        for index, figure in enumerate(self._items):
            middle = rect.x + step * (index + 0.85)
            figure.place(plan, Rect(round(middle - side / 2), rect.y + (rect.height - side) * 0.7 // 1, side, side))
