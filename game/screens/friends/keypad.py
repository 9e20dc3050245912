"""A line of text that is entered on keys of our own, on a real keyboard or from the clipboard."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from game.hud import icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label, picture
from game.locale import _
from game.scene import clipboard
from game.screens.base.dialog import Dialog
from game.screens.friends.troubles import in_words
from game.shell.shell import Shell
from game.shell.typist import Typist
from systems.refusal import Refused

_CZECH_TOP_ROW = str.maketrans("+ěščřžýáíéĚŠČŘŽÝÁÍÉ", "1234567890234567890")
"""Those keys give digits only with Shift."""
_BACKSPACE, _PASTE = "\b", "\x16"
_ERASE = icons.strokes(
    [(0.6, 0.2), (0.96, 0.2), (0.96, 0.8), (0.3, 0.8), (0.04, 0.5), (0.3, 0.2), (0.6, 0.2)],
    *([(0.46, y), (0.74, 1 - y)] for y in (0.36, 0.64)),
    weight=0.07,
)


class Keypad(Dialog, Typist):
    width = 780
    keys: Sequence[Sequence[str]]
    most_letters: int

    def __init__(self, shell: Shell, text: str = "") -> None:
        super().__init__(shell)
        self.text, self._fault = text, ""

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def verb(self) -> str:
        """The main button's."""

    @abstractmethod
    def tidied(self, text: str) -> str: ...

    @abstractmethod
    def accept(self) -> None:
        """Raises `Refused`."""

    def shown(self) -> str:
        return self.text

    def extended(self, signs: str) -> str:
        return self.text + self.tidied(signs)

    def body(self, room: Room) -> Sequence[Widget | None]:
        size = 34 if len(self.text) <= 25 else theme.LARGE
        typed = Label(self.shown() + "_", size, theme.GOLD, id="typed", face="bold", align=CENTRE, grow=1)
        erase = Button(
            "erase",
            "",
            partial(self.type_in, _BACKSPACE),
            child=Row([picture(_ERASE, size=30)], align=CENTRE, justify=CENTRE),
            width=72,
        )
        told = Label(self._fault or self.prompt(), colour=theme.WARNING if self._fault else theme.TEXT, height=46)
        told.id = "trouble" if self._fault else "prompt"
        buttons = [
            Button("paste", _("Paste"), self._paste),
            Button("clear", _("Clear"), partial(self._change, ""), style="quiet"),
            space(),
            Button("accept", self.verb(), self._accept, style="primary", width=190, key="enter"),
        ]
        return [
            told,
            Row([Row([typed], pad=(10, 4), align=CENTRE, fill=theme.WELL, edge=theme.EDGE, grow=1), erase], height=72),
            Column([Row([*map(self._key, row)], gap=5) for row in self.keys], gap=5),
            Row(buttons, pad=(0, 4)),
        ]

    def _key(self, signs: str) -> Widget:
        face = Label(signs, theme.HEADING - 2, theme.CREAM, face="bold", align=CENTRE, wrap=False)
        act = partial(self._add, signs)
        return Button(f"key:{signs}", signs, act, style="quiet", child=face, width=44, height=58, grow=1)

    def key(self, key: str, down: bool) -> bool:
        return key == "space"  # it would press the button that has the focus

    def type_in(self, letter: str) -> None:
        if letter == _BACKSPACE:
            self._change(self.text[:-1])
        elif letter == _PASTE:
            self._paste()
        elif letter.isprintable():
            self._add(letter.translate(_CZECH_TOP_ROW))

    def _add(self, signs: str) -> None:
        if self._fits(text := self.extended(signs)):
            self._change(text)
        else:
            self.shell.sound.play("refuse")

    def _paste(self) -> None:
        pasted = clipboard.paste()
        if pasted is None:
            self._refuse(_("The clipboard cannot be read here. Use the keys."))
        elif not (text := self.tidied(pasted)):
            self._refuse(_("The clipboard is empty."))
        elif self._fits(text):
            self._change(text)
        else:
            self._refuse(_("The clipboard holds something else. Copy just what belongs here."))

    def _fits(self, text: str) -> bool:
        return len(text) <= self.most_letters and set(text) <= set("".join(map("".join, self.keys)))

    def _change(self, text: str) -> None:
        self.text, self._fault = text, ""

    def _accept(self) -> None:
        try:
            self.accept()
        except Refused as refused:
            self._refuse(in_words(refused))

    def _refuse(self, fault: str) -> None:
        self._fault = fault
        self.shell.sound.play("refuse")
