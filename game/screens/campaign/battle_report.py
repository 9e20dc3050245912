"""The panel after a battle: how it went, and how each fighter came out of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from components.campaign.records import FighterReport, Report
from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.card import Card, CardFace
from game.hud.illustrations import illustration
from game.hud.layout import CENTRE, Anchor, Column, Flow, Stack, Widget
from game.hud.phrase import Phrase, joined
from game.hud.prose import Prose
from game.hud.room import Room
from game.hud.widgets import Label, heading, rule
from game.locale import _
from game.screens.campaign import boost_cards, fight_facts, narration, wares
from game.screens.campaign.epitaphs import epitaph
from game.screens.campaign.fight_words import goal_text, why_lost
from game.screens.campaign.roster import crest_of
from game.screens.hex_battle.wording.narration import changes
from systems.campaign.decks import encounter_named

_MEMBER, _LOOT, _GAP = 146, 200, 10
_FALLEN = theme.rgb("#b8503f")


def battle_report(view: CampaignView, report: Report, account: Widget, buttons: Sequence[Widget], room: Room) -> Widget:
    loot = wares.ware_card(report.loot, view.content) if report.loot else None
    picture = max(56, min(104, room.height * 0.11))
    cards = [CardFace(_fortune(it, view, picture), picture, flavoured=False, width=_MEMBER) for it in report.fortunes]
    if loot and report.won:
        cards.append(CardFace(replace(loot, note=_("Spoils")), picture, flavoured=False, width=_LOOT))
    parts = [
        *(_victory(view, report, loot) if report.won else _defeat(view, report)),
        account,
        Flow(cards, gap=_GAP, pad=(0, 4), justify=CENTRE) if cards else None,
        *_notes(view, report),
    ]
    width = max(760, sum((it.width or 0) + _GAP for it in cards) + 46)
    return sheet(_("VICTORY") if report.won else _("DEFEAT"), parts, buttons, width)


def sheet(title: str, parts: Sequence[Widget | None], buttons: Sequence[Widget], width: float) -> Widget:
    whole = [heading(title, 36, id="report_title", align=CENTRE), rule(), *parts, Flow(buttons, justify=CENTRE)]
    return Anchor(Column(whole, id="result", gap=6, pad=(24, 14), fill=theme.SHEET, edge=theme.BRASS, width=width))


def _victory(view: CampaignView, report: Report, loot: Card | None) -> Iterator[Widget]:
    fight = view.here.fight if view.here else None
    encounter = encounter_named(view.content.lore, report.encounter)
    if encounter and encounter.aftermath:
        yield _line(_(encounter.aftermath), "aftermath", theme.CREAM, theme.BODY)
    spoils = ", ".join([narration.gold(report.gold), *([loot.title] if loot else [])])
    yield _line(f"{_('Spoils')}: {spoils}", "report_text", theme.GOLD, theme.LARGE)
    if fight and fight.bonus:
        goal, gold = goal_text(fight.bonus, fight, view.content), fight_facts.bonus_gold(fight, view)
        text = f"{_('Optional goal met') if report.bonus else _('Optional goal not met')}: {goal}"
        text += f" (+{narration.gold(gold)})" if report.bonus and gold else ""
        yield _line(text, "optional_goal", theme.GOOD if report.bonus else theme.MUTED)


def _defeat(view: CampaignView, report: Report) -> Iterator[Widget]:
    yield _line(why_lost(report.reason, view.battlefield), "why_lost", theme.WARNING, theme.LARGE)
    again = _("The squad drags itself away, to try again. Retries left after this one: {count}.")
    yield _line(again.format(count=view.retries), "report_text", theme.CREAM, theme.BODY)


def _notes(view: CampaignView, report: Report) -> Iterator[Widget]:
    for grave in (it for it in view.summary.fallen if it.stop == report.stop):
        name, text = grave.member.name, epitaph(grave, view)
        yield _line(text if name in text else f"{name}: {text}", f"epitaph:{name}", boost_cards.HURT, theme.LARGE)
    for fighter in report.fortunes:
        name = fighter.before.name
        if _reprieved(fighter, view):
            yield _line(
                _("{unit} falls, but a relic grants a reprieve.").format(unit=name), f"reprieve:{name}", theme.GOOD
            )
    if report.drunk:
        potions = ", ".join(_(view.content.catalogue.items[it].title) for it in report.drunk)
        yield _line(_("Potions drunk: {potions}.").format(potions=potions), "drunk", theme.MUTED)
    if any(it.slipped for it in report.fortunes):
        text = _("Life and armor regained after half the foes had fallen lasted only for the battle.")
        yield _line(text, "slipped", theme.MUTED)


def _reprieved(fighter: FighterReport, view: CampaignView) -> bool:
    returns = view.content.lore.difficulties[view.difficulty or ""].fallen_return
    return fighter.fell and fighter.after is not None and not returns


def _fortune(fighter: FighterReport, view: CampaignView, picture: float) -> Card:
    before, after, content = fighter.before, fighter.after, view.content
    lines = (
        [_("fell, and returns wounded") if after else _("fell for good")]
        if fighter.fell
        else changes(-fighter.life_lost, -fighter.armor_lost)
    )
    lines += [_("late healing lost: {amount}").format(amount=fighter.slipped)] if fighter.slipped else []
    lines += [_("the blacksmith mends {amount}").format(amount=fighter.mended)] if fighter.mended else []
    lines += ["+" + _("{amount} experience").format(amount=fighter.experience)] if fighter.experience else []
    told = Label("\n".join(lines), theme.SMALL - 1, theme.WARNING if fighter.fell else theme.TEXT, align=CENTRE)
    ground = illustration("stage" if fighter.fell else f"stage.{content.catalogue.units[before.kind].role}")
    risen = _("Level {level}!").format(level=after.level) if after and after.level > before.level else ""
    return Card(
        before.name,
        Stack([ground, Anchor(crest_of(before.kind, content, picture * 0.8))]),
        Phrase(),
        [_injury(fighter, view), told],
        accent=_FALLEN if fighter.fell or fighter.injury else theme.BRASS,
        id=f"level:{before.name}",
        note=risen,
        chosen=bool(risen),
        available=after is not None,
    )


def _injury(fighter: FighterReport, view: CampaignView) -> Widget | None:
    if fighter.injury is None:
        return None
    said = joined(": ", [_("Injury"), boost_cards.injury_word(fighter.injury, view.content)])
    return Prose(said, theme.SMALL - 1, boost_cards.HURT, id=f"injury:{fighter.before.name}", align=CENTRE)


def _line(text: str, id: str, colour: theme.Colour, size: float = theme.SMALL) -> Widget:
    return Label(text, size, colour, id=id, align=CENTRE, width=0)
