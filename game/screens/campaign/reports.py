"""The panel at the end of a run."""

from collections.abc import Sequence

from components.campaign.content import Content
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.card import Card, CardFace
from game.hud.illustrations import illustration
from game.hud.layout import CENTRE, Anchor, Column, Flow, Row, Stack, Widget
from game.hud.phrase import Phrase
from game.hud.room import Room
from game.hud.widgets import Label, heading, rule
from game.locale import _
from game.screens.campaign import narration
from game.screens.campaign.roster import crest_of

_MEMBER, _GAP = 146, 10
_FALLEN = theme.rgb("#b8503f")


def run_summary(view: CampaignView, account: Widget | None, buttons: Sequence[Widget], room: Room) -> Widget:
    summary, content = view.summary, view.content
    won = view.result is not None and view.result.winner == "blue"
    difficulty = content.lore.difficulties.get(view.difficulty or "")
    facts = {
        _("Difficulty"): _(difficulty.title) if difficulty else "–",
        _("Stops reached"): f"{len(view.path)} / {view.road[-1].step + 1 if view.road else 0}",
        _("Battles won"): summary.battles_won,
        _("Rounds fought"): sum(summary.rounds),
        _("Kills"): summary.kills,
        _("Gold won and spent"): f"{summary.gold_won} / {summary.gold_spent}",
    }
    figures = Flow([_figure(name, str(it)) for name, it in facts.items()], gap=6, justify=CENTRE, width=0)
    text = _("The road is at its end, and the squad still stands.") if won else _("The road goes on without them.")
    verdict = Label(text, theme.LARGE, theme.CREAM, id="result_text", align=CENTRE, width=0)
    cards = [_small(_member(it, content, room, [narration.rank_text(it, content)]), room) for it in view.squad]
    graves = [_grave(it.member, content) for it in summary.fallen]
    fallen = Flow(
        [Label(f"{_('The fallen')}:", theme.SMALL, theme.MUTED), *graves], align=CENTRE, justify=CENTRE, width=0
    )
    parts = [verdict, account, figures, fallen if graves else None]
    return _sheet("result_title", _("VICTORY") if won else _("DEFEAT"), parts, cards, buttons)


def _member(member: Member, content: Content, room: Room, lines: Sequence[str], fell: bool = False) -> Card:
    kind = content.catalogue.units.get(member.kind)
    ground = illustration(f"stage.{kind.role}" if kind and not fell else "stage")
    art = Stack([ground, Anchor(crest_of(member.kind, content, _picture(room) * 0.8))])
    told = Label("\n".join(lines), theme.SMALL - 1, theme.WARNING if fell else theme.TEXT, align=CENTRE)
    return Card(member.name, art, Phrase(), [told], accent=_FALLEN if fell else theme.BRASS)


def _picture(room: Room) -> float:
    return max(60, min(104, room.height * 0.14))


def _small(card: Card, room: Room, width: float = _MEMBER) -> CardFace:
    return CardFace(card, _picture(room), flavoured=False, width=width)


def _grave(member: Member, content: Content) -> Widget:
    name = Label(member.name, theme.SMALL, theme.CREAM, wrap=False)
    return Row([crest_of(member.kind, content, 34), name], gap=3, align=CENTRE)


def _figure(name: str, figure: str) -> Widget:
    lines = [
        Label(figure, theme.LARGE, theme.GOLD, face="bold", align=CENTRE),
        Label(name, theme.SMALL - 2, theme.MUTED, align=CENTRE),
    ]
    return Column(lines, gap=0, pad=(12, 4), fill=theme.WELL, grow=1)


def _sheet(
    id: str, title: str, parts: Sequence[Widget | None], cards: Sequence[CardFace], buttons: Sequence[Widget]
) -> Widget:
    hand = Flow(cards, gap=_GAP, pad=(0, 6), justify=CENTRE) if cards else None
    whole = [heading(title, 40, id=id, align=CENTRE), rule(), *parts, hand, Flow(buttons, justify=CENTRE, pad=(0, 4))]
    width = max(760, sum((it.width or 0) + _GAP for it in cards) + 46)
    return Anchor(Column(whole, id="result", gap=6, pad=(24, 14), fill=theme.SHEET, edge=theme.BRASS, width=width))
