"""The panels of the duel's HUD: help, the picked unit, a strike's outcomes, warnings and Commit."""

from collections.abc import Callable, Sequence
from functools import partial

from components.duel.choice import Draft, StrikePreview
from components.duel.messages import DuelView
from components.duel.pieces import Ghost, Order, Stance, Unit
from components.duel.rules import DuelRules
from game.hud import theme
from game.hud.layout import CENTRE, END, Column, Row, Widget
from game.hud.theme import Colour
from game.hud.widgets import Button, Label, Style, panel, picture
from game.locale import N_, _, pgettext
from game.screens.base.dialog import section
from game.screens.duel import help_texts, narration
from game.screens.duel.pieces import STANCE_ICONS
from game.screens.duel.portraits import portrait
from systems.duel import advice
from systems.duel.board import STANCES
from systems.duel.taps import own_unit_at

Use = Callable[[str], None]
ShowAll = Callable[[str, Sequence[str]], None]
"""Opens a dialog with a title and some lines."""
MEANINGS: dict[Stance, str] = {
    "advance": N_("The unit moves in a straight line."),
    "brace": N_("The unit stays, and claims the node underfoot."),
    "strike": N_("The unit stays, and hits every enemy on one neighbouring cell."),
}
SECRECY = N_("Both sides write one order for each unit in secret. Then all move at once, and then all strike.")
_IF_IT: dict[Stance, str] = {
    "advance": N_("if it advances"),
    "brace": N_("if it braces"),
    "strike": N_("if it strikes"),
}


def help_panel(in_full: bool) -> Widget:
    """`in_full` it also says what each stance does."""
    text = Label(
        _("Tap a unit, then a lit cell. A unit without an order braces. Tap an enemy to see its reach."),
        theme.SMALL,
        id="help",
    )
    return panel([text, *map(_meaning, STANCES if in_full else ())], id="unit", edge=theme.QUIET_EDGE, gap=8)


def waiting_panel(unsent: bool) -> Widget:
    if unsent:
        text = _("The turn cannot be played until your orders reach the server.")
    else:
        text = _("The turn is played once your opponent has committed too.")
    return panel([Label(text, theme.SMALL, id="help")], id="unit", edge=theme.QUIET_EDGE)


def _meaning(stance: Stance) -> Widget:
    words = [
        Label(_(narration.STANCES[stance]), theme.SMALL, theme.CREAM, face="bold"),
        Label(_(MEANINGS[stance]), theme.SMALL - 1, theme.MUTED),
    ]
    return Row([picture(STANCE_ICONS[stance], theme.GOLD, 24), Column(words, gap=0, grow=1)], gap=12, align=CENTRE)


def goal_panel(view: DuelView) -> Widget:
    """It has the log's place until there is a turn to tell of."""
    goal = help_texts.goal(view.rules, len(view.nodes))
    texts = [Label(goal, theme.SMALL), Label(_(SECRECY), theme.SMALL - 1, theme.MUTED)]
    return panel([section(_("Orders and victory")), *texts], id="goal", edge=theme.QUIET_EDGE, gap=8)


def unit_panel(
    view: DuelView, draft: Draft, use: Use, extra: Widget | None = None, edge: Colour = theme.EDGE
) -> Widget | None:
    unit = own_unit_at(view, draft.selected)
    if unit is None:
        return None
    stances = [_stance(stance, stance == draft.stance, use) for stance in STANCES]
    follow = None
    if draft.follower and Order(draft.follower, "advance", unit.at) not in draft.orders:
        text = _("Follow it from {cell}").format(cell=draft.follower)
        follow = Button("follow", text, partial(use, "follow"), small=True, key="f")
    return panel([unit_head(view.rules, unit), Row(stances, gap=4), follow or extra], id="unit", edge=edge, gap=6)


def unit_head(rules: DuelRules, unit: Unit | Ghost, colour: Colour = theme.CREAM) -> Widget:
    words = [
        Label(f"{narration.name(unit.kind)} · {unit.at}", theme.BODY + 1, colour, id="unit_name", face="bold"),
        Label(help_texts.traits(rules, unit.kind), theme.SMALL - 1, theme.MUTED),
    ]
    return Row([portrait(unit.kind, unit.side, 56), Column(words, gap=0, grow=1)], gap=6, align=CENTRE, grow=1)


def _stance(stance: Stance, chosen: bool, use: Use) -> Widget:
    text, colour = _(narration.STANCES[stance]), theme.GOLD if chosen else theme.CREAM
    caption = Label(text, theme.SMALL - 1, colour, face="bold", wrap=False)
    face = Column([picture(STANCE_ICONS[stance], colour, 20), caption], gap=1, pad=(2, 5), align=CENTRE, justify=CENTRE)
    style: Style = "chosen" if chosen else "normal"
    return Button(
        f"stance:{stance}", text, partial(use, f"stance:{stance}"), style=style, child=face, grow=1, key=stance[0]
    )


def strike_panel(view: DuelView, draft: Draft, most: int) -> Widget | None:
    previews = advice.previews(view, draft)[:most]
    return panel([_outcomes(it) for it in previews], id="strikes", edge=theme.GOLD, gap=6) if previews else None


def _outcomes(preview: StrikePreview) -> Widget:
    title = f"{narration.name(preview.striker)} → {narration.name(preview.target)} ({preview.to})"
    rows = []
    for stance, verdict in preview.verdicts.items():
        text = narration.who_dies(verdict, _("it dies"), _("yours dies"))
        text = pgettext("forecast", "overwhelmed") if verdict.reason == "overwhelmed" else text
        colour = theme.WARNING if verdict.striker_dies else theme.GOOD
        rows.append(_outcome(f"verdict:{preview.to}:{stance}", _(_IF_IT[stance]), text, colour))
    if preview.escapes:
        rows.insert(1, _outcome(f"verdict:{preview.to}:retreat", _("but if it retreats"), _("it escapes"), theme.CREAM))
    return Column([Label(title, theme.SMALL, theme.CREAM, face="bold"), *rows], gap=0)


def _outcome(id: str, case: str, text: str, colour: Colour) -> Widget:
    end = Label(text, theme.SMALL, colour, id=id, face="bold", align=END, wrap=False)
    return Row([Label(case, theme.SMALL, wrap=False, grow=1), end])


def warnings_panel(texts: Sequence[str], show_all: ShowAll, most: int) -> Widget | None:
    parts = lines_or_more("warning", texts, most, theme.WARNING, partial(show_all, _("Warnings"), texts))
    return panel(parts, id="warnings_panel", edge=theme.WARNING, gap=4) if texts else None


def commit_row(draft: Draft, able: bool, use: Use, commit: Callable[[], None]) -> Widget:
    written = able and bool(draft.orders)
    clear = Button("clear", _("Clear"), partial(use, "clear"), enabled=written, style="quiet", key="backspace")
    return Row([clear, Button("commit", _("Commit"), commit, enabled=able, style="primary", key="e", grow=1)], gap=6)


def lines_or_more(
    id: str, texts: Sequence[str], most: int, colour: Colour, show_all: Callable[[], object]
) -> list[Widget | None]:
    """If there are too many, the last line is a button that opens them all."""
    parts = lines(id, texts, most, colour)
    if len(texts) > most:
        parts[-1] = Button(f"{id}s", _more(len(texts) - most + 1), show_all, style="quiet", small=True)
    return parts


def lines(id: str, texts: Sequence[str], most: int, colour: Colour) -> list[Widget | None]:
    shown = texts if len(texts) <= most else [*texts[: most - 1], _more(len(texts) - most + 1)]
    return [Label(text, theme.SMALL - 1, colour, id=f"{id}:{index}") for index, text in enumerate(shown)]


def _more(count: int) -> str:
    return _("and {count} more").format(count=count)
