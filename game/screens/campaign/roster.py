"""The squad in the HUD: a member's portrait and tile, and the company's gold."""

from collections.abc import Callable

from components.campaign.actions import Promote
from components.campaign.content import BLACKSMITH, Content
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from components.core import Side
from game.content.figure_parts import usual_figures
from game.hud import icons, theme
from game.hud.card_frame import coin
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.widgets import Button, Label, Style, panel, picture
from game.locale import _
from game.screens.campaign import narration
from game.screens.hex_battle import emblems, gauges
from game.screens.hex_battle.figures.portraits import figure_at_full_length, figure_portrait, full_length, portrait
from systems.campaign.deeds import preview
from systems.campaign.squad import learnable


def crest_of(kind: str, content: Content, size: float, side: Side = "blue") -> Widget:
    fighter = content.catalogue.units.get(kind)
    return portrait(fighter, side, size) if fighter else figure_portrait(usual_figures()[BLACKSMITH], side, size)


def figure_of(kind: str, content: Content) -> Widget:
    """At full length, as large as its place allows."""
    fighter = content.catalogue.units.get(kind)
    return full_length(fighter, "blue", 0) if fighter else figure_at_full_length(usual_figures()[BLACKSMITH], "blue", 0)


def can_learn(member: Member, content: Content) -> bool:
    return bool(member.picks and learnable(member, content))


def can_rise(member: Member, view: CampaignView) -> bool:
    return preview(view, Promote(member.name)).refusal is None


def member_tile(view: CampaignView, member: Member, on_tap: Callable[[], object], chosen: bool = False) -> Button:
    """A gold plus says that it has an ability to learn, or can be promoted."""
    stats, growing = member.stats, can_learn(member, view.content) or can_rise(member, view)
    name = Label(member.name, theme.SMALL, theme.CREAM, face="bold", most_lines=1, grow=1)
    level = Label(str(member.level), theme.SMALL - 1, theme.MUTED, wrap=False) if stats else None
    facts = [
        Row([name, picture(icons.plus, theme.GOLD, 14) if growing else level], gap=2, align=CENTRE),
        Row([gauges.armor_bar(member.armor, stats.max_armor, height=4)]) if stats and stats.max_armor else None,
        Row([gauges.life_blocks(member.life, stats.max_life, height=8)]) if stats else None,
    ]
    parts = [crest_of(member.kind, view.content, 42), Column(facts, gap=2, justify=CENTRE, grow=1, width=56)]
    face = Row(parts, gap=4, pad=(5, 4), align=CENTRE)
    style: Style = "chosen" if chosen else "normal" if growing else "quiet"
    return Button(f"member:{member.name}", member.name, on_tap, style=style, child=face, width=128, height=56)


def gold_label(view: CampaignView) -> Widget:
    amount = Label(narration.gold(view.gold), theme.LARGE, theme.GOLD, id="gold", face="bold", wrap=False)
    return Row([picture(coin, theme.GOLD, 20), amount], gap=6, align=CENTRE)


def purse(view: CampaignView) -> Widget:
    potions = Label(f"×{len(view.potions)}", colour=theme.CREAM, id="potions", wrap=False)
    retries = _("Retries: {count}").format(count=view.retries)
    parts = [
        gold_label(view),
        Row([picture(emblems.potion, theme.GOOD, 20), potions], gap=2, align=CENTRE),
        Label(retries, theme.SMALL, id="retries", wrap=False) if view.retries else None,
    ]
    return panel([Row(parts, gap=16, align=CENTRE)], id="purse")
