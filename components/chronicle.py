"""A finished run, as the chronicle keeps it. Field names are the keys of its files.

It stands without the content that it was played with. Its texts are the content's own, translated when shown.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Word = Annotated[str, Meta(max_length=200)]
Text = Annotated[str, Meta(max_length=1000)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
MOST_LISTED = 200
_LISTED = Meta(max_length=MOST_LISTED)


class Named(Struct, frozen=True):
    id: Word
    title: Word


class Person(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Word
    kind: Named
    level: Count = 0
    """0 for one who does not fight."""
    kills: Count = 0


class Death(Struct, frozen=True, kw_only=True, omit_defaults=True):
    who: Person
    step: Count
    """At which stop of the road, from 1."""
    place: Word
    killer: Word = ""
    epitaph: Text = ""
    """A template, as the content has it."""


class Boss(Struct, frozen=True, kw_only=True):
    who: Named
    step: Count
    beaten: bool


class Episode(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An event of the road, and what came of it."""

    step: Count
    title: Word
    choice: Word
    text: Text
    subject: Word = ""
    """Whom `{name}` in the text stands for."""


class Run(Struct, frozen=True, kw_only=True, omit_defaults=True):
    road: Word
    """The same for all that set out alike with one seed, as two endings of one save do."""
    ending: Word
    """Tells those apart."""
    ended: Annotated[float, Meta(ge=0, le=2**34)] = 0
    """In seconds since 1970."""
    replay: Word = ""
    """The name of that file."""
    counts: bool
    """Whether it earns unlocks."""
    squad: Named
    difficulty: Named
    outcome: Literal["won", "lost", "resigned"]
    region: Word = ""
    place: Word = ""
    """Where it ended; both are empty before the first stop."""
    reach: tuple[Count, Count]
    """How many stops it reached, and how many there were."""
    battles: Count = 0
    """Those won."""
    kills: Count = 0
    goals: Annotated[tuple[Word, ...], _LISTED] = ()
    """The encounters whose optional goals it met."""
    bosses: Annotated[tuple[Boss, ...], _LISTED] = ()
    episodes: Annotated[tuple[Episode, ...], _LISTED] = ()
    relics: Annotated[tuple[Named, ...], _LISTED] = ()
    survivors: Annotated[tuple[Person, ...], _LISTED] = ()
    dead: Annotated[tuple[Death, ...], _LISTED] = ()

    @property
    def key(self) -> str:
        return f"{self.road}-{self.ending}"
