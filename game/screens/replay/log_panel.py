"""The replay's log: the latest lines, and at the end how the game ended."""

from itertools import groupby

from game.hud import icons, theme
from game.hud.layout import START, Column, Row, Widget
from game.hud.theme import Colour
from game.hud.widgets import Button, Label, panel
from game.locale import _
from game.screens.base.dialog import Question
from game.screens.lobby import naming
from game.screens.lobby.lobby import Lobby
from game.screens.replay.playback import Playback


def log_panel(lobby: Lobby, playback: Playback, entries: int, lines: int) -> Widget:
    """It has room for so many `entries`, or for a step with more than that run together in so many `lines`."""
    now, note = playback.name_of(playback.told), _note(lobby, playback)
    turns = [(name, list(told)) for name, told in groupby(playback.log(), lambda it: playback.name_of(it[0]))]
    log = turns.pop()[1] if turns and turns[-1][0] == now else []
    # A step may have nothing to tell, as when orders are sealed or the game ends.
    latest = [text for frame, text in log if frame == log[-1][0]]
    if len(latest) + len(note) <= entries:
        texts = [*((text, theme.CREAM if frame == log[-1][0] else theme.MUTED) for frame, text in log), *note]
        earlier = [(name, [text for _frame, text in told]) for name, told in turns]
        texts = [*_under_their_turns(earlier, now, entries - len(texts)), *texts]
        texts = texts[-entries:]
        return panel(_labels(texts, max(2, lines // max(1, len(texts)))), id="log", edge=theme.QUIET_EDGE, gap=3)
    whole = Question(lobby.shell, now, "\n".join(latest))

    def open_whole() -> None:
        playback.jump(playback.told)
        lobby.shell.open_dialog(whole)

    text = Column(_labels([(" · ".join(latest), theme.CREAM), *note], lines - len(note)), gap=3, grow=1)
    button = Button("whole_log", "", open_whole, style="quiet", small=True, icon=icons.menu)
    return panel([Row([text, button], gap=4, align=START)], id="log", edge=theme.QUIET_EDGE)


def _under_their_turns(turns: list[tuple[str, list[str]]], now: str, room: int) -> list[tuple[str, Colour]]:
    """As many earlier turns as fit whole, each under its name, and then the name of the present one."""
    rows: list[tuple[str, Colour]] = []
    for name, texts in reversed(turns):
        if len(rows) + len(texts) + 2 > room:
            break
        rows = [(name, theme.BRASS), *((text, theme.MUTED) for text in texts), *rows]
    return [*rows, (now, theme.BRASS)] if rows else []


def _labels(texts: list[tuple[str, Colour]], most_lines: int) -> list[Widget | None]:
    return [
        Label(text, theme.SMALL, colour, id=f"log:{index}", most_lines=most_lines)
        for index, (text, colour) in enumerate(texts)
    ]


def _note(lobby: Lobby, playback: Playback) -> list[tuple[str, Colour]]:
    if playback.told == playback.replay.last and (playback.game.result or not playback.is_confined):
        return [(_ending(lobby, playback), theme.GOLD)]
    if playback.frame == playback.first:
        return [(_("Press Play, go step by step, or tap anywhere on the timeline."), theme.TEXT)]
    return []


def _ending(lobby: Lobby, playback: Playback) -> str:
    """Victory and defeat are said only of the side that is being watched."""
    game = playback.game
    if game.result is None:
        return _("The game was saved here.")
    winner = game.result.winner
    if lobby.modes[game.mode].solo:
        return _("Victory") if winner == "blue" else _("Defeat")
    if winner is None or game.own_sides == (playback.replay.viewer,):
        return naming.outcome(game)
    return _("Blue wins") if winner == "blue" else _("Red wins")
