"""The squad picker of a quick battle against a friend. The guest has not seen the field before, so it is in sight."""

from collections.abc import Callable, Sequence

from components.core import Side
from components.hex_battle.content import Catalogue
from game.hud import theme
from game.hud.card import Card
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Label
from game.locale import _
from game.screens.hex_battle.choosing.field_map import Token, bearing_of, marked_map
from game.screens.hex_battle.choosing.squad_picker import AROUND_THE_HAND, SquadPicker
from game.shell.shell import Shell
from systems.hex_battle.opening.drafting import secret_battle
from systems.hex_battle.opening.quick_fields import starting_hexes
from systems.hex_battle.opening.set_up_ground import terrain_of

_MAP, _UPRIGHT_MAP, _GAP = 220, 150, 12


class SecretPicker(SquadPicker):
    def __init__(
        self,
        shell: Shell,
        side: Side,
        catalogue: Catalogue,
        budget: int,
        done: Callable[[Sequence[str]], None],
        field: int,
        friend: Callable[[], str],
    ) -> None:
        super().__init__(shell, side, catalogue, budget, done)
        self._friend = friend
        self._field = secret_battle({}, catalogue, field)
        self._terrain = terrain_of(self._field, catalogue)

    def title(self) -> str:
        return _("Pick your squad")

    def show_hand(self, cards: Sequence[Card], room: Room) -> Widget:
        side, colour = self._side, theme.side_colours(self._side).ring
        starts = tuple(Token(it, side, colour, late=True, named=False) for it in starting_hexes(self._field, side))
        chart = marked_map(self._terrain, (), starts, bearing=bearing_of(self._terrain, side, self.shell.size))
        chart.width = chart.height = _UPRIGHT_MAP if room.portrait else _MAP
        words: list[Widget | None] = [
            Label(_(self._field.title), colour=theme.GOLD, id="battle_title", face="bold", most_lines=2),
            Label(_(self._field.description), theme.SMALL, most_lines=4),
            Label(_("You start on the marked hexes. Your picks are secret."), theme.SMALL, theme.MUTED),
            Label(self._friend(), theme.SMALL, theme.CREAM, id="presence", face="bold"),
        ]
        if room.portrait:
            field = Row([chart, Column(words, gap=4, grow=1, width=300)], gap=_GAP, align=CENTRE)
            return Column([field, self._hand.show(cards, room, around=AROUND_THE_HAND + _UPRIGHT_MAP)])
        hand = self._hand.show(cards, room, beside=_MAP + _GAP, around=AROUND_THE_HAND)
        return Row([Column([chart, *words], gap=4, width=_MAP), hand], gap=_GAP)
