"""What a deed would change, shown before it is confirmed."""

from components.campaign.content import MOST_POTIONS
from components.campaign.view import CampaignView, Difference, Preview
from game.hud import theme
from game.hud.layout import CENTRE, Column, Flow, Row, Widget
from game.hud.widgets import Label
from game.locale import _
from game.screens.campaign.differences import Change, differences
from game.screens.campaign.gear_words import stowed_text
from game.screens.campaign.roster import crest_of

_TRENDS = {1: theme.GOOD, 0: theme.GOLD, -1: theme.rgb("#f08a78")}
_MOST_IN_A_LINE = 4


def changes(view: CampaignView, outcome: Preview, why_not: str, height: float) -> Widget:
    """It is `height` high at least, so that choosing another card seldom moves a button."""
    alone, after = len(outcome.members) == 1, outcome.after
    stowed = " ".join(filter(None, (stowed_text(it, view.content) for it in outcome.members)))
    counts = [
        (_("Potions"), len(view.potions), len(after.potions), f" / {MOST_POTIONS}"),
        (_("Stash"), len(view.stash), len(after.stash), ""),
    ]
    baggage = [_change(Change(name, f"{old}{of} → {new}{of}", 0)) for name, old, new, of in counts if old != new]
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
        found = list(differences(before, after, view.content))
        ids = [f"change:{index}" if alone else f"change:{member.name}:{index}" for index in range(len(found))]
        if alone and len(found) > _MOST_IN_A_LINE:
            return Row([crest_of(member.kind, view.content, 52), _table(found, ids)], gap=10, align=CENTRE, grow=1)
        lines = list(map(_change, found, ids))
        told = Flow(lines, gap=2) if alone else Column(lines, gap=0)
    name = Label(member.name, theme.BODY if alone else theme.SMALL, theme.CREAM, face="bold")
    words = Column([name if before and after else None, told], gap=0, grow=1, width=0)
    face = crest_of(member.kind, view.content, 52 if alone else 42)
    return Row([face, words], gap=10, align=CENTRE, width=290, grow=alone)


def _table(found: list[Change], ids: list[str]) -> Widget:
    """A box for each number, and the rest underneath."""
    both = list(zip(found, ids, strict=True))
    boxes = [
        Column(_texts(it, id), gap=0, pad=(6, 0), align=CENTRE, fill=theme.WELL, grow=1) for it, id in both if it.figure
    ]
    rest = [_change(it, id) for it, id in both if not it.figure]
    return Column([Flow(boxes, gap=4), Flow(rest, gap=2)], gap=1, grow=1, width=0)


def _change(change: Change, id: str = "") -> Widget:
    return Row([Row(_texts(change, id), gap=6, align=CENTRE), Row(width=16)], gap=0)


def _texts(change: Change, id: str) -> list[Widget]:
    return [
        Label(change.name, theme.SMALL - 1, theme.MUTED),
        Label(change.text, theme.BODY - 1, _TRENDS[change.trend], id=id, face="bold"),
    ]
