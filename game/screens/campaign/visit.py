"""Inside a camp, a shop or a shrine."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from components.campaign import actions
from components.campaign.road import Ware
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.card import Card
from game.hud.layout import CENTRE, Column, Row, Widget, space
from game.hud.room import Room
from game.hud.steady import AsTallAs
from game.hud.widgets import Label
from game.locale import N_, _
from game.screens.base.dialog import Dialog, options
from game.screens.base.hand import Hand
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign import growing, member_cards, narration, wares
from game.screens.campaign.boon_cards import boon_card, nights_text
from game.screens.campaign.deal import Choice, Deal
from game.screens.campaign.facts import lessons_text
from game.screens.campaign.roster import gold_label
from game.screens.hex_battle.deck import faces
from systems.campaign.economy import resale_price
from systems.campaign.squad import fighters

_TABS = {
    "wares": (N_("Wares"), N_("Nothing is left here.")),
    "hire": (N_("For hire"), N_("Nobody is left to hire.")),
    "sell": (N_("Your gear"), N_("The shop buys gear from the stash, and the stash is empty.")),
}
"""A shop's tabs, each with what it says when it is empty."""
_SHOP_WIDTH = 1252


class _Offer(NamedTuple):
    id: str
    card: Card
    price: int
    choices: Sequence[Choice]
    recruit: Member | None = None
    tab: str = "wares"


class Visit(Dialog):
    def __init__(self, screen: PlayScreen[CampaignView]) -> None:
        super().__init__(screen.shell)
        self._screen, self._tab, self._hands = screen, "wares", {tab: Hand() for tab in _TABS}
        self._shop = screen.seat.view.here.kind == "shop"
        self.width = _SHOP_WIDTH if self._shop else 560

    def title(self) -> str:
        return _(self._screen.seat.view.here.title)

    def body(self, room: Room) -> Sequence[Widget | None]:
        view: CampaignView = self._screen.seat.view
        assert view.here
        note = nights_text(view) or (lessons_text(view) if view.here.kind == "shrine" else "")
        about = Label(
            f"{_(view.here.description)} {note}".strip(), id="visit_text", colour=theme.MUTED, grow=1, width=0
        )
        offers = list(_offers(view))
        if not self._shop:
            return [Row([about, gold_label(view)], align=CENTRE), self._page(view, "wares", offers, room)]
        shelves = {tab: [it for it in offers if it.tab == tab] for tab in _TABS}
        names = [(tab, f"{_(name)} · {len(shelves[tab])}") for tab, (name, _none) in _TABS.items()]
        tabs = options("tab", names, self._tab, partial(setattr, self, "_tab"))
        pages = {tab: self._page(view, tab, shelves[tab], room) for tab in _TABS}
        return [
            about if room.portrait else None,
            Row([tabs, space() if room.portrait else about, gold_label(view)], gap=14, align=CENTRE),
            AsTallAs(pages[self._tab], list(pages.values())),
        ]

    def _page(self, view: CampaignView, tab: str, offers: Sequence[_Offer], room: Room) -> Widget:
        if not offers:
            nothing = Label(_(_TABS[tab][1]), colour=theme.CREAM, id="list_empty", align=CENTRE, height=48)
            return Column([nothing], justify=CENTRE)
        hand = self._hands[tab]
        shown = hand.show([self._card(view, offer) for offer in offers], room, around=270)
        shown.grow = not room.portrait
        return Column([shown, hand.arrows()], gap=10, justify=CENTRE)

    def _card(self, view: CampaignView, offer: _Offer) -> Card:
        gold = narration.gold(abs(offer.price))
        price = _("Sell for {gold}").format(gold=gold) if offer.price < 0 else gold if offer.price else ""
        consider = partial(self._consider, view, offer)
        affordable = offer.price <= view.gold and offer.card.available
        return replace(offer.card, id=offer.id, on_tap=consider, price=price, available=affordable)

    def _consider(self, view: CampaignView, offer: _Offer) -> None:
        shown, member, content = [offer.card], offer.recruit, view.content
        if member and member.stats:
            shown += [member_cards.ability_card(it, member, content) for it in member.equipped]
            shown += [faces.passive_card(content.catalogue.passives[it]) for it in member.stats.passives]
        title, onward = narration.verb(offer.choices[0].deed), partial(self._follow_up, view)
        self.shell.open_dialog(Deal(self._screen, title, offer.choices, shown, onward=onward))

    def _follow_up(self, before: CampaignView, deed: actions.Deed | None) -> None:
        """A lesson may need a slot, and a drill bring new levels."""
        growing.offer_slot(self._screen, deed)
        levels = {it.name: it.level for it in before.squad}
        growing.offer_level_ups(self._screen, growing.risen(self._screen.seat.view, levels))


def _offers(view: CampaignView) -> Iterator[_Offer]:
    here, content = view.here, view.content
    assert here
    for boon in here.boons:
        yield _Offer(f"rest:{boon}", boon_card(boon, view), 0, [Choice(actions.Rest(boon))])
    for ware in here.wares:
        yield _Offer(f"{ware.kind}:{ware.item}", wares.ware_card(ware, content), ware.price, _buyers(view, ware))
    for recruit in here.recruits:
        member = recruit.member
        card = member_cards.narrow_card(member, content)
        yield _Offer(f"hire:{member.kind}", card, recruit.price, [Choice(actions.Hire(member.name))], member, "hire")
    for gear in dict.fromkeys(it.gear for it in view.stash if here.kind == "shop"):
        card = wares.gear_card(gear, content)
        yield _Offer(f"sell:{gear}", card, -resale_price(gear, content), [Choice(actions.Sell(gear))], tab="sell")


def _buyers(view: CampaignView, ware: Ware) -> list[Choice]:
    item, squad = ware.item, fighters(view.squad)
    if ware.kind == "potion":
        return [Choice(actions.Buy(item))]
    if ware.kind == "gear":
        return [*(Choice(actions.Buy(item, it.name), it) for it in squad), Choice(actions.Buy(item), _("To the stash"))]
    return [Choice(actions.Study(it.name, item), it) for it in squad]
