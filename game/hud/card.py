"""A card: anything that is looked at or chosen beside others of its sort. It knows nothing of what it shows."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.hud import card_frame, theme
from game.hud.explaining import explanation
from game.hud.images import InFront
from game.hud.layout import CENTRE, START, Anchor, Column, Row, Stack, Widget, space
from game.hud.phrase import Phrase, Term
from game.hud.plan import Plan
from game.hud.prose import Prose
from game.hud.rect import Rect
from game.hud.theme import Colour
from game.hud.widgets import Button, Drawing, Label, picture, rule

_FLAVOUR = theme.rgb("#9c927d")
_TOO_DEAR = theme.rgb("#f08a78")
_BORDER = 6
_BRIEF = 64
"""A text of no more letters can be set larger."""
_MOST_EXPLAINED = 5


@dataclass(frozen=True)
class Card:
    title: str
    picture: Widget
    """It is stretched over its place."""
    kind: Phrase
    """The small line under the title."""
    body: Sequence[Widget | Phrase | None] = ()
    _: KW_ONLY
    flavour: str = ""
    cost: int = 0
    """On a gem in the picture's corner."""
    price: str = ""
    """Beside a coin at its foot."""
    note: str = ""
    """At its foot, in place of a price."""
    accent: Colour = theme.BRASS
    id: str = ""
    on_tap: Callable[[], object] | None = None
    chosen: bool = False
    available: bool = True
    """One that cannot be had is dimmed, but can still be read and tapped."""
    button: Widget | None = None
    seal: Widget | None = None
    """Over the middle of its picture."""

    @property
    def brief(self) -> bool:
        """Whether it says only a few words, and has no table."""
        said = [it for it in self.body if it]
        return all(isinstance(it, Phrase) for it in said) and sum(len(str(it)) for it in said) <= _BRIEF


@dataclass
class CardFace(Widget):
    """Upright, with a picture `picture` high; or `wide`, with one that wide at its left."""

    card: Card
    picture: float
    wide: bool = False
    flavoured: bool = True
    large_text: bool = False

    def __post_init__(self) -> None:
        card, align = self.card, START if self.wide else CENTRE
        colour = theme.GOLD if card.chosen else theme.CREAM if card.available else theme.MUTED
        title = Label(card.title, theme.LARGE if self.wide else theme.BODY, colour, face="title", align=align)
        words = Column([title if self.wide else None, *self._words(align)], gap=3, pad=(12 if self.wide else 6, 3))
        if self.wide:
            art = Stack([Drawing(lambda *_: None, width=self.picture), self._art()], height=self.picture * 0.72)
            text = Stack([self._tappable("text:", words)], grow=1, width=0)
            self._whole: Widget = Row([self._tappable("", art), text], gap=2)
        else:
            head = Column([Stack([self._art()], height=self.picture), Stack([title], pad=(2, 0))], gap=9)
            foot = Column([Stack(height=5), card.button], gap=0) if card.button else None
            self._whole = Column([self._tappable("", head), self._tappable("text:", words, grow=1), foot], gap=0)

    def _art(self) -> Widget:
        card = self.card
        figure = Label(str(card.cost), theme.BODY + 1, theme.INK, face="bold", align=CENTRE, wrap=False)
        gem = Stack([Drawing(card_frame.gem), figure], width=34, height=34)
        over = [card_frame.window(card.accent, dimmed=not card.available), Anchor(gem, 0, 0) if card.cost else None]
        return Stack([card.picture, InFront([*over, Anchor(card.seal) if card.seal else None])])

    def _words(self, align: float) -> list[Widget | None]:
        card, size = self.card, theme.BODY if self.wide or self.large_text else theme.SMALL
        body = [
            Prose(it, size, id=f"{card.id}:says{index or ''}", align=align) if isinstance(it, Phrase) else it
            for index, it in enumerate(filter(None, card.body))
        ]
        flavoured = card.flavour and self.flavoured
        return [
            Prose(card.kind, theme.SMALL - 2, theme.MUTED, align=align) if card.kind else None,
            *body,
            space(),
            Label(card.flavour, theme.SMALL - 2 + self.wide, _FLAVOUR, align=align) if flavoured else None,
            self._foot(align) if card.price or card.note else None,
        ]

    def _foot(self, align: float) -> Widget:
        card = self.card
        colour = theme.GOLD if card.available else _TOO_DEAR if card.price else theme.MUTED
        size = theme.BODY if card.price else theme.SMALL - 1
        text = Label(card.price or card.note, size, colour, id=f"{card.id}:price", face="bold", align=align)
        parts = [picture(card_frame.coin, colour, 17) if card.price else None, text]
        return Row(parts, gap=6, pad=(6, 4), align=CENTRE, justify=align, fill=theme.faded(theme.INK, 0.6))

    def _tappable(self, prefix: str, face: Widget, grow: float = 0) -> Widget:
        """The picture and the words are a button each, so that the middle of the card's own is on no rule word."""
        card = self.card
        if card.on_tap is None:
            return Stack([face], grow=grow)
        return Button(prefix + card.id, card.title, card.on_tap, style="bare", child=face, grow=grow)

    def _widths(self, plan: Plan) -> tuple[int, int]:
        least = max(self._whole.widths(plan)[0] + 2 * plan.px(_BORDER), 0 if self.wide else plan.px(self.width or 0))
        return least, least

    def _height_at(self, plan: Plan, width: int) -> int:
        return self._whole.height_at(plan, width - 2 * plan.px(_BORDER)) + 2 * plan.px(_BORDER)

    def place(self, plan: Plan, rect: Rect) -> None:
        card_frame.paint(plan, rect, self.card.accent if self.card.available else theme.QUIET_EDGE, self.card.chosen)
        first = len(plan.words)
        self._whole.place(plan, rect.inset(plan.px(_BORDER)))
        plan.notes.append((rect, partial(self._explained, [it.term for it in plan.words[first:]])))

    def _explained(self, terms: list[Term]) -> list[Widget | None]:
        """Its rule words; of many only the last, which are the card's own and not every card's."""
        shown = list({it.title: it for it in terms}.values())[-_MOST_EXPLAINED:]
        title = Label(self.card.title, theme.BODY + 1, theme.CREAM, id="tip_title", face="title")
        return [title, rule() if shown else None, *map(explanation, shown)]
