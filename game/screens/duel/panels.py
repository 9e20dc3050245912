"""The panels of the duel's HUD: the picked unit, a strike's outcomes, warnings, the log and the recruit."""

from collections.abc import Callable, Sequence
from functools import partial

from components.duel.choice import Draft, StrikePreview
from components.duel.messages import DuelView
from components.duel.pieces import Stance
from game.hud import theme
from game.hud.layout import CENTRE, END, Column, Row, Widget
from game.hud.theme import Colour
from game.hud.widgets import Button, Label, Style, panel, picture
from game.locale import N_, _
from game.screens.base.dialog import section
from game.screens.duel import help_texts, narration
from game.screens.duel.pieces import STANCE_ICONS
from game.screens.duel.portraits import portrait
from systems.duel import advice
from systems.duel.board import STANCES
from systems.duel.taps import own_unit_at

Use = Callable[[str], None]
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
    text = Label(_("Tap a unit, then a lit cell. A unit without an order braces."), theme.SMALL, id="help")
    return panel([text, *map(_meaning, STANCES if in_full else ())], id="unit", edge=theme.QUIET_EDGE, gap=8)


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


def unit_panel(view: DuelView, draft: Draft, use: Use) -> Widget | None:
    unit = own_unit_at(view, draft.selected)
    if unit is None:
        return None
    stances = [_stance(stance, stance == draft.stance, use) for stance in STANCES]
    follow = _("Follow it from {cell}").format(cell=draft.follower)
    words = [
        Label(f"{narration.name(unit.kind)} · {unit.at}", theme.BODY + 1, theme.CREAM, id="unit_name", face="bold"),
        Label(help_texts.traits(view.rules, unit.kind), theme.SMALL - 1, theme.MUTED),
    ]
    head = Row([portrait(unit.kind, unit.side, 56), Column(words, gap=0, grow=1)], gap=6, align=CENTRE, grow=1)
    button = Button("follow", follow, partial(use, "follow"), small=True, key="f") if draft.follower else None
    return panel([head, Row(stances, gap=4), button], id="unit", gap=6)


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
        colour = theme.WARNING if verdict.striker_dies else theme.GOOD
        text = narration.who_dies(verdict, _("it dies"), _("yours dies"))
        end = Label(text, theme.SMALL, colour, id=f"verdict:{preview.to}:{stance}", face="bold", align=END, wrap=False)
        rows.append(Row([Label(_(_IF_IT[stance]), theme.SMALL, wrap=False, grow=1), end]))
    return Column([Label(title, theme.SMALL, theme.CREAM, face="bold"), *rows], gap=0)


def warnings_panel(texts: Sequence[str], most: int, show_all: Callable[[], object]) -> Widget:
    """If there are too many, the last line is a button that opens them all."""
    parts = lines("warning", texts, most, theme.WARNING)
    if len(texts) > most:
        parts[-1] = Button("warnings", _more(len(texts) - most + 1), show_all, style="quiet", small=True)
    return panel(parts, id="warnings_panel", edge=theme.WARNING, gap=4)


def lines(id: str, texts: Sequence[str], most: int, colour: Colour) -> list[Widget | None]:
    shown = texts if len(texts) <= most else [*texts[: most - 1], _more(len(texts) - most + 1)]
    return [Label(text, theme.SMALL - 1, colour, id=f"{id}:{index}") for index, text in enumerate(shown)]


def _more(count: int) -> str:
    return _("and {count} more").format(count=count)
