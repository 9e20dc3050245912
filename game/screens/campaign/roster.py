"""The squad in the HUD: a member's portrait and tile, and the company's gold."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.campaign.actions import Promote
from components.campaign.content import BLACKSMITH, MOST_POTIONS, Content
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from components.core import Side
from game.content.figure_parts import usual_figures
from game.hud import icons, theme
from game.hud.card_frame import coin, gem
from game.hud.explaining import Noted, explanation
from game.hud.images import InFront
from game.hud.layout import CENTRE, Anchor, Column, Row, Stack, Widget, space
from game.hud.widgets import Button, Drawing, Label, Style, panel, picture
from game.locale import _
from game.screens.campaign import narration
from game.screens.hex_battle import emblems, gauges
from game.screens.hex_battle.deck import unit_facts
from game.screens.hex_battle.figures.portraits import figure_at_full_length, figure_portrait, full_length, portrait
from game.screens.hex_battle.wording import sentences
from game.screens.hex_battle.wording.glossary import term
from game.shell.tip import Facts, fact
from systems.campaign.cards import cards_for
from systems.campaign.deeds import preview

TILE, _NARROW = 128, 108
_INJURED = theme.rgb("#c22f27")


def crest_of(kind: str, content: Content, size: float, side: Side = "blue") -> Widget:
    fighter = content.catalogue.units.get(kind)
    return portrait(fighter, side, size) if fighter else figure_portrait(usual_figures()[BLACKSMITH], side, size)


def figure_of(kind: str, content: Content) -> Widget:
    """At full length, as large as its place allows."""
    fighter = content.catalogue.units.get(kind)
    return full_length(fighter, "blue", 0) if fighter else figure_at_full_length(usual_figures()[BLACKSMITH], "blue", 0)


def can_learn(member: Member, content: Content) -> bool:
    return bool(member.picks and cards_for(member, content))


def can_rise(member: Member, view: CampaignView) -> bool:
    return preview(view, Promote(member.name)).refusal is None


def member_tile(
    view: CampaignView, member: Member, on_tap: Callable[[], object], chosen: bool = False, width: float = TILE
) -> Button:
    """A gold plus says that it can learn, and an arrow that it can be promoted. A narrow one has its name below."""
    stats, learning = member.stats, can_learn(member, view.content)
    growing = learning or can_rise(member, view)
    name = Label(member.name, theme.SMALL, theme.CREAM, face="bold", most_lines=1, grow=1)
    level = Label(str(member.level), theme.SMALL - 1, theme.MUTED, wrap=False) if stats else None
    icon = icons.plus if learning else icons.up
    sign = Stack([Drawing(gem), Anchor(picture(icon, theme.INK, 12))], width=22, height=22) if growing else level
    bars = [
        Row([gauges.armor_bar(member.armor, stats.max_armor, height=4)]) if stats and stats.max_armor else None,
        Row([gauges.life_blocks(member.life, stats.max_life, height=8)]) if stats else None,
    ]
    if width < _NARROW:
        head = Row([_marked_crest(member, view.content, 30), space(), sign], gap=0, align=CENTRE)
        face: Widget = Column([head, name, *bars], gap=1, pad=(5, 4))
    else:
        facts = Column([Row([name, sign], gap=2, align=CENTRE), *bars], gap=2, justify=CENTRE, grow=1, width=56)
        face = Row([_marked_crest(member, view.content, 42), facts], gap=4, pad=(5, 4), align=CENTRE)
    style: Style = "chosen" if chosen else "normal" if growing else "quiet"
    noted = Noted(face, partial(_about_member, view, member))
    return Button(f"member:{member.name}", member.name, on_tap, style=style, child=noted, width=width, height=56)


def _marked_crest(member: Member, content: Content, size: float) -> Widget:
    """A red cross tells of an injury."""
    crest = crest_of(member.kind, content, size)
    if not member.injuries:
        return crest
    sign = Stack([picture(emblems.cross, theme.WHITE, 12)], id=f"injured:{member.name}", pad=2, fill=_INJURED)
    return Stack([crest, InFront([Anchor(sign, 0, 1)])])


def _about_member(view: CampaignView, member: Member) -> Facts:
    stats, content = member.stats, view.content
    if stats is None:
        return fact(member.name, narration.rank_text(member, content), _(content.lore.blacksmith.description))
    news = [
        _("The plus: a new level's card waits to be chosen.") if can_learn(member, content) else "",
        _("It can be promoted.") if can_rise(member, view) else "",
        *(f"{_('Injury')}: {_(content.lore.injuries[it].title)}" for it in member.injuries),
    ]
    return [
        *fact(member.name, narration.rank_text(member, content)),
        Column(unit_facts.vitals(member.life, stats.max_life, member.armor, stats.max_armor), gap=2, width=240),
        *(Label(text, theme.SMALL, theme.GOLD) for text in news if text),
    ]


def _about_potions(view: CampaignView) -> Facts:
    title = f"{_('Potions')}: {len(view.potions)} / {MOST_POTIONS}"
    counted = [
        (sentences.named(view.content.catalogue.items[it]).terms[0], count)
        for it, count in Counter(view.potions).items()
    ]
    return [
        *fact(title, term("potion").meaning),
        *(explanation(replace(it, title=f"{it.title} ×{count}")) for it, count in counted),
    ]


def gold_label(view: CampaignView) -> Widget:
    amount = Label(narration.gold(view.gold), theme.LARGE, theme.GOLD, id="gold", face="bold", wrap=False)
    return Row([picture(coin, theme.GOLD, 20), amount], gap=6, align=CENTRE)


def purse(view: CampaignView) -> Widget:
    potions = Label(f"×{len(view.potions)}", colour=theme.CREAM, id="potions", wrap=False)
    retries = _("Retries: {count}").format(count=view.retries)
    spending = _("Battles give it. It buys gear, recruits, lessons, promotions and care.")
    retrying = _("How many more lost battles may be fought again.")
    parts = [
        Noted(gold_label(view), partial(fact, narration.gold(view.gold), spending)),
        Noted(
            Row([picture(emblems.potion, theme.GOOD, 20), potions], gap=2, align=CENTRE), partial(_about_potions, view)
        ),
        Noted(Label(retries, theme.SMALL, id="retries", wrap=False), partial(fact, retries, retrying))
        if view.retries
        else None,
    ]
    return panel([Row(parts, gap=16)], id="purse")
