"""The squad's relics: small on the road's HUD, and as cards beside the rules of the road."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.illustrations import illustration
from game.hud.layout import CENTRE, Column, Row, Stack, Widget
from game.hud.room import Room
from game.hud.steady import AsTallAs
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base.dialog import Dialog, options
from game.screens.base.hand import Hand
from game.screens.campaign import difficulty_words
from game.screens.campaign.relic_cards import relic_card, relic_picture
from game.screens.campaign.road_rules import road_rules
from game.shell.shell import Shell

_LARGE, _SMALL = (44, 36), (24, 19)
_MOST_SHOWN = 12


def relics_button(view: CampaignView, room: Room, on_tap: Callable[[], object]) -> Widget:
    """A few stand in a row, and more in two."""
    if not view.relics:
        return Button("relics", _("Relics"), on_tap, style="quiet", small=True)
    names, most_large = view.relics[-_MOST_SHOWN:], 5 if room.width >= (720 if room.portrait else 1200) else 3
    (width, height), across = (_LARGE, len(names)) if len(names) <= most_large else (_SMALL, math.ceil(len(names) / 2))
    pictures = [Stack([illustration(relic_picture(it))], width=width, height=height) for it in names]
    rows = [Row(pictures[at : at + across], gap=2) for at in range(0, len(pictures), across)]
    return Button("relics", _("Relics"), on_tap, small=True, child=Column(rows, gap=2, pad=4, justify=CENTRE))


class RelicSheet(Dialog):
    width = 1060

    def __init__(self, shell: Shell, view: CampaignView) -> None:
        super().__init__(shell)
        self._view, self._hand, self._tab = view, Hand(), "relics" if view.relics else "rules"

    def title(self) -> str:
        return _("Relics and rules")

    def body(self, room: Room) -> Sequence[Widget | None]:
        view = self._view
        tabs = [("relics", f"{_('Relics')} · {len(view.relics)}"), ("rules", _("Rules of the road"))]
        pages = {"relics": self._relics(room), "rules": self._rules()}
        turn = partial(setattr, self, "_tab")
        return [options("tab", tabs, self._tab, turn), AsTallAs(pages[self._tab], list(pages.values()))]

    def _relics(self, room: Room) -> Widget:
        if not self._view.relics:
            text = _("None yet. Hard battles, bosses and some events give relics.")
            return Column([Label(text, colour=theme.CREAM, id="list_empty", align=CENTRE)], justify=CENTRE)
        cards = [relic_card(it, self._view.content) for it in self._view.relics]
        hand = self._hand.show(cards, room, beside=max(0, room.width - self.width - 28), around=300)
        return Column([hand, self._hand.arrows()])

    def _rules(self) -> Column:
        terms = self._view.content.lore.difficulties[self._view.difficulty or ""]
        rules = [Label(it, id=f"custom:{index}", width=0) for index, it in enumerate(road_rules(self._view))]
        said = " ".join(map(str, difficulty_words.all_it_does(terms, self._view.content)))
        difficulty = Label(f"{_(terms.title)}: {said}", colour=theme.CREAM, id="terms", width=0)
        return Column([difficulty, *rules])
