"""What a stop holds, written out."""

from collections.abc import Iterator
from functools import partial

from components.campaign.content import Content
from components.campaign.omens import Omen
from components.campaign.road import Fight, Stop
from game.hud import theme
from game.hud.explaining import Linked
from game.hud.layout import CENTRE, Column, Row, Stack, Widget
from game.hud.phrase import Phrase, Term, joined, marked
from game.hud.prose import Prose
from game.hud.widgets import Label
from game.locale import _
from game.screens.campaign import member_cards, narration, wares
from game.screens.campaign.roster import crest_of
from game.screens.hex_battle.wording import sentences
from game.screens.hex_battle.wording.glossary import say

_LINE = 28


def stop_facts(stop: Stop, content: Content, columns: int = 1) -> list[Widget | None]:
    """All that a stop holds, to be read before it is chosen. With more columns it is wide and low."""
    kind = Label(_(narration.STOPS[stop.kind]), theme.SMALL, theme.MUTED, id="stop_kind", face="bold", wrap=False)
    title = Label(_(stop.title), theme.LARGE, theme.GOLD, id="stop_title", face="title", grow=columns > 1)
    lines = list(_foes(stop.fight, content) if stop.fight else _offers(stop, content))
    cells = [Stack([it], grow=1, width=200) for it in (*lines, *[None] * (-len(lines) % columns))]
    rows = [Row(cells[at : at + columns], gap=20) for at in range(0, len(cells), columns)]
    rest = " / ".join(_(narration.BOONS[boon]) for boon in stop.boons)
    return [
        *([Row([title, kind], align=CENTRE)] if columns > 1 else [kind, title]),
        Label(_(stop.description), theme.SMALL),
        Label(rest, theme.SMALL, theme.CREAM) if rest else None,
        Column(rows if columns > 1 else lines, gap=2, pad=(0, 5)) if lines else None,
        *(_stakes(stop.fight, content) if stop.fight else ()),
    ]


def _foes(fight: Fight, content: Content) -> Iterator[Widget]:
    for foe in fight.foes:
        title = _(content.catalogue.units[foe.kind].title)
        name = member_cards.link(title, partial(member_cards.foe_card, foe, content))
        yield _line(crest_of(foe.kind, content, _LINE, "red"), name, _("life {life}").format(life=foe.stats.max_life))


def _offers(stop: Stop, content: Content) -> Iterator[Widget]:
    for ware in stop.wares:
        yield _line(None, wares.named(wares.ware_card(ware, content)).terms[0], narration.gold(ware.price))
    for recruit in stop.recruits:
        member = recruit.member
        name = member_cards.member_link(narration.rank_text(member, content), member, content)
        yield _line(crest_of(member.kind, content, _LINE), name, narration.gold(recruit.price))


def _stakes(fight: Fight, content: Content) -> list[Widget | None]:
    loot = [wares.named(wares.ware_card(fight.loot, content))] if fight.loot else []
    spoils: list[Phrase | str] = [
        narration.gold(fight.gold),
        _("{amount} experience").format(amount=fight.experience),
        *loot,
    ]
    omen = content.lore.omens[fight.omen] if fight.omen else None
    return [
        Prose(omen_text(omen), theme.SMALL, theme.WARNING, id="omen") if omen else None,
        Prose(joined(": ", [_("Spoils"), joined(", ", spoils)]), theme.SMALL, theme.GOOD, id="spoils"),
    ]


def omen_text(omen: Omen) -> Phrase:
    """Its numbers in rule words, with its own description a tap away."""
    sides = [(_("Your squad has {gains}."), omen.squad), (_("The foes have {gains}."), omen.foes)]
    if omen.squad == omen.foes:
        sides = [(_("Everyone has {gains}."), omen.foes)]
    said = [say(text, gains=sentences.listed(gains)) for text, boost in sides if (gains := wares.gains_of(boost))]
    if not said or any(boost.resist or boost.passives for _text, boost in sides):
        return joined(": ", [_(omen.title), _(omen.description)])
    return joined(": ", [marked(Term(_(omen.title), _(omen.description), theme.WARNING)), joined(" ", said)])


def _line(sign: Widget | None, name: Term, figure: str) -> Widget:
    parts = [sign, Prose(marked(name), grow=1), Label(figure, theme.SMALL - 1, theme.MUTED, wrap=False)]
    return Linked(Row(parts, gap=6, align=CENTRE, height=22), name)
