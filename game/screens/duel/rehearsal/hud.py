"""The HUD of a rehearsal. Its parts stand where the duel's do, so the board stays still, and it has no Commit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.duel.messages import DuelView, Resolved
from components.duel.rehearsal import Guesses
from game.hud import shell_icons, theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, Row, Widget
from game.hud.rect import Rect
from game.hud.widgets import Button, Drawing, Label, panel
from game.locale import _
from game.screens.duel import panels
from game.screens.duel.arrangement import Parts
from game.screens.duel.fitting import InPlaceOf
from game.screens.duel.rehearsal import words
from game.screens.duel.rehearsal.mirror import VIOLET
from game.screens.duel.rehearsal.rehearsing import Rehearsal
from systems.duel import guessing
from systems.duel.rehearsal import from_across, supposed

_DEEP = theme.rgb("#2a1650", 0.96)


def rehearsal_parts(
    usual: Parts, rehearsal: Rehearsal, view: DuelView, use: panels.Use, show_all: panels.ShowAll, strip: Widget | None
) -> Parts:
    """`usual` are the parts for the supposed board and the own draft, and `view` is the real one."""
    guesses, played = rehearsal.script.guesses, rehearsal.played
    parts = replace(
        usual,
        status=InPlaceOf(usual.status, _status(view, strip)),
        help=lambda in_full: _help(None if played else words.displaced(view, guesses)),
        report=None,
        log=lambda most: None if guesses.draft.selected or played else _limits(),
        goal=_limits,
        rehearse=Button("rehearsal_leave", _("End rehearsal"), rehearsal.leave, small=True, key="r"),
        buttons=_buttons(rehearsal, use),
    )
    if played:
        before = supposed(view, guesses)
        report = None if rehearsal.playing else partial(_outcome, before, played, show_all)
        return replace(parts, card=None, report=report, strikes=lambda most: None, warnings=lambda most: None)
    if guesses.draft.selected:
        return replace(parts, card=_enemy_panel(view, guesses, use), strikes=lambda most: None)
    return parts


def veil() -> Widget:
    """Under the HUD: a violet light on the whole stage, within a striped border."""
    return Drawing(_paint_veil)


def _paint_veil(canvas: Canvas, rect: Rect) -> None:
    width = max(4, min(rect.width, rect.height) / 90)
    canvas.rect(rect, theme.faded(theme.rgb("#7a3cff"), 0.12))
    canvas.frame(rect, _DEEP, width)
    inner = rect.inset(width / 2)
    corners = [inner.at(0, 0), inner.at(1, 0), inner.at(1, 1), inner.at(0, 1), inner.at(0, 0)]
    canvas.dashes(corners, width, VIOLET, 3 * width)


def _status(view: DuelView, strip: Widget | None) -> Widget:
    title = Label(_("REHEARSAL"), theme.HEADING, VIOLET, id="status", face="title")
    note = Label(
        _("Turn {turn} as you imagine it. Nothing is committed.").format(turn=view.turn + 1), theme.SMALL - 1, id="turn"
    )
    status = panel([strip, title, note], edge=VIOLET, gap=0)
    status.justify, status.fill = CENTRE, _DEEP
    return status


def _help(note: str | None) -> Widget:
    text = _("Tap an enemy or a ghost and guess its order, then Play. Your own orders can be changed too.")
    ghosts = Label(note, theme.SMALL - 1, VIOLET, id="displaced") if note else None
    return panel([Label(text, theme.SMALL, id="help"), ghosts], id="unit", edge=VIOLET)


def _limits() -> Widget:
    text = _("An enemy without a guess braces. Those that you have never seen take no part.")
    return panel([Label(text, theme.SMALL - 1, theme.MUTED, id="limits")], edge=theme.QUIET_EDGE)


def _enemy_panel(view: DuelView, guesses: Guesses, use: panels.Use) -> Widget | None:
    place = None
    if guessing.picked_ghost(view, guesses):
        text = _("Tap a cell in the fog") if guesses.placing else _("It is elsewhere…")
        place = Button(
            "place_ghost",
            text,
            partial(use, "place_ghost"),
            style="chosen" if guesses.placing else "normal",
            small=True,
            key="g",
        )
    return panels.unit_panel(from_across(supposed(view, guesses)), guesses.draft, use, place, VIOLET)


def _outcome(before: DuelView, turn: Resolved, show_all: panels.ShowAll, most: int) -> Widget:
    assert before.side != "all"
    title, colour = words.headline(before.side, before, turn)
    texts = words.account(before, turn)
    lines = panels.lines_or_more("outcome", texts, most, theme.TEXT, partial(show_all, title, texts))
    heading = Label(title, theme.BODY, colour, id="outcome", face="bold")
    return panel([heading, *lines], id="outcome_panel", edge=VIOLET, gap=4)


def _buttons(rehearsal: Rehearsal, use: Callable[[str], None]) -> Widget:
    if rehearsal.played:
        first = Button("rehearsal_edit", _("Change"), rehearsal.edit, key="backspace")
    else:
        guesses = rehearsal.script.guesses
        forget = partial(use, "forget_guesses")
        able = bool(guesses.draft.orders or guesses.places)
        first = Button("forget_guesses", "", forget, enabled=able, style="quiet", icon=shell_icons.waste_bin)
    play = Button("rehearsal_play", _("Play"), rehearsal.play, style="beacon", key="w", grow=1)
    return Row([first, play], gap=6)
