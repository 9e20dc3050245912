"""Which encounter a stop gets."""

from collections.abc import Iterable

from msgspec.structs import replace

from components.campaign.content import Lore
from components.campaign.encounters import Encounter
from components.campaign.road import StopKind
from components.core import Dice
from systems.chance import shuffled


def encounters_of(lore: Lore) -> dict[str, Encounter]:
    """All that are not bosses."""
    return {key: it for region in lore.regions.values() for key, it in (region.battles | region.elites).items()}


def bosses_of(lore: Lore) -> dict[str, Encounter]:
    """Without the last battle's."""
    return {key: it for region in lore.regions.values() for key, it in region.bosses.items()}


def encounter_named(lore: Lore, name: str) -> Encounter | None:
    return lore.last_battle if name == lore.last_battle.id else (encounters_of(lore) | bosses_of(lore)).get(name)


class Decks:
    """Each region's encounters are shuffled, so that none repeats before all have come."""

    def __init__(self, lore: Lore, dice: Dice, first: Iterable[str] = ()) -> None:
        self._lore, self._dice, self._first = lore, dice, list(first)
        self._decks: dict[tuple[str, str], list[Encounter]] = {}

    def draw(self, region_id: str, kind: StopKind) -> Encounter:
        if kind == "last_battle":
            return self._lore.last_battle
        of_its_sort = bosses_of(self._lore) if kind == "boss" else encounters_of(self._lore)
        if asked := next((name for name in self._first if name in of_its_sort), None):
            self._first.remove(asked)
            return of_its_sort[asked]
        deck = self._decks.setdefault((region_id, kind), [])
        if not deck:
            deck += shuffled(self._dealt(region_id, kind), self._dice)
        return deck.pop()

    def _dealt(self, region_id: str, kind: StopKind) -> list[Encounter]:
        region = self._lore.regions[region_id]
        table = region.battles if kind == "battle" else region.elites
        if kind == "boss":
            table = region.bosses or bosses_of(self._lore) or table
        # The first release's encounters did not hold their own ids.
        return [replace(it, id=key) for key, it in table.items() if not it.by_event]
