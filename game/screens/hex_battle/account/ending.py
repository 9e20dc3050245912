"""The end of a Hex Battle: the result with its account, which can be put aside to look at the field."""

from dataclasses import dataclass

from components.core import HUMAN, OTHER
from components.hex_battle.view import HexView
from game.content.hex_battle import stock_battles
from game.content.shipped import stock_names
from game.hud import icons, theme
from game.hud.layout import CENTRE, Column, Row, Stack, Widget, space
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.room import Room
from game.hud.widgets import Button
from game.locale import _
from game.match.new_game import NewGame
from game.screens.base import common
from game.screens.base.opponents import OPPONENTS
from game.screens.hex_battle import emblems
from game.screens.hex_battle.account.sheet import WIDTH, AccountSheet
from game.screens.hex_battle.panels.battle_hud import EDGE, GAP
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.wording.endings import result_text


class Ending:
    def __init__(self, screen: BattleCommands[HexView]) -> None:
        self._screen, self._sheet = screen, AccountSheet(screen)
        self._put_aside: HexView | None = None

    @property
    def aside(self) -> bool:
        return self._put_aside == self._screen.view

    def way_back(self) -> Widget:
        return Button("show_result", _("Result"), self._toggle, style="primary", small=True, key="enter", width=145)

    def compose(self, room: Room, hud: Widget) -> Widget:
        """It takes the place of the battle's `hud`."""
        screen, view = self._screen, self._screen.view
        assert view.result
        account = Column([self._sheet.deed(view.result.winner), self._sheet.tables(room)], gap=12, pad=(0, 4))
        result = common.result_panel(screen, result_text(view), account, WIDTH, onward=self._next_battle())
        result.grow = 1
        look = Button("show_field", _("See the field"), self._toggle, style="quiet", small=True, icon=emblems.eye)
        tools = [common.menu_button(screen.shell), common.undo_button(screen), look, space(), common.billing(screen)]
        over = Column([Row(tools, gap=GAP, align=CENTRE), result], gap=GAP, pad=EDGE, fill=theme.faded(theme.INK, 0.45))
        return Stack([_BoardOf(hud), over])

    def _next_battle(self) -> Button | None:
        """After a stock battle that was won against the computer: the next in the list, against the same one."""
        screen, names = self._screen, stock_names("hex")
        navigator, result = screen.shell.navigator, screen.view.result
        name, players = navigator.stock_in_play()
        won = result and result.winner == screen.seat.side and players.get(OTHER[screen.seat.side]) != HUMAN
        if not (won and name in names[:-1] and set(players.values()) <= set(OPPONENTS)):
            return None

        def start() -> None:
            navigator.start_new(NewGame("hex", stock_battles()[names.index(name) + 1], players))

        return Button("next_battle", _("Next battle"), start, icon=icons.blade)

    def _toggle(self) -> None:
        self._put_aside = None if self.aside else self._screen.view


@dataclass
class _BoardOf(Widget):
    """Keeps the field where a HUD has it, and shows nothing of that HUD."""

    hud: Widget

    def place(self, plan: Plan, rect: Rect) -> None:
        self.hud.place(unseen := Plan(plan.scale), rect)
        plan.areas["board"] = unseen.areas["board"]
