"""Lays out the campaign between battles: on the road, and while the squad is being placed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.campaign import actions
from components.campaign.road import Stop
from components.campaign.view import CampaignView
from game.hud import icons, theme
from game.hud.layout import CENTRE, Anchor, Column, Row, Stack, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading, panel
from game.locale import _
from game.screens.base import common
from game.screens.campaign import narration, road_scene
from game.screens.campaign.care import care_button
from game.screens.campaign.facts import stop_facts
from game.screens.campaign.mirror import CampaignMirror
from game.screens.campaign.roster import TILE, member_tile, purse
from game.screens.campaign.squad_sheet import SquadSheet
from game.screens.hex_battle.panels import cards
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.panels.side_panels import MARGIN

_SIDEBAR = 300
_THREE_COLUMNS, _TITLE_BESIDE_PURSE = 660, 1040
_PANEL_HEIGHTS = {3: 190, 2: 206}
"""In portrait, by its columns: enough for nearly any stop, so that the map stays put between two taps."""
_UNIT_CARD, _LEAST_BOARD = 274, 0.42


class RoadHud:
    def __init__(self, screen: BattleCommands[CampaignView], mirror: CampaignMirror, visit: Callable[[], None]) -> None:
        self._mirror, self._visit = mirror, visit
        self._screen, self._view, self._shell = screen, screen.view, screen.shell

    def compose(self, room: Room) -> Widget:
        screen, placing = self._screen, self._view.phase == "deploy"
        tools = Row([common.menu_button(self._shell), common.undo_button(screen)], gap=6, width=_SIDEBAR)
        order = Row([heading(_("Place the squad"), id="title", align=CENTRE)], pad=(16, 2), fill=theme.PANEL)
        title = Anchor(order) if placing else self._region()
        board, banner = Stack(id="board", grow=1), screen.lesson.banner() if screen.lesson else None
        columns = 1 if not room.portrait else 3 if room.width >= _THREE_COLUMNS else 2
        side, onward = self._placing(columns) if placing else self._travelling(columns)
        if room.portrait:
            top = Row([tools, space(), purse(self._view)], align=CENTRE)
            side.height = _UNIT_CARD if placing else _PANEL_HEIGHTS[columns]
            board.height = room.height * _LEAST_BOARD
            buttons = [
                *self._care(captioned=columns == 3),
                Row([replace(it, grow=1) for it in onward if it], gap=6, grow=1),
            ]
            tiles = Row(self._tiles((room.width - 2 * MARGIN) / len(self._view.squad) - 5), gap=5)
            foot = Row(buttons, gap=6, height=theme.CONTROL_HEIGHT)
            return Column([top, title, board, banner, side, foot, tiles], gap=6, pad=MARGIN)
        left = Column([tools, side, space(), *onward], width=_SIDEBAR)
        if room.width < _TITLE_BESIDE_PURSE:
            head: Widget = Column([Row([space(), purse(self._view)]), title], gap=4)
        else:
            head = Row([Stack([title], grow=1), purse(self._view)], align=CENTRE)
        right = Column([head, board, banner], grow=1, width=0)
        foot = Row([*self._tiles(), space(), *self._care()], gap=5)
        return Column([Row([left, right], grow=1), foot], pad=MARGIN)

    def _tiles(self, most: float = TILE) -> list[Widget]:
        view, width = self._view, min(TILE, most)
        return [member_tile(view, it, partial(self._open_squad, it.name), width=width) for it in view.squad]

    def _open_squad(self, name: str) -> None:
        self._shell.open_dialog(SquadSheet(self._screen, name))

    def _care(self, captioned: bool = True) -> list[Widget]:
        return [
            care_button(self._screen, self._view, "heal_all", _("Heal all"), actions.Heal(), captioned),
            care_button(self._screen, self._view, "repair_all", _("Repair all"), actions.Repair(), captioned),
        ]

    def _region(self) -> Widget:
        mirror, regions = self._mirror, road_scene.regions_of(self._view)
        index = regions.index(mirror.region(self._view))

        def arrow(id: str, by: int) -> Widget:
            there = regions[(index + by) % len(regions)]
            icon, able = icons.left if by < 0 else icons.right, 0 <= index + by < len(regions)
            return Button(
                id, "", partial(setattr, mirror, "browsed", there), enabled=able, style="quiet", small=True, icon=icon
            )

        name = heading(_(self._view.content.lore.regions[regions[index]].title), 24, id="title", align=CENTRE)
        return Row([arrow("region_previous", -1), name, arrow("region_next", 1)], gap=14, align=CENTRE, justify=CENTRE)

    def _travelling(self, columns: int) -> tuple[Widget, list[Button | None]]:
        screen, view, here = self._screen, self._view, self._view.here
        picked = road_scene.stop_named(view, screen.seat.choice.stop)
        stop = here if here and picked and picked.id == here.id else picked
        buttons: list[Button | None] = [
            Button("visit", _(narration.WAYS_BACK[here.kind]), self._visit, small=True, enabled=not screen.flow.playing)
            if here and here.kind in narration.WAYS_BACK
            else None,
            self._go(stop) if stop and stop.id in view.ahead else None,
        ]
        if stop:
            return panel(stop_facts(stop, view.content, columns), id="stop", gap=3), buttons
        region = view.content.lore.regions[self._mirror.region(view)]
        prompt = Label(
            _("Tap a stop to see what it holds. The ringed ones are a day's march away."), colour=theme.CREAM, id="help"
        )
        ahead = Row([self._ahead(it) for it in view.road if it.id in view.ahead], gap=6, grow=1)
        parts: list[Widget | None] = [Label(_(region.description), theme.SMALL), prompt, ahead if columns > 1 else None]
        return panel(parts, id="stop", gap=8), buttons

    def _ahead(self, stop: Stop) -> Widget:
        def pick() -> None:
            self._mirror.browsed = None
            self._screen.tap(stop.id)

        words = [
            Label(_(narration.STOPS[stop.kind]), theme.SMALL - 1, theme.MUTED, face="bold", align=CENTRE),
            Label(_(stop.title), theme.SMALL + 1, theme.GOLD, face="title", align=CENTRE),
        ]
        face = Column(words, gap=0, pad=(6, 4), justify=CENTRE)
        return Button(f"ahead:{stop.id}", _(stop.title), pick, style="quiet", child=face, grow=1, width=0)

    def _go(self, stop: Stop) -> Button:
        return Button(
            "travel", _("Travel"), partial(self._screen.flow.act, actions.Travel(stop.id)), style="primary", key="e"
        )

    def _placing(self, columns: int) -> tuple[Widget, list[Button | None]]:
        screen, view = self._screen, self._view
        assert view.battlefield and view.here
        fight = Button(
            "fight", _("Fight"), partial(screen.flow.act, actions.Engage()), style="primary", icon=icons.blade, key="e"
        )
        prompt = Label(_("Tap one of your units, then a lit hex."), theme.SMALL, theme.CREAM, id="help")
        unit = next((it for it in view.battlefield.units if it.name == screen.aim.inspected), None)
        card = cards.unit_card(self._shell, unit, advanced=False) if unit else None
        facts = card or stop_facts(view.here, view.content, columns)
        return panel([*facts, prompt], id="stop", gap=3), [fight]
