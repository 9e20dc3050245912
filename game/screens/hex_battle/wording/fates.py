"""What would become of one unit, in a line."""

from collections.abc import Iterable

from components.hex_battle.events import Hit
from components.hex_battle.state import Unit
from components.hex_battle.view import Fate
from game.locale import _
from game.screens.hex_battle.wording import narration, words
from systems.grids.hexes import distance


def chance_to_land(hits: Iterable[Hit]) -> int:
    """The percent chance that none of these is evaded or blocked."""
    chance = 100
    for hit in hits:
        chance = chance * (100 - hit.evade_chance) * (100 - hit.block_chance) // 100**2
    return chance


def fate_parts(
    unit: Unit, fate: Fate, *, shield: int = 0, walks: bool = False, collides: bool = False, chance: int = 100
) -> list[str]:
    """`walks` is for the acting unit, which is elsewhere by its own will."""
    shoved = fate.at != unit.at and not walks
    death = _("dies") if chance == 100 else _("{chance}% chance that it dies").format(chance=chance)
    return [
        *narration.changes(fate.life_change, fate.armor_change, shield),
        *(words.status_name(status.name).lower() for status in fate.gains),
        *(_("no longer {status}").format(status=words.status_name(name).lower()) for name in fate.loses),
        *([narration.journey("push", distance(unit.at, fate.at))] if shoved else []),
        *([_("collision")] if collides else []),
        *([death] if fate.dies else []),
    ]


def fate_line(unit: Unit, fate: Fate) -> str:
    return f"{words.unit_name(unit)}: {', '.join(fate_parts(unit, fate)) or _('no harm')}"
