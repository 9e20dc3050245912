"""Inside a camp, a shop or a shrine."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from components.campaign import actions
from components.campaign.road import Ware
from components.campaign.view import CampaignView
from game.hud import icons, theme
from game.hud.layout import CENTRE, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Icon, Label
from game.locale import _
from game.screens.base.dialog import Dialog, Pager
from game.screens.base.listing import entry, page_of
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign import narration
from game.screens.campaign.deal import Choice, Deal
from game.screens.campaign.gear_words import gear_details
from game.screens.campaign.roster import anvil, coin, gold_label
from game.screens.hex_battle import emblems
from game.screens.hex_battle.wording import words
from systems.campaign.economy import resale_price
from systems.campaign.squad import fighters

GEAR_ICONS = {"weapon": emblems.blade, "body": emblems.breastplate, "charm": emblems.sigil}
_BOON_ICONS = {"sleep": emblems.heart, "mend": emblems.breastplate, "drill": emblems.blade}


class _Offer(NamedTuple):
    id: str
    title: str
    about: str
    icon: Icon
    price: int
    choices: Sequence[Choice]
    brief: str = ""
    """For the row's one line, in place of `about`."""


class Visit(Dialog):
    width = 860

    def __init__(self, screen: PlayScreen[CampaignView]) -> None:
        super().__init__(screen.shell)
        self._screen, self._pager = screen, Pager()

    def title(self) -> str:
        return _(self._screen.seat.view.here.title)

    def body(self, room: Room) -> Sequence[Widget | None]:
        view: CampaignView = self._screen.seat.view
        assert view.here
        sentences = [_(view.here.description), *([_("One choice a night.")] if view.here.boons else [])]
        about = Label(" ".join(sentences), colour=theme.MUTED, grow=1)
        offers = page_of(self._pager, list(_offers(view)), partial(self._row, view), room, _("Nothing is left here."))
        return [Row([about, gold_label(view)], align=CENTRE), offers]

    def _row(self, view: CampaignView, index: int, offer: _Offer) -> Widget:
        def consider() -> None:
            self.shell.open_dialog(Deal(self._screen, offer.title, offer.about, offer.choices))

        price = ("+" * (offer.price < 0) + narration.gold(abs(offer.price))) if offer.price else _("free")
        colour = theme.GOLD if offer.price <= view.gold else theme.DISABLED
        return entry(offer.id, offer.title, offer.brief or offer.about, consider, offer.icon, colour, price)


def _offers(view: CampaignView) -> Iterator[_Offer]:
    here, content = view.here, view.content
    assert here
    for boon in here.boons:
        title, about = map(_, narration.BOONS[boon])
        rest = Choice("", actions.Rest(boon), _("One choice a night."))
        yield _Offer(f"rest:{boon}", title, about, _BOON_ICONS[boon], 0, [rest])
    yield from (_of_ware(view, ware) for ware in here.wares)
    for recruit in here.recruits:
        member, kind = recruit.member, content.catalogue.units.get(recruit.member.kind)
        title, about = (
            f"{member.name} · {narration.rank_text(member, content)}",
            _(narration.kind_of(member.kind, content).description),
        )
        icon = emblems.ROLES[kind.role] if kind else anvil
        brief = words.rank_text(kind.role, kind.tier, kind.style) if kind else ""
        hire = Choice("", actions.Hire(member.name))
        yield _Offer(f"hire:{member.kind}", title, about, icon, recruit.price, [hire], brief)
    for gear in dict.fromkeys(it.gear for it in view.stash if here.kind == "shop"):
        title, about = f"{_('Sell')}: {_(content.lore.gear[gear].title)}", gear_details(gear, content)
        yield _Offer(f"sell:{gear}", title, about, coin, -resale_price(gear, content), [Choice("", actions.Sell(gear))])


def _of_ware(view: CampaignView, ware: Ware) -> _Offer:
    content, item, names = view.content, ware.item, [member.name for member in fighters(view.squad)]
    if ware.kind == "gear":
        icon = GEAR_ICONS[content.lore.gear[item].slot]
        choices = [
            *(Choice(name, actions.Buy(item, name)) for name in names),
            Choice(_("To the stash"), actions.Buy(item)),
        ]
    elif ware.kind == "potion":
        icon, choices = emblems.potion, [Choice("", actions.Buy(item), _(content.catalogue.items[item].description))]
    else:
        icon = emblems.ability_icon(content.catalogue.abilities[item]) if ware.kind == "ability" else icons.plus
        choices = [Choice(name, actions.Study(name, item)) for name in names]
    title = _(narration.ware_entry(ware, content).title)
    return _Offer(f"{ware.kind}:{item}", title, narration.ware_text(ware, content), icon, ware.price, choices)
