"""Dialogs, which open over a screen and take all input until they are closed."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.hud import icons, theme
from game.hud.layout import CENTRE, END, Anchor, Column, Flow, Row, Stack, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading, rule
from game.locale import _
from game.screens.base.pictures import backdrop
from game.shell.screen import Screen
from game.shell.shell import Shell

T = TypeVar("T")


class Dialog(Screen):
    width: float = 640
    scenery = ""
    """The picture behind it, and behind the dialogs over it, if it is not about the game on screen."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def body(self, room: Room) -> Sequence[Widget | None]: ...

    def dismiss(self) -> None:
        self.shell.close_dialog(self)

    def compose(self, room: Room) -> Widget:
        title = heading(self.title(), id="dialog_title")
        title.grow = 1
        back = Button("back", _("Back"), self.dismiss, style="quiet", small=True, icon=icons.left, key="escape")
        sheet = Column(
            [Row([title, back], align=CENTRE), rule(), *self.body(room)],
            gap=10,
            pad=(22, 18),
            fill=theme.SHEET,
            edge=theme.BRASS,
            width=self.width,
        )
        if scenery := next((it.scenery for it in self.shell.dialogs if isinstance(it, Dialog) and it.scenery), ""):
            sheet.fill = (*theme.SHEET[:3], 1)
            return Stack([backdrop(scenery), Stack([Anchor(sheet)], pad=14, fill=theme.faded(theme.INK, 0.35))])
        return Stack([Anchor(sheet)], pad=14, fill=theme.faded(theme.INK, 0.62))


class Question(Dialog):
    """Each answer is `(id, text, what to do)`; the last is the main one. Back does nothing."""

    width = 540

    def __init__(self, shell: Shell, title: str, text: str, *answers: tuple[str, str, Callable[[], object]]) -> None:
        super().__init__(shell)
        self._title, self._text, self._answers = title, text, answers

    def title(self) -> str:
        return self._title

    def body(self, room: Room) -> Sequence[Widget | None]:
        buttons = [
            Button(id, text, partial(self._answer, act), style="primary" if id == self._answers[-1][0] else "normal")
            for id, text, act in self._answers
        ]
        return [Label(self._text, id="dialog_text"), Flow(buttons, justify=END, pad=(0, 4))]

    def _answer(self, act: Callable[[], object]) -> None:
        self.dismiss()
        act()


def options(id: str, choices: Sequence[tuple[T, str]], chosen: T, choose: Callable[[T], object]) -> Widget:
    """One button for each `(value, text)`, with the id `id:value`."""
    return Flow(
        [
            Button(
                f"{id}:{value}",
                text,
                partial(choose, value),
                small=True,
                style="chosen" if value == chosen else "quiet",
            )
            for value, text in choices
        ],
        gap=6,
    )


def section(text: str) -> Label:
    return Label(text, theme.SMALL, theme.MUTED, face="bold")
