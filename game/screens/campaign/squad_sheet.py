"""The squad screen: one member at a time, with its abilities, its gear and all that can be done for it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from components.campaign import actions
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from game.hud.layout import CENTRE, Flow, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Style
from game.locale import _
from game.screens.base.dialog import Dialog, options
from game.screens.base.hand import Hand
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign import growing
from game.screens.campaign.care import care_button
from game.screens.campaign.deal import Choice, Deal
from game.screens.campaign.kit import Kit
from game.screens.campaign.member_cards import whole_card
from game.screens.campaign.roster import can_learn, can_rise, gold_label, member_tile
from systems.campaign.cards import cards_for

_HEIGHT = 430
"""Of its cards in landscape, so that a tap on a tab or a member seldom moves anything."""
_PICTURE, _LEAST_PICTURE, _PER_ENTRY = 170, 64, 13


class SquadSheet(Dialog):
    width = 1252

    def __init__(self, screen: PlayScreen[CampaignView], name: str) -> None:
        super().__init__(screen.shell)
        self._screen, self._name, self._tab, self._hand = screen, name, "abilities", Hand()

    def title(self) -> str:
        return _("The squad")

    def body(self, room: Room) -> Sequence[Widget | None]:
        view: CampaignView = self._screen.seat.view
        member = next((it for it in view.squad if it.name == self._name), view.squad[0])
        tiles = [member_tile(view, it, partial(self._turn_to, it.name, self._tab), it is member) for it in view.squad]
        kit, tab = Kit(self._screen, view, member), self._tab if member.stats else "baggage"
        cards = {"abilities": kit.abilities, "gear": kit.gear, "traits": kit.traits, "baggage": kit.baggage}[tab]()
        names = [("abilities", _("Abilities")), ("gear", _("Gear")), ("baggage", _("Stash and potions"))]
        if view.content.lore.perks or view.content.lore.injuries:
            names.insert(2, ("traits", f"{_('Traits')} · {len(member.perks) + len(member.injuries)}"))
        tabs = options("tab", names if member.stats else names[-1:], tab, partial(self._turn_to, member.name))
        shown = self._hand.led_by(whole_card(member, view.content), cards, room, tabs, _picture(member))
        shown.height = min(room.height - 430, 690) if room.portrait else min(_HEIGHT, room.height - 270)
        return [
            Flow([*tiles, Row([space(), gold_label(view)], align=CENTRE, grow=1)], gap=5),
            shown,
            Flow(self._deeds(view, member), gap=6),
        ]

    def _turn_to(self, name: str, tab: str) -> None:
        self._name, self._tab, self._hand = name, tab, Hand()

    def _deeds(self, view: CampaignView, member: Member) -> list[Widget | None]:
        screen, name, content = self._screen, member.name, view.content

        def button(id: str, text: str, deal: Callable[[], Deal], urgent: bool = False, enabled: bool = True) -> Widget:
            style: Style = "primary" if urgent else "normal"
            return Button(
                id, text, lambda: self.shell.open_dialog(deal()), style=style, small=True, grow=1, enabled=enabled
            )

        def care(id: str, text: str, deed: actions.Heal | actions.Repair) -> Widget:
            return replace(care_button(screen, view, id, text, deed), grow=1)

        def dismissal() -> Deal:
            return Deal(screen, _("Dismiss"), [Choice(actions.Dismiss(name))], [whole_card(member, content)])

        dismiss = button("dismiss", _("Dismiss"), dismissal)
        if member.stats is None:
            return [dismiss]
        learn, rise = partial(growing.learning, screen, member), partial(growing.promotion, screen, member)
        return [
            care("heal", _("Heal"), actions.Heal(name)),
            care("repair", _("Repair"), actions.Repair(name)),
            button("learn", _("Learn"), learn, can_learn(member, content), bool(cards_for(member, content))),
            button("promote", _("Promote"), rise, can_rise(member, view)),
            dismiss,
        ]


def _picture(member: Member) -> float:
    """A veteran's card has more to say, so its picture gives way."""
    stats = member.stats
    entries = len(stats.passives) + len(stats.resist) + 2 * len(member.injuries) if stats else 0
    return max(_LEAST_PICTURE, _PICTURE - _PER_ENTRY * entries)
