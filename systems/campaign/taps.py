"""What a tap means in a campaign: on the road it picks a stop, before a battle it places, and in one it fights."""

from collections.abc import Mapping

from msgspec.structs import replace

from components.campaign.actions import Travel
from components.campaign.view import CampaignView, Focus
from components.core import Cell
from components.hex_battle.view import HexView
from components.selection import Reading, Tap
from systems.campaign.battle import HEX
from systems.hex_battle.tapping.placing_taps import picked


def interpret(view: CampaignView, choice: Focus, tap: Tap) -> Reading[Focus]:
    if view.battle:
        reading = HEX.interpret(view.battle, choice.aim, tap)
        return Reading(Focus(reading.choice), reading.action, reading.refusal)
    if view.phase == "deploy":
        return _placing(view, choice, tap)
    if view.phase != "road" or all(stop.id != tap.cell for stop in view.road):
        return Reading(Focus())
    if tap.cell == choice.stop and choice.stop in view.ahead:
        return Reading(Focus(), Travel(choice.stop))
    return Reading(Focus(stop=tap.cell))


def marks(view: CampaignView, choice: Focus) -> Mapping[Cell, str]:
    if view.battle:
        return HEX.marks(view.battle, choice.aim)
    if view.phase == "deploy":
        return HEX.marks(_field(view), choice.aim)
    if view.phase == "road":
        return {**dict.fromkeys(view.ahead, "ahead"), **({choice.stop: "selected"} if choice.stop else {})}
    return {}


def _placing(view: CampaignView, choice: Focus, tap: Tap) -> Reading[Focus]:
    field = _field(view)
    reading = HEX.interpret(field, choice.aim, tap)
    member = picked(field, reading.choice)
    return Reading(Focus(reading.choice, member.name if member else None), reading.action, reading.refusal)


def _field(view: CampaignView) -> HexView:
    """The field as a Hex Battle would show it while the squad is placed."""
    assert view.battlefield
    return replace(view.battlefield, starts=view.starts)
