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
from game.hud.layout import CENTRE, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Label
from game.locale import _
from game.screens.base.dialog import Dialog
from game.screens.base.hand import Hand
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign import member_cards, narration, wares
from game.screens.campaign.deal import Choice, Deal
from game.screens.campaign.roster import gold_label
from game.screens.hex_battle.deck import faces
from systems.campaign.economy import resale_price
from systems.campaign.squad import fighters


class _Offer(NamedTuple):
    id: str
    card: Card
    price: int
    choices: Sequence[Choice]
    recruit: Member | None = None


class Visit(Dialog):
    width = 560

    def __init__(self, screen: PlayScreen[CampaignView]) -> None:
        super().__init__(screen.shell)
        self._screen, self._hand = screen, Hand()

    def title(self) -> str:
        return _(self._screen.seat.view.here.title)

    def body(self, room: Room) -> Sequence[Widget | None]:
        view: CampaignView = self._screen.seat.view
        assert view.here
        about = Label(_(view.here.description), colour=theme.MUTED, grow=1, width=0)
        cards = [self._card(view, offer) for offer in _offers(view)]
        nothing = Label(_("Nothing is left here."), colour=theme.CREAM, id="list_empty", align=CENTRE, height=48)
        return [
            Row([about, gold_label(view)], align=CENTRE),
            self._hand.show(cards, room, around=270) if cards else nothing,
            self._hand.arrows() if cards else None,
        ]

    def _card(self, view: CampaignView, offer: _Offer) -> Card:
        gold = narration.gold(abs(offer.price))
        price = _("Sell for {gold}").format(gold=gold) if offer.price < 0 else gold if offer.price else ""
        consider = partial(self._consider, view, offer)
        affordable = offer.price <= view.gold
        return replace(offer.card, id=offer.id, on_tap=consider, price=price, note=_("free"), available=affordable)

    def _consider(self, view: CampaignView, offer: _Offer) -> None:
        shown, member, content = [offer.card], offer.recruit, view.content
        if member and member.stats:
            shown += [member_cards.ability_card(it, member, content) for it in member.equipped]
            shown += [faces.passive_card(content.catalogue.passives[it]) for it in member.stats.passives]
        self.shell.open_dialog(Deal(self._screen, narration.verb(offer.choices[0].deed), offer.choices, shown))


def _offers(view: CampaignView) -> Iterator[_Offer]:
    here, content = view.here, view.content
    assert here
    for boon in here.boons:
        yield _Offer(f"rest:{boon}", wares.boon_card(boon, view), 0, [Choice(actions.Rest(boon))])
    for ware in here.wares:
        yield _Offer(f"{ware.kind}:{ware.item}", wares.ware_card(ware, content), ware.price, _buyers(view, ware))
    for recruit in here.recruits:
        member = recruit.member
        card = member_cards.narrow_card(member, content)
        yield _Offer(f"hire:{member.kind}", card, recruit.price, [Choice(actions.Hire(member.name))], member)
    for gear in dict.fromkeys(it.gear for it in view.stash if here.kind == "shop"):
        card = wares.gear_card(gear, content)
        yield _Offer(f"sell:{gear}", card, -resale_price(gear, content), [Choice(actions.Sell(gear))])


def _buyers(view: CampaignView, ware: Ware) -> list[Choice]:
    item, squad = ware.item, fighters(view.squad)
    if ware.kind == "potion":
        return [Choice(actions.Buy(item))]
    if ware.kind == "gear":
        return [*(Choice(actions.Buy(item, it.name), it) for it in squad), Choice(actions.Buy(item), _("To the stash"))]
    return [Choice(actions.Study(it.name, item), it) for it in squad]
