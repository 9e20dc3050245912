"""Alpha-beta over whole turns. Each unit's action is one level of the tree, and only actions with a point are tried."""

from components.core import Cell
from systems.skirmish.ai.allowance import Allowance
from systems.skirmish.ai.position import DISTANCE, OFF_CENTRE, VICTORY, Army, gap, moved, struck, volley, worth
from systems.skirmish.board import MOVE_RANGE, NEIGHBOURS, destinations, targets

CHARGE = MOVE_RANGE + 1
"""From this far a unit can step up to an enemy."""
BEYOND = 10 * VICTORY


class Search:
    """Values are for `own`, the side to move. `ours` says whether that is the side which is thinking."""

    def __init__(self, allowance: Allowance, walls: frozenset[Cell], foe_is_rooted: bool) -> None:
        self._spend = allowance.spend
        self._walls = walls
        self._foe_is_rooted = foe_is_rooted
        self._known: dict[object, tuple[float, float]] = {}
        self._choices: dict[object, list[Cell]] = {}

    def value(self, own: Army, foe: Army, ours: bool, turns: int, alpha: float, beta: float) -> float:
        """The value of a position at the start of a turn, looking so many whole turns ahead."""
        if not own:
            return -VICTORY - turns
        if turns == 0:
            return self._settled(own, foe, ours)
        key = (frozenset(own.items()), frozenset(foe.items()), ours, turns)
        low, high = self._known.get(key, (-BEYOND, BEYOND))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        value = self._rest_of_turn(own, foe, in_order(own, own, foe), ours, turns, alpha, beta)
        self._known[key] = (value if value > alpha else low, value if value < beta else high)
        return value

    def _rest_of_turn(
        self, own: Army, foe: Army, waiting: list[Cell], ours: bool, turns: int, alpha: float, beta: float
    ) -> float:
        if not waiting or not foe:
            return -self.value(foe, own, not ours, turns - 1, -beta, -alpha)
        self._spend()
        cell, rest, best = waiting[0], waiting[1:], -BEYOND
        choices = self._choices_of(cell, own, foe, ours)
        for choice in tuple(choices):
            if choice in foe:
                value = self._rest_of_turn(own, struck(foe, choice), rest, ours, turns, alpha, beta)
            else:
                value = self._rest_of_turn(moved(own, cell, choice), foe, rest, ours, turns, alpha, beta)
            if value > best:
                best = value
                if value > alpha:
                    alpha = value
                    # What did well here is tried first when the unit next faces the same field.
                    choices.remove(choice)
                    choices.insert(0, choice)
                    if alpha >= beta:
                        break
        return best

    def _choices_of(self, cell: Cell, own: Army, foe: Army, ours: bool) -> list[Cell]:
        key = (cell, frozenset(own), frozenset(foe), ours)
        if key not in self._choices:
            if self._foe_is_rooted and not ours:
                self._choices[key] = targets(cell, foe) or [cell]
            else:
                self._choices[key] = choices(cell, own, foe, self._walls, quiet_moves=1, charges=2)
        return self._choices[key]

    def _settled(self, own: Army, foe: Army, ours: bool) -> float:
        """The value past the search's horizon, where the sides trade volleys while that beats stepping away."""
        self._spend()
        now, left = worth(own, foe), volley(own, foe)
        if left is foe:
            return now
        fought = -self._settled(left, own, not ours) if left else VICTORY
        return fought if self._foe_is_rooted and not ours else max(now, fought)


def in_order(cells: Army | list[Cell], own: Army, foe: Army) -> list[Cell]:
    """The order to act in: those in the fight first, weakest leading, so that others can take their cells."""
    return sorted(cells, key=lambda cell: (gap(cell, foe), own[cell], cell))


def choices(cell: Cell, own: Army, foe: Army, walls: frozenset[Cell], quiet_moves: int, charges: int) -> list[Cell]:
    """Cells worth a unit's action: an enemy's to hit it, its own to stay, or an empty one to go there."""
    in_reach = sorted(targets(cell, foe), key=foe.__getitem__)
    exposed = [near for enemy in foe for near in NEIGHBOURS[enemy]]
    free = destinations(cell, {*own, *foe, *walls})
    friends = [friend for friend in own if friend != cell]

    def awkwardness(to: Cell) -> float:
        apart = sum(map(DISTANCE[to].__getitem__, friends)) / len(own)
        return 2 * max(gap(to, foe), CHARGE) + apart + OFF_CENTRE[to] / 2

    def risk(to: Cell) -> tuple[int, int]:
        return exposed.count(to), -sum(friend in NEIGHBOURS[enemy] for enemy in targets(to, foe) for friend in friends)

    beside = sorted((to for to in free if to in exposed), key=risk)
    if not in_reach and beside and quiet_moves == 1:
        return [cell, *beside[:charges]]
    clear = sorted((to for to in (cell, *free) if to not in exposed), key=awkwardness)[:quiet_moves]
    if in_reach:
        return [*in_reach, *clear, *(beside[:charges] if quiet_moves > 1 or not clear else ())]
    return [*clear, *beside[:charges], *([cell] if quiet_moves > 1 and cell not in clear else ())]
