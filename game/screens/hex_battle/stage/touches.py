"""Shows the small effect that goes with a hit, a heal, a new status or an arrival."""

from collections.abc import Iterable

from panda3d.core import Vec3

from components.hex_battle import events
from components.hex_battle.events import HexEvent
from game.screens.hex_battle import emblems
from game.screens.hex_battle.effects import motes
from game.screens.hex_battle.effects.sights import small
from game.screens.hex_battle.stage.remains import remains_of
from game.screens.hex_battle.stage.staged import Staged

_HEIGHT = 0.15


def touch(staged: Staged, event: HexEvent) -> None:
    """Nothing waits for it."""
    motes.show(staged.stage, lambda: _motes_of(staged, event), _HEIGHT)
    if isinstance(event, events.Hit):
        staged.struck = event.at
    elif isinstance(event, events.TurnBegan | events.RoundBegan):
        staged.using = None


def _motes_of(staged: Staged, event: HexEvent) -> Iterable[motes.Mote]:
    if isinstance(event, events.Hit):
        at = Vec3(*staged.place(event.at))
        if event.shield_lost:
            yield from small.absorbed(at)
        if event.life_lost or event.armor_lost:
            victim = staged.units.get(event.target)
            has_blood = remains_of(victim.profile if victim else None) not in ("bones", "ash")
            yield from small.hurt(at, event.damage_type, bleeds=has_blood and event.life_lost > 0)
    elif isinstance(event, events.Revealed | events.Summoned | events.Reinforced):
        yield from small.arrived(Vec3(*staged.place(event.state.at)))
    elif unit := staged.units.get(getattr(event, "unit", "")):
        at = Vec3(*staged.place(unit.at))
        if isinstance(event, events.Healed):
            drained = event.cause == "life_steal" and staged.struck
            yield from small.drained(Vec3(*staged.place(drained)), at) if drained else small.healed(at)
        elif isinstance(event, events.Mended):
            yield from small.mended(at)
        elif isinstance(event, events.Recharged) and staged.using:
            yield from small.recharged(at)
        elif isinstance(event, events.StatusGained):
            yield from small.gained(at, emblems.status_colour(event.status.name))
