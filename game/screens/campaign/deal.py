"""The dialog before any deed: its cards and choices, what each would change and cost, or why it cannot be done."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from components.campaign.actions import Deed, Dismiss, Equip, Learn, Rest, Stow, Wear
from components.campaign.squad import Member
from components.campaign.view import CampaignView, Preview
from game.hud import theme
from game.hud.card import Card
from game.hud.layout import CENTRE, Column, Flow, Row, Stack, Widget, space
from game.hud.phrase import Phrase, joined
from game.hud.prose import Prose
from game.hud.room import Room
from game.hud.widgets import Button, Label, Style
from game.locale import _
from game.screens.base.dialog import Dialog
from game.screens.base.hand import Hand, wide
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign import narration
from game.screens.campaign.outcome import changes
from game.screens.campaign.roster import gold_label, member_tile


class Choice(NamedTuple):
    deed: Deed
    face: Card | Member | str = ""
    """What is tapped to choose it."""
    price: str = ""
    """Under its button, where the choices differ in that."""


class Deal(Dialog):
    width = 700

    def __init__(
        self,
        screen: PlayScreen[CampaignView],
        title: str,
        choices: Sequence[Choice],
        shown: Sequence[Card] = (),
        about: Phrase | str = "",
        onward: Callable[[Deed | None], object] | None = None,
        later: str = "",
    ) -> None:
        """`shown` are the cards that it is about, unless the choices are cards themselves.

        It calls `onward` as it closes, with the deed that was done. `later` names a button that does none.
        """
        super().__init__(screen.shell)
        self._screen, self._title, self._choices, self._shown, self._about = screen, title, choices, shown, about
        self._onward, self._later = onward, later
        self._chosen = next((index for index, it in enumerate(choices) if not self._preview(it).refusal), 0)
        self._hand = Hand(0 if shown else self._chosen)

    def title(self) -> str:
        return self._title

    def body(self, room: Room) -> Sequence[Widget | None]:
        choice, view = self._choices[self._chosen], self._screen.seat.view
        outcome = self._preview(choice)
        why_not = _(narration.REFUSALS[outcome.refusal]) if outcome.refusal else ""
        if isinstance(choice.deed, Rest) and not (why_not or outcome.members):
            why_not = _("Nobody needs this, and it would use up the night.")
        cards = self._shown or self._cards()
        buttons = self._buttons(view) if len(self._choices) > 1 or isinstance(choice.face, Member) else []
        left = f"→ {narration.gold(view.gold - outcome.price)}" if outcome.price and not outcome.refusal else ""
        shown = wide(cards[0], room) if len(cards) == 1 else self._hand.show(cards, room, around=440)
        arrows = self._hand.arrows()
        purse = [gold_label(view), Label(left, colour=theme.MUTED, id="gold_left", wrap=False) if left else None]
        later = Button("later", self._later, partial(self._close, None), style="quiet") if self._later else None
        return [
            Stack([Prose(joined("", [self._about]), theme.BODY, id="deal_text")], width=0) if self._about else None,
            shown,
            arrows if room.portrait else None,
            Flow(buttons, gap=5, width=0) if buttons else None,
            changes(view, outcome, why_not, 72 if outcome.members or len(self._choices) > 1 else 44),
            Row(
                [*purse, space(), None if room.portrait else arrows, space(), later, self._confirm(choice, outcome)],
                align=CENTRE,
            ),
        ]

    def _cards(self) -> list[Card]:
        return [
            replace(
                it.face,
                id=f"choice:{index}",
                on_tap=partial(setattr, self, "_chosen", index),
                chosen=index == self._chosen,
            )
            for index, it in enumerate(self._choices)
            if isinstance(it.face, Card)
        ]

    def _buttons(self, view: CampaignView) -> list[Widget]:
        buttons: list[Widget] = []
        for index, (_deed, face, price) in enumerate(self._choices):
            id, choose, chosen = f"choice:{index}", partial(setattr, self, "_chosen", index), index == self._chosen
            style: Style = "chosen" if chosen else "quiet"
            if isinstance(face, Member):
                buttons.append(replace(member_tile(view, face, choose), id=id, style=style))
            elif isinstance(face, str):
                buttons.append(Button(id, face, choose, style=style, small=True, height=56))
            if price:
                under = Label(price, theme.SMALL - 1, theme.GOLD, id=f"{id}:price", align=CENTRE)
                buttons[-1] = Column([buttons[-1], under], gap=1)
        return buttons

    def _preview(self, choice: Choice) -> Preview:
        outcome: Preview = self._screen.seat.forecast(choice.deed)
        return outcome

    def _close(self, deed: Deed | None) -> None:
        self.dismiss()
        if deed:
            self._screen.flow.act(deed)
        self.shell.input.hold(0.3)
        if self._onward:
            self._onward(deed)

    def _confirm(self, choice: Choice, outcome: Preview) -> Widget:
        confirm = partial(self._close, choice.deed)
        named = isinstance(choice.deed, Stow | Wear | Equip | Learn | Dismiss)
        free = narration.verb(choice.deed) if named else _("Confirm")
        price = _("Pay {gold}") if outcome.price > 0 else _("Take {gold}") if outcome.price else free
        text = price.format(gold=narration.gold(abs(outcome.price)))
        return Button("confirm", text, confirm, enabled=not outcome.refusal, style="primary", width=190, key="enter")
