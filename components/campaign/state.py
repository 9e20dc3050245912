"""The Campaign's own components. A fighter also has the shared `Health` and the Hex Battle's `Armor`."""

from dataclasses import dataclass
from typing import Any, Literal

from components.campaign.actions import Deed, March
from components.campaign.content import GearSlot
from components.campaign.road import Stop
from components.campaign.squad import Piece
from components.core import Cell
from components.messages import Told

Phase = Literal["muster", "road", "deploy", "battle", "report", "over"]

# On a member of the squad


@dataclass(slots=True)
class Sworn:
    kind: str
    roster: int
    post: Cell | None


@dataclass(slots=True)
class Career:
    level: int
    experience: int
    kills: int
    picks: int


@dataclass(slots=True)
class Repertoire:
    known: tuple[str, ...]
    equipped: tuple[str, ...]
    taught: tuple[str, ...]


@dataclass(slots=True)
class Kit:
    gear: dict[GearSlot, str]


# On the game entity


@dataclass(slots=True)
class Journey:
    phase: Phase = "muster"
    squad: str | None = None
    difficulty: str | None = None
    retries: int = 0
    path: tuple[str, ...] = ()
    here: Stop | None = None
    """The last stop of the path, less what has been taken from it."""


@dataclass(slots=True)
class Road:
    stops: tuple[Stop, ...] = ()


@dataclass(slots=True)
class Baggage:
    gold: int = 0
    stash: tuple[Piece, ...] = ()
    potions: tuple[str, ...] = ()


@dataclass(slots=True)
class Battle:
    world: dict[str, Any]
    """A snapshot of the battle's own world."""
    kills: dict[str, int]
    drunk: tuple[str, ...] = ()


# Intents, on the game entity; none outlives an action


@dataclass(slots=True)
class MarchIntent:
    action: March


@dataclass(slots=True)
class DeedIntent:
    deed: Deed


@dataclass(slots=True)
class Tidings:
    """What the battle's world has told of the action in hand."""

    told: list[Told]
