"""What became of one member, or of someone along the road, as a row of the ending."""

from components.campaign.verses import Verse
from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.layout import CENTRE, Column, Flow, Row, Widget
from game.hud.widgets import Label
from game.locale import _, ngettext
from game.screens.campaign import narration
from game.screens.campaign.boost_cards import HURT
from game.screens.campaign.epitaphs import told
from game.screens.campaign.roster import crest_of
from game.screens.campaign.stories.vignettes import vignette
from systems.campaign.ending import Fate

_STONE = theme.rgb("#3a1414", 0.35)


def fate_row(fate: Fate, view: CampaignView) -> Widget:
    member, dead, id = fate.member, fate.state == "dead", f"fate:{fate.member.name}"
    kills = ngettext("{count} kill", "{count} kills", member.kills).format(count=member.kills) if member.kills else ""
    rank = " · ".join(filter(None, [narration.rank_text(member, view.content), kills]))
    head = [
        Label(member.name, theme.LARGE, HURT if dead else theme.GOLD, face="title"),
        Label(rank, theme.SMALL - 1, theme.MUTED, id=f"{id}:rank"),
    ]
    text, added = told(fate.text, member.name), " ".join(told(it, member.name) for it in fate.added)
    if dead:
        lines = [
            Label(f"{_parting(fate, view)} {added}".strip(), theme.SMALL + 1, id=f"{id}:end"),
            Label(_("“{epitaph}”").format(epitaph=text), theme.BODY + 1, theme.CREAM, id=id, face="bold"),
        ]
    else:
        whole = " ".join(filter(None, [_parting(fate, view), text, added]))
        lines = [Label(whole, theme.BODY + 1, theme.CREAM, id=id)]
    words = Column([Flow(head, gap=12, align=CENTRE), *lines], gap=1, grow=1, width=0)
    face = crest_of(member.kind, view.content, 76)
    return Row([face, words], gap=14, pad=(12, 6), align=CENTRE, fill=_STONE if dead else theme.WELL)


def other_row(index: int, verse: Verse, view: CampaignView) -> Widget:
    text = told(verse.text, view.summary.marks.get(verse.needs or ""))
    words = Label(text, theme.BODY + 1, theme.CREAM, id=f"other:{index}", grow=1, width=0)
    return Row([vignette(verse.picture, 110, 84), words], gap=14, pad=(8, 6), align=CENTRE, fill=theme.WELL)


def _parting(fate: Fate, view: CampaignView) -> str:
    if fate.stop is None:
        return ""
    region = _(view.content.lore.regions[fate.stop.region].title)
    if fate.state == "gone":
        return _("Left the squad in {region}.").format(region=region)
    place = narration.stop_title(fate.stop)
    by = " " + _("The last blow: {kind}.").format(kind=_(fate.killer)) if fate.killer else ""
    return _("Fell at “{place}”, in {region}.").format(place=place, region=region) + by
