"""The Fog Duel's rules sheet."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from components.duel.messages import CLASSIC_SITES, DuelView
from components.duel.pieces import Kind, Stance
from components.duel.rules import CLASSIC, DuelRules
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, END, START, Anchor, Column, Row, Stack, Widget
from game.hud.rect import Rect
from game.hud.widgets import Drawing, Label, picture
from game.locale import _
from game.screens.base.rules_sheet import Page
from game.screens.duel import narration
from game.screens.duel.help_texts import goal, traits
from game.screens.duel.panels import SECRECY
from game.screens.duel.pieces import STANCE_ICONS
from game.screens.duel.portraits import portrait
from systems.duel.advice import verdicts
from systems.duel.board import BREAKS, KINDS, STANCES
from systems.duel.supply import is_hungry

TRIANGLES_PAGE = 1


def rules() -> list[Page]:
    return _pages(CLASSIC, len(CLASSIC_SITES))


def rules_in(view: DuelView) -> list[Page]:
    return _pages(view.rules, len(view.nodes))


def _pages(rules: DuelRules, nodes: int) -> list[Page]:
    stances: tuple[Stance, ...] = "strike", "advance", "brace"
    by_stance = [(picture(STANCE_ICONS[it], theme.CREAM, 38), _(narration.STANCES[it])) for it in stances]
    by_kind = [(portrait(it, "blue", 58), narration.name(it)) for it in BREAKS]
    triangles = Row([_triangle(by_stance, _("beats")), _triangle(by_kind, _("breaks"))], justify=CENTRE)
    return [
        Page(
            _("Orders and victory"),
            [
                goal(rules, nodes),
                _(SECRECY),
                _(
                    "Advance: move in a straight line. Units halt before a friend, a warden, a striker, or anyone "
                    "bound for the same cell."
                ),
                _("Brace: stay, and claim the node underfoot."),
                _("Strike: stay, and hit every enemy that starts on, crosses or ends on one neighbouring cell."),
                _("Keys: A, B and S choose the stance, R rehearses, E commits, and W plays the last turn again."),
            ],
        ),
        Page(
            _("The two triangles"),
            [
                triangles,
                _exchange_table(),
                _(
                    "Advance beats Brace by taking ground: it passes through any brace but a warden's, and kills "
                    "nobody. Breaking the striker never saves an advancer. A scout loses to any other kind."
                ),
            ],
        ),
        *([Page(_("Beyond the table: Onslaught"), changes)] if (changes := list(_changes(rules))) else ()),
        Page(
            _("Nodes, supply and fog"),
            [
                *_economy(rules),
                _(
                    "Hatched ridges block sight, never movement. A dashed ghost shows where you last saw an enemy, "
                    "and in which turn."
                ),
                _("Every exchange is public, even in the fog."),
            ],
        ),
        Page(_("The units"), [_unit(rules, kind) for kind in KINDS]),
    ]


def _changes(rules: DuelRules) -> Iterator[str]:
    if rules.overwhelm:
        yield _("Overwhelm: two fighters that strike one bracing unit kill it, even a command, and both survive.")
        yield _("Vanguards, Wardens and Lancers are fighters. A unit that strikes cannot be overwhelmed.")
    if rules.retreat:
        yield _("Retreat: a unit that leaves a struck cell gets away, if it does not end next to the striker.")
        yield _("It is still caught if it is halted beside the striker, or if a cell on its way is struck.")


def _economy(rules: DuelRules) -> list[str]:
    if rules.node_income:
        income = _("Income is {base_income}, and {node_income} for each node.")
    else:
        income = _("Income is {base_income}, whatever nodes you own.")
    hunger = [_("If it is above income, a unit starves.")] if is_hungry(rules, rules.full_army, 0) else []
    texts = [
        _(
            "Only a brace claims or renews a node. Its chip counts down from {keeps_for}; at a red 0 it rots in the "
            "coming turn."
        ),
        " ".join([income, _("Upkeep is the number of your units less {fed_free}."), *hunger]),
        _(
            "What is left over is saved as supply. A recruit costs {recruit_cost}, and arrives if you can feed one "
            "more. An army is full at {full_army}."
        ),
    ]
    return [text.format(**asdict(rules)) for text in texts]


def _unit(rules: DuelRules, kind: Kind) -> Widget:
    title = Label(f"{narration.name(kind)} · {narration.letter(kind)}", colour=theme.CREAM, face="bold")
    words = Column([title, Label(traits(rules, kind))], gap=0, grow=1)
    return Row(
        [portrait(kind, "blue", 64), words, portrait(kind, "red", 64)],
        gap=14,
        pad=(10, 2),
        align=CENTRE,
        fill=theme.WELL,
    )


def _triangle(corners: Sequence[tuple[Widget, str]], verb: str) -> Widget:
    """Each is a picture and its name, and beats the next, clockwise from the top."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        for way in ((0.64, 0.26), (0.8, 0.56)), ((0.66, 0.8), (0.34, 0.8)), ((0.2, 0.56), (0.36, 0.26)):
            canvas.arrow([rect.at(*point) for point in way], rect.height / 40, theme.GOLD)

    def corner(image: Widget, name: str) -> Widget:
        parts = [image, Label(name, colour=theme.CREAM, face="bold", wrap=False)]
        return Column(parts, gap=2, align=CENTRE, justify=END, width=84, height=82)

    places = zip(corners, ((CENTRE, START), (END, END), (START, END)), strict=True)
    middle = Anchor(Label(verb, theme.SMALL, theme.MUTED, wrap=False), CENTRE, 0.62)
    parts = [Drawing(paint), *(Anchor(corner(*it), *place) for it, place in places), middle]
    return Stack(parts, width=330, height=196, pad=(24, 0))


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
