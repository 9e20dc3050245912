"""The home screen's strip under the ways to play: today's games, friends, the puzzles and the record."""

from collections.abc import Callable
from functools import partial

from game.hud import icons, shell_icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.widgets import Button, Icon, Label, picture
from game.locale import N_, _
from game.match.daily import Daily
from game.screens.base import dates
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.today import State, Today
from game.screens.menus import tile_icons
from game.screens.menus.links import OpenList
from game.session.tally import tally_of
from game.shell.screen import Screen

_TITLES: dict[Daily, str] = {"puzzle": N_("Today's puzzle"), "campaign": N_("Today's campaign")}
_STATES: dict[Daily, dict[State, str]] = {
    "puzzle": {"new": N_("Not begun"), "begun": N_("Under way"), "won": N_("Solved"), "lost": N_("Not solved yet")},
    "campaign": {"new": N_("Not begun"), "begun": N_("Under way"), "won": N_("Victory"), "lost": N_("Defeat")},
}
_WIDTH_FOR_AN_ICON = {2: 230, 3: 190}
"""By how many tiles share the width of two cards. The words of the three are shorter."""
GAP = 12


def tiles(lobby: Lobby, today: Today, width: float, brief: bool, open_list: OpenList) -> list[list[Widget]]:
    """Two groups, each as wide as two cards of this `width`."""

    def tile(id: str, title: str, details: str, icon: Icon, act: Callable[[], object], among: int = 3) -> Widget:
        done, own = icon is icons.tick, 2 * (width + GAP) / among - GAP
        words = [
            Label(title, theme.SMALL if brief else theme.BODY, theme.CREAM, face="bold", most_lines=1),
            Label(details, theme.SMALL - 1, theme.GOOD if done else theme.MUTED, id=f"{id}:details", most_lines=1),
        ]
        sign = picture(icon, theme.GOOD if done else theme.GOLD, 26) if own >= _WIDTH_FOR_AN_ICON[among] else None
        face = Row([sign, Column(words, gap=0, grow=1, width=0)], gap=12, pad=(12, 2 if brief else 7), align=CENTRE)
        return Button(id, title, act, small=True, child=face, width=own, grow=6 / among)

    def daily(kind: Daily) -> Widget:
        state = today.state(kind)
        details = f"{dates.day(today.day)} · {_(_STATES[kind][state])}"
        icon = icons.tick if state == "won" else tile_icons.calendar
        return tile(f"today:{kind}", _(_TITLES[kind]), details, icon, partial(today.open, kind), among=2)

    tally = tally_of([game for mode in lobby.modes for game in lobby.record.games(mode)])
    results = _("Won {won} of {played}").format(won=tally.won, played=tally.played)
    friends, puzzles, record = (partial(open_list, partial(it, lobby)) for it in (_friends, _puzzles, _record))
    more = [
        tile("friends", _("Play a friend"), _with_friends(lobby), tile_icons.friends, friends),
        tile("puzzles", _("Puzzles"), _("Always one more"), tile_icons.key, puzzles),
        tile("record", _("Record"), results if tally.played else _("No games yet"), shell_icons.crown, record),
    ]
    return [[daily("puzzle"), daily("campaign")], more]


def _with_friends(lobby: Lobby) -> str:
    games = lobby.friends.games()
    if count := sum(game.my_turn and game.contact.other != "invited" for game in games):
        return _("Your turn: {count}").format(count=count)
    if count := sum(game.contact.sending and not game.connected for game in games):
        return _("Not sent: {count}").format(count=count)
    if count := sum(not game.ticket.result for game in games):
        return _("Under way: {count}").format(count=count)
    return _("Over: {count}").format(count=len(games)) if games else _("Host or join")


def _friends(lobby: Lobby) -> Screen:
    from game.screens.friends.hub import PlayAFriend

    return PlayAFriend(lobby)


def _puzzles(lobby: Lobby) -> Screen:
    from game.screens.menus.puzzles import Puzzles

    return Puzzles(lobby)


def _record(lobby: Lobby) -> Screen:
    from game.screens.menus.record_sheet import RecordSheet

    return RecordSheet(lobby)
