"""The dialog before any deed: its choices, what each would change and cost, or why it cannot be done."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from components.campaign.actions import Deed, Rest
from components.campaign.view import CampaignView, Difference, Preview
from game.hud import theme
from game.hud.layout import CENTRE, Column, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base.dialog import Dialog, Pager, options
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign import narration
from game.screens.campaign.ability_words import abilities_text
from game.screens.campaign.facts import fighter_facts
from game.screens.campaign.roster import gold_label

_CHOICES_A_PAGE = 8


class Choice(NamedTuple):
    text: str
    deed: Deed
    about: str = ""


class Deal(Dialog):
    width = 760

    def __init__(self, screen: PlayScreen[CampaignView], title: str, about: str, choices: Sequence[Choice]) -> None:
        super().__init__(screen.shell)
        self._screen, self._title, self._about, self._choices = screen, title, about, choices
        self._chosen = next((index for index, it in enumerate(choices) if not self._preview(it).refusal), 0)
        self._pager = Pager()
        self._pager.page = self._chosen // _CHOICES_A_PAGE

    def title(self) -> str:
        return self._title

    def body(self, room: Room) -> Sequence[Widget | None]:
        choice, view = self._choices[self._chosen], self._screen.seat.view
        outcome = self._preview(choice)
        texts = self._pager.slice([(index, it.text) for index, it in enumerate(self._choices)], _CHOICES_A_PAGE)
        why_not = _(narration.REFUSALS[outcome.refusal]) if outcome.refusal else ""
        if isinstance(choice.deed, Rest) and not (why_not or outcome.members):
            why_not = _("Nobody needs this, and it would use up the night.")
        facts = [
            Label(choice.about, theme.SMALL, theme.GOLD, id="choice_text", most_lines=4) if choice.about else None,
            *(self._change(view, change, len(outcome.members) == 1) for change in outcome.members),
            Label(why_not, colour=theme.WARNING, id="refusal", face="bold") if why_not else None,
        ]
        return [
            Label(self._about, id="deal_text", most_lines=6) if self._about else None,
            options("choice", texts, self._chosen, partial(setattr, self, "_chosen"))
            if len(self._choices) > 1
            else None,
            self._pager.controls(),
            Column(facts, gap=4, pad=(12, 8), fill=theme.WELL, height=190),
            Row([gold_label(view), space(), self._button(choice, outcome)], align=CENTRE),
        ]

    def _preview(self, choice: Choice) -> Preview:
        outcome: Preview = self._screen.seat.forecast(choice.deed)
        return outcome

    def _change(self, view: CampaignView, change: Difference, in_full: bool) -> Widget:
        before, after = change.before, change.after
        if after is None:
            assert before
            return Label(_("{unit} leaves the squad for good.").format(unit=before.name), colour=theme.WARNING)
        if before is None:
            abilities = abilities_text(after.equipped, view.content)
            explained = Label(abilities, theme.SMALL, theme.GOLD, id="abilities") if abilities else None
            return Column([*fighter_facts(after, view.content, with_abilities=False), explained], gap=2)
        changes = list(narration.differences(before, after, view.content))
        if not in_full:
            text = ", ".join(f"{name.lower()} {old} → {new}" for name, old, new in changes[:3])
            return Label(f"{before.name}: {text}", theme.SMALL, theme.CREAM, id=f"change:{before.name}", most_lines=1)
        rows = [
            Row(
                [
                    Label(name, theme.SMALL, theme.MUTED, width=170),
                    Label(f"{old} → {new}", theme.SMALL, theme.CREAM, id=f"change:{index}", most_lines=2, grow=1),
                ]
            )
            for index, (name, old, new) in enumerate(changes)
        ]
        return Column([Label(before.name, colour=theme.CREAM, face="bold"), *rows], gap=0)

    def _button(self, choice: Choice, outcome: Preview) -> Widget:
        def confirm() -> None:
            self.dismiss()
            self._screen.flow.act(choice.deed)
            self.shell.input.hold(0.3)

        amount = narration.gold(abs(outcome.price))
        price = _("Pay {gold}") if outcome.price > 0 else _("Take {gold}") if outcome.price else _("Confirm")
        return Button(
            "confirm",
            price.format(gold=amount),
            confirm,
            enabled=not outcome.refusal,
            style="primary",
            width=190,
            key="enter",
        )
