"""All about one unit: its own card, and beside it a card for each status, ability and passive."""

from collections.abc import Sequence
from dataclasses import replace

from components.hex_battle.state import Status, Unit
from game.hud import theme
from game.hud.card import Card
from game.hud.illustrations import illustration
from game.hud.layout import Anchor, Stack, Widget
from game.hud.phrase import Phrase, joined
from game.hud.room import Room
from game.hud.widgets import picture
from game.screens.base.dialog import Dialog
from game.screens.base.hand import Hand
from game.screens.hex_battle import emblems
from game.screens.hex_battle.deck import faces, unit_facts, units
from game.screens.hex_battle.wording import words
from game.screens.hex_battle.wording.glossary import status_term, term, word
from game.shell.shell import Shell
from systems.hex_battle.statuses import is_wounded


class UnitSheet(Dialog):
    width = 560

    def __init__(self, shell: Shell, unit: Unit, advanced: bool) -> None:
        super().__init__(shell)
        self._unit, self._advanced, self._hand = unit, advanced, Hand()

    def title(self) -> str:
        return words.unit_name(self._unit)

    def body(self, room: Room) -> Sequence[Widget | None]:
        unit, profile = self._unit, self._unit.profile
        facts = [
            *unit_facts.present(unit),
            unit_facts.line("status", [word("wounded")] if is_wounded(unit) else []),
        ]
        own = Card(words.unit_name(unit), units.staged(profile, unit.side), unit_facts.rank(profile), facts)
        cards = [
            *(faces.ability_card(it, self._advanced, profile.damage) for it in profile.abilities.values()),
            *map(faces.passive_card, profile.passives),
            *map(_status_card, unit.statuses),
        ]
        return [self._hand.led_by(replace(own, accent=theme.side_colours(unit.side).mark), cards, room)]


def _status_card(status: Status) -> Card:
    colour = emblems.status_colour(status.name)
    art = Stack([illustration("stage"), Anchor(picture(emblems.STATUSES[status.name], colour, 60))])
    lasts = joined(" · ", [word("status"), words.duration(status)])
    text = Phrase(((status_term(status).meaning, None),))
    return Card(term(status.name).title, art, lasts, [text], accent=colour)
