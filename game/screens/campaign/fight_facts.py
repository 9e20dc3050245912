"""The lines that tell of a battle before it is fought: its goals, who fights in it, its omen and its spoils."""

from collections.abc import Iterator
from functools import partial

from components.campaign.content import Content
from components.campaign.road import Fight, Foe, Stop
from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.explaining import Linked
from game.hud.layout import CENTRE, Column, Flow, Row, Widget
from game.hud.phrase import Phrase, Term, joined, marked
from game.hud.prose import Prose
from game.hud.widgets import Label
from game.locale import _
from game.screens.campaign import member_cards, narration, wares
from game.screens.campaign.fight_words import goal_text, omen_text
from game.screens.campaign.roster import crest_of
from game.screens.hex_battle.panels.mission_panel import flag, signed, star
from game.screens.hex_battle.wording.glossary import say

CREST = 26


def boss_of(stop: Stop) -> Foe | None:
    if not (stop.fight and stop.kind in ("boss", "last_battle")):
        return None
    return max(stop.fight.foes, key=lambda it: (it.second_phase is not None, it.stats.max_life))


def goals(fight: Fight, view: CampaignView) -> list[Widget | None]:
    main = Label(goal_text(fight.mission, fight, view.content), theme.SMALL, theme.CREAM, id="goal", face="bold")
    lines: list[Widget | None] = [signed(flag, theme.GOLD, main)]
    if fight.bonus:
        text = f"{_('Optional')}: {goal_text(fight.bonus, fight, view.content)}"
        extra = f" (+{narration.gold(gold)})" if (gold := bonus_gold(fight, view)) else ""
        lines.append(signed(star, theme.TEXT, Label(text + extra, theme.SMALL, id="optional_goal")))
    for phase in filter(None, (it.second_phase for it in fight.foes)):
        name = marked(Term(_(phase.title), _(phase.description), theme.WARNING))
        told = say(_("At {share}% life: {phase}"), share=phase.at_life, phase=name)
        lines.append(Prose(told, theme.SMALL, id="second_phase"))
    return lines


def bonus_gold(fight: Fight, view: CampaignView) -> int:
    return fight.gold * view.customs.bonus_gold // 100


def sides(fight: Fight, view: CampaignView, wide: bool = False) -> Widget:
    """Alike units share a line. In a wide panel they run on, without their life."""
    lines = list(_units(fight, view.content, wide))
    return Flow(lines, gap=2, pad=(0, 2), width=0) if wide else Column(lines, gap=2, pad=(0, 4))


def omen(fight: Fight, content: Content) -> Widget | None:
    if fight.omen is None:
        return None
    return Prose(omen_text(content.lore.omens[fight.omen]), theme.SMALL, theme.WARNING, id="omen")


def spoils(stop: Stop, view: CampaignView) -> Widget | None:
    fight = stop.fight
    if fight is None or not stop.leads_to:
        return None
    parts: list[Phrase | str] = [
        narration.gold(fight.gold),
        _("{amount} experience").format(amount=fight.experience),
        wares.named(wares.ware_card(fight.loot, view.content)) if fight.loot else "",
        _reward(stop, view),
    ]
    return Prose(joined(": ", [_("Spoils"), joined(", ", parts)]), theme.SMALL, theme.GOOD, id="spoils")


def line(sign: Widget | None, name: Term, figure: str) -> Widget:
    parts = [sign, Prose(marked(name), grow=1), Label(figure, theme.SMALL - 1, theme.MUTED, wrap=False)]
    return Linked(Row(parts, gap=6, align=CENTRE, height=22), name)


def _reward(stop: Stop, view: CampaignView) -> str:
    if view.customs.rewards <= 0:
        return ""
    if view.content.lore.relics and stop.kind in ("boss", "elite"):
        return _("a choice of relics") if stop.kind == "boss" else _("a choice of rewards with a relic among them")
    return _("a choice of rewards")


def _when(rounds: list[int]) -> str:
    if len(rounds) > 1:
        return _("in rounds {first}–{last}").format(first=rounds[0], last=rounds[-1])
    return _("in round {round}").format(round=rounds[0]) if rounds else ""


def _units(fight: Fight, content: Content, wide: bool) -> Iterator[Widget]:
    groups: dict[tuple[object, ...], list[Foe]] = {}
    for foe in sorted((*fight.foes, *fight.allies), key=lambda it: (it.side == "blue", it.arrives or 0)):
        groups.setdefault((foe.side, foe.kind, foe.title, not foe.arrives, foe.stats.max_life), []).append(foe)
    for foe, *others in groups.values():
        title = member_cards.foe_title(foe, content)
        title = f"{len(others) + 1}× {title}" if others else title
        name = member_cards.link(title, partial(member_cards.foe_card, foe, content))
        crest = crest_of(foe.kind, content, CREST, foe.side)
        notes = [
            _("ally") if foe.side == "blue" else "",
            _when(sorted({it.arrives for it in (foe, *others) if it.arrives})),
        ]
        note = ", ".join(filter(None, notes))
        if wide:
            when = Label(note, theme.SMALL - 1, theme.MUTED, wrap=False) if note else None
            yield Linked(Row([crest, Prose(marked(name), wrap=False), when, Row(width=6)], gap=4, align=CENTRE), name)
        else:
            yield line(crest, name, note or _("life {life}").format(life=foe.stats.max_life))
