"""Works out the perils that the screen shows, a few in each frame, as a large field takes too long for one."""

import time

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.actions import Attack, Cast, HexAction, Move
from components.hex_battle.state import Unit
from components.hex_battle.threats import Peril
from components.hex_battle.view import Aim, HexView
from systems.hex_battle.foresight.threats import ThreatMap
from systems.hex_battle.legal import approaches

_LEAST_SECONDS, _MOST_SECONDS = 0.02, 0.25
_Question = tuple[HexAction | None, str]
"""What a unit has to fear once the active one has done this."""


class ThreatSurvey:
    """For the active unit on each hex that is lit for it, and for each friend, as the aimed action would leave them."""

    def __init__(self, view: HexView, active: Unit) -> None:
        self.view, self.active, self._map = view, active, ThreatMap(view, active.side)
        self._known: dict[_Question, Peril] = {}
        self._paused_at = time.perf_counter()
        self._aim: tuple[HexAction | None, bool] | None = None
        self.follow(Aim())

    def follow(self, aim: Aim) -> bool:
        """Turn to what this aim asks. Returns whether that is new."""
        if self._aim == (aim.action, aim.armed):
            return False
        self._aim, name = (aim.action, aim.armed), self.active.name
        self._chosen: _Question = aim.action, name
        self._hexes = {cell: (action, name) for cell, action in self._choices(aim).items() if action != aim.action}
        friends = (it for it in self.view.units if it.side == self.active.side and it.name != name)
        self._friends = {it.name: (aim.action, it.name) for it in friends}
        return True

    def _choices(self, aim: Aim) -> dict[Cell, HexAction | None]:
        aimed = aim.action
        if isinstance(aimed, Attack | Cast) and aimed.via:
            return {cell: replace(aimed, via=cell) for cell in approaches(self.view, self.active, aimed)}
        if not aim.armed and (aimed is None or isinstance(aimed, Move)):
            return {self.active.at: None, **{cell: Move(cell) for cell in self._map.walks}}
        return {}

    @property
    def chosen(self) -> Peril:
        """The active unit's, where the aimed action leaves it or else where it stands."""
        return self._answer(self._chosen)

    @property
    def hexes(self) -> dict[Cell, Peril | None]:
        """The active unit's on its other hexes. None is not worked out yet."""
        return {cell: self._known.get(question) for cell, question in self._hexes.items()}

    @property
    def friends(self) -> dict[str, Peril | None]:
        return {name: self._known.get(question) for name, question in self._friends.items()}

    @property
    def begun(self) -> bool:
        return self._chosen in self._known

    @property
    def done(self) -> bool:
        return not self._open()

    def carry_on(self) -> None:
        """Work for about as long as the rest of the frame took."""
        self.work(min(max(time.perf_counter() - self._paused_at, _LEAST_SECONDS), _MOST_SECONDS))

    def work(self, seconds: float) -> None:
        """Answer at least one question, and more for about this long."""
        until = time.perf_counter() + seconds
        for question in self._open():
            self._answer(question)
            if time.perf_counter() >= until:
                break
        self._paused_at = time.perf_counter()

    def _open(self) -> list[_Question]:
        return [it for it in (self._chosen, *self._hexes.values(), *self._friends.values()) if it not in self._known]

    def _answer(self, question: _Question) -> Peril:
        if question not in self._known:
            action, name = question
            if isinstance(action, Move) and name == self.active.name:  # walks share most of their work
                self._known[question] = self._map.peril(action.to, name)
            else:
                self._known[question] = self._map.peril_after(action, name)
        return self._known[question]
