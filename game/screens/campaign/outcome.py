"""What a deed would change, shown before it is confirmed."""

from components.campaign.content import MOST_POTIONS
from components.campaign.view import CampaignView, Difference, Preview
from game.hud import theme
from game.hud.layout import CENTRE, Column, Flow, Row, Widget
from game.hud.widgets import Label
from game.locale import _
from game.screens.campaign import narration
from game.screens.campaign.gear_words import stowed_text
from game.screens.campaign.roster import crest_of


def changes(view: CampaignView, outcome: Preview, why_not: str, height: float) -> Widget:
    """It is `height` high at least, so that choosing another card seldom moves a button."""
    alone, after = len(outcome.members) == 1, outcome.after
    stowed = " ".join(filter(None, (stowed_text(it, view.content) for it in outcome.members)))
    counts = [
        (_("Potions"), len(view.potions), len(after.potions), f" / {MOST_POTIONS}"),
        (_("Stash"), len(view.stash), len(after.stash), ""),
    ]
    baggage = [_change(name, f"{old}{of}", f"{new}{of}") for name, old, new, of in counts if old != new]
    parts = [
        Flow([_member(view, it, alone) for it in outcome.members], gap=6) if outcome.members else None,
        Flow(baggage, gap=16) if baggage and not outcome.members else None,
        Label(stowed, theme.SMALL, theme.WARNING, id="stowed") if stowed else None,
        Label(why_not, colour=theme.WARNING, id="refusal", face="bold") if why_not else None,
    ]
    return Column(parts, gap=4, pad=(10, 6), justify=CENTRE, fill=theme.WELL, edge=theme.EDGE, height=height, width=0)


def _member(view: CampaignView, change: Difference, alone: bool) -> Widget:
    before, after = change.before, change.after
    member = after or before
    assert member
    if after is None:
        told: Widget = Label(_("{unit} leaves the squad for good.").format(unit=member.name), colour=theme.WARNING)
    elif before is None:
        told = Label(_("{unit} joins the squad.").format(unit=member.name), colour=theme.GOOD, id="joins")
    else:
        found = enumerate(narration.differences(before, after, view.content))
        lines = [
            _change(*it, id=f"change:{index}" if alone else f"change:{member.name}:{index}") for index, it in found
        ]
        told = Flow(lines, gap=2) if alone else Column(lines, gap=0)
    name = Label(member.name, theme.BODY if alone else theme.SMALL, theme.CREAM, face="bold")
    words = Column([name if before and after else None, told], gap=0, grow=1, width=0)
    face = crest_of(member.kind, view.content, 52 if alone else 42)
    return Row([face, words], gap=10, align=CENTRE, width=290, grow=alone)


def _change(name: str, old: str, new: str, id: str = "") -> Widget:
    texts = [
        Label(name, theme.SMALL, theme.MUTED),
        Label(f"{old} → {new}", theme.BODY - 1, theme.GOLD, id=id, face="bold"),
    ]
    return Row([Row(texts, gap=6, align=CENTRE), Row(width=10)], gap=0)
