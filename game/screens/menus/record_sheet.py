"""The record: for each mode, the results against each opponent, and the streak."""

from collections.abc import Sequence

from game.hud import icons, theme
from game.hud.layout import CENTRE, END, Column, Row, Widget, space
from game.hud.room import Room
from game.hud.theme import Colour
from game.hud.widgets import Label, picture
from game.locale import _, pgettext
from game.screens.base.dialog import Dialog
from game.screens.base.opponents import opponent_name
from game.screens.base.pictures import thumbnail
from game.screens.lobby.lobby import Lobby
from game.session.tally import streak_of, tally_of
from game.storage.record_file import Feat

_FIGURE_WIDTH, _TICK = 58, 14
_LOST = theme.rgb("#f08a78")


class RecordSheet(Dialog):
    width = 1000

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby.shell)
        self._lobby, self._record = lobby, lobby.record
        self._record.look_again()

    def update(self, seconds: float) -> None:
        if self._record.read_on():
            self.shell.refresh()

    def title(self) -> str:
        return _("Record")

    def body(self, room: Room) -> Sequence[Widget | None]:
        cards, across = [self._card(mode) for mode in self._lobby.modes], 1 if room.portrait else 2
        note = _("Games with a hint or Auto, and games taken over from a replay, are counted apart from the streak.")
        return [
            *(Row(cards[start : start + across], gap=10) for start in range(0, len(cards), across)),
            Label(note, theme.SMALL - 1, theme.MUTED, id="record_note"),
        ]

    def _card(self, mode: str) -> Widget:
        games, apart, ladder = self._record.games(mode), self._record.apart(mode), self._lobby.modes[mode].ladder
        others, beaten = [it for it in games if it.opponent not in ladder], self._record.beaten(mode)
        heads = [pgettext("games", "Won"), pgettext("games", "Lost"), pgettext("games", "Drawn")]
        rows = [
            self._head(mode, games),
            Row([space(), *(_figure(it, theme.MUTED, size=theme.SMALL - 1) for it in heads)], gap=4),
            *(
                _row(f"{mode}:{name}", opponent_name(name), [it for it in games if it.opponent == name], name in beaten)
                for name in ladder
            ),
            _row(f"{mode}:others", _("Other opponents"), others) if others else None,
            _row(f"{mode}:hinted", _("With a hint or Auto"), [it for it in apart if not it.taken_over], apart=True),
            _row(f"{mode}:taken_over", _("Taken over"), [it for it in apart if it.taken_over], apart=True),
        ]
        return Column(rows, gap=1, pad=(12, 8), fill=theme.WELL, edge=theme.QUIET_EDGE, width=300, grow=1)

    def _head(self, mode: str, games: Sequence[Feat]) -> Widget:
        streak = streak_of(games)
        text = _("Wins in a row: {present} · Best: {best}").format(present=streak.present, best=streak.best)
        words = [
            Label(self._lobby.title_of(mode), theme.LARGE + 1, theme.GOLD, face="title"),
            Label(text, theme.SMALL, theme.CREAM if streak.present else theme.MUTED, id=f"streak:{mode}", face="bold"),
        ]
        return Row([thumbnail(mode, 76, 46), Column(words, gap=0, grow=1)], gap=12, align=CENTRE)


def _row(id: str, name: str, games: Sequence[Feat], beaten: bool = False, apart: bool = False) -> Widget:
    tally = tally_of(games)
    counts = {"won": (tally.won, theme.GOOD), "lost": (tally.lost, _LOST), "drawn": (tally.drawn, theme.TEXT)}
    figures = [
        _figure(str(count) if games else "–", theme.MUTED if apart or not count else colour, f"{what}:{id}")
        for what, (count, colour) in counts.items()
    ]
    tick = picture(icons.tick, theme.GOOD, _TICK) if beaten else Row(width=_TICK)
    words = Label(name, theme.BODY, theme.MUTED if apart else theme.TEXT, face="body" if apart else "bold", grow=1)
    return Row([tick, words, *figures], gap=4, align=CENTRE)


def _figure(text: str, colour: Colour, id: str = "", size: float = theme.BODY) -> Widget:
    return Label(text, size, colour, id=id, face="bold" if id else "body", align=END, width=_FIGURE_WIDTH)
