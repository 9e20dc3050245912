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
from game.hud.widgets import Button, Label, Style, heading, panel
from game.locale import _
from game.screens.base import common
from game.screens.campaign import narration, placing_facts, road_scene
from game.screens.campaign.care import care_button
from game.screens.campaign.facts import with_map
from game.screens.campaign.mirror import CampaignMirror
from game.screens.campaign.relic_sheet import RelicSheet, relics_button
from game.screens.campaign.roster import TILE, member_tile, purse
from game.screens.campaign.scouting import Scouting
from game.screens.campaign.squad_sheet import SquadSheet
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.panels.shelf import Shelf
from game.screens.hex_battle.panels.side_panels import MARGIN
from systems.campaign.dilemmas import open_event

_SIDEBAR = 300
_THREE_COLUMNS, _TITLE_BESIDE_PURSE = 660, 1040
_PANEL_HEIGHTS = {3: 206, 2: 216}
"""In portrait, by its columns: enough for nearly any stop, so that the map stays put between two taps."""
_UNIT_CARD, _LEAST_BOARD = 274, 0.42


class RoadHud:
    def __init__(self, screen: BattleCommands[CampaignView], mirror: CampaignMirror, visit: Callable[[], None]) -> None:
        self._mirror, self._visit = mirror, visit
        self._screen, self._view, self._shell = screen, screen.view, screen.shell
        self._warning = placing_facts.warning(self._view) if self._view.phase == "deploy" else ""

    def compose(self, room: Room) -> Widget:
        screen, placing = self._screen, self._view.phase == "deploy"
        tools = Row([common.menu_button(self._shell), common.undo_button(screen)], gap=6)
        order = Row([heading(_("Place the squad"), id="title", align=CENTRE)], pad=(16, 2), fill=theme.PANEL)
        title = Anchor(order) if placing else self._region()
        board, banner = Stack(id="board", grow=1), screen.lesson.banner() if screen.lesson else None
        columns = 1 if not room.portrait else 3 if room.width >= _THREE_COLUMNS else 2
        facts, onward = self._placing(columns) if placing else self._travelling(columns)
        side, baggage = Shelf([Stack([facts], grow=room.portrait)], room.portrait), self._baggage(room)
        if room.portrait:
            top = Row([tools, space(), baggage], align=CENTRE)
            side.height = _UNIT_CARD if placing else _PANEL_HEIGHTS[columns]
            board.height = room.height * _LEAST_BOARD
            buttons = [
                *self._care(captioned=columns == 3),
                Row([replace(it, grow=1) for it in onward if it], gap=6, grow=1),
            ]
            tiles = Row(self._tiles((room.width - 2 * MARGIN) / len(self._view.squad) - 5), gap=5)
            foot = Row(buttons, gap=6, height=theme.CONTROL_HEIGHT)
            return Column([top, title, board, banner, side, foot, tiles], gap=6, pad=MARGIN)
        side.grow = 1
        left = Column([tools, side, *onward], width=_SIDEBAR)
        if room.width < _TITLE_BESIDE_PURSE:
            head: Widget = Column([Row([space(), baggage]), title], gap=4)
        else:
            head = Row([Stack([title], grow=1), baggage], align=CENTRE)
        right = Column([head, board, banner], grow=1, width=0)
        foot = Row([*self._tiles(), space(), *self._care()], gap=5)
        return Column([Row([left, right], grow=1), foot], pad=MARGIN)

    def _baggage(self, room: Room) -> Widget:
        shell, view = self._shell, self._view
        relics = relics_button(view, room, lambda: shell.open_dialog(RelicSheet(shell, view)))
        return Row([relics if view.content.lore.relics else None, purse(view)], gap=6)

    def _tiles(self, most: float = TILE) -> list[Widget]:
        view, width = self._view, min(TILE, most)
        return [member_tile(view, it, partial(self._open_squad, it.name), width=width) for it in view.squad]

    def _open_squad(self, name: str) -> None:
        self._shell.open_dialog(SquadSheet(self._screen, name))

    def _care(self, captioned: bool = True) -> list[Widget]:
        return [
            care_button(
                self._screen, self._view, "heal_all", _("Heal all"), actions.Heal(), captioned, bool(self._warning)
            ),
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

    def _travelling(self, columns: int) -> tuple[Column, list[Widget | None]]:
        screen, view, here = self._screen, self._view, self._view.here
        picked = road_scene.stop_named(view, screen.seat.choice.stop)
        stop = here if here and picked and picked.id == here.id else picked
        buttons: list[Widget | None] = [self._way_back(), self._go(stop) if stop and stop.id in view.ahead else None]
        if open_event(view):  # no way on but through it
            buttons = [Button("visit", _("Back to the event"), self._visit, style="primary", key="e")]
        if stop:
            scout = partial(self._shell.open_dialog, Scouting(self._shell, stop, view))
            return panel(with_map(stop, view, columns, scout), id="stop", gap=3), buttons
        region = view.content.lore.regions[self._mirror.region(view)]
        prompt = Label(
            _("Tap a stop to see what it holds. The ringed ones are a day's march away."), colour=theme.CREAM, id="help"
        )
        ahead = Row([self._ahead(it) for it in view.road if it.id in view.ahead], gap=6, grow=1)
        parts: list[Widget | None] = [Label(_(region.description), theme.SMALL), prompt, ahead if columns > 1 else None]
        return panel(parts, id="stop", gap=8), buttons

    def _way_back(self) -> Button | None:
        here = self._view.here
        if not here or here.kind not in narration.WAYS_BACK:
            return None
        # An unused night stands out, so that nobody walks on by mistake.
        text = _("A free night is left") if here.boons else _(narration.WAYS_BACK[here.kind])
        style: Style = "chosen" if here.boons else "normal"
        return Button("visit", text, self._visit, style=style, small=True, enabled=not self._screen.flow.playing)

    def _ahead(self, stop: Stop) -> Widget:
        def pick() -> None:
            self._mirror.browsed = None
            self._screen.tap(stop.id)

        words = [
            Label(_(narration.STOPS[stop.kind]), theme.SMALL - 1, theme.MUTED, face="bold", align=CENTRE),
            Label(narration.stop_title(stop), theme.SMALL + 1, theme.GOLD, face="title", align=CENTRE),
        ]
        face = Column(words, gap=0, pad=(6, 4), justify=CENTRE)
        return Button(f"ahead:{stop.id}", narration.stop_title(stop), pick, style="quiet", child=face, grow=1, width=0)

    def _go(self, stop: Stop) -> Button:
        return Button(
            "travel", _("Travel"), partial(self._screen.flow.act, actions.Travel(stop.id)), style="primary", key="e"
        )

    def _placing(self, columns: int) -> tuple[Column, list[Widget | None]]:
        screen, view = self._screen, self._view
        assert view.battlefield
        fight = Button(
            "fight", _("Fight"), partial(screen.flow.act, actions.Engage()), style="primary", icon=icons.blade, key="e"
        )
        prompt = Label(_("Tap one of your units, then a lit hex."), theme.SMALL, theme.CREAM, id="help")
        facts = placing_facts.tapped(screen) or placing_facts.briefing(view, columns > 1)
        warning = Label(self._warning, theme.SMALL, theme.WARNING, id="hurt", face="bold") if self._warning else None
        return panel([*facts, space(), warning or prompt], id="stop", gap=3), [fight]
