"""The review beside the board: a tab for each moment, and what was played there, what was better, and why."""

from functools import partial

from game.hud import icons, theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.rect import Rect
from game.hud.widgets import Button, Drawing, Icon, Label, Style
from game.locale import N_, _
from game.review.findings import Moment
from game.screens.base.commentary import Commentary
from game.screens.replay import verdicts
from game.screens.replay.review_marks import BETTER, PLAYED, draw_arrow, sign_of
from game.screens.replay.reviewing import Reviewing

_TABS_HEIGHT = 48
_BY_WHAT_WAS_KNOWN = N_("Judged by what was known then; the graph sees through the fog.")


def tabs(reviewing: Reviewing) -> Widget:
    """Over them, how far the work has come, or that it found nothing."""
    findings, moments = reviewing.findings, reviewing.moments
    if not findings.done:
        text = _("A first look. Looking closer…") if moments else _("Going over the game…")
        share = Label(f"{verdicts.points(findings.progress)}%", theme.SMALL, theme.MUTED, id="progress", wrap=False)
        state: Widget = Row([Label(text, theme.SMALL, theme.MUTED, id="verdict", grow=1, most_lines=1), share])
    elif findings.moments:
        state = Label(_("The moments that cost most"), theme.SMALL, theme.MUTED, id="verdict", most_lines=1)
    else:
        state = Label(verdicts.all_clear(findings), theme.SMALL, theme.GOOD, id="verdict")
    row = Row([_tab(reviewing, number, it) for number, it in enumerate(moments, 1)], gap=4, height=_TABS_HEIGHT)
    bar = None if findings.done else Drawing(partial(_paint_progress, findings.progress), height=3)
    return Column([state, bar, row if moments or not findings.done else None], gap=3)


def card(reviewing: Reviewing, moment: Moment, commentary: Commentary) -> Widget:
    def turn(name: str, title: str, actions: tuple[object, ...], colour: theme.Colour) -> Widget:
        def single_out() -> None:
            reviewing.alone = None if reviewing.alone == name else name

        told = commentary.tell(moment.view, actions)
        gist = commentary.gist(moment.view, actions, moment.reason) if commentary.gist else ""
        key = [
            Label(title, theme.SMALL, colour, face="bold", wrap=False),
            _sample(colour, dashed=name == "played"),
            Label(gist, theme.SMALL, theme.CREAM, id=f"{name}_gist", face="bold", wrap=False) if gist else None,
        ]
        whole = Label(told, theme.SMALL, theme.MUTED if gist else theme.TEXT, id=f"{name}_text", most_lines=3, width=0)
        face = Column([Row(key, align=CENTRE), whole], gap=0, pad=(10, 4))
        style: Style = "chosen" if reviewing.alone == name else "quiet"
        return Button(name, title, single_out, style=style, small=True, child=face)

    parts = [
        Label(verdicts.cost(moment, commentary), theme.SMALL, theme.GOLD, id="cost", face="bold"),
        Label(commentary.why(moment.view, moment.reason), colour=theme.CREAM, id="why", width=0),
        turn("played", _("Played"), moment.played, PLAYED),
        None if moment.fall else turn("better", _("Better"), moment.verdict.better, BETTER),
        Label(_(_BY_WHAT_WAS_KNOWN), theme.SMALL - 2, theme.MUTED, id="caveat", width=0)
        if commentary.has_fog
        else None,
    ]
    return Column(parts, id="card", gap=4, pad=(12, 8), fill=theme.PANEL, edge=theme.QUIET_EDGE)


def chances(reviewing: Reviewing, frame: int) -> Widget:
    blue = reviewing.chance_at(frame)
    text = _("Chances: Blue {blue}%, Red {red}%")
    told = " " if blue is None else text.format(blue=verdicts.points(blue), red=100 - verdicts.points(blue))
    return Label(told, theme.SMALL, theme.GOLD, id="chances", face="bold")


def battle_choice(reviewing: Reviewing) -> Widget:
    def step(id: str, by: int, icon: Icon) -> Widget:
        battle = reviewing.battle + by
        turn, able = partial(reviewing.turn_to, battle, reviewing.side), 0 <= battle < len(reviewing.battles)
        return Button(id, "", turn, enabled=able, style="quiet", small=True, icon=icon)

    text = _("Battle {number} of {count}").format(number=reviewing.battle + 1, count=len(reviewing.battles))
    name = Label(text, theme.SMALL, theme.CREAM, id="battle", face="bold", align=CENTRE, grow=1)
    return Row([step("battle_back", -1, icons.left), name, step("battle_on", 1, icons.right)], gap=6, align=CENTRE)


def _tab(reviewing: Reviewing, number: int, moment: Moment) -> Widget:
    text = _("Gamble") if moment.fall else f"−{verdicts.points_lost(moment)}"
    sign = None if moment.fall else Drawing(sign_of(number, moment), width=18, height=18)
    words = Label(text, theme.SMALL, theme.CREAM, face="bold", wrap=False)
    face = Row([sign, words], gap=5, pad=(4, 4), align=CENTRE, justify=CENTRE)
    style: Style = "chosen" if moment is reviewing.moment else "quiet"
    return Button(f"moment:{number}", text, partial(reviewing.go_to, moment), style=style, child=face, grow=1)


def _sample(colour: theme.Colour, dashed: bool) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        draw_arrow(canvas, [rect.at(0, 0.5), rect.at(1, 0.5)], rect.height / 4, colour, dashed)

    return Drawing(paint, width=30, height=12)


def _paint_progress(share: float, canvas: Canvas, rect: Rect) -> None:
    canvas.rect(rect, theme.QUIET_EDGE)
    canvas.rect(rect._replace(width=rect.width * share), theme.GOLD)
