"""The Skirmish's HUD in a puzzle: the aim in place of the title, and aids in place of the controls' note."""

from collections.abc import Sequence
from dataclasses import replace

from components.skirmish.messages import Attack, Move, SkirmishView
from game.hud import shell_icons, theme
from game.hud.layout import END, START, Anchor, Column, Flow, Row, Stack, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _, ngettext
from game.screens.base import common
from game.screens.base.board_area import BoardArea
from game.screens.base.play_screen import PlayScreen
from game.screens.base.puzzle import PuzzlePanel
from systems.skirmish.ai.puzzle import classic_reply, faces_classic

_CORNER = 244


class PuzzleHud:
    AREAS = ("puzzle_corner", "aids")
    """The board keeps clear of them."""

    def __init__(self, screen: PlayScreen[SkirmishView]) -> None:
        self._screen, self.panel = screen, PuzzlePanel(screen)
        self._steps_shown = False

    def steps(self) -> list[Move | Attack]:
        """Those of Classic's that the board should show now."""
        return classic_reply(self._screen.view) if self._steps_shown else []

    def compose(self, room: Room, tools: Sequence[Widget], status: Widget, end_turn: Widget) -> Widget:
        rounds = self._screen.view.win_within or 0
        aim = ngettext("Destroy every enemy in {count} round.", "Destroy every enemy in {count} rounds.", rounds)
        about = self.panel.compose(aim.format(count=rounds), 380 if room.portrait else _CORNER)
        # Its place is as tall with the warning as without, so that the board does not jump.
        place = Stack([Stack(height=166), Anchor(about, START, START)], id="puzzle_corner", width=about.width)
        if room.portrait:
            corner = Column([status, Flow(tools, id="tools", gap=6, justify=END)], align=END)
            top = Row([place, space(), corner], align=START)
            bottom = Row([Column([self._billing(), Row(self._aids(), gap=6)], id="aids"), space(), end_turn], align=END)
            return Column([top, BoardArea(500, 420), bottom], grow=1)
        top = Row([place, Stack(id="notices", grow=1)], align=START)
        aids = Column([self._billing(), *self._aids()], id="aids", gap=6, width=144)
        left = Column([top, space(), Anchor(aids, START)], grow=1)
        side = Column(tools, id="tools", gap=6, width=112)
        right = Column([status, Anchor(side, END, START, grow=1), Anchor(end_turn, END)])
        return Stack([Stack([BoardArea(700, 480)], pad=(0, 8)), Row([left, right])], grow=1)

    def _billing(self) -> Widget | None:
        """Without the title, which the panel has."""
        if (bill := self._screen.shell.navigator.billing(self._screen.view)) is None:
            return None
        what = Label(bill.mode, theme.SMALL, theme.GOLD, id="playing", face="bold")
        return Column([what, Label(bill.against, theme.SMALL - 1, theme.MUTED, id="against", most_lines=1)], gap=0)

    def _aids(self) -> list[Widget]:
        screen, hint = self._screen, common.hint_button(self._screen)
        steps = Button(
            "classic_steps",
            _("Classic's steps"),
            self._toggle_steps,
            enabled=faces_classic(screen.view),
            style="chosen" if self._steps_shown else "quiet",
            small=True,
            icon=shell_icons.crosshair,
        )
        again = Button(
            "new_battle", _("Try again"), screen.shell.navigator.play_again, style="quiet", small=True, key="n"
        )
        return [steps, replace(hint, enabled=False) if self.panel.lost else hint, again]

    def _toggle_steps(self) -> None:
        self._steps_shown = not self._steps_shown
        if self._steps_shown:
            self._screen.shell.notices.remark(
                _("If you end your turn now, Classic does this, in the order of the numbers.")
                if self.steps()
                else _("This is the last round: Classic will not move again.")
            )
