"""What passes between a client and the server: one JSON text a message."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct

from components.core import Side
from game.content.fitting import MOST_LETTERS
from game.match.seat import Presence

Count = Annotated[int, Meta(ge=0, lt=2**53)]
Word = Annotated[str, Meta(max_length=100)]
Text = Annotated[str, Meta(max_length=MOST_LETTERS)]
TOKEN_PATTERN = r"\A[A-Za-z0-9_-]{32,128}\Z"
Token = Annotated[str, Meta(pattern=TOKEN_PATTERN)]
Sides = Annotated[tuple[Side, ...], Meta(max_length=2)]


class Offer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The game that a host asks for. With none of `stock`, `scenario` and `budget`, it is the mode's first."""

    mode: Word
    side: Side = "blue"
    stock: Word | None = None
    scenario: dict[str, Any] | None = None
    budget: Count | None = None
    """Each side drafts a squad for this much."""
    field: Count | None = None
    """The seed of the field on which drafted squads meet."""


class Message(Struct, frozen=True, tag_field="say", tag=str.lower, omit_defaults=True):
    pass


# From a client


class Greeting(Struct, frozen=True):
    """All that is read of a `Hello` before its version is known to fit."""

    version: Annotated[str, Meta(pattern=r"\A[0-9]{1,4}\.[0-9]{1,4}\.[0-9]{1,4}\Z")]


class Hello(Message, frozen=True):
    """The client makes its own token, so that asking for a seat twice gets the same one."""

    version: str
    token: Token
    offer: Offer | None = None
    secret: Count | None = None
    """An invite's. Neither this nor `offer` is read once the token has a seat."""
    known: Count = 0
    """How many events the client has."""

    def __repr__(self) -> str:
        return f"Hello({self.version!r}, …)"


class Command(Message, frozen=True):
    number: Count
    """It rises with each command of a seat. The server carries out none that is not above the last."""


class Act(Command, frozen=True):
    known: Count
    action: dict[str, Any]


class Draft(Command, frozen=True):
    squad: Annotated[tuple[Word, ...], Meta(max_length=100)]


class Undo(Command, frozen=True):
    pass


class Resign(Command, frozen=True):
    pass


class Rematch(Command, frozen=True):
    pass


class Leave(Command, frozen=True):
    """After the end: the seat is given up, so nobody need wait for a rematch."""


class Sync(Message, frozen=True):
    """The server sends it back, behind all that it has told the client so far."""

    number: Count


AnyCommand = Act | Draft | Undo | Resign | Rematch | Leave
FromClient = Hello | AnyCommand | Sync


# From the server, each as `[serial, message]`, counted from 0 on each connection


class Company(Message, frozen=True):
    other: Presence = "invited"
    drafting: Sides = ()
    """Who has yet to pick a squad."""
    rematch: Sides = ()
    """Who has asked for one. Once both have, it has begun."""
    left: bool = False
    """The other player has left the finished game for good."""


class Market(Struct, frozen=True):
    """What a squad is drafted from."""

    budget: Count
    field: Count
    content: Raw


class Welcome(Message, frozen=True):
    mode: Word
    side: Side
    title: Word
    stock: Annotated[str, Meta(pattern=r"\A[a-z0-9_-]{0,100}\Z")]
    """It may come to name a picture."""
    done: Count
    """The number of the seat's last command."""
    company: Company
    updates: Annotated[tuple[Raw, ...], Meta(max_length=100)] = ()
    """The game so far. The first has all events up to one that the client knows; those after it are news."""
    market: Market | None = None
    """In place of `updates`, until both squads are drafted."""
    description: Text = ""


class Changed(Message, frozen=True):
    update: Raw


class Refusal(Message, frozen=True):
    """By itself, the server's last word on a connection."""

    code: Word
    message: Annotated[str, Meta(max_length=1000)]


class Done(Message, frozen=True):
    """The command is on the server's disk, or else refused. What it changed has been told already."""

    number: Count
    refusal: Refusal | None = None
    elsewhere: bool = False
    """It came by another connection of the seat, so this says only that its number is taken."""


class Whole(Message, frozen=True):
    """The finished game with nothing hidden, as the `game` of a save."""

    format: Literal["hexfall-save"]
    version: Count
    game: Raw


FromServer = Welcome | Changed | Company | Done | Whole | Sync | Refusal
