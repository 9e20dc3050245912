"""The account on the screen: the battle's deed, and both sides' tables, in pages if they are long."""

from collections.abc import Sequence
from typing import Any

from components.core import OTHER, Side
from game.hud import theme
from game.hud.layout import CENTRE, START, Column, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base.dialog import Dialog
from game.screens.base.pager import Pager
from game.screens.hex_battle.account import deeds
from game.screens.hex_battle.account.table import side_table
from game.screens.hex_battle.account.tally import Account, tally
from game.screens.hex_battle.figures.portraits import portrait
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.wording.battle_log import opening_of
from game.shell.shell import Shell

WIDTH = 960
"""What it wants in landscape, with the margins of a sheet."""
_MOST_ROWS, _PAGE = 7, 6


class AccountSheet:
    """Of the screen's latest battle."""

    def __init__(self, screen: BattleCommands[Any]) -> None:
        self._screen, self._pager = screen, Pager("account")
        self._counted: tuple[object, Account] | None = None

    @property
    def account(self) -> Account:
        screen = self._screen
        if self._counted is None or self._counted[0] != screen.view:
            past = screen.flow.past()
            start = opening_of(past)
            fields = screen.battle_in(screen.seat.view_after(start + 1)), screen.battle
            units = [unit for field in fields if field for unit in field.units]
            self._counted, self._pager.page = (screen.view, tally(units, past[start:])), 0
        return self._counted[1]

    def deed(self, winner: Side | None) -> Widget | None:
        """Of the winner's best unit. None if that side has done nothing."""
        account = self.account
        hero = next((it for it in account.of_side(winner) if it.merit), None)
        if hero is None:
            return None
        blow = account.heaviest and deeds.heaviest_blow(account.heaviest)
        lines = [
            Label(deeds.deed(hero), theme.BODY + 1, theme.GOLD, id="deed", face="bold", most_lines=2),
            Label(blow, theme.SMALL, id="heaviest", most_lines=2) if blow else None,
        ]
        face = portrait(hero.unit.profile, hero.unit.side, 50, active=True)
        return Row([face, Column(lines, gap=0)], gap=12, align=CENTRE, justify=CENTRE)

    def in_brief(self, winner: Side | None) -> Widget:
        """For a report that has more to tell: the deed, and a button that opens the tables."""
        shell = self._screen.shell
        whole = Button("account", _("Who did what"), lambda: shell.open_dialog(_Whole(shell, self, winner)), small=True)
        deed = Row([self.deed(winner)], grow=1)
        return Row([deed, whole], pad=(10, 4), align=CENTRE, fill=theme.WELL)

    def tables(self, room: Room) -> Widget:
        own = self._screen.seat.side
        sides = {side: self.account.of_side(side) for side in (own, OTHER[own])}
        longest = max(map(len, sides.values()))
        rows = max(1, longest) if longest <= _MOST_ROWS else _PAGE
        first = next(iter(self._pager.slice(range(longest), rows)), 0)
        tables = [side_table(self.account, side, it[first:][:rows], min(rows, len(it))) for side, it in sides.items()]
        both = Column(tables, gap=10) if room.portrait else Row(tables, gap=20, align=START)
        return Column([self._pager.swiped(both), self._pager.controls()], gap=4)


class _Whole(Dialog):
    width = WIDTH

    def __init__(self, shell: Shell, sheet: AccountSheet, winner: Side | None) -> None:
        super().__init__(shell)
        self._sheet, self._winner = sheet, winner

    def title(self) -> str:
        return _("Who did what")

    def body(self, room: Room) -> Sequence[Widget | None]:
        return [self._sheet.deed(self._winner), self._sheet.tables(room)]
