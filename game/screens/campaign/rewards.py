"""The choice of a won battle's reward, and the offer of what a battle or an event has brought."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from components.campaign.actions import Wear
from components.campaign.content import MOST_POTIONS
from components.campaign.records import Report
from components.campaign.road import Ware
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from game.hud import icons, theme
from game.hud.layout import CENTRE, Column, Flow, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base.hand import Hand
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign import growing, narration, wares
from game.screens.campaign.battle_report import sheet
from game.screens.campaign.deal import Choice, Deal
from game.screens.campaign.roster import crest_of
from systems.campaign.outfitting import fits
from systems.campaign.squad import fighters, with_experience


class RewardChoice:
    def __init__(self, report: Report, claim: Callable[[int], object], back: Callable[[], object]) -> None:
        self.report, self._claim, self._back = report, claim, back
        self._chosen, self._hand = 0, Hand()

    def compose(self, view: CampaignView, room: Room) -> Widget:
        cards = [
            replace(
                wares.ware_card(ware, view.content),
                id=f"reward:{index}",
                on_tap=partial(setattr, self, "_chosen", index),
                chosen=index == self._chosen,
            )
            for index, ware in enumerate(self.report.rewards)
        ]
        hand = self._hand.show(cards, room, beside=20, around=460)
        told = list(_worth(self.report.rewards[self._chosen], view))
        well = Column(told, gap=4, pad=(10, 6), justify=CENTRE, fill=theme.WELL, edge=theme.EDGE, height=84, width=0)
        take = f"{_('Take')}: {cards[self._chosen].title}"
        caption = Row([Label(take, colour=theme.CREAM, face="bold", align=CENTRE, most_lines=1, grow=1)], pad=(12, 6))
        claim = partial(self._claim, self._chosen)
        buttons = [
            Button("report", _("Report"), self._back, style="quiet", icon=icons.left),
            Button("proceed", take, claim, style="primary", child=caption, width=380, key="enter"),
        ]
        return sheet(
            _("Choose one reward"), [hand, self._hand.arrows(), well], buttons, max(800, 252 * len(cards) + 40)
        )


def offer_gains(screen: PlayScreen[CampaignView], gear: str | None, levels: Mapping[str, int]) -> None:
    """The new gear, unless someone has put it on by now, and then a card for each who has risen above these levels."""
    level_ups = partial(growing.offer_level_ups, screen, growing.risen(screen.view, levels))
    if gear and any(it.gear == gear for it in screen.seat.view.stash):
        _offer_to_wear(screen, gear, level_ups)
    else:
        level_ups()


def _offer_to_wear(screen: PlayScreen[CampaignView], gear: str, onward: Callable[[], object]) -> None:
    """Those who wear nothing in its place come first."""
    view: CampaignView = screen.seat.view
    slot = view.content.lore.gear[gear].slot
    wearers = sorted(_wearers(gear, view), key=lambda it: slot in it.gear)
    if not wearers:
        onward()
        return
    choices, card = [Choice(Wear(it.name, gear), it) for it in wearers], wares.gear_card(gear, view.content)
    deal = Deal(screen, _("Who puts it on?"), choices, [card], onward=lambda _done: onward(), later=_("To the stash"))
    screen.shell.open_dialog(deal)


def _wearers(gear: str, view: CampaignView) -> list[Member]:
    piece, units = view.content.lore.gear[gear], view.content.catalogue.units
    return [it for it in fighters(view.squad) if fits(piece, units[it.kind])]


def _worth(ware: Ware, view: CampaignView) -> Iterator[Widget]:
    """What it would be to this squad now."""
    content = view.content
    if ware.kind == "gear":
        slot, wearers = content.lore.gear[ware.item].slot, _wearers(ware.item, view)
        yield _said(
            _("Who can wear it, and what they wear there now:") if wearers else _("It fits nobody in the squad.")
        )
        worn = {it.name: _(content.lore.gear[it.gear[slot]].title) for it in wearers if slot in it.gear}
        yield _members(view, [(it, worn.get(it.name, _("none"))) for it in wearers])
    elif ware.kind == "experience":
        levels = [(it, with_experience(it, ware.price, content).level) for it in fighters(view.squad)]
        risen = [(it, _("Level {level}!").format(level=level)) for it, level in levels if level > it.level]
        yield _said(_("It brings a new level to:") if risen else _("It brings nobody a new level yet."))
        yield _members(view, risen)
    elif ware.kind == "gold":
        yield _said(f"{narration.gold(view.gold)} → {narration.gold(view.gold + ware.price)}")
    elif ware.kind == "potion":
        yield _said(f"{_('Potions')}: {len(view.potions)} / {MOST_POTIONS} → {len(view.potions) + 1} / {MOST_POTIONS}")
    elif ware.kind == "relic":
        yield _said(_("It needs no bearer, and holds for the whole squad until the run ends."))


def _said(text: str) -> Widget:
    return Label(text, theme.BODY - 1, theme.CREAM, id="worth", align=CENTRE)


def _members(view: CampaignView, notes: list[tuple[Member, str]]) -> Widget:
    def chip(member: Member, note: str) -> Widget:
        words = [
            Label(member.name, theme.SMALL, theme.CREAM, face="bold", wrap=False),
            Label(note, theme.SMALL - 2, theme.MUTED, id=f"worth:{member.name}", wrap=False),
        ]
        return Row([crest_of(member.kind, view.content, 36), Column(words, gap=0)], gap=3, align=CENTRE)

    return Flow([chip(*it) for it in notes], gap=10, justify=CENTRE)
