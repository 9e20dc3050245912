"""Turns `master`'s appraisal of a position into a chance of winning."""

from collections.abc import Iterable, Mapping

from components.core import Side
from components.duel.messages import DuelView
from components.duel.pieces import Node, Unit
from systems.duel.ai.judgement import Army, appraise
from systems.duel.ai.lookahead import Lookahead
from systems.duel.ai.routes import Atlas, atlas_of
from systems.judge import logistic


class Outlook(Lookahead):
    """A look-ahead whose values are the viewer's chances."""

    def _of_result(self, winner: Side | None) -> float:
        return 0.5 if winner is None else float(winner == self._side)

    def _of_position(self, own: Army, enemy: Army, nodes: tuple[Node, ...], hold: Mapping[Side, int]) -> float:
        return _chance(self._atlas, self._side, own, enemy, nodes, hold)


def blues_chance(view: DuelView, units: Iterable[Unit]) -> float:
    """If these are all the units on the view's board."""
    blue, red = (tuple((it.kind, it.at) for it in units if it.side == side) for side in ("blue", "red"))
    return _chance(atlas_of(view), "blue", blue, red, view.nodes, view.hold)


def _chance(
    atlas: Atlas, side: Side, own: Army, enemy: Army, nodes: tuple[Node, ...], hold: Mapping[Side, int]
) -> float:
    return logistic((1.5 if atlas.rules.retreat else 2.3) * appraise(atlas, side, own, enemy, nodes, hold))
