"""The dialogs behind New game: a stock battle, or squads picked from a budget."""

from collections.abc import Callable, Sequence
from functools import partial

from components.core import HUMAN, Side
from components.hex_battle.content import ROLES, Catalogue, Kind
from components.hex_battle.scenario import Fighter, HexScenario
from game.content.hex_battle import stock_battles
from game.hud import theme
from game.hud.layout import CENTRE, Column, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label, Style
from game.locale import _
from game.match.new_game import NewGame, fresh_seed
from game.screens.base.dialog import Dialog, Pager, options, section
from game.screens.base.set_up import SetUp
from game.screens.hex_battle import cards, gauges, words
from game.shell.shell import Shell
from systems.hex_battle import quick_battle as quick
from systems.hex_battle.set_up import unit_of

QUICK = "quick"


class HexSetUp(SetUp):
    width = 760

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "hex")
        self._battles = {str(number): battle for number, battle in enumerate(stock_battles(), start=1)}
        self._battle, self._budget = "1", quick.BUDGETS[1]

    def choices(self, room: Room) -> list[Widget | None]:
        names = [*((key, _(battle.title)) for key, battle in self._battles.items()), (QUICK, _("Quick battle"))]
        about: Widget
        if self._battle == QUICK:
            budgets = options(
                "budget", [(it, str(it)) for it in quick.BUDGETS], self._budget, partial(setattr, self, "_budget")
            )
            about = Row([Label(_("Each side picks a squad for"), colour=theme.MUTED), budgets], align=CENTRE)
        else:
            about = Label(_(self._battles[self._battle].description), colour=theme.MUTED, id="battle_text", height=44)
        battles = options("battle", names, self._battle, partial(setattr, self, "_battle"))
        return [section(_("Battle")), battles, about, *super().choices(room)]

    def start(self) -> None:
        if self._battle == QUICK:
            from game.match.library import library_with  # not needed to resume a battle

            self._pick("blue", library_with([]).content_for("hex"), ())
        else:
            self._begin(self._battles[self._battle], None)

    def _pick(self, side: Side, catalogue: Catalogue, blue: Sequence[str]) -> None:
        def picked(squad: Sequence[str]) -> None:
            if side == "blue" and self.opponent == HUMAN:
                self._pick("red", catalogue, squad)
                return
            seed = fresh_seed()
            squads = (blue, squad) if blue else (squad, quick.pick_squad(quick.for_hire(catalogue), self._budget, seed))
            self._begin(quick.quick_battle(*squads, catalogue, seed), catalogue)

        self.shell.open_dialog(SquadPicker(self.shell, side, catalogue, self._budget, picked))

    def _begin(self, scenario: HexScenario, catalogue: Catalogue | None) -> None:
        self.shell.navigator.start_new(NewGame("hex", scenario, {"red": self.opponent}, content=catalogue))


class SquadPicker(Dialog):
    width = 930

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
        kinds = [self._offer(kind) for kind in self._pager.slice(self._kinds, 3 * len(ROLES))]
        grid = Column([Row(kinds[start : start + 3], gap=5) for start in range(0, len(kinds), 3)], gap=5, grow=1)
        unit = unit_of(Fighter(self._shown.id, self._side, "a1", self._shown.id), self._catalogue)
        abilities = Label(", ".join(_(it.title) for it in unit.profile.abilities.values()), theme.SMALL, theme.GOLD)
        card = Column([*cards.unit_card(self.shell, unit, True), abilities], gap=3, width=264, height=260)
        left = self._budget - quick.price(self._squad, self._catalogue)
        count = _("{picked} of {most} picked · {left} left to spend · tap one to send it away")
        return [
            Column([grid, card]) if room.portrait else Row([grid, card], gap=18),
            self._pager.controls(),
            Label(count.format(picked=len(self._squad), most=quick.MOST_PICKS, left=left), id="budget"),
            Row(
                [*(self._member(index) for index in range(len(self._squad))), space(), *self._buttons()],
                gap=5,
                height=56,
            ),
        ]

    def _offer(self, kind: Kind) -> Widget:
        able = quick.can_add(kind, self._squad, self._budget, self._catalogue)
        names = [
            Label(_(kind.title), theme.SMALL, theme.CREAM if able else theme.DISABLED, face="bold", most_lines=1),
            Label(f"{kind.cost} · {_(words.ROLES[kind.role])}", theme.SMALL - 1, theme.MUTED, most_lines=1),
        ]
        face = Row(
            [gauges.crest(kind.role, kind.tier, self._side, 34), Column(names, gap=0, grow=1)],
            pad=(6, 4),
            gap=6,
            align=CENTRE,
        )
        style: Style = "chosen" if kind is self._shown else "quiet"
        return Button(
            f"pick:{kind.id}", _(kind.title), partial(self._add, kind), style=style, child=face, width=190, grow=1
        )

    def _add(self, kind: Kind) -> None:
        self._shown = kind
        if quick.can_add(kind, self._squad, self._budget, self._catalogue):
            self._squad.append(kind.id)
        else:
            full = len(self._squad) == quick.MOST_PICKS
            self.shell.notices.remark(_("The squad is full.") if full else _("That would go over the budget."))

    def _member(self, index: int) -> Widget:
        kind = self._catalogue.units[self._squad[index]]
        face = Row([gauges.crest(kind.role, kind.tier, self._side, 42)], justify=CENTRE, align=CENTRE)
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
