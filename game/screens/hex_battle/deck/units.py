"""The card of a unit, or of a kind that can be hired."""

from collections.abc import Iterable, Mapping

from components.core import Side
from components.hex_battle.content import Ability, Kind, Passive
from components.hex_battle.state import Profile
from game.hud import theme
from game.hud.illustrations import illustration
from game.hud.layout import CENTRE, Stack, Widget
from game.hud.phrase import joined
from game.hud.prose import Prose
from game.screens.hex_battle.deck import unit_facts
from game.screens.hex_battle.figures.portraits import full_length
from game.screens.hex_battle.wording import sentences

_SIZE = theme.SMALL - 2


def staged(unit: Profile | Kind, side: Side) -> Widget:
    """Its figure, before a ground of its role's colour."""
    return Stack([illustration(f"stage.{unit.role}" if unit.role else "stage"), full_length(unit, side, 0)])


def summary(
    unit: Profile | Kind,
    stats: Mapping[str, int],
    abilities: Iterable[Ability],
    passives: Iterable[Passive],
    advanced: bool = True,
    before: Mapping[str, int] | None = None,
    roomy: bool = False,
) -> list[Widget | None]:
    """For a narrow card: its stats, and the names of what it can do, each of which explains itself at a tap.

    A `roomy` one has larger stats, and also names the type of damage.
    """
    names = [*(sentences.named(it, advanced, stats["damage"]) for it in abilities), *map(sentences.named, passives)]
    unusual = unit_facts.unusual_damage(unit) if roomy else None
    kind = Prose(joined(": ", [unit_facts.quiet("damage"), unusual]), _SIZE + 1, align=CENTRE) if unusual else None
    return [
        unit_facts.stat_table(stats, unit.damage_type, before, small=True, roomy=roomy),
        Prose(joined(", ", names), _SIZE + 1, align=CENTRE) if names else None,
        kind,
    ]
