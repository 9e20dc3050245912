"""How good a position is for one side, from -1 to 1 and a little beyond: the leaf of `master`'s look-ahead.

Each node gives each side a chance of having it. Those make the chance of having enough, which counts for more the
nearer that side's clock is to running out. Material, and who stands next to what could kill it, make up the rest.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from components.core import OTHER, Cell, Side
from components.duel.pieces import Kind, Node
from systems.duel.ai.routes import BESIDE, FIGHTERS, PREY, Atlas, as_the_crow_flies
from systems.duel.board import BIT

Army = tuple[tuple[Kind, Cell], ...]

_WORTH: dict[Kind, float] = {"command": 0, "vanguard": 0.13, "warden": 0.14, "lancer": 0.13, "scout": 0.05}
_DOOMED = 0.6
"""The share of its worth that a unit has lost by standing next to its breaker."""
_CHASED = 0.25
"""The same where it can retreat, and for standing next to two that could overwhelm it."""
_PERIL = (0.25, 0.1, 0.04)
"""For a command that two fighters could overwhelm: now, once the second has come up, and once both have."""
_NODE = 0.10
_OWNED = 0.03
_MAJORITY = (0.45, 0.7, 0.9)
"""What being sure of enough nodes is worth: before the clock runs, after its first turn, and before its last."""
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
    turns_to_overwhelm: int
    """Until two could, where the rules make that count."""


class _Force(NamedTuple):
    worth: float
    presences: tuple[_Presence, ...]
    cells: tuple[int, ...]
    """Masks of where its vanguards, wardens, lancers and scouts stand."""
    kills: tuple[int, ...]
    """Masks of where it is sure to kill each of those kinds."""
    mortals: int
    """A mask of where all of those stand. The rest are masks too."""
    command: int
    beside_one: int
    beside_two: int
    near_two: int
    """Where two of its fighters could strike after one move."""


_MORTALS: tuple[Kind, ...] = (*FIGHTERS, "scout")
_STAKES = {share: tuple(share * _WORTH[kind] for kind in _MORTALS) for share in (_DOOMED, _CHASED)}


def appraise(
    atlas: Atlas, side: Side, own: Army, enemy: Army, nodes: Sequence[Node], hold: Mapping[Side, int]
) -> float:
    ours, theirs = _force(atlas, own), _force(atlas, enemy)
    rules, value = atlas.rules, ours.worth - theirs.worth
    if rules.overwhelm:
        value += _outnumbered(theirs, ours) - _outnumbered(ours, theirs)
    for stake, cells, kills, their_cells, their_kills in zip(
        _STAKES[_CHASED if rules.retreat else _DOOMED], ours.cells, ours.kills, theirs.cells, theirs.kills, strict=True
    ):
        value += stake * ((their_cells & kills).bit_count() - (cells & their_kills).bit_count())
    our_hold, their_hold = hold[side], hold[OTHER[side]]
    our_wait, their_wait = our_hold and rules.hold_to_win - our_hold, their_hold and rules.hold_to_win - their_hold
    our_chances, their_chances = [], []
    for node, us, them in zip(nodes, ours.presences, theirs.presences, strict=True):
        owner = 0 if node.owner is None else 1 if node.owner == side else -1
        our_chance, their_chance = _contest(us, them, owner, node.left or 0, our_wait, their_wait)
        our_chances.append(our_chance)
        their_chances.append(their_chance)
        value += _NODE * (our_chance - their_chance) + _OWNED * owner
    worth, enough = _majorities(rules.hold_to_win), rules.nodes_to_hold
    return (
        value + worth[our_hold] * _at_least(enough, our_chances) - worth[their_hold] * _at_least(enough, their_chances)
    )


def _outnumbered(force: _Force, foe: _Force) -> float:
    """What a force stands to lose by being overwhelmed."""
    loss = 0.0
    if force.mortals & foe.beside_two:
        stakes = zip(_STAKES[_CHASED], force.cells, foe.kills, strict=True)
        loss = sum([stake * (cells & foe.beside_two & ~kills).bit_count() for stake, cells, kills in stakes])
    if command := force.command & foe.near_two:
        loss += _PERIL[0 if command & foe.beside_two else 1 if command & foe.beside_one else 2]
    return loss


@lru_cache(maxsize=32)
def _majorities(hold_to_win: int) -> tuple[float, ...]:
    """`_MAJORITY` for each turn of a clock of this length."""
    before, first, last = _MAJORITY
    return before, *(first + (last - first) * turn / max(1, hold_to_win - 2) for turn in range(hold_to_win - 1))


def _at_least(count: int, chances: Sequence[float]) -> float:
    """The chance that at least this many of these come true."""
    if count == 3:  # the usual case, unrolled: this runs twice for each position
        one = two = three = 0.0
        for chance in chances:
            three += (two - three) * chance
            two += (one - two) * chance
            one += (1 - one) * chance
        return three
    reached = [1.0] + [0.0] * count
    for chance in chances:
        for number in range(count, 0, -1):
            reached[number] += (reached[number - 1] - reached[number]) * chance
    return reached[count]


@lru_cache(maxsize=8192)
def _contest(
    us: _Presence, them: _Presence, owner: int, left: int, our_wait: int, their_wait: int
) -> tuple[float, float]:
    """Each side's chance of the node. `owner` is 1 for us, -1 for them and 0 for nobody.

    A side's wait is the turns that its clock has yet to run, or 0 if it stands.
    """
    ours, theirs = _claim(us, them, owner, left), _claim(them, us, -owner, left)
    total = ours + theirs + (0.15 if owner else 0.6)
    ours, theirs = ours / total, theirs / total
    if owner > 0 and our_wait and _outlasts(us, them, left, our_wait):
        ours = 0.9 + 0.1 * ours
    if owner < 0 and their_wait and _outlasts(them, us, left, their_wait):
        theirs = 0.9 + 0.1 * theirs
    return ours, theirs


def _claim(us: _Presence, them: _Presence, owner: int, left: int) -> float:
    """The strength of one side's claim to a node, to be set against the other's."""
    support = (1 + 0.06 * us.pull) * (1 + 0.3 * min(us.guards, 2))
    if us.garrison == "command" and them.turns_to_overwhelm > 1:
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
    return min([attackers.turns_to_overwhelm, *(count for kind, count in turns if garrison in PREY[kind])])


def _outlasts(holder: _Presence, rival: _Presence, left: int, turns: int) -> bool:
    """Whether the node is safe for the turns that its owner still needs."""
    if holder.garrison:
        # The rival must come up, strike, step in and brace.
        return _turns_to_break(holder.garrison, rival) + 3 > turns
    return not rival.garrison and rival.turns + 1 > turns and (left >= turns or holder.turns <= left)


@lru_cache(maxsize=2048)
def _force(atlas: Atlas, army: Army) -> _Force:
    worth, cells, kills = 0.0, [0] * len(_MORTALS), [0] * len(_MORTALS)
    command = beside_one = beside_two = near_one = near_two = 0
    for kind, cell in army:
        worth += _standing(atlas, kind, cell)
        if kind in FIGHTERS and atlas.rules.overwhelm:
            beside, near = BESIDE[cell], _menace(atlas, kind, cell)
            beside_one, beside_two = beside_one | beside, beside_two | beside_one & beside
            near_one, near_two = near_one | near, near_two | near_one & near
        if kind == "command":
            command = BIT[cell]
        else:
            cells[_MORTALS.index(kind)] |= BIT[cell]
            for prey in PREY[kind]:
                kills[_MORTALS.index(prey)] |= BESIDE[cell]
    presences = tuple([_presence(atlas, army, node) for node in atlas.nodes])
    return _Force(worth, presences, tuple(cells), tuple(kills), sum(cells), command, beside_one, beside_two, near_two)


@lru_cache(maxsize=4096)
def _menace(atlas: Atlas, kind: Kind, cell: Cell) -> int:
    """The cells that a fighter could strike after one move, or none."""
    return reduce(or_, [BESIDE[to] for to in atlas.reach(kind, cell)], BESIDE[cell])


@lru_cache(maxsize=4096)
def _standing(atlas: Atlas, kind: Kind, cell: Cell) -> float:
    """A unit's worth, less a little for being far from the nodes, so that quiet moves have a direction."""
    distance = min(as_the_crow_flies(node)[cell] for node in atlas.nodes)
    return _WORTH[kind] - (0.012 if kind == "command" else 0.004) * distance


def _presence(atlas: Atlas, army: Army, node: Cell) -> _Presence:
    garrison, turns, pull, guards, beside = None, _NEVER, 0, 0, [_NEVER] * len(FIGHTERS)
    first = second = _NEVER
    for kind, cell in army:
        if cell == node:
            garrison = kind
            continue
        to_enter, to_strike, weight, guard, fighter = _bearing(atlas, kind, cell, node)
        pull += weight
        guards += guard
        if to_enter < turns:
            turns = to_enter
        if fighter is not None:
            if to_strike < beside[fighter]:
                beside[fighter] = to_strike
            if to_strike < second:
                first, second = (to_strike, first) if to_strike < first else (first, to_strike)
    return _Presence(garrison, turns, pull, guards, tuple(beside), second if atlas.rules.overwhelm else _NEVER)


@lru_cache(maxsize=16384)
def _bearing(atlas: Atlas, kind: Kind, cell: Cell, node: Cell) -> tuple[int, int, int, bool, int | None]:
    """Turns to enter the node and to stand beside it, pull, whether it is a guard, and which fighter it is."""
    to_enter, to_strike = min(atlas.route_to(kind, node)[cell], _NEVER), atlas.route_beside(kind, node)[cell]
    if kind not in FIGHTERS:
        return to_enter, to_strike, 0, False, None
    return (
        to_enter,
        to_strike,
        _PULL[to_enter] // (2 if cell in atlas.nodes else 1),
        not to_strike,
        FIGHTERS.index(kind),
    )
