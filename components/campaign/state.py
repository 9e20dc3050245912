"""The Campaign's own components. A fighter also has the shared `Health` and the Hex Battle's `Armor`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Literal

from components.campaign.actions import Deed, March
from components.campaign.content import ArmorPart, GearSlot
from components.campaign.dilemmas import Tale
from components.campaign.road import Stop
from components.campaign.squad import SpareGear
from components.core import Cell, Outcome, Side, Viewer
from components.hex_battle.actions import HexAction
from components.hex_battle.view import HexView
from components.messages import JournalEntry
from components.saved import saved_as

Phase = Literal["muster", "road", "deploy", "battle", "report", "over"]

# On a member of the squad


@saved_as("Sworn")
@dataclass(slots=True)
class Membership:
    kind: str
    roster: int
    post: Cell | None


@saved_as("Career")
@dataclass(slots=True)
class Career:
    level: int
    experience: int
    kills: int
    picks: int
    perks: tuple[str, ...] = ()
    luck: int = 0


@saved_as("Injuries")
@dataclass(slots=True)
class Injuries:
    """Only on a fighter that has some."""

    lasting: tuple[str, ...]


@saved_as("Repertoire")
@dataclass(slots=True)
class Repertoire:
    known: tuple[str, ...]
    equipped: tuple[str, ...]
    taught: tuple[str, ...]


@saved_as("Kit")
@dataclass(slots=True)
class Kit:
    gear: dict[GearSlot, str]
    dents: dict[ArmorPart, int] = field(default_factory=dict)
    deeper_wounds: int = 0


# On the game entity


@saved_as("Journey")
@dataclass(slots=True)
class Journey:
    phase: Phase = "muster"
    squad: str | None = None
    difficulty: str | None = None
    retries: int = 0
    path: tuple[str, ...] = ()
    here: Stop | None = None
    """The last stop of the path, less what has been taken from it."""
    tale: Tale | None = None
    """The event of that stop."""


@saved_as("Road")
@dataclass(frozen=True, slots=True)
class Road:
    stops: tuple[Stop, ...] = ()


@saved_as("Baggage")
@dataclass(slots=True)
class Baggage:
    gold: int = 0
    stash: tuple[SpareGear, ...] = ()
    potions: tuple[str, ...] = ()
    relics: tuple[str, ...] = ()


class InnerWorld(ABC):
    """A world that lives in a component of another. `systems.campaign.battle` has the real one."""

    @abstractmethod
    def act(self, side: Side, action: HexAction) -> list[JournalEntry]: ...

    @abstractmethod
    def view(self, viewer: Viewer) -> HexView: ...

    @abstractmethod
    def to_act(self) -> tuple[Side, ...]: ...

    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    @abstractmethod
    def snapshot(self) -> dict[str, Any]: ...


@saved_as("Battle")
@dataclass(slots=True)
class Battle:
    world: InnerWorld
    """The Hex Battle's own entities and processors. It is saved as its snapshot."""
    kills: dict[str, int]
    drunk: tuple[str, ...] = ()
    lowest: dict[str, int] = field(default_factory=dict)
    """The least life that a hit has left each unit."""
    kept: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The least life and armor that each fighter has had since half the foes fell."""
    escaped: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The life and armor with which each unit broke out."""
    dead: dict[str, str | None] = field(default_factory=dict)
    """Each with the name of its killer."""


# Intents, on the game entity; none outlives an action


@dataclass(slots=True)
class MarchIntent:
    action: March


@dataclass(slots=True)
class DeedIntent:
    deed: Deed


@dataclass(slots=True)
class BattleIntent:
    side: Side
    action: HexAction
