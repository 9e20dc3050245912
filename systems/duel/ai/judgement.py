"""How good a position is for one side, from -1 to 1 and a little beyond: the leaf of `master`'s look-ahead.

Each node gives each side a chance of having it. Those make the chance of having three, which counts for more the nearer
that side's clock is to running out. Material, and who stands next to its breaker, make up the rest.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from components.core import OTHER, Cell, Side
from components.duel.pieces import Kind, Node
from systems.duel.ai.routes import BESIDE, FIGHTERS, PREY, route_beside, route_to
from systems.duel.board import BIT, NODES
from systems.duel.victory import HOLD_TO_WIN

Army = tuple[tuple[Kind, Cell], ...]

_WORTH: dict[Kind, float] = {"command": 0, "vanguard": 0.13, "warden": 0.14, "lancer": 0.13, "scout": 0.05}
_DOOMED = 0.6
"""The share of its worth that a unit has lost by standing next to its breaker."""
_NODE = 0.10
_OWNED = 0.03
_MAJORITY = (0.45, 0.7, 0.8, 0.9)
"""What being sure of three nodes is worth, by the turns for which they have been held."""
_NEVER = 6
_PULL = (0, 4, 2, 1, 0, 0, 0)
"""How much a fighter weighs at a node, by the turns that it needs to get there."""


class _Presence(NamedTuple):
    """One army at one node."""

    garrison: Kind | None
    turns: int
    """Until another of its units could stand there."""
    pull: int
    guards: int
    """Fighters next to the node."""
    turns_beside: tuple[int, ...]
    """Until each kind of fighter could stand next to it."""


class _Force(NamedTuple):
    worth: float
    presences: tuple[_Presence, ...]
    cells: tuple[int, ...]
    """Masks of where its vanguards, wardens, lancers and scouts stand."""
    kills: tuple[int, ...]
    """Masks of where it is sure to kill each of those kinds."""


_MORTALS: tuple[Kind, ...] = (*FIGHTERS, "scout")
_STAKES = tuple(_DOOMED * _WORTH[kind] for kind in _MORTALS)


def appraise(side: Side, own: Army, enemy: Army, nodes: Sequence[Node], hold: Mapping[Side, int]) -> float:
    ours, theirs = _force(own), _force(enemy)
    value = ours.worth - theirs.worth
    for stake, cells, kills, their_cells, their_kills in zip(
        _STAKES, ours.cells, ours.kills, theirs.cells, theirs.kills, strict=True
    ):
        value += stake * ((their_cells & kills).bit_count() - (cells & their_kills).bit_count())
    our_hold, their_hold = hold[side], hold[OTHER[side]]
    our_chances, their_chances = [], []
    for node, us, them in zip(nodes, ours.presences, theirs.presences, strict=True):
        owner = 0 if node.owner is None else 1 if node.owner == side else -1
        our_chance, their_chance = _contest(us, them, owner, node.left or 0, our_hold, their_hold)
        our_chances.append(our_chance)
        their_chances.append(their_chance)
        value += _NODE * (our_chance - their_chance) + _OWNED * owner
    return value + _MAJORITY[our_hold] * _three_of(our_chances) - _MAJORITY[their_hold] * _three_of(their_chances)


def _three_of(chances: Sequence[float]) -> float:
    """The chance that at least three of these come true."""
    one = two = three = 0.0
    for chance in chances:
        three += (two - three) * chance
        two += (one - two) * chance
        one += (1 - one) * chance
    return three


@lru_cache(maxsize=8192)
def _contest(
    us: _Presence, them: _Presence, owner: int, left: int, our_hold: int, their_hold: int
) -> tuple[float, float]:
    """Each side's chance of the node. `owner` is 1 for us, -1 for them and 0 for nobody."""
    ours, theirs = _claim(us, them, owner, left), _claim(them, us, -owner, left)
    total = ours + theirs + (0.15 if owner else 0.6)
    ours, theirs = ours / total, theirs / total
    if owner > 0 and our_hold and _outlasts(us, them, left, HOLD_TO_WIN - our_hold):
        ours = 0.9 + 0.1 * ours
    if owner < 0 and their_hold and _outlasts(them, us, left, HOLD_TO_WIN - their_hold):
        theirs = 0.9 + 0.1 * theirs
    return ours, theirs


def _claim(us: _Presence, them: _Presence, owner: int, left: int) -> float:
    """The strength of one side's claim to a node, to be set against the other's."""
    support = (1 + 0.06 * us.pull) * (1 + 0.3 * min(us.guards, 2))
    if us.garrison == "command":
        return 60
    if us.garrison:
        threat = _turns_to_break(us.garrison, them)
        return support * (0.9, 3.5, 6, 8)[min(threat, 3)] * (1.6 if owner > 0 else 1 if owner == 0 else 0.8)
    if them.garrison:
        return support * (0.02 if them.garrison == "command" else 0.25) * (2 if owner > 0 else 1)
    near = (0, 1, 0.35, 0.15, 0.08, 0.04, 0.02)[us.turns]
    return support * near * (1 if owner <= 0 else 2.2 if left >= us.turns else 1.2)


def _turns_to_break(garrison: Kind, attackers: _Presence) -> int:
    """Until something that kills this garrison could stand next to it."""
    turns = zip(FIGHTERS, attackers.turns_beside, strict=True)
    return min((count for kind, count in turns if garrison in PREY[kind]), default=_NEVER)


def _outlasts(holder: _Presence, rival: _Presence, left: int, turns: int) -> bool:
    """Whether the node is safe for the turns that its owner still needs."""
    if holder.garrison:
        # The rival must come up, strike, step in and brace.
        return _turns_to_break(holder.garrison, rival) + 3 > turns
    return not rival.garrison and rival.turns + 1 > turns and (left >= turns or holder.turns <= left)


@lru_cache(maxsize=2048)
def _force(army: Army) -> _Force:
    worth, cells, kills = 0.0, [0] * len(_MORTALS), [0] * len(_MORTALS)
    for kind, cell in army:
        worth += _standing(kind, cell)
        if kind != "command":
            cells[_MORTALS.index(kind)] |= BIT[cell]
            for prey in PREY[kind]:
                kills[_MORTALS.index(prey)] |= BESIDE[cell]
    return _Force(worth, tuple([_presence(army, node) for node in NODES]), tuple(cells), tuple(kills))


@cache
def _standing(kind: Kind, cell: Cell) -> float:
    """A unit's worth, less a little for being far from the nodes, so that quiet moves have a direction."""
    distance = min(route_to("command", node)[cell] for node in NODES)
    return _WORTH[kind] - (0.012 if kind == "command" else 0.004) * distance


def _presence(army: Army, node: Cell) -> _Presence:
    garrison, turns, pull, guards, beside = None, _NEVER, 0, 0, [_NEVER] * len(FIGHTERS)
    for kind, cell in army:
        if cell == node:
            garrison = kind
            continue
        to_enter, to_strike, weight, guard, fighter = _bearing(kind, cell, node)
        pull += weight
        guards += guard
        if to_enter < turns:
            turns = to_enter
        if fighter is not None and to_strike < beside[fighter]:
            beside[fighter] = to_strike
    return _Presence(garrison, turns, pull, guards, tuple(beside))


@cache
def _bearing(kind: Kind, cell: Cell, node: Cell) -> tuple[int, int, int, bool, int | None]:
    """Turns to enter the node and to stand beside it, pull, whether it is a guard, and which fighter it is."""
    to_enter, to_strike = min(route_to(kind, node)[cell], _NEVER), route_beside(kind, node)[cell]
    if kind not in FIGHTERS:
        return to_enter, to_strike, 0, False, None
    return to_enter, to_strike, _PULL[to_enter] // (2 if cell in NODES else 1), not to_strike, FIGHTERS.index(kind)
