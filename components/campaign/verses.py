"""What is said of the dead, and at the end of a run. Field names are the keys of content files."""

from msgspec import Struct

from components.hex_battle.content import Amount, Description, Id, Names, Role

Span = tuple[Amount, Amount]
"""The least and the most."""


class Verse(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A text, with all that must be so for it to be told. Of a list, any one will do."""

    text: Description
    picture: Id | None = None
    by_strangers: bool = False
    """An epitaph for those who fell in the battle that lost the run, and for them alone."""

    # Of the member whom it is about, who is `{name}` in the text
    kinds: Names = ()
    roles: tuple[Role, ...] = ()
    kills: Span | None = None
    level: Span | None = None
    founder: bool | None = None
    injury: Id | None = None
    earned: Id | None = None
    """A mark that this member earned."""
    killers: Names = ()
    """Kinds or factions."""

    # Of where the member fell, or else of where the run ended
    regions: Names = ()
    stops: Names = ()
    """Kinds of stop, or encounters."""

    # Of the run
    won: bool | None = None
    fallen: Span | None = None
    needs: Id | None = None
    unless: Names = ()
    """It bears the one mark, and none of the others."""


class Endings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    king: dict[str, Verse] = {}
    """The first that fits is told."""
    realm: dict[str, Verse] = {}
    """The first two that fit follow it."""
    living: dict[str, Verse] = {}
    """Each survivor gets one of its own."""
    gone: dict[str, Verse] = {}
    """Each who left gets the first that fits."""
    keepsakes: dict[str, Verse] = {}
    """The first two that fit are added for a member, living or dead."""
    scars: dict[str, Verse] = {}
    """The first that fits is added for a survivor."""
    others: dict[str, Verse] = {}
    """Of those whom the squad helped or wronged. All that fit are told."""
