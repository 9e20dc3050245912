"""What holds for a whole side all through a battle: one button of small pictures, and the cards behind it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from components.core import Side
from components.hex_battle.content import COUNTED, Passive
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.card import Card
from game.hud.illustrations import illustration
from game.hud.layout import CENTRE, Row, Stack, Widget
from game.hud.phrase import joined
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base.dialog import Dialog
from game.screens.base.hand import Hand, wide
from game.screens.hex_battle.deck import faces
from game.shell.shell import Shell

_EMBLEM, _HEIGHT, _MOST_EMBLEMS, _LETTERS_AN_EMBLEM = (40, 32), 42, 6, 6


@dataclass(frozen=True)
class Standing:
    picture: str
    card: Callable[[], Card] = field(compare=False)
    """It is made only when it is asked for."""
    caption: str = ""
    """Of one that the player did not choose, and should notice."""
    spent: bool = False


def of_sides(view: HexView) -> list[Standing]:
    return [of_side(view, side, it) for side, passives in view.side_passives.items() for it in passives]


def of_side(view: HexView, side: Side, passive: Passive) -> Standing:
    return Standing(f"trait.{passive.trait}", partial(_card, side, passive), spent=is_spent(view, side, passive))


def is_spent(view: HexView, side: Side, passive: Passive) -> bool:
    counts = [it.profile.traits.get(passive.trait) for it in view.units if it.side == side]
    return passive.trait in COUNTED and 0 in counts


def standing_button(shell: Shell, rules: Sequence[Standing]) -> Widget:
    most = max(2, _MOST_EMBLEMS - math.ceil(sum(len(it.caption) for it in rules) / _LETTERS_AN_EMBLEM))
    shown = rules if len(rules) <= most else rules[: most - 1]
    parts: list[Widget | None] = []
    for rule in shown:
        parts.append(Stack([illustration(rule.picture, rule.spent)], width=_EMBLEM[0], height=_EMBLEM[1]))
        parts.append(_caption(rule.caption, theme.WARNING) if rule.caption else None)
    parts.append(_caption(f"+{len(rules) - len(shown)}", theme.CREAM) if len(shown) < len(rules) else None)
    face = Row(parts, gap=3, pad=(5, 5), align=CENTRE)

    def open_sheet() -> None:
        shell.open_dialog(StandingSheet(shell, rules))

    return Button("standing_rules", _("In force"), open_sheet, style="quiet", child=face, height=_HEIGHT)


class StandingSheet(Dialog):
    width = 560

    def __init__(self, shell: Shell, rules: Sequence[Standing]) -> None:
        super().__init__(shell)
        self._rules, self._hand = rules, Hand(narrowest=210)

    def title(self) -> str:
        return _("In force")

    def body(self, room: Room) -> Sequence[Widget | None]:
        spent = _("Spent in this battle")
        cards = [replace(it.card(), note=spent, available=False) if it.spent else it.card() for it in self._rules]
        return [wide(cards[0], room)] if len(cards) == 1 else [self._hand.show(cards, room), self._hand.arrows()]


def _caption(text: str, colour: theme.Colour) -> Widget:
    return Row([Label(text, theme.SMALL - 1, colour, face="bold", wrap=False)], pad=(3, 0))


def _card(side: Side, passive: Passive) -> Card:
    whose = _("For each of Blue's units") if side == "blue" else _("For each of Red's units")
    return replace(faces.passive_card(passive), kind=joined("", [whose]), accent=theme.side_colours(side).mark)
