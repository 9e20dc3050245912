"""How far the player has come in a mode: a name, a value and a bar each."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.content.shipped import stock_names
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.layout import END, Column, Row, Widget
from game.hud.rect import Rect
from game.hud.widgets import Drawing, Label
from game.locale import _
from game.match.entry import Entry
from game.match.modes import mode_named
from game.match.puzzles import solved_among
from game.screens.base.modes import MeterName
from game.screens.base.opponents import opponent_name
from game.screens.lobby.lobby import Lobby
from game.screens.menus.standings import Standing

_NOTHING = "–"
_MOST_NOTCHES = 30
_UNLIT = theme.rgb("#262b38")


@dataclass(frozen=True)
class Meter:
    name: str
    value: str
    done: int
    whole: int


def meters(lobby: Lobby, mode: str, standing: Standing) -> list[Widget]:
    return [_bar(f"{name}:{mode}", _METERS[name](lobby, mode, standing)) for name in lobby.modes[mode].meters]


def _counted(name: str, done: int, whole: int) -> Meter:
    return Meter(name, f"{done} / {whole}" if whole else _NOTHING, done, whole)


def _puzzles(lobby: Lobby, mode: str, standing: Standing) -> Meter:
    marks = lobby.shell.settings.puzzles_solved
    return _counted(_("Puzzles solved"), _solved(mode, marks) if marks else 0, len(stock_names(mode)))


@cache
def _solved(mode: str, marks: tuple[str, ...]) -> int:
    stock = [Entry(Path(it.name), it.scenario(None, 0), None, stock=True) for it in mode_named(mode).stock()]
    return len(solved_among(stock, marks))


def _battles(lobby: Lobby, mode: str, standing: Standing) -> Meter:
    names = stock_names(mode)
    return _counted(_("Battles won"), len(lobby.record.stock_won(mode).intersection(names)), len(names))


def _wins(lobby: Lobby, mode: str, standing: Standing) -> Meter:
    games = lobby.record.games(mode)
    return _counted(_("Games won"), sum(game.won for game in games), len(games))


def _beaten(lobby: Lobby, mode: str, standing: Standing) -> Meter:
    ladder, beaten = lobby.modes[mode].ladder, lobby.record.beaten(mode)
    rung = max((rung for rung, name in enumerate(ladder, start=1) if name in beaten), default=0)
    return Meter(_("Strongest beaten"), opponent_name(ladder[rung - 1]) if rung else _NOTHING, rung, len(ladder))


def _road(lobby: Lobby, mode: str, standing: Standing) -> Meter:
    reach = mode_named(mode).reach if standing.game and standing.continues else None
    return _counted(_("On the road"), *(reach(standing.view) if reach else (0, 0)))


def _best_run(lobby: Lobby, mode: str, standing: Standing) -> Meter:
    best = lobby.record.best_run(mode)
    if best and best.won:
        return Meter(_("Best run"), _("Victory"), *best.reach)
    return _counted(_("Best run"), *(best.reach if best else (0, 0)))


_METERS: dict[MeterName, Callable[[Lobby, str, Standing], Meter]] = {
    "puzzles": _puzzles,
    "battles": _battles,
    "wins": _wins,
    "beaten": _beaten,
    "road": _road,
    "best_run": _best_run,
}


def _bar(id: str, meter: Meter) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        notches, gap = (meter.whole if 0 < meter.whole <= _MOST_NOTCHES else 1), max(1, rect.height // 2)
        lit = rect.x + (rect.width + gap) * meter.done / max(1, meter.whole)
        for notch in range(notches):
            left, right = (rect.x + round((rect.width + gap) * it / notches) for it in (notch, notch + 1))
            canvas.rect(Rect(left, rect.y, right - left - gap, rect.height), _UNLIT)
            if lit > left + 1:
                canvas.rect(Rect(left, rect.y, min(lit, right - gap) - left, rect.height), theme.GOLD, theme.BRASS)

    colour = theme.CREAM if meter.done else theme.MUTED
    words = [
        Label(meter.name, theme.SMALL - 1, theme.MUTED, most_lines=1, grow=1),
        Label(meter.value, theme.SMALL - 1, colour, id=id, face="bold", align=END, wrap=False),
    ]
    return Column([Row(words, gap=4), Drawing(paint, height=5)], gap=2)
