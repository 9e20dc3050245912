"""The Fog Duel's rules sheet."""

from collections.abc import Sequence

from components.duel.pieces import Kind
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, END, START, Anchor, Column, Row, Stack, Widget
from game.hud.rect import Rect
from game.hud.widgets import Drawing, Label
from game.locale import _
from game.screens.base.rules_sheet import Page
from game.screens.duel import narration
from game.screens.duel.panels import TRAITS
from systems.duel.advice import verdicts
from systems.duel.board import BREAKS, STANCES

TRIANGLES_PAGE = 1


def rules() -> list[Page]:
    stances = [_(narration.STANCES[stance]) for stance in ("strike", "advance", "brace")]
    triangles = Row(
        [_triangle(stances, _("beats")), _triangle([*map(narration.name, BREAKS)], _("breaks"))], justify=CENTRE
    )
    return [
        Page(
            _("Orders and victory"),
            [
                _(
                    "Hold three of the five nodes for four turns in a row, or destroy the enemy command. After turn "
                    "60, more nodes win."
                ),
                _("Both sides write one order for each unit in secret. Then all move at once, and then all strike."),
                _(
                    "Advance: move in a straight line. Units halt before a friend, a warden, a striker, or anyone "
                    "bound for the same cell."
                ),
                _("Brace: stay, and claim the node underfoot."),
                _("Strike: stay, and hit every enemy that starts on, crosses or ends on one neighbouring cell."),
                _("To follow a friend into its cell, tap your unit, then the friend, then Follow."),
                _("Keys: A, B and S choose the stance, E commits, and W plays the last turn again."),
            ],
        ),
        Page(
            _("The two triangles"),
            [
                triangles,
                _exchange_table(),
                _(
                    "An advance passes through a brace, except a warden's, but never kills it. A counter never saves "
                    "an advancer. A scout loses to any other kind."
                ),
            ],
        ),
        Page(
            _("Nodes, supply and fog"),
            [
                _(
                    "Only a brace claims or renews a node. Its chip counts the turns left; at a red 0 it rots in the "
                    "coming turn."
                ),
                _(
                    "Income is 1, and 1 for each node. Each unit past the fourth costs 1 upkeep. If upkeep is above "
                    "income, a unit starves."
                ),
                _(
                    "What is left over is saved as supply. For 3 supply a recruit arrives, if you have under seven "
                    "units and can feed one more."
                ),
                _(
                    "Hatched ridges block sight, never movement. A dashed ghost shows where you last saw an enemy, "
                    "and in which turn."
                ),
                _("Every exchange is public, even in the fog."),
            ],
        ),
        Page(
            _("The units"),
            [f"{narration.letter(kind)} · {narration.name(kind)}: {_(text)}" for kind, text in TRAITS.items()],
        ),
    ]


def _triangle(names: Sequence[str], verb: str) -> Widget:
    """Each beats the next, clockwise from the top."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        for way in ((0.6, 0.22), (0.8, 0.76)), ((0.66, 0.92), (0.34, 0.92)), ((0.2, 0.76), (0.4, 0.22)):
            canvas.arrow([rect.at(*point) for point in way], rect.height / 36, theme.GOLD)

    corners = zip(names, ((CENTRE, START), (END, END), (START, END)), strict=True)
    labels = [Anchor(Label(name, colour=theme.CREAM, face="bold", wrap=False), *place) for name, place in corners]
    middle = Anchor(Label(verb, theme.SMALL, theme.MUTED, wrap=False), CENTRE, 0.6)
    return Stack([Drawing(paint), *labels, middle], width=330, height=160, pad=(30, 8))


def _exchange_table() -> Widget:
    """Read off the rules: a vanguard strikes what it breaks, its equal, and what breaks it."""
    targets: dict[Kind, str] = {
        "warden": _("the striker breaks it"),
        "vanguard": _("neither breaks"),
        "lancer": _("it breaks the striker"),
    }

    def row(cells: Sequence[str], heading: bool = False) -> Widget:
        labels = [
            Label(text, theme.SMALL, theme.MUTED if heading or not index else theme.CREAM, width=150, grow=1)
            for index, text in enumerate(cells)
        ]
        return Row(labels, pad=(8, 3), fill=None if heading else theme.WELL)

    rows = [
        row(
            [
                _(narration.STANCES[stance]),
                *(
                    narration.who_dies(verdicts("vanguard", kind)[stance], _("it dies"), _("the striker dies"))
                    for kind in targets
                ),
            ]
        )
        for stance in STANCES
    ]
    return Column([row([_("The struck unit's order"), *targets.values()], heading=True), *rows], gap=2)
