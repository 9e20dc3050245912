"""What a battle screen knows of threats and of one enemy's reach, and their drawing on the stage."""

from collections.abc import Collection

from components.core import Cell
from components.hex_battle.actions import Attack
from components.hex_battle.state import Unit
from components.hex_battle.threats import Reach
from components.hex_battle.view import Aim, HexView
from game.scene.flats import ground_canvas
from game.scene.stage import Stage
from game.screens.hex_battle.threats import threat_marks
from game.screens.hex_battle.threats.reach_marks import reach_marks
from game.screens.hex_battle.threats.threat_survey import ThreatSurvey
from systems.hex_battle.foresight.enemy_reach import reach_of

_FIRST_SECONDS = 0.15


class ThreatLayer:
    """It keeps what it has worked out for as long as the view is the same."""

    def __init__(self) -> None:
        self._view: HexView | None = None
        self._survey: ThreatSurvey | None = None
        self._reaches: dict[str, Reach | None] = {}

    def survey(self, view: HexView, active: Unit, aim: Aim) -> ThreatSurvey:
        self._turn_to(view)
        fresh = self._survey is None
        self._survey = self._survey or ThreatSurvey(view, active)
        if self._survey.follow(aim) or fresh:
            self._survey.work(_FIRST_SECONDS)
        return self._survey

    def reach(self, view: HexView, enemy: Unit) -> Reach | None:
        self._turn_to(view)
        if enemy.name not in self._reaches:
            self._reaches[enemy.name] = reach_of(view, enemy)
        return self._reaches[enemy.name]

    def show(self, stage: Stage, view: HexView, aim: Aim, survey: ThreatSurvey | None) -> None:
        """The reach keeps its signs off the hexes of an aim, and off those that bear the threats' numbers."""
        enemy = enemy_in_question(view, aim)
        reach = self.reach(view, enemy) if enemy else None
        show_threats(stage, survey, reach, stage.marks if aim.action or survey else ())

    def _turn_to(self, view: HexView) -> None:
        if view != self._view:
            self._view, self._survey, self._reaches = view, None, {}


def enemy_in_question(view: HexView, aim: Aim) -> Unit | None:
    """The enemy that has been tapped, whether that inspected it or aimed at it."""
    target = aim.action.to if isinstance(aim.action, Attack) else None
    units = [*view.units, *(it.unit for it in view.arrivals if it.round == view.round + 1)]
    unit = next((it for it in units if it.name == aim.inspected), None)
    unit = unit or next((it for it in view.units if it.at == target), None)
    return unit if unit and unit.side != view.side and not view.result else None


def show_threats(stage: Stage, survey: ThreatSurvey | None, reach: Reach | None, quiet: Collection[Cell] = ()) -> None:
    if board := stage.board:
        tolls = reach.tolls.items() if reach and not survey else ()
        tags = {at: threat_marks.blow_tag(it.life, it.armor, it.fatal) for at, it in tolls if at not in quiet}
        tags |= threat_marks.tags(survey) if survey else {}
        stage.mark_cells("reach", reach_marks(reach, board, quiet) if reach else {}, order=22)
        lines = threat_marks.lines(survey.chosen, board) if survey else ground_canvas()
        stage.draw("threat_lines", lines, order=24, height=max(board.heights.values(), default=0))
        stage.show_badges("threats", {cell: (tag, board.place(cell)) for cell, tag in tags.items()})
