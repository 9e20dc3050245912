"""Cards side by side: as many as the room holds, and the rest on further pages."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.hud.card import Card, CardFace
from game.hud.layout import Column, Flow, Row, Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.room import Room
from game.screens.base.pager import Pager

_NARROWEST, _WIDEST, _LEADER, _GAP = 184, 240, 272, 12
_DIALOG_MARGINS = 76
_USUAL_HEIGHT, _AROUND = 380, 400
"""Of a card, and of all else in an upright dialog."""
_SHORT_ROOM = 640
"""In a lower one the cards leave out their flavour."""


def wide(card: Card, room: Room) -> Widget:
    """One card by itself, across a dialog."""
    return CardFace(card, min(230, room.width * 0.3, room.height * 0.36), wide=True)


def upright(card: Card, room: Room, width: float, large_text: bool = False) -> CardFace:
    picture = max(70, min(width * 0.72, (room.height - 300) * 0.36))
    roomy = room.height >= _SHORT_ROOM
    return CardFace(card, picture, flavoured=roomy, large_text=large_text and roomy, width=width)


class Hand:
    """A dialog keeps one, for it remembers the page."""

    def __init__(
        self, first: int = 0, widest: float = _WIDEST, tallest: float = 0, narrowest: float = _NARROWEST
    ) -> None:
        """It opens at the page of the card with this index. With `tallest`, pictures are as high as that allows."""
        self._pager, self._widest, self._tallest, self._narrowest = Pager(), widest, tallest, narrowest
        self._first: int | None = first

    def show(self, cards: Sequence[Card], room: Room, beside: float = 0, around: float = _AROUND) -> Widget:
        """`beside` is the width that the dialog needs for other things, and `around` the height."""
        across = room.width - _DIALOG_MARGINS - beside + _GAP
        columns = max(1, min(len(cards), int(across // (self._narrowest + _GAP))))
        rows = max(1, min(math.ceil(len(cards) / columns), int((room.height - around) // _USUAL_HEIGHT)))
        columns = max(1, min(columns, math.ceil(len(cards) / rows)))
        width = min(self._widest, int(across / columns) - _GAP)
        large_text = all(card.brief for card in cards)
        left = Room(room.width, room.height - max(0, around - _AROUND), room.portrait, room.scale)
        faces = [upright(card, room if room.portrait else left, width, large_text) for card in cards]
        if self._tallest:
            faces = [replace(face, picture=min(self._tallest, width * 0.56)) for face in faces]
        if self._first is not None:
            self._pager.page, self._first = self._first // (rows * columns), None
        grid = _Grid(self._pager.slice(faces, rows * columns), faces, rows, columns)
        return self._pager.swiped(grid) if len(faces) > rows * columns else grid

    def led_by(
        self, leader: Card, cards: Sequence[Card], room: Room, tabs: Widget | None = None, picture: float = math.inf
    ) -> Widget:
        """A card that stays, beside the hand or in portrait above it. The arrows are in it, beside the `tabs`.

        Beside the hand, its picture is at most `picture` high.
        """
        if not cards:
            return wide(leader, room)
        beside, around = (0, _AROUND + 250) if room.portrait else (_LEADER + 2 * _GAP, _AROUND)
        hand = self.show(cards, room, beside, around)
        arrows = self.arrows()
        bar = Flow([Row([tabs], grow=1), arrows]) if tabs else arrows
        rest = Column([bar, hand] if tabs else [hand, bar], grow=1, width=0)
        hand.grow = 0 if room.portrait else 1
        if room.portrait:
            return Column([wide(leader, room), rest], gap=_GAP)
        face = upright(leader, room, _LEADER)
        return Row([replace(face, picture=min(picture, face.picture)), rest], gap=2 * _GAP)

    def arrows(self) -> Widget | None:
        """For the cards that were shown last. None if they fit on one page."""
        return self._pager.controls()


@dataclass
class _Grid(Widget):
    """The same size on every page, so that nothing moves under the finger."""

    shown: Sequence[CardFace]
    every: Sequence[CardFace]
    rows: int
    columns: int

    def _card_width(self, plan: Plan) -> int:
        return max((it.widths(plan)[0] for it in self.every), default=0)

    def _widths(self, plan: Plan) -> tuple[int, int]:
        width = (self._card_width(plan) + plan.px(_GAP)) * self.columns - plan.px(_GAP)
        return width, width

    def _height_at(self, plan: Plan, width: int) -> int:
        across = self._card_width(plan)
        tallest = max((it.height_at(plan, across) for it in self.every), default=0)
        return (tallest + plan.px(_GAP)) * self.rows - plan.px(_GAP)

    def place(self, plan: Plan, rect: Rect) -> None:
        gap, width = plan.px(_GAP), self._card_width(plan)
        height = (rect.height + gap) // self.rows - gap
        plan.overflows |= self.widths(plan)[0] > rect.width
        for index, face in enumerate(self.shown):
            row, column = divmod(index, self.columns)
            abreast = min(self.columns, len(self.shown) - row * self.columns)
            left = rect.x + (rect.width + gap - abreast * (width + gap)) // 2
            face.place(plan, Rect(left + column * (width + gap), rect.y + row * (height + gap), width, height))
