"""The traits that a kill sets off. None of them wounds anyone, so one death never leads straight to another."""

from components.hex_battle.content import PYRE, RISEN, Leave
from components.hex_battle.state import Status, Unit
from systems.grids.hexes import distance
from systems.hex_battle.field import Field
from systems.hex_battle.patches import leave
from systems.hex_battle.statuses import inflict
from systems.hex_battle.summoning import summon
from systems.hex_battle.traits import invoke, source_of, spend

CONTAGION_REACH, CONTAGION_TURNS = 2, 2


def after_a_kill(field: Field, killer: Unit, fallen: Unit) -> None:
    """The killer lives, and its enemy has left the field."""
    traits = killer.profile.traits
    if "momentum" in traits and killer.moved and killer.acted and not killer.done:
        invoke(field, killer, "momentum")
        field.change(killer.name, moved=False, steps=0, detour=0)
    if poison := traits.get("contagion"):
        for unit in [it for it in field.units.values() if it.side == fallen.side]:
            if distance(unit.at, fallen.at) <= CONTAGION_REACH and not unit.hidden:
                invoke(field, killer, "contagion", unit)
                inflict(field, killer.name, unit.name, Status("poisoned", CONTAGION_TURNS, poison, source_of(killer)))
    if traits.get("grave_call") and distance(killer.at, fallen.at) == 1 and field.is_free(fallen.at):
        invoke(field, killer, "grave_call")
        spend(field, killer.side, "grave_call")
        summon(field, killer, RISEN, fallen.at)
    if (rounds := traits.get("pyre")) and field.rules.advanced:
        invoke(field, killer, "pyre")
        leave(field, source_of(killer), Leave(PYRE, rounds), [fallen.at])


def rise_again(field: Field, fallen: Unit) -> None:
    """A restless unit has left the field."""
    invoke(field, fallen, "restless")
    spend(field, fallen.side, "restless")
    summon(field, fallen, RISEN, fallen.at)
