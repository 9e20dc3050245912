"""The panels of the duel's HUD: the picked unit, a strike's outcomes, warnings, the log and the recruit."""

from collections.abc import Callable, Sequence
from functools import partial

from components.duel.choice import Draft, StrikePreview
from components.duel.messages import DuelView
from components.duel.pieces import Kind, Stance
from game.hud import theme
from game.hud.layout import CENTRE, END, Column, Row, Widget
from game.hud.theme import Colour
from game.hud.widgets import Button, Label, Style, panel, picture
from game.locale import N_, _
from game.screens.base.dialog import section
from game.screens.duel import narration
from game.screens.duel.pieces import STANCE_ICONS
from systems.duel import advice
from systems.duel.board import RECRUITS, STANCES
from systems.duel.nodes import owned
from systems.duel.orders import own_units
from systems.duel.supply import FULL_ARMY, is_hungry
from systems.duel.taps import own_unit_at

Use = Callable[[str], None]
TRAITS: dict[Kind, str] = {
    "command": N_("Moves 1, sees 2. Cannot strike, and dies only while advancing."),
    "vanguard": N_("Moves 3, not diagonally; sees 1. Breaks Warden."),
    "warden": N_("Moves 2, sees 2. Breaks Lancer. Nobody passes through it."),
    "lancer": N_("Moves 2, sees 1. Breaks Vanguard."),
    "scout": N_("Moves 2, sees 4. Loses every exchange, unless it strikes a scout."),
}
_IF_IT: dict[Stance, str] = {
    "advance": N_("if it advances"),
    "brace": N_("if it braces"),
    "strike": N_("if it strikes"),
}


def unit_panel(view: DuelView, draft: Draft, use: Use) -> Widget:
    unit = own_unit_at(view, draft.selected)
    if unit is None:
        text = _("Tap a unit, then a lit cell. A unit without an order braces.")
        return panel([Label(text, theme.SMALL, id="help")], id="unit", edge=theme.QUIET_EDGE)
    stances = [_stance(stance, stance == draft.stance, use) for stance in STANCES]
    follow = _("Follow it from {cell}").format(cell=draft.follower)
    return panel(
        [
            Label(f"{narration.name(unit.kind)} · {unit.at}", theme.BODY + 1, theme.CREAM, id="unit_name", face="bold"),
            Row(stances, gap=4),
            Label(_(TRAITS[unit.kind]), theme.SMALL - 1, theme.MUTED),
            Button("follow", follow, partial(use, "follow"), small=True, key="f") if draft.follower else None,
        ],
        id="unit",
        gap=4,
    )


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


def recruit_choice(view: DuelView, draft: Draft, use: Use, enabled: bool, per_row: int) -> Widget:
    buttons = [
        Button(
            f"recruit:{kind}",
            narration.name(kind),
            partial(use, f"recruit:{kind}"),
            enabled=enabled,
            style="chosen" if kind == draft.recruit else "quiet",
            small=True,
            width=100,
            grow=1,
        )
        for kind in RECRUITS
    ]
    rows = [Row(buttons[start : start + per_row], gap=4) for start in range(0, len(buttons), per_row)]
    return Column([section(_recruit_title(view)), *rows], gap=4)


def _recruit_title(view: DuelView) -> str:
    """It names what the recruit waits for, since supply may pile up in vain."""
    assert view.side != "all"
    units = len(own_units(view))
    if units >= FULL_ARMY:
        return _("Next recruit, once a unit falls")
    if is_hungry(units + 1, owned(view.nodes)[view.side]):
        return _("Next recruit, with more nodes")
    return _("Next recruit, for 3 supply")
