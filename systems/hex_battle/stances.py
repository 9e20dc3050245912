"""Stances: Wait, Defend and Skip."""

from components.hex_battle.actions import Defend, HexAction, Skip, Wait
from components.hex_battle.events import Waited
from components.hex_battle.state import Stance, StanceIntent, Unit
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import DEFENDING, POISED, gain
from systems.hex_battle.step import ActionStep
from systems.hex_battle.traits import invoke

STANCES: dict[HexAction, Stance] = {Wait(): "wait", Defend(): "defend", Skip(): "skip"}


class Stances(ActionStep[StanceIntent]):
    intent_type = StanceIntent

    def rule(self, field: Field, name: str, intent: StanceIntent) -> None:
        if intent.stance == "wait":
            field.emit(Waited(name), unit := field.change(name, waited=True))
            if "watchful" in unit.profile.traits:
                invoke(field, unit, "watchful")
                gain(field, name, DEFENDING)
        else:
            gain(field, name, DEFENDING if intent.stance == "defend" else POISED)
            field.change(name, done=True)


def why_not_wait(unit: Unit) -> str | None:
    return "waited" if unit.waited else "too_late_to_wait" if unit.moved or unit.acted else None
