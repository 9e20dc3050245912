"""The dialog in which a side of a quick battle picks its squad from a budget."""

from collections.abc import Callable, Sequence
from functools import partial

from components.core import Side
from components.hex_battle.content import ROLES, Catalogue, Kind
from components.hex_battle.scenario import Fighter
from game.hud import icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label, Style, picture
from game.locale import _
from game.match.new_game import fresh_seed
from game.screens.base.dialog import Dialog, Pager
from game.screens.hex_battle.figures.portraits import portrait
from game.screens.hex_battle.panels import cards
from game.screens.hex_battle.wording import words
from game.shell.shell import Shell
from systems.hex_battle.opening import quick_battle as quick
from systems.hex_battle.opening.set_up import unit_of

_COLUMNS, _MOST_PASSIVES = 3, 3


class SquadPicker(Dialog):
    """A tap on a kind shows it, and a tap on its price hires it."""

    width = 1240

    def __init__(
        self, shell: Shell, side: Side, catalogue: Catalogue, budget: int, done: Callable[[Sequence[str]], None]
    ) -> None:
        super().__init__(shell)
        self._side, self._catalogue, self._budget, self._done = side, catalogue, budget, done
        self._kinds = quick.for_hire(catalogue)
        self._squad: list[str] = []
        self._shown, self._pager = self._kinds[0], Pager()

    def title(self) -> str:
        return _("Blue picks a squad") if self._side == "blue" else _("Red picks a squad")

    def body(self, room: Room) -> Sequence[Widget | None]:
        offers = [self._offer(kind) for kind in self._pager.slice(self._kinds, _COLUMNS * len(ROLES))]
        rows = [Row(offers[start : start + _COLUMNS], gap=8) for start in range(0, len(offers), _COLUMNS)]
        grid = Column([*rows, self._pager.controls()], gap=6, grow=0 if room.portrait else 1)
        left = self._budget - quick.price(self._squad, self._catalogue)
        count = (
            _("{picked} of {most} picked · {left} left to spend · tap one to send it away")
            if self._squad
            else _("You have {left} to spend. Tap a unit to read about it, and its price to hire it.")
        )
        members = (self._member(index) for index in range(len(self._squad)))
        return [
            Column([grid, self._details()], gap=14) if room.portrait else Row([grid, self._details()], gap=16),
            Label(count.format(picked=len(self._squad), most=quick.MOST_PICKS, left=left), id="budget"),
            Row([*members, space(), *self._buttons()], gap=5, height=56),
        ]

    def _details(self) -> Widget:
        """As tall for one kind as for another, so that no button moves under the finger."""
        unit = unit_of(Fighter(self._shown.id, self._side, "a1", self._shown.id), self._catalogue)
        profile, resists = unit.profile, words.resistance_line(unit.profile.resist)
        facts = [
            Row([cards.identity(unit)]),
            *cards.vitals(unit.life, unit.max_life, unit.armor, unit.max_armor),
            cards.stat_table(unit),
            cards.range_label(unit),
            Label(resists, theme.SMALL, most_lines=3) if resists else None,
            *(cards.note(_(it.title), words.passive_text(it)) for it in profile.passives[:_MOST_PASSIVES]),
        ]
        card = Column(facts, gap=4, width=250)
        abilities = Column([cards.ability_note(it, 6) for it in profile.abilities.values()], grow=1, width=260)
        return Row([card, abilities], id="kind", gap=14, pad=10, fill=theme.WELL, width=540, height=400)

    def _offer(self, kind: Kind) -> Widget:
        able = quick.can_add(kind, self._squad, self._budget, self._catalogue)
        colour, shown = theme.CREAM if able else theme.DISABLED, kind is self._shown
        names = [
            Label(
                _(kind.title), theme.SMALL - 1, theme.CREAM if able or shown else theme.MUTED, face="bold", most_lines=2
            ),
            Label(_(words.ROLES[kind.role]), theme.SMALL - 2, theme.CREAM if shown else theme.MUTED, most_lines=1),
        ]
        crest = portrait(kind, self._side, 32)
        face = Row([crest, Column(names, gap=0, grow=1)], pad=(4, 2), gap=4, align=CENTRE)
        style: Style = "chosen" if shown else "quiet"
        show = partial(setattr, self, "_shown", kind)
        price = [picture(icons.plus, colour, 16), Label(str(kind.cost), theme.SMALL, colour, face="bold", wrap=False)]
        buttons = [
            Button(f"kind:{kind.id}", _(kind.title), show, style=style, child=face, width=150, grow=1),
            Button(
                f"pick:{kind.id}",
                f"{_(kind.title)} +{kind.cost}",
                partial(self._add, kind),
                style="normal" if able else "quiet",
                child=Column(price, gap=1, align=CENTRE, justify=CENTRE),
                width=48,
            ),
        ]
        return Row(buttons, gap=2, grow=1, width=200, height=60)

    def _add(self, kind: Kind) -> None:
        self._shown = kind
        if quick.can_add(kind, self._squad, self._budget, self._catalogue):
            self._squad.append(kind.id)
        else:
            full = len(self._squad) == quick.MOST_PICKS
            self.shell.notices.remark(_("The squad is full.") if full else _("That would go over the budget."))

    def _member(self, index: int) -> Widget:
        kind = self._catalogue.units[self._squad[index]]
        face = Row([portrait(kind, self._side, 42)], justify=CENTRE, align=CENTRE)
        return Button(
            f"drop:{index}", _(kind.title), partial(self._squad.pop, index), style="quiet", child=face, width=54
        )

    def _buttons(self) -> list[Widget]:
        def draft() -> None:
            self._squad[:] = quick.pick_squad(self._kinds, self._budget, fresh_seed())

        done = partial(self._done, tuple(self._squad))
        return [
            Button("draft", _("Pick for me"), draft),
            Button("start", _("Start"), done, enabled=bool(self._squad), style="primary", width=130, key="enter"),
        ]
