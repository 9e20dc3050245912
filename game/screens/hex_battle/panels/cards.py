"""A unit and an ability as the panels beside the field show them."""

from components.hex_battle.content import Ability, Item
from components.hex_battle.state import Status, Unit
from game.hud import theme
from game.hud.layout import CENTRE, START, Column, Row, Stack, Widget
from game.hud.prose import Prose
from game.hud.widgets import Button, Label, picture
from game.screens.hex_battle import emblems, gauges
from game.screens.hex_battle.deck import faces, unit_facts
from game.screens.hex_battle.deck.unit_sheet import UnitSheet
from game.screens.hex_battle.figures.portraits import portrait
from game.screens.hex_battle.wording import sentences, words
from game.screens.hex_battle.wording.glossary import status_term
from game.shell.meaning import Meaning
from game.shell.shell import Shell

_MOST_STATUSES = 5


def unit_card(shell: Shell, unit: Unit, advanced: bool = True) -> list[Widget | None]:
    """`advanced` is whether those rules hold, which changes what some abilities do."""
    statuses = [_status(shell, it) for it in unit.statuses[-_MOST_STATUSES:]]
    return [
        _head(shell, unit, advanced),
        *unit_facts.present(unit),
        Row(statuses, gap=4) if statuses else None,
    ]


def brief_card(shell: Shell, unit: Unit, advanced: bool) -> list[Widget | None]:
    """Only its gauges and stats, for half of the room under the field."""
    return [_head(shell, unit, advanced), *unit_facts.measures(unit)]


def ability_note(ability: Ability | Item, advanced: bool = True, damage: int | None = None) -> Widget:
    """The card of an ability or a potion, made low."""
    card = faces.potion_card(ability) if isinstance(ability, Item) else faces.ability_card(ability, advanced, damage)
    art = Stack([card.picture], width=76, height=58, edge=theme.BRASS, pad=1)
    names = [Label(card.title, theme.BODY, theme.CREAM, face="title"), Prose(card.kind, theme.SMALL - 2, theme.MUTED)]
    text = Prose(sentences.of_effects(ability, advanced, damage), id="ability_text")
    return Column([Row([art, Column(names, gap=0, grow=1, width=0)], align=CENTRE), text], gap=4)


def cost(ability: Ability, size: float = 9) -> Widget:
    return gauges.dots(ability.cost, ability.cost, size)


def _head(shell: Shell, unit: Unit, advanced: bool) -> Widget:
    more = Button(
        "details", "?", lambda: shell.open_dialog(UnitSheet(shell, unit, advanced)), style="quiet", small=True
    )
    return Row([_identity(unit), more], align=START)


def _identity(unit: Unit) -> Widget:
    names = [
        Label(words.unit_name(unit), theme.BODY + 1, theme.CREAM, id="card_name", face="bold"),
        Prose(unit_facts.rank(unit.profile), theme.SMALL - 1, theme.MUTED),
    ]
    return Row([portrait(unit.profile, unit.side, 44), Column(names, gap=0, grow=1)], align=CENTRE, gap=6, grow=1)


def _status(shell: Shell, status: Status) -> Widget:
    id = f"status:{status.name}"
    parts = [
        picture(emblems.STATUSES[status.name], emblems.status_colour(status.name), 20),
        Label(str(max(1, status.turns)), theme.SMALL, theme.CREAM, wrap=False),
    ]

    def explain() -> None:
        button = shell.hud.button_named(id)
        if button:
            shell.notices.meaning = Meaning(status_term(status), button.control.rect)

    face = Row(parts, gap=2, align=CENTRE, justify=CENTRE)
    return Button(id, words.status_name(status.name), explain, style="quiet", small=True, child=face)
