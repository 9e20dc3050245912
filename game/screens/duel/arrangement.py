"""Where the duel's panels stand in a wide, a squarish and an upright window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.hud.layout import END, Column, Flow, Row, Stack, Widget, space
from game.hud.room import Room
from game.screens.base.board_area import BoardArea
from game.screens.duel.fitting import FirstThatFits
from game.screens.duel.recruits import CARD_HEIGHT

_SIDEBAR, _HALF, _NOTES_HEIGHT = 246, 300, 282
_LOW = 700
_REPORT_LINES, _FEWEST_REPORT_LINES = 7, 3
_SQUARISH = 1.5
"""A window that is narrower than this for its height has room for only one sidebar."""


@dataclass
class Parts:
    """Those that are functions take how many lines or cards to show."""

    tools: Sequence[Widget]
    helps: Sequence[Widget | None]
    status: Widget
    ledger: Widget
    card: Widget | None
    """Of the picked unit, or of an enemy."""
    report: Callable[[int], Widget] | None
    """The hint, or what came of a rehearsal. It takes the room of the card, the strikes and the log."""
    help: Callable[[bool], Widget | None]
    """In place of the card; given whether there is room for it in full."""
    strikes: Callable[[int], Widget | None]
    warnings: Callable[[int], Widget | None]
    log: Callable[[int], Widget | None]
    goal: Callable[[], Widget]
    recruits: Callable[[int], Widget]
    rehearse: Widget | None
    buttons: Widget
    in_lesson: bool


def arranged(parts: Parts, room: Room) -> Widget:
    if room.portrait:
        return _upright(parts)
    return _squarish(parts) if room.width < room.height * _SQUARISH else _wide(parts, room)


def _wide(parts: Parts, room: Room) -> Widget:
    strikes = parts.strikes(1 if parts.in_lesson or room.height < _LOW else 2)
    notes = [parts.card or parts.help(False), strikes, space(), parts.log(2 if strikes else 5)]
    left = [_tools(parts.tools, parts.helps), *([parts.report(_REPORT_LINES)] if parts.report else notes)]
    warnings = FirstThatFits([Column([parts.warnings(most)]) for most in (6, 4, 3, 2)])
    right = [parts.status, parts.ledger, warnings, parts.recruits(2), parts.rehearse, parts.buttons]
    return Row([Column(left, width=_SIDEBAR), BoardArea(460, 400), Column(right, width=_SIDEBAR)], grow=1)


def _squarish(parts: Parts) -> Widget:
    top = _halves([_tools(parts.tools, [*parts.helps, parts.rehearse])], [_stretched(parts.status)])
    main = Column([top, BoardArea(500, 300 if parts.in_lesson else 420), parts.recruits(4)], grow=1)
    strikes, warnings = parts.strikes(1), parts.warnings(3 if parts.in_lesson else 2)
    crowded = (parts.card and (strikes or warnings)) or (parts.in_lesson and (parts.card or warnings))
    card = parts.card or (None if strikes or parts.in_lesson else parts.help(False))
    log = parts.log(2 if parts.card or strikes or warnings else 4)
    if parts.report:
        notes = [Column([it, warnings]) for it in _reports(parts.report, bool(warnings))]
    else:
        more, last_log = parts.warnings(3), None if crowded else log
        choices = (more, log), (more, last_log), (warnings, last_log)
        notes = [Column([card, strikes, it, space(), past]) for it, past in choices]
    side = [parts.ledger, FirstThatFits(notes), parts.buttons]
    return Row([main, Column(side, width=_SIDEBAR)], grow=1)


def _upright(parts: Parts) -> Widget:
    """The notes have a height of their own, so that the board stays still whatever they tell."""
    strikes, warnings = parts.strikes(1), parts.warnings(3)
    card = parts.card or parts.help(not strikes)
    past = parts.log(2 if warnings else 5) or (None if warnings else parts.goal())
    news = [Column([it, past and _stretched(past)]) for it in (warnings, parts.warnings(2))]
    if warnings and parts.in_lesson:  # a lesson hides no warning, so there the log gives way
        news[-1] = Column([warnings])
    notes = _halves([card and _stretched(card), strikes], [FirstThatFits(news)])
    if parts.report:
        report = FirstThatFits(_reports(parts.report, bool(warnings)))
        beside = FirstThatFits([Column([parts.warnings(most)]) for most in (4, 3, 2)])
        notes = _halves([report], [beside]) if warnings else report
    notes.grow = 0
    notes.height, parts.buttons.height = _NOTES_HEIGHT, CARD_HEIGHT
    rows = [
        Row([_stretched(it) for it in (*parts.tools, *parts.helps, parts.rehearse) if it], gap=6),
        _halves([_stretched(parts.status)], [_stretched(parts.ledger)]),
        BoardArea(500, 260 if parts.in_lesson else 380),
        notes,
        Row([_stretched(parts.recruits(4)), parts.buttons], align=END),
    ]
    return Column(rows, grow=1)


def _reports(report: Callable[[int], Widget], shares_its_room: bool) -> list[Widget]:
    """The longest first."""
    fewest = _FEWEST_REPORT_LINES if shares_its_room else _REPORT_LINES
    return [report(most) for most in range(_REPORT_LINES, fewest - 1, -1)]


def _tools(tools: Sequence[Widget], helps: Sequence[Widget | None]) -> Widget:
    (menu, *others), shown = tools, [_stretched(it) for it in helps if it]
    return Column([Flow([menu, *map(_stretched, others)], gap=6), Row(shown, gap=6) if shown else None], gap=6)


def _halves(*sides: Sequence[Widget | None]) -> Widget:
    return Row([Column(side, width=_HALF, grow=1) for side in sides])


def _stretched(widget: Widget) -> Widget:
    return Stack([widget], grow=1)
