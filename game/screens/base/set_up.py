"""The dialog behind New game: whom to play against, or which side to take against a friend."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from components.core import HUMAN, OTHER, Side
from components.messages import Scenario
from game.hud import icons, theme
from game.hud.layout import Row, Stack, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.match.modes import mode_named
from game.match.new_game import NewGame
from game.net.messages import Offer
from game.screens.base.dialog import Dialog, options, section
from game.screens.base.opponents import OPPONENTS, opponent_choice
from game.screens.base.pictures import poster
from game.shell.shell import Shell

_AROUND_THE_PICTURE, _LEAST_PICTURE, _MOST_PICTURE = 430, 110, 300


class SetUp(Dialog):
    """A mode with more to choose extends `choices`, `start` and `offer`."""

    def __init__(self, shell: Shell, mode: str) -> None:
        super().__init__(shell)
        self.mode = self.scenery = mode
        self.enemy: Side = "red"
        self.opponent = mode_named(mode).usual_opponent
        self.invite: Callable[[Offer], object] | None = None
        """With this the game is offered to a friend, and not started here."""
        self.record = shell.navigator.record
        self.record.look_again()

    def update(self, seconds: float) -> None:
        if self.record.read_on():
            self.shell.refresh()

    def title(self) -> str:
        return self.shell.navigator.title_of(self.mode)

    @property
    def side(self) -> Side:
        return OTHER[self.enemy]

    def play_as(self, side: Side) -> None:
        self.enemy = OTHER[side]

    def first_view(self, scenario: Scenario) -> Any:
        """What the chosen side would see as the game starts."""
        seats = {self.side: HUMAN, self.enemy: mode_named(self.mode).usual_opponent}
        return self.shell.navigator.first_view(NewGame(self.mode, scenario, seats))

    def side_choice(self) -> list[Widget | None]:
        names: list[tuple[Side, str]] = [("blue", _("Blue")), ("red", _("Red"))]
        return [section(_("Your side")), options("side", names, self.side, self.play_as)]

    def opponents(self) -> list[str]:
        able = [name for name, ai in mode_named(self.mode).rules.opponents.items() if self.enemy in ai.sides]
        return [name for name in OPPONENTS if name in (HUMAN, *able)]

    def beaten(self) -> Collection[str]:
        return self.record.beaten(self.mode)

    def banner(self, room: Room) -> Widget | None:
        return self.pictured(self.mode, [Label(self.shell.navigator.summary_of(self.mode), colour=theme.CREAM)], room)

    def pictured(self, name: str, words: Sequence[Widget | None], room: Room, height: float = 0) -> Widget:
        height = height or min(_MOST_PICTURE, max(_LEAST_PICTURE, room.height - _AROUND_THE_PICTURE))
        return Stack([poster(name, words, height=height)], pad=1, edge=theme.EDGE)

    def choices(self, room: Room) -> list[Widget | None]:
        if self.invite:
            return self.side_choice()
        return [
            section(_("Opponent")),
            opponent_choice(self.opponents(), self.opponent, self.beaten(), partial(setattr, self, "opponent")),
            Label(_(OPPONENTS[self.opponent][1]), theme.SMALL, theme.MUTED, id="opponent_text"),
        ]

    def start(self) -> None:
        self.shell.navigator.start_new(NewGame(self.mode, seats={"red": self.opponent}))

    def offer(self) -> Offer:
        return Offer(self.mode, self.side)

    def helps(self) -> list[Widget]:
        return [Button("rules", _("Rules"), lambda: self.shell.navigator.open_rules(self.mode), style="quiet")]

    def body(self, room: Room) -> Sequence[Widget | None]:
        invite = self.invite
        text, act = (_("Invite a friend"), lambda: invite(self.offer())) if invite else (_("Start"), self.start)
        start = Button("start", text, act, style="primary", icon=icons.play, width=190, key="enter")
        return [self.banner(room), *self.choices(room), Row([*self.helps(), space(), start], pad=(0, 4))]
