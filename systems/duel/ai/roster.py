"""The enemy's army as far as it can be worked out: who was seen, who has died, and who must have been recruited."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from components.core import OTHER, Cell, Side
from components.duel.messages import Began, DuelEvent, DuelView, Fighter, Resolved, Starved
from components.duel.pieces import Kind
from systems.duel.ai.drill import side_of
from systems.duel.ai.routes import FIGHTERS
from systems.duel.board import BREAKS, GATES, TURNED
from systems.duel.nodes import owned
from systems.duel.supply import banked


@dataclass(slots=True)
class Suspect:
    """An enemy believed to be alive, and where it was last known to be."""

    id: str | None
    """None until it has been seen."""
    kind: Kind | None
    """None for a recruit not yet seen."""
    at: Cell
    turn: int


def enemy_roster(view: DuelView, events: Sequence[DuelEvent]) -> list[Suspect]:
    """The enemies believed to be alive, assuming that the enemy began as this side did, turned 180°."""
    foe = OTHER[side_of(view)]
    roster: list[Suspect] = []
    supply = 0
    for event in events:
        if isinstance(event, Began):
            roster = [Suspect(None, unit.kind, TURNED[unit.at], 0) for unit in event.view.units if unit.side != foe]
            supply = event.view.supply[foe]
        elif isinstance(event, Resolved):
            _bury(roster, event, foe)
            now = event.view
            unspent = banked(now.rules, supply, len(roster), owned(now.nodes)[foe])
            if now.supply[foe] <= unspent - now.rules.recruit_cost:
                roster.append(Suspect(None, None, GATES[foe][1], now.turn))
            supply = now.supply[foe]
        else:
            continue
        _recognise(roster, event.view, foe)
    _recognise(roster, view, foe)
    return roster


def _recognise(roster: list[Suspect], view: DuelView, foe: Side) -> None:
    for unit in view.units:
        if unit.side == foe:
            if (suspect := _find(roster, unit.id, unit.kind)) is None:
                roster.append(Suspect(unit.id, unit.kind, unit.at, view.turn))
            else:
                suspect.id, suspect.kind, suspect.at, suspect.turn = unit.id, unit.kind, unit.at, view.turn


def _bury(roster: list[Suspect], turn: Resolved, foe: Side) -> None:
    fallen: list[Fighter | Starved] = [*turn.starved]
    fallen += [it for exchange in turn.exchanges for it in (exchange.striker, exchange.met) if it.died]
    dead = dict.fromkeys((it.id, it.kind, it.at) for it in fallen if it.side == foe)
    for name, kind, _ in dead:
        if suspect := _find(roster, name, kind):
            roster.remove(suspect)


def _find(roster: list[Suspect], name: str | None, kind: Kind) -> Suspect | None:
    """The suspect with that id, else one of that kind that was never seen, else an unseen recruit."""
    for suspect in roster if name else ():
        if suspect.id == name:
            return suspect
    return next((it for wanted in (kind, None) for it in roster if it.id is None and it.kind == wanted), None)


def counter_to(view: DuelView, roster: Sequence[Suspect], chance: Random) -> Kind:
    """The recruit that the enemy's army, and above all its garrisons, most calls for."""
    own = [unit.kind for unit in view.units if unit.side == view.side]
    nodes = [node.at for node in view.nodes]

    def need(kind: Kind) -> float:
        prey = sum(1.5 if it.at in nodes else 1 for it in roster if it.kind == BREAKS[kind])
        hunters = sum(it.kind is not None and BREAKS.get(it.kind) == kind for it in roster)
        return prey - 0.5 * hunters - own.count(kind) + chance.random()

    return max(FIGHTERS, key=need)
