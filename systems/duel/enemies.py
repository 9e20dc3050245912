"""What a side knows of its enemies: where they are or were, and what each could do from there."""

from components.core import Cell
from components.duel.choice import EnemyReach
from components.duel.messages import DuelView
from components.duel.pieces import Ghost, Kind, Unit
from systems.duel.combat import settle
from systems.duel.orders import options, own_units


def known_enemies(view: DuelView) -> list[Unit | Ghost]:
    """The enemies in sight, then the ghosts on unseen cells, freshest first."""
    ghosts = sorted((ghost for ghost in view.ghosts if ghost.at not in view.visible), key=lambda ghost: -ghost.turn)
    return [*(unit for unit in view.units if unit.side != view.side), *ghosts]


def known_board(view: DuelView) -> dict[Cell, Unit]:
    """The own units and the known enemies, as if the freshest ghost on each cell had stayed there."""
    pieces: list[Unit | Ghost] = [*reversed(known_enemies(view)), *own_units(view)]
    return {it.at: Unit(it.id, it.side, it.kind, it.at) for it in pieces}


def standing_ghosts(view: DuelView) -> list[Ghost]:
    """The ghosts to draw: the freshest on each cell, and none where a unit is seen."""
    freshest = {ghost.at: ghost for ghost in sorted(view.ghosts, key=lambda ghost: ghost.turn)}
    return [ghost for cell, ghost in freshest.items() if all(unit.at != cell for unit in view.units)]


def enemy_at(view: DuelView, cell: Cell | None) -> Unit | Ghost | None:
    pieces: list[Unit | Ghost] = [*view.units, *standing_ghosts(view)]
    return next((it for it in pieces if it.at == cell and it.side != view.side), None)


def has_left(view: DuelView, enemy: Unit | Ghost) -> bool:
    """Whether it is a ghost on a cell in sight, where the enemy plainly is not."""
    return isinstance(enemy, Ghost) and enemy.at in view.visible


def kills_a_brace(striker: Kind, met: Kind) -> bool:
    """Whether one strike does, with no help."""
    return striker != "command" and settle(striker, met, "brace").met_dies


def reach_of(view: DuelView, cell: Cell | None) -> EnemyReach | None:
    """Of the enemy or the ghost on this cell, if there is one."""
    if (enemy := enemy_at(view, cell)) is None:
        return None
    orders = () if has_left(view, enemy) else options(view.rules, enemy.kind, enemy.at)
    own, strikes = own_units(view), tuple(it.to for it in orders if it.to and it.stance == "strike")
    prey = [it for it in own if kills_a_brace(enemy.kind, it.kind)]
    return EnemyReach(
        enemy,
        advances=tuple(it.to for it in orders if it.to and it.stance == "advance"),
        strikes=strikes,
        prey=tuple(it for it in prey if it.at in strikes),
        distant_prey=tuple(it for it in prey if it.at not in strikes),
        hunters=tuple(it for it in own if kills_a_brace(it.kind, enemy.kind)),
    )


def reach_marks(view: DuelView, cell: Cell | None) -> dict[Cell, str]:
    """`inspected` on the enemy; `reach` where it could advance, `blow` where it could strike, or `reach_and_blow`."""
    if (reach := reach_of(view, cell)) is None:
        return {}
    blows = {it: "reach_and_blow" if it in reach.advances else "blow" for it in reach.strikes}
    return {reach.enemy.at: "inspected", **dict.fromkeys(reach.advances, "reach"), **blows}
