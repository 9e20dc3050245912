"""The Campaign on the stage: the war table on the road, and the Hex Battle's own mirror in and around a battle."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, assert_never

from components.campaign import events
from components.campaign.events import CampaignEvent
from components.campaign.records import Report
from components.campaign.view import CampaignView, Focus
from components.core import Cell
from components.hex_battle.events import HexEvent
from components.hex_battle.view import HexView
from game.hud.layout import Widget
from game.hud.room import is_portrait
from game.locale import _
from game.scene.board import Board
from game.scene.pieces import Look
from game.scene.timeline import Animation
from game.screens.base.mirror import Mirror
from game.screens.campaign import narration, road_scene
from game.screens.campaign.facts import stop_facts
from game.screens.campaign.roster import purse
from game.screens.campaign.war_table import WarTable
from game.screens.hex_battle.scenery.site import Occasion
from game.screens.hex_battle.stage.mirror import HexMirror
from game.shell.shell import Shell
from game.shell.tip import Facts


class CampaignMirror(Mirror[CampaignView]):
    mark_styles = road_scene.MARKS

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.browsed: str | None = None
        """The region on the table, while the player looks at another than the squad's."""
        self._battle = HexMirror(shell)

    def recall(self, past: Sequence[Any], view_after: Callable[[int], CampaignView]) -> None:
        self._battle.recall(past, lambda count: _field(view_after(count)))

    def show(self, view: CampaignView, choice: Focus | None = None, marks: Mapping[Cell, str] | None = None) -> None:
        if view.phase == "deploy":  # the last battle's dead lie on no new field
            self._battle.recall((), lambda count: None)
        if field := _field(view):
            self._battle.occasion = _occasion(view)
            self._battle.show(field, choice.aim if choice else None, marks)
            return
        table = self._table(view)
        super().show(
            view, choice, {cell: mark for cell, mark in (marks or {}).items() if table and cell in table.centres}
        )
        if table:
            road_scene.draw_ways(self.stage, table, view)

    def board(self, view: CampaignView) -> Board | None:
        field, self._battle.occasion = _field(view), _occasion(view)
        return self._battle.board(field) if field else self._table(view)

    def looks(self, view: CampaignView, choice: Focus | None) -> Mapping[str, Look]:
        table = self._table(view)
        return road_scene.looks_on(table, view) if table else {}

    def region(self, view: CampaignView) -> str:
        return self.browsed or road_scene.current_region(view)

    def animate(self, event: CampaignEvent, before: CampaignView, after: CampaignView) -> Animation:
        if isinstance(event, HexEvent):
            if field := _field(before):
                yield from self._battle.animate(event, field, field)
            return
        match event:
            case events.Arrived(stop):
                yield from road_scene.reveal(self.stage, stop, before, after)
                self.sound.play("move")
                yield from road_scene.walk(self.stage, stop)
            case events.Done(gold=gold):
                self.sound.play("select" if gold == before.gold else "coin")
            case events.LevelGained():
                self.sound.play("level")
            case events.BattleEnded(report):
                yield from self.stage.timeline.pause(0.4)
                if not after.result:  # the run's end has its own cue, and it may be another
                    self.sound.play("victory" if report.won else "defeat")
            case events.Claimed():
                self.sound.play("coin")
            case events.RunBegan() | events.BattleBegan() | events.Chosen():
                pass
            case _:
                assert_never(event)

    def describe(self, event: CampaignEvent, before: CampaignView, after: CampaignView) -> list[str]:
        if isinstance(event, HexEvent):
            fields = _field(before), _field(after)
            return self._battle.describe(event, fields[0], fields[1]) if fields[0] and fields[1] else []
        match event:
            case events.Arrived(stop):
                return [narration.stop_title(it) for it in after.road if it.id == stop]
            case events.Done(deed):
                return [narration.advice(deed, after.content)]
            case events.LevelGained(unit, level):
                return [_("{unit} reaches level {level}").format(unit=unit, level=level)]
            case events.BattleEnded(report):
                hurt = [(it.before.name, after.content.lore.injuries[it.injury]) for it in report.fortunes if it.injury]
                return [_battle_line(report, after), *(f"{name}, {_('injury')}: {_(it.title)}" for name, it in hurt)]
            case events.Claimed(reward):
                return [f"{_('Reward')}: {narration.ware_title(reward, after.content)}"]
            case events.Chosen(tale):
                return [narration.option_title(tale, tale.option or 0, after.content)]
            case events.RunBegan() | events.BattleBegan():
                return []
            case _:
                assert_never(event)

    def about(self, view: CampaignView, cell: Cell) -> Facts:
        if field := _field(view):
            return self._battle.about(field, cell)
        stop = road_scene.stop_named(view, cell)
        return stop_facts(stop, view) if stop else ()

    def moment(self, view: CampaignView) -> str:
        """Battles are counted through the run, so that one that is fought again has a name of its own."""
        fought = len(view.summary.rounds)
        if view.result or not view.here:
            return _("The end") if view.result else _("The start")
        if view.battle:
            return f"{_('Battle {number}').format(number=fought + 1)} · {self._battle.moment(view.battle)}"
        if view.phase == "deploy":
            return _("Before battle {number}").format(number=fought + 1)
        if view.here.fight:
            return _("After battle {number}").format(number=fought)
        return _("Stop {number}").format(number=len(view.path))

    def overview(self, view: CampaignView) -> Widget | None:
        return purse(view) if view.road and not view.battle else None

    def _table(self, view: CampaignView) -> WarTable | None:
        return road_scene.table_of(view, self.region(view), is_portrait(self.shell.size)) if view.road else None


def _battle_line(report: Report, after: CampaignView) -> str:
    if not report.won:
        return _("The battle is lost")
    if after.result and after.result.winner != "blue":
        return _("The foes have fallen, but so has the whole squad")
    return _("The battle is won")


def _occasion(view: CampaignView) -> Occasion:
    """The last battle is fought in the king's hall."""
    here = view.here
    return Occasion(f"{here.id} {here.title}", here.kind == "last_battle") if here else Occasion()


def _field(view: CampaignView) -> HexView | None:
    return view.battle or view.battlefield
