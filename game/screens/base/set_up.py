"""The dialog behind New game: whom to play against."""

from collections.abc import Sequence

from components.core import HUMAN, Side
from game.hud import theme
from game.hud.layout import Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import N_, _
from game.match.modes import mode_named
from game.match.new_game import NewGame
from game.screens.base.dialog import Dialog, options, section
from game.shell.shell import Shell

OPPONENTS = {
    "classic": (N_("Classic"), N_("Marches straight at your nearest piece, one step at a time.")),
    "recruit": (N_("Recruit"), N_("Knows the rules and little more. Good for a first game.")),
    "veteran": (N_("Veteran"), N_("Plays with a plan and punishes careless moves.")),
    "master": (N_("Master"), N_("The strongest opponent there is. It sees no more than you do.")),
    HUMAN: (N_("Two players"), N_("Take turns with a friend on this screen.")),
}


def opponent_name(name: str) -> str:
    return _(OPPONENTS[name][0]) if name in OPPONENTS else name


class SetUp(Dialog):
    """A mode with more to choose extends `choices` and `start`."""

    def __init__(self, shell: Shell, mode: str) -> None:
        super().__init__(shell)
        self.mode = mode
        self.enemy: Side = "red"
        self.opponent = mode_named(mode).usual_opponent

    def title(self) -> str:
        return self.shell.navigator.title_of(self.mode)

    def opponents(self) -> list[str]:
        able = [name for name, ai in mode_named(self.mode).rules.opponents.items() if self.enemy in ai.sides]
        return [name for name in OPPONENTS if name in (HUMAN, *able)]

    def choices(self, room: Room) -> list[Widget | None]:
        names = [(name, opponent_name(name)) for name in self.opponents()]
        return [
            section(_("Opponent")),
            options("opponent", names, self.opponent, lambda name: setattr(self, "opponent", name)),
            Label(_(OPPONENTS[self.opponent][1]), colour=theme.MUTED, id="opponent_text"),
        ]

    def start(self) -> None:
        self.shell.navigator.start_new(NewGame(self.mode, seats={"red": self.opponent}))

    def body(self, room: Room) -> Sequence[Widget | None]:
        rules = Button("rules", _("Rules"), lambda: self.shell.navigator.open_rules(self.mode))
        start = Button("start", _("Start"), self.start, style="primary", width=160, key="enter")
        return [*self.choices(room), Row([rules, space(), start], pad=(0, 4))]
