"""Why one Skirmish turn is worse than another: the first of these differences that holds."""

from collections.abc import Callable, Sequence

from components.core import Cell
from components.review import Reason, Stroke
from components.skirmish.messages import Attack, Move, SkirmishAction, SkirmishView
from systems.skirmish.ai.position import DISTANCE, gap, volley
from systems.skirmish.ai.search import CHARGE
from systems.skirmish.board import NEIGHBOURS, destinations, targets
from systems.skirmish.review.imagining import after, armies

_GANG = 2


class _End:
    """The board as a turn leaves it."""

    def __init__(self, view: SkirmishView, actions: Sequence[SkirmishAction]) -> None:
        end = after(view, actions)
        self.own, self.foe = armies(end)
        self.units = {unit.at: unit for unit in end.units}
        self.blows = [action for action in actions if isinstance(action, Attack)]
        self.walked = [action.to for action in actions if isinstance(action, Move)]
        self.doomed = [cell for cell, hp in self.own.items() if len(self.beside(cell)) >= hp]
        self.blows_to_come = sum(self.own.values()) - sum(volley(self.foe, self.own).values())
        self.fighting = [cell for cell in self.own if self.beside(cell)]

    def beside(self, cell: Cell) -> list[Cell]:
        return targets(cell, self.foe)

    def closing_on(self, cell: Cell) -> list[Stroke]:
        """The walks by which enemies could all come to stand beside it."""
        taken, walks = {*self.own, *self.foe}, []
        for enemy in self.foe:
            if post := next((to for to in destinations(enemy, taken) if to in NEIGHBOURS[cell]), None):
                taken.add(post)
                walks.append(Stroke("move", (enemy, post)))
        return walks

    def stranded(self) -> list[Cell]:
        """Those whom a gang can reach, and not as many friends."""
        helpers = {cell: sum(0 < DISTANCE[cell][friend] <= CHARGE for friend in self.own) for cell in self.own}
        return [cell for cell in self.own if len(self.closing_on(cell)) >= max(_GANG, helpers[cell] + _GANG)]

    def struck(self, code: str, cell: Cell) -> Reason:
        return self.about(code, cell, [Stroke("strike", (enemy, cell)) for enemy in self.beside(cell)])

    def about(self, code: str, cell: Cell, dangers: Sequence[Stroke] = ()) -> Reason:
        """Pieces of one kind look alike, so the one that is meant is ringed."""
        return Reason(code, self.units[cell].name, dangers=(*dangers, Stroke("stay", (cell,))))


def reason_for(view: SkirmishView, played: Sequence[SkirmishAction], better: Sequence[SkirmishAction]) -> Reason:
    ends = _End(view, played), _End(view, better)
    return next((reason for rule in _RULES if (reason := rule(*ends))), Reason("worse_ground"))


def _spared(played: _End, better: _End) -> Reason | None:
    if len(better.foe) >= len(played.foe):
        return None
    return played.about("spared", next(cell for cell in played.foe if cell not in better.foe))


def _doomed(played: _End, better: _End) -> Reason | None:
    return played.struck("doomed", played.doomed[0]) if played.doomed and not better.doomed else None


def _blows_unstruck(played: _End, better: _End) -> Reason | None:
    return _missed("blows_unstruck", played, better) if len(better.blows) > len(played.blows) else None


def _exposed(played: _End, better: _End) -> Reason | None:
    if played.blows_to_come <= better.blows_to_come:
        return None
    cell = max(played.fighting, key=lambda it: (len(played.beside(it)), it in played.walked, -played.own[it]))
    code = "outnumbered" if len(played.beside(cell)) > 1 else "first_blow" if cell in played.walked else "stayed"
    return played.struck(code, cell)


def _wrong_target(played: _End, better: _End) -> Reason | None:
    return _missed("wrong_target", played, better)


def _missed(code: str, played: _End, better: _End) -> Reason | None:
    """It is about the weakest enemy whom the better turn hurts more."""
    hurt = [cell for cell, hp in played.foe.items() if better.foe.get(cell, 0) < hp]
    return played.about(code, min(hurt, key=played.foe.__getitem__)) if hurt else None


def _kept_out(played: _End, better: _End) -> Reason | None:
    if len(better.fighting) <= len(played.fighting):
        return None
    joins = {better.units[cell].name for cell in better.fighting}
    cell = next(it for it in played.own if it not in played.fighting and played.units[it].name in joins)
    return played.about("kept_out" if played.fighting else "chance_to_close", cell)


def _stranded(played: _End, better: _End) -> Reason | None:
    cells = [] if better.stranded() else played.stranded()
    return played.about("stranded", cells[0], played.closing_on(cells[0])) if cells else None


def _too_far(played: _End, better: _End) -> Reason | None:
    late, still_late = ([cell for cell in end.own if gap(cell, end.foe) > CHARGE] for end in (played, better))
    if not len(still_late) < len(late) < len(played.own):
        return None
    return played.about("too_far", max(late, key=lambda it: gap(it, played.foe)))


def _open_to_a_gang(played: _End, better: _End) -> Reason | None:
    cell = max(played.own, key=lambda it: len(played.closing_on(it)))
    walks, otherwise = played.closing_on(cell), max(len(better.closing_on(it)) for it in better.own)
    return played.about("open_to_a_gang", cell, walks) if len(walks) >= max(_GANG, otherwise + 1) else None


_RULES: tuple[Callable[[_End, _End], Reason | None], ...] = (
    _spared,
    _doomed,
    _blows_unstruck,
    _exposed,
    _wrong_target,
    _kept_out,
    _stranded,
    _too_far,
    _open_to_a_gang,
)
