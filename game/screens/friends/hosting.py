"""Where a host chooses the server and what to play. The rest is chosen in each mode's own set-up."""

from collections.abc import Sequence
from functools import partial

from game.content.errors import printable
from game.hud import icons, theme
from game.hud.layout import CENTRE, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.match.entry import Entry
from game.match.library import library_with
from game.match.modes import mode_named
from game.net.address import read_address
from game.net.messages import Offer
from game.screens.base.dialog import Dialog, options, section
from game.screens.base.listing import entry, page_of
from game.screens.base.pager import Pager
from game.screens.base.set_up import SetUp
from game.screens.friends.server_address import ServerAddress
from game.screens.friends.troubles import in_words
from game.screens.friends.way_in import enter
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.scenario_set_up import ScenarioSetUp
from systems.refusal import Refused

_ABOVE_THE_LIST = 110


class HostAGame(Dialog):
    width = 780

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby.shell)
        self._lobby, self._pager = lobby, Pager()
        modes = [mode for mode in lobby.modes if mode_named(mode).versus]
        files = library_with([lobby.given_scenario] if lobby.given_scenario else []).scenarios
        self._offers: list[str | Entry] = [*modes, *(it for it in files if it.mode in modes and not it.puzzle)]

    def title(self) -> str:
        return _("Host a game")

    def body(self, room: Room) -> Sequence[Widget | None]:
        settings = self.shell.settings
        places = [("computer", _("This computer")), ("server", _("A server"))]
        note = _("For two on one network. Your system may ask whether to let the game through its firewall.")
        note = settings.server_url if settings.hosts_on_server else note
        where = [
            options("on", places, "server" if settings.hosts_on_server else "computer", self._host_on),
            Label(note, theme.SMALL, id="where", most_lines=3, width=200, grow=1),
            Button("change", _("Change"), self._ask, style="quiet", small=True) if settings.hosts_on_server else None,
        ]
        left = Room(room.width, room.height - _ABOVE_THE_LIST, room.portrait, room.scale)
        return [
            section(_("Where the game is kept")),
            Row(where, gap=12, align=CENTRE, height=60),
            section(_("What to play")),
            page_of(self._pager, self._offers, self._row, left, ""),
        ]

    def _host_on(self, place: str) -> None:
        if place == "server" and not self.shell.settings.server_url:
            self._ask()
        else:
            self.shell.change_settings(hosts_on_server=place == "server")

    def _ask(self) -> None:
        self.shell.open_dialog(ServerAddress(self.shell, self.shell.settings.server_url))

    def _row(self, index: int, offer: str | Entry) -> Widget:
        lobby = self._lobby
        row = partial(entry, on_tap=partial(self._set_up, offer), icon=icons.right, colour=theme.GOLD)
        if isinstance(offer, str):
            return row(f"host:{offer}", lobby.title_of(offer), lobby.summary_of(offer), image=offer)
        details = offer.description or printable(offer.path.name)
        return row(f"open:{index}", offer.title, details, note=lobby.title_of(offer.mode), image=offer.mode)

    def _set_up(self, offer: str | Entry) -> None:
        lobby = self._lobby
        if isinstance(offer, str):
            set_up = lobby.modes[offer].screens().set_up(self.shell)
        else:
            set_up = ScenarioSetUp(lobby, offer)
        set_up.invite = partial(self._host, set_up)
        self.shell.open_dialog(set_up)

    def _host(self, set_up: SetUp, offer: Offer) -> None:
        settings = self.shell.settings
        try:
            server = read_address(settings.server_url) if settings.hosts_on_server else None
            game = self._lobby.friends.host(offer, server)
        except Refused as refused:
            self.shell.notices.remark(in_words(refused))
            self.shell.sound.play("refuse")
        else:
            enter(self._lobby, game, [self, set_up])
