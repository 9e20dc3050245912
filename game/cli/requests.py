"""The requests of the engine protocol."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from components.core import Side
from components.messages import Action
from game.match.scenarios import action_from
from game.match.seat import Seat
from game.net.messages import Count, Word

Seconds = Annotated[float, Meta(ge=0, le=10**7)]


class Request(Struct, tag_field="cmd", tag=str.lower, forbid_unknown_fields=True):
    pass


class New(Request):
    mode: str
    seed: int = 0
    scenario: dict[str, Any] | None = None
    seats: dict[Side, str] | None = None
    own_content: bool = False
    stock: str | None = None


class Stock(Request):
    mode: str


class Load(Request):
    path: str


class Save(Request):
    path: str


class View(Request):
    side: Side


class Legal(Request):
    side: Side


class Events(Request):
    side: Side
    since: Annotated[int, Meta(ge=0)] = 0


class Act(Request):
    side: Side
    action: dict[str, Any]


class Forecast(Request):
    side: Side
    action: dict[str, Any]


class Hint(Request):
    side: Side


class Resign(Request):
    side: Side


class Undo(Request):
    side: Side


class Host(Request):
    server: str
    mode: Word
    stock: Word | None = None
    scenario: dict[str, Any] | None = None
    budget: Count | None = None
    side: Side = "blue"
    token: str | None = None


class Join(Request):
    invite: str
    token: str | None = None


class Rejoin(Request):
    server: str
    token: str


class Wait(Request):
    side: Side
    seconds: Seconds


class Rematch(Request):
    side: Side
    seconds: Seconds


class Draft(Action, tag="draft", frozen=True):
    """The action with which a quick battle over the network starts."""

    squad: Annotated[tuple[Word, ...], Meta(max_length=100)]


Looking = View | Legal | Events | Forecast
Sided = Looking | Act | Hint | Resign | Undo | Wait | Rematch
AnyRequest = New | Stock | Load | Save | Host | Join | Rejoin | Sided


def look(request: Looking, seat: Seat) -> dict[str, Any]:
    """The reply to a request that changes nothing."""
    match request:
        case View():
            return {"view": seat.view}
        case Legal():
            return {seat.mode.rules.legal_key: seat.legal()}
        case Events(_, since):
            return {"events": seat.events(since)}
        case Forecast(_, action):
            return {"forecast": seat.forecast(action_from(action, seat.mode))}
