"""The dialog in which a side of a quick battle picks its squad from a budget."""

from collections.abc import Callable, Sequence
from functools import partial

from components.core import Side
from components.hex_battle.content import Catalogue, Kind
from components.hex_battle.scenario import Fighter
from game.hud import card_frame, icons, theme
from game.hud.card import Card
from game.hud.layout import CENTRE, Flow, Row, Stack, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label, picture
from game.locale import _
from game.match.new_game import fresh_seed
from game.screens.base.dialog import Dialog
from game.screens.base.hand import Hand
from game.screens.hex_battle.deck import unit_facts, units
from game.screens.hex_battle.deck.unit_sheet import UnitSheet
from game.screens.hex_battle.figures.portraits import portrait
from game.screens.hex_battle.wording import words
from game.shell.shell import Shell
from systems.hex_battle.opening import quick_battle as quick
from systems.hex_battle.opening.set_up import unit_of

AROUND_THE_HAND = 330
_CARD = 206
"""Wide enough for two columns of stats, and for a rank on one line."""


class SquadPicker(Dialog):
    """A tap on a card shows all about its kind, and a tap on its price hires it."""

    width = 560

    def __init__(
        self, shell: Shell, side: Side, catalogue: Catalogue, budget: int, done: Callable[[Sequence[str]], None]
    ) -> None:
        super().__init__(shell)
        self._side, self._catalogue, self._budget, self._done = side, catalogue, budget, done
        self._kinds = quick.for_hire(catalogue)
        self._squad: list[str] = []
        self._own: list[str] = []
        """The squad as the player last left it. Pick for me adds to that, anew at each tap."""
        self._hand = Hand(narrowest=_CARD)
        self._facts = {kind.id: self._facts_of(kind) for kind in self._kinds}

    def title(self) -> str:
        return _("Blue picks a squad") if self._side == "blue" else _("Red picks a squad")

    def body(self, room: Room) -> Sequence[Widget | None]:
        cards = [self._card(kind) for kind in sorted(self._kinds, key=lambda it: it.tier)]
        left = self._budget - quick.price(self._squad, self._catalogue)
        count = (
            _("{picked} of {most} picked. Tap one to send it away.")
            if self._squad
            else _("Tap a unit to read about it, and its price to hire it.")
        )
        told = Label(count.format(picked=len(self._squad), most=quick.MOST_PICKS), id="picked")
        purse = [
            picture(card_frame.coin, theme.GOLD, 26),
            Label(str(left), theme.TITLE, theme.GOLD, id="budget", face="bold", wrap=False, width=54),
            Label(_("left of {budget}").format(budget=self._budget), theme.SMALL, theme.MUTED, wrap=False),
        ]
        gold = Row(purse, gap=6, pad=(12, 0), align=CENTRE, fill=theme.WELL, edge=theme.EDGE)
        places = Row([self._place(index) for index in range(quick.MOST_PICKS)], gap=5, height=56, grow=1)
        return [
            self.show_hand(cards, room),
            told,
            Flow(
                [
                    Row([gold, places], gap=12, grow=1),
                    Row([self._hand.arrows(), space(), *self._buttons()], gap=6, grow=1),
                ]
            ),
        ]

    def show_hand(self, cards: Sequence[Card], room: Room) -> Widget:
        return self._hand.show(cards, room, around=AROUND_THE_HAND)

    def _facts_of(self, kind: Kind) -> list[Widget | None]:
        """Kept, for every card is measured at every tap."""
        abilities = [self._catalogue.abilities[name] for name in kind.abilities]
        passives = [self._catalogue.passives[name] for name in kind.passives]
        return units.summary(kind, {stat: getattr(kind, stat) for stat in words.STATS}, abilities, passives, roomy=True)

    def _card(self, kind: Kind) -> Card:
        able = quick.can_add(kind, self._squad, self._budget, self._catalogue)
        price = _("Hire for {cost}").format(cost=kind.cost)
        hire = partial(self._add, kind)
        return Card(
            _(kind.title),
            units.staged(kind, self._side),
            unit_facts.rank(kind, with_damage=False),
            self._facts[kind.id],
            flavour=_(kind.description),
            id=f"kind:{kind.id}",
            on_tap=partial(self._show, kind),
            chosen=kind.id in self._squad,
            available=able or kind.id in self._squad,
            button=Button(
                f"pick:{kind.id}", price, hire, style="normal" if able else "quiet", small=True, icon=icons.plus
            ),
        )

    def _show(self, kind: Kind) -> None:
        unit = unit_of(Fighter(kind.id, self._side, "a1", kind.id), self._catalogue)
        self.shell.open_dialog(UnitSheet(self.shell, unit, advanced=True))

    def _add(self, kind: Kind) -> None:
        if quick.can_add(kind, self._squad, self._budget, self._catalogue):
            self._squad.append(kind.id)
            self._own = list(self._squad)
        else:
            full = len(self._squad) == quick.MOST_PICKS
            self.shell.notices.remark(_("The squad is full.") if full else _("That would go over the budget."))

    def _drop(self, index: int) -> None:
        del self._squad[index]
        self._own = list(self._squad)

    def _place(self, index: int) -> Widget:
        if index >= len(self._squad):
            return Stack(edge=theme.QUIET_EDGE, fill=theme.WELL, width=56)
        kind = self._catalogue.units[self._squad[index]]
        face = Row([portrait(kind, self._side, 46)], justify=CENTRE, align=CENTRE)
        drop = partial(self._drop, index)
        return Button(f"drop:{index}", _(kind.title), drop, style="quiet", child=face, width=56)

    def _buttons(self) -> list[Widget]:
        def draft() -> None:
            own = [self._catalogue.units[it] for it in self._own]
            self._squad[:] = quick.pick_squad(self._kinds, self._budget, fresh_seed(), own)

        done = partial(self._done, tuple(self._squad))
        return [
            Button("draft", _("Pick the rest") if self._own else _("Pick for me"), draft, width=160),
            Button("start", _("Start"), done, enabled=bool(self._squad), style="primary", width=130, key="enter"),
        ]
