"""Why one turn is worse than another: of all that is true of the first and not of the second, what weighs most."""

from collections.abc import Sequence

from components.hex_battle.actions import HexAction
from components.hex_battle.view import HexView
from components.review import Reason
from systems.hex_battle.review import of_deeds, of_harm, of_knacks, of_places
from systems.hex_battle.review.ending import Ending

_RULES = (*of_deeds.RULES, *of_knacks.RULES, *of_harm.RULES, *of_places.RULES)


def reason_for(view: HexView, played: Sequence[HexAction], better: Sequence[HexAction]) -> Reason:
    ends = Ending(view, played), Ending(view, better)
    faults = [fault for rule in _RULES for fault in rule(*ends) if fault.weight > 0]
    return max(faults, key=lambda it: it.weight).reason if faults else Reason("worse_hex", ends[0].unit.name)
