"""What a mode's rules must offer. Matches, saves, the protocol and the arena know a mode only through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

import esper

from components.core import HUMAN, Cell, Side, Viewer
from components.messages import Action, JournalEntry, Scenario, View
from components.selection import ChoiceT, Reading, Tap
from systems.opponent import Budget, Opponent
from systems.refusal import Refused

ScenarioT = TypeVar("ScenarioT", bound=Scenario)
ViewT = TypeVar("ViewT", bound=View)
ActionT = TypeVar("ActionT", bound=Action)


class Rules(ABC, Generic[ScenarioT, ViewT, ActionT, ChoiceT]):
    """Holds no state: the first group of methods works on the current esper world, the second on a view alone."""

    scenario_type: type[ScenarioT]
    view_type: type[ViewT]
    choice_type: type[ChoiceT]
    """What a seat has picked; called with no arguments it gives "nothing"."""
    action_type: ClassVar[Any]
    event_type: ClassVar[Any]
    components: ClassVar[tuple[type, ...]]
    """The mode's own components that outlive an action. Only these can be saved, each under its `saved_as` name."""
    bulky: ClassVar[tuple[type, ...]] = ()
    """Those of the game entity that are large and immutable. Snapshots share their plain data."""
    opponents: ClassVar[Mapping[str, Opponent]]
    default_seats: ClassVar[Mapping[Side, str]] = {"blue": HUMAN, "red": HUMAN}
    legal_key: ClassVar[str] = "actions"
    """The key under which the protocol lists what `legal` returns."""

    # On the current world

    @abstractmethod
    def populate(self, scenario: ScenarioT, content: Any) -> None:
        """Create the starting entities, or refuse the scenario. Whatever is needed of `content` goes in components."""

    @abstractmethod
    def processors(self) -> Sequence[esper.Processor]:
        """The systems, in the order in which they consume an action's intents."""

    @abstractmethod
    def to_act(self) -> tuple[Side, ...]:
        """The sides that may act now, while the game is on."""

    @abstractmethod
    def submit(self, side: Side, action: ActionT) -> None:
        """Turn an action into intent components, or refuse it and change nothing."""

    @abstractmethod
    def view(self, viewer: Viewer) -> ViewT: ...

    def undoable(self, action: ActionT, told: Sequence[JournalEntry]) -> bool:
        """Whether taking back the action just played, with these events, gives away nothing hidden or random."""
        return False

    def decode(self, kind: type, plain: Any) -> Any:
        """Rebuild a saved field that is not plain data, from what its `snapshot()` returned."""
        raise NotImplementedError(kind)

    # On a view alone

    @abstractmethod
    def legal(self, view: ViewT) -> Sequence[Any]:
        """All that the view's side may do now."""

    @abstractmethod
    def interpret(self, view: ViewT, choice: ChoiceT, tap: Tap) -> Reading[ChoiceT]:
        """What a tap means, given what is picked already."""

    @abstractmethod
    def marks(self, view: ViewT, choice: ChoiceT) -> Mapping[Cell, str]:
        """The cells to highlight, each with the name of its mark."""

    def forecast(self, view: ViewT, action: ActionT) -> Any:
        raise Refused("no_forecast", "this mode has no forecasts")

    def is_lost(self, view: ViewT, budget: Budget) -> bool:
        """Whether this is a puzzle that is proved, within the budget, to be past winning."""
        return False


AnyRules = Rules[Any, Any, Any, Any]
