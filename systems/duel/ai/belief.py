"""Where the unseen enemies may be: for each, a chance for every cell, carried forward from its last sighting."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from components.core import OTHER, Cell, Side
from components.duel.messages import Began, DuelEvent, DuelView, Resolved
from components.duel.pieces import Kind, Unit
from systems.duel.ai.drill import side_of
from systems.duel.ai.roster import Suspect
from systems.duel.ai.routes import FIGHTERS, Atlas, as_the_crow_flies, atlas_of
from systems.duel.board import CELLS

Whereabouts = dict[Cell, float]

_TRACKED_TURNS = 8
_NEGLIGIBLE = 0.002


class Belief:
    def __init__(self, view: DuelView, events: Sequence[DuelEvent], roster: Sequence[Suspect]) -> None:
        self._foe, self._atlas = OTHER[side_of(view)], atlas_of(view)
        self._in_sight = {unit.at: unit for unit in view.units}
        self._garrisoned = [cell for cell in _braced(view, self._foe) if cell not in view.visible]
        past = [event.view for event in events if isinstance(event, Began | Resolved)][-_TRACKED_TURNS:-1]
        named = {unit.id for unit in view.units}
        self.hidden = [(it, self._track(it, past, view)) for it in roster if it.id not in named]

    def _track(self, suspect: Suspect, past: Sequence[DuelView], now: DuelView) -> Whereabouts:
        spread = {suspect.at: 1.0}
        for view in [*(view for view in past if view.turn > suspect.turn), now]:
            if view.turn > suspect.turn:
                kind = suspect.kind or "lancer"
                spread = _a_turn_later(self._atlas, spread, kind, self._foe, _braced(view, self._foe))
            visible = set(view.visible)
            unseen = {cell: chance for cell, chance in spread.items() if cell not in visible}
            unseen = unseen or {cell: 1.0 for cell in CELLS if cell not in visible}
            total = sum(unseen.values())
            spread = {cell: chance / total for cell, chance in unseen.items() if chance > _NEGLIGIBLE * total}
        return spread

    def fighters_on(self, cells: Sequence[Cell]) -> float:
        """How many unseen fighters are to be expected on these cells."""
        fighters = [spread for it, spread in self.hidden if it.kind not in ("command", "scout")]
        return sum(spread.get(cell, 0) for spread in fighters for cell in cells)

    def sample(self, chance: Random) -> dict[Cell, Unit]:
        """One whole board that fits what is known. A node whose chip was just renewed has somebody on it."""
        board, waiting = dict(self._in_sight), dict(enumerate(self.hidden))

        def place(number: int, cell: Cell) -> None:
            suspect, _ = waiting.pop(number)
            board[cell] = Unit(
                suspect.id or f"unseen-{number}", self._foe, suspect.kind or chance.choice(FIGHTERS), cell
            )

        for cell in self._garrisoned:
            if waiting:
                weights = [spread.get(cell, 0) + _NEGLIGIBLE for _, spread in waiting.values()]
                place(chance.choices(list(waiting), weights)[0], cell)
        for number, (_, spread) in list(waiting.items()):
            if free := [cell for cell in spread if cell not in board]:
                place(number, chance.choices(free, [spread[cell] for cell in free])[0])
        return board


def _braced(view: DuelView, foe: Side) -> list[Cell]:
    """The nodes on which the enemy braced in the turn just played."""
    fresh = view.rules.keeps_for
    return [node.at for node in view.nodes if view.turn and node.owner == foe and node.left == fresh]


def _a_turn_later(atlas: Atlas, spread: Whereabouts, kind: Kind, foe: Side, braced: Sequence[Cell]) -> Whereabouts:
    later: Whereabouts = {}
    for cell, chance in spread.items():
        if cell in braced:
            later[cell] = later.get(cell, 0) + 6 * chance
        for to, share in _drift(atlas, kind, cell, foe):
            if to not in braced:
                later[to] = later.get(to, 0) + chance * share
    return later


@lru_cache(maxsize=8192)
def _drift(atlas: Atlas, kind: Kind, cell: Cell, side: Side) -> list[tuple[Cell, float]]:
    """Where a unit goes in a turn, other than by bracing on a node: mostly toward the centre or a home node."""
    routes = [atlas.route_to(kind, goal) for goal in (*atlas.front[side], *atlas.home[side])]
    crow = as_the_crow_flies(atlas.centre[side])
    weights = {
        to: (1 + 3 * (to in atlas.nodes)) * 0.2 ** min(route[to] for route in routes) * 0.5 ** crow[to]
        for to in atlas.reach(kind, cell)
    }
    stays = 0.1 if cell in atlas.nodes else 0.6 if kind == "command" or crow[cell] <= 1 else 0.2
    total = sum(weights.values())
    return [(cell, stays), *((to, (1 - stays) * weight / total) for to, weight in weights.items())]
