"""The requests of the engine protocol."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from components.core import Side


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


AnyRequest = New | Stock | Load | Save | View | Legal | Events | Act | Forecast | Hint | Resign | Undo
