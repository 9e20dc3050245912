"""Gives each member and recruit of a run a name of its own."""

from collections.abc import Iterable
from itertools import count
from zlib import crc32

from msgspec.structs import replace

from components.campaign.content import Content
from components.campaign.squad import Member
from components.core import Dice
from systems.campaign.squad import newcomer
from systems.chance import mix, shuffled


class Register:
    def __init__(self, content: Content, seed: int, taken: Iterable[str] = ()) -> None:
        self._content, self._seed, self._taken = content, seed, set(taken)
        self._names = shuffled((*content.lore.names, *content.lore.womens_names), Dice(mix(seed)))

    def enrol(self, kind: str, level: int = 1) -> Member:
        lore = self._content.lore
        names = [it for it in self._names if (it in lore.womens_names) == (kind in lore.women)] or self._names
        laps = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in names)
        name = next(it for it in laps if it not in self._taken)
        self._taken.add(name)
        member = newcomer(name, kind, level, self._content)
        luck = mix(self._seed, crc32(name.encode())) % 2**31
        return replace(member, luck=luck) if lore.perks and member.stats else member
