"""The dialog behind New game: a stock battle, or a quick one with squads picked from a budget."""

from collections.abc import Collection, Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from components.core import HUMAN, SIDES, Side
from components.hex_battle.content import Catalogue
from components.hex_battle.scenario import HexScenario
from components.hex_battle.terrain import Terrain
from components.hex_battle.view import HexView
from game.content.hex_battle import stock_battles
from game.content.shipped import stock_names
from game.hud import theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.match.new_game import NewGame, fresh_seed
from game.net.messages import Offer
from game.screens.base.dialog import options, section
from game.screens.base.set_up import SetUp
from game.screens.hex_battle.choosing.battle_choice import battle_tile, preview, quick_button
from game.screens.hex_battle.choosing.field_map import bearing_of, field_map
from game.screens.hex_battle.choosing.squad_picker import SquadPicker
from game.screens.hex_battle.panels.mission_panel import mission_overview
from game.shell.shell import Shell
from systems.hex_battle.opening import quick_battle as quick
from systems.hex_battle.opening.drafting import for_two
from systems.hex_battle.opening.quick_fields import starting_hexes
from systems.hex_battle.opening.set_up_ground import terrain_of

QUICK = "quick"
_TALL = 1240


class HexSetUp(SetUp):
    width = 1120

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "hex")
        self._battles = {str(number): battle for number, battle in enumerate(stock_battles(), start=1)}
        self._battle, self._budget, self._seed = "1", quick.BUDGETS[1], fresh_seed()

    @cached_property
    def _catalogue(self) -> Catalogue:
        """For a quick battle, with what the player's files add."""
        from game.match.library import library_with  # not needed to resume a battle

        catalogue: Catalogue = library_with([]).content_for("hex")
        return catalogue

    @property
    def _stock_name(self) -> str:
        return stock_names("hex")[int(self._battle) - 1]

    def banner(self, room: Room) -> None:
        """Each battle has a picture of its own."""

    def beaten(self) -> Collection[str]:
        return () if self._battle == QUICK else self.record.beaten("hex", self._stock_name)

    def choices(self, room: Room) -> list[Widget | None]:
        won = self.record.stock_won("hex")
        battles = [self._tile(number, name, name in won) for number, name in enumerate(stock_names("hex"), start=1)]
        across = 3 if room.height >= _TALL else 4
        rows = [
            Row(battles[start : start + across], gap=6, height=126 * (across == 3))
            for start in range(0, len(battles), across)
        ]
        own = quick_button(f"battle:{QUICK}", self._battle == QUICK, partial(setattr, self, "_battle", QUICK))
        listed = [section(_("Battles, from the easiest to the hardest")), Column([*rows, own], gap=6)]
        about = self._preview(room)
        if room.portrait:
            return [*listed, about, *super().choices(room)]
        return [Row([Column([*listed, *super().choices(room)], gap=5, grow=1, width=640), about], gap=18)]

    def _preview(self, room: Room) -> Widget:
        if self._battle == QUICK:
            field = quick.quick_battle((), (), self._catalogue, self._seed)
            return preview(field, self.side, self._map(terrain_of(field, self._catalogue)), self._quick_choices(), room)
        battle = self._battles[self._battle]
        view = self.first_view(battle)
        return preview(battle, self.side, self._map(view.terrain, view), [mission_overview(view)], room)

    def _map(self, terrain: Terrain, view: HexView | None = None) -> Widget:
        return field_map(terrain, bearing_of(terrain, self.side, self.shell.size), view)

    def _tile(self, number: int, name: str, won: bool) -> Widget:
        key = str(number)
        choose = partial(setattr, self, "_battle", key)
        return battle_tile(
            number, name, _(self._battles[key].title), won=won, chosen=key == self._battle, choose=choose
        )

    def _quick_choices(self) -> list[Widget]:
        budgets = [(it, str(it)) for it in quick.BUDGETS]
        another = Button("another_field", _("Another field"), self._reseed, style="quiet", small=True)
        return [
            Label(_("Each side picks a squad for"), theme.SMALL, theme.MUTED),
            Row([options("budget", budgets, self._budget, partial(setattr, self, "_budget")), another], align=CENTRE),
        ]

    def _reseed(self) -> None:
        self._seed = fresh_seed()

    def offer(self) -> Offer:
        if self._battle == QUICK:
            return Offer(self.mode, self.side, budget=self._budget, field=self._seed)
        return Offer(self.mode, self.side, self._stock_name)

    def start(self) -> None:
        if self._battle == QUICK:
            self._pick(())
        else:
            self._begin(self._battles[self._battle], None)

    def _pick(self, squads: Sequence[Sequence[str]]) -> None:
        """Each person picks in turn. The computer's squad is drafted."""
        people: tuple[Side, ...] = SIDES if self.opponent == HUMAN else ("blue",)
        catalogue = self._catalogue
        if len(squads) < len(people):
            side = people[len(squads)]
            picker = SquadPicker(self.shell, side, catalogue, self._budget, lambda it: self._pick([*squads, it]))
            self.shell.open_dialog(picker)
            return
        blue, red, *_spare = *squads, quick.pick_squad(quick.for_hire(catalogue), self._budget, fresh_seed())
        scenario = quick.quick_battle(blue, red, catalogue, self._seed)
        self._begin(replace(scenario, placing={it: starting_hexes(scenario, it) for it in people}), catalogue)

    def _begin(self, scenario: HexScenario, catalogue: Catalogue | None) -> None:
        if self.opponent == HUMAN:
            scenario = for_two(scenario)
        self.shell.navigator.start_new(NewGame("hex", scenario, {"red": self.opponent}, content=catalogue))
