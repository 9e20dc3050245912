"""What a battle screen knows of threats and of one enemy's reach, and their drawing with the aimed action's figures."""

import time
from collections.abc import Iterator

from components.hex_battle.actions import Attack, Cast
from components.hex_battle.state import Unit
from components.hex_battle.threats import Reach
from components.hex_battle.view import Aim, HexView
from game.scene.flats import ground_canvas
from game.scene.stage import Stage
from game.screens.hex_battle.threats import threat_marks
from game.screens.hex_battle.threats.reach_marks import reach_marks
from game.screens.hex_battle.threats.tags import on_a_unit, toll_tag
from game.screens.hex_battle.threats.threat_survey import ThreatSurvey
from systems.hex_battle.forecast import forecast
from systems.hex_battle.foresight.enemy_reach import reach_in_steps

_LATER_SECONDS = 0.03
"""The frame that answers a tap takes only the first step. This is how long each later one works on a reach."""
_CROWD = 30
"""With more units even the first peril is too slow for the frame that answers a tap."""
_REACH_ORDER, _LINE_ORDER = 22, 24
_UNDER_THE_LIFE_BARS = 90


class ThreatLayer:
    """It keeps what it has worked out for as long as the view is the same."""

    def __init__(self) -> None:
        self._view: HexView | None = None
        self._survey: ThreatSurvey | None = None
        self._reaches: dict[str, Reach | None] = {}
        self._searches: dict[str, Iterator[Reach | None]] = {}

    def survey(self, view: HexView, active: Unit, aim: Aim) -> ThreatSurvey:
        self._turn_to(view)
        fresh = self._survey is None
        self._survey = self._survey or ThreatSurvey(view, active)
        if (self._survey.follow(aim) or fresh) and len(view.units) <= _CROWD:
            self._survey.work(0)
        return self._survey

    def reach(self, view: HexView, enemy: Unit) -> Reach | None:
        """It is empty for as long as it is `searching`."""
        self._turn_to(view)
        if enemy.name not in self._reaches:
            self._searches[enemy.name] = reach_in_steps(view, enemy)
            self.search(0)
        return self._reaches[enemy.name]

    @property
    def searching(self) -> bool:
        return bool(self._searches)

    def search(self, seconds: float = _LATER_SECONDS) -> bool:
        """Work on the reach that was asked for last. Returns whether it is whole now."""
        name, until = next(reversed(self._searches)), time.perf_counter() + seconds
        for found in self._searches[name]:
            self._reaches[name] = found
            if time.perf_counter() >= until:
                return False
        del self._searches[name]
        return True

    def show(self, stage: Stage, view: HexView, aim: Aim, survey: ThreatSurvey | None) -> None:
        """The reach keeps its signs off the hexes of an aim, and off those that bear the threats' numbers."""
        if not (board := stage.board):
            return
        enemy = enemy_in_question(view, aim)
        reach, quiet = self.reach(view, enemy) if enemy else None, stage.marks if aim.action or survey else ()
        stage.mark_cells("reach", reach_marks(reach, board, quiet, bool(aim.action)) if reach else {}, _REACH_ORDER)
        outcome = threat_marks.outcome_tags(view, forecast(view, aim.action)) if aim.action else {}
        # Any other figure on a unit would pass for the cost of the blow.
        kept_clear = {unit.at for unit in view.units} if isinstance(aim.action, Attack | Cast) else set()
        tolls = reach.tolls.items() if reach and not (survey or aim.action) else ()
        feared = {at: tag for at, it in tolls if at not in quiet and (tag := toll_tag(it))}
        feared |= threat_marks.survey_tags(survey) if survey else {}
        found = {at: tag for at, tag in feared.items() if at not in kept_clear} | outcome
        shares = threat_marks.placed_shares(survey.chosen, view, board, {*found, *kept_clear}) if survey else {}
        lines = threat_marks.lines(survey.chosen, board) if survey else ground_canvas()
        stage.draw("threat_lines", lines, _LINE_ORDER, threat_marks.line_height(board))
        taken = {unit.at for unit in view.units}
        loose = {at: (tag, board.place(at)) for at, tag in found.items() if at not in taken}
        stage.show_badges("threats", loose | shares, _UNDER_THE_LIFE_BARS)
        # On a turned field a plate has room at its sides, and otherwise above it.
        turned = any(abs(deep) < 0.01 for _, deep in board.corners)
        stage.tag_pieces({at: on_a_unit(tag) for at, tag in found.items() if at in taken}, beside=turned)

    def _turn_to(self, view: HexView) -> None:
        if view != self._view:
            self._view, self._survey, self._reaches, self._searches = view, None, {}, {}


def enemy_in_question(view: HexView, aim: Aim) -> Unit | None:
    """The enemy that has been tapped, whether that inspected it or aimed at it, unless the aim would kill it."""
    target = aim.action.to if isinstance(aim.action, Attack) else None
    units = [*view.units, *(it.unit for it in view.arrivals if it.round == view.round + 1)]
    unit = next((it for it in units if it.name == aim.inspected), None)
    unit = unit or next((it for it in view.units if it.at == target), None)
    if unit is None or unit.side == view.side or view.result:
        return None
    fates = forecast(view, aim.action).fates if aim.action else ()
    return None if any(it.dies and it.unit == unit.name for it in fates) else unit


def hide_threats(stage: Stage) -> None:
    if board := stage.board:
        stage.mark_cells("reach", {}, _REACH_ORDER)
        stage.draw("threat_lines", ground_canvas(), _LINE_ORDER, threat_marks.line_height(board))
        stage.show_badges("threats", {})
        stage.tag_pieces({})
