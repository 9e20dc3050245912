"""The strip that tells of the friend and the connection, and the words for a move that the server has not taken."""

from collections.abc import Callable

from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, Column, Row
from game.hud.rect import Rect
from game.hud.theme import Colour
from game.hud.widgets import Button, Label, picture
from game.locale import N_, _
from game.screens.base.friend_watch import Standing

_WIDTH = 270
_HERE = {
    None: N_("Your friend is here"),
    "thinking": N_("Your friend is thinking"),
    "placing": N_("Your friend is placing"),
    "committed": N_("Your friend has committed"),
}
_LINES = {
    "slow": N_("Waiting for the server…"),
    "reconnecting": N_("Reconnecting…"),
    "given_up": N_("Not connected"),
}
_KEPT = {
    None: N_("Tap for details."),
    "move": N_("Your move is kept and will be sent."),
    "resignation": N_("Your resignation will be sent."),
}
_REFUSALS = {
    "sending": N_("Your last move has not reached the server yet. You can resign once it has."),
    "outdated": N_("The game had moved on, so that move was not played."),
    "game_over": N_("The game had ended, so that move was not played."),
    "cannot_undo": N_("That move can no longer be taken back."),
    "too_long": N_("This game has grown too long for the server, and can only be resigned."),
}


def friend_strip(standing: Standing, playing: str, on_tap: Callable[[], object]) -> Button:
    """Its second line says what is being played, unless there is more to tell."""
    title, more, colour = _words(standing)
    lines = [
        Label(title, theme.SMALL, theme.CREAM, id="friend_state", face="bold", most_lines=1),
        Label(more, theme.SMALL - 2, colour, id="friend_note", most_lines=2)
        if more
        else Label(playing, theme.SMALL - 2, theme.MUTED, id="playing", most_lines=1),
    ]
    lamp = picture(_lit if standing.other == "here" or standing.line else _unlit, colour, 12)
    face = Row([lamp, Column(lines, gap=0, grow=1, width=0)], gap=7, pad=(8, 2), align=CENTRE)
    return Button("connection", title, on_tap, style="quiet", small=True, child=face, width=_WIDTH)


def why_not_played(code: str, message: str = "") -> str:
    if code in _REFUSALS:
        return _(_REFUSALS[code])
    return _("The server refused your move ({cause}).").format(cause=message[:200])


def _words(standing: Standing) -> tuple[str, str, Colour]:
    if standing.left:
        return _("Your friend has left"), "", theme.MUTED
    if standing.line == "connecting":
        return _("Connecting…"), "", theme.MUTED
    if standing.line:
        return _(_LINES[standing.line]), _(_KEPT[standing.kept]), theme.WARNING
    if standing.other == "invited":
        return _("Your friend is not here yet"), _("Tap for the invite."), theme.GOLD
    if standing.other == "away":
        return _("Your friend is away"), _("Their orders are in.") if standing.doing == "committed" else "", theme.MUTED
    return _(_HERE[standing.doing]), "", theme.GOOD


def _lit(canvas: Canvas, box: Rect, colour: Colour) -> None:
    canvas.disc(box.centre, box.width / 2, colour)


def _unlit(canvas: Canvas, box: Rect, colour: Colour) -> None:
    canvas.ring(box.centre, box.width / 2, box.width / 6, colour)
