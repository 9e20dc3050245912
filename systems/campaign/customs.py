"""The rules of the road that are in force."""

from collections.abc import Iterable

from msgspec.structs import astuple

from components.campaign.content import Content
from components.campaign.customs import Customs


def customs_of(content: Content, difficulty: str | None, relics: Iterable[str] = ()) -> Customs:
    lore = content.lore
    parts = [lore.customs, *(lore.relics[it].customs for it in relics)]
    parts += [lore.difficulties[difficulty].customs] if difficulty else []
    sums = map(sum, zip(*map(astuple, parts), strict=True))
    return Customs(**dict(zip(Customs.__struct_fields__, sums, strict=True)))
