"""Turns `master`'s appraisal of a position into a chance of winning. Its weights are fitted to masters' games."""

from collections.abc import Collection, Mapping
from math import sinh
from typing import NamedTuple

from components.core import OTHER, SIDES, Side
from components.duel.messages import DuelView
from components.duel.pieces import Node, Unit
from systems.duel.ai.judgement import Army, appraise
from systems.duel.ai.lookahead import Lookahead
from systems.duel.ai.routes import FIGHTERS, atlas_of
from systems.judge import logistic, score_of


class _Weights(NamedTuple):
    appraisal: float
    fighter: float
    """Beyond what the appraisal gives for one."""
    recruit: float
    """For the supply that buys one."""
    flattery: float
    """A guessed enemy plays worse than a master. With this much less lead, masters' own turns come out even."""


_CLASSIC, _IN_A_MELEE = _Weights(2.1, 0, 0.27, 0.5), _Weights(1.1, 0.2, 0.34, 0.3)
"""Where braces can be overwhelmed, a lead in nodes is less safe."""


class Outlook(Lookahead):
    """A look-ahead whose values are the viewer's chances."""

    def _of_result(self, winner: Side | None) -> float:
        return score_of(winner, self._side)

    def _of_position(self, own: Army, enemy: Army, nodes: tuple[Node, ...], hold: Mapping[Side, int]) -> float:
        appraisal = super()._of_position(own, enemy, nodes, hold)
        return logistic(_lead(self._view, self._side, own, enemy, appraisal) - _weights(self._view).flattery)


def blues_chance(view: DuelView, units: Collection[Unit]) -> float:
    """If these are all the units on the view's board."""
    blue, red = (tuple((it.kind, it.at) for it in units if it.side == side) for side in SIDES)
    return logistic(_lead(view, "blue", blue, red, appraise(atlas_of(view), "blue", blue, red, view.nodes, view.hold)))


def _lead(view: DuelView, side: Side, own: Army, enemy: Army, appraisal: float) -> float:
    """A great lead is safer than a straight line would make it."""
    weights, cost = _weights(view), view.rules.recruit_cost
    fighters = sum([kind in FIGHTERS for kind, _ in own]) - sum([kind in FIGHTERS for kind, _ in enemy])
    recruits = (min(view.supply[side], cost) - min(view.supply[OTHER[side]], cost)) / cost
    return sinh(weights.appraisal * appraisal + weights.fighter * fighters + weights.recruit * recruits)


def _weights(view: DuelView) -> _Weights:
    return _IN_A_MELEE if view.rules.overwhelm else _CLASSIC
