"""What opens a starting squad or a rank to the player."""

from msgspec import Struct

from components.hex_battle.content import Description


class Unlock(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    description: Description
