"""What a tap means in a campaign: on the road it picks a stop, before a battle it places, and in one it fights."""

from collections.abc import Mapping

from components.campaign.actions import Place, Travel
from components.campaign.view import CampaignView, Focus
from components.core import Cell
from components.hex_battle.view import Aim
from components.selection import Reading, Tap
from systems.campaign.battle import HEX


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
        picked = {it.post: "selected" for it in view.squad if it.post and it.name == choice.member}
        return {**dict.fromkeys(view.starts, "move"), **picked}
    if view.phase == "road":
        return {**dict.fromkeys(view.ahead, "ahead"), **({choice.stop: "selected"} if choice.stop else {})}
    return {}


def _placing(view: CampaignView, choice: Focus, tap: Tap) -> Reading[Focus]:
    assert view.battlefield
    unit = next((it for it in view.battlefield.units if tap.cell == it.at or tap.control == f"inspect:{it.name}"), None)
    if choice.member and tap.cell in view.starts and not (unit and unit.name == choice.member):
        return Reading(Focus(), Place(choice.member, tap.cell or ""))
    if unit and unit.name != choice.aim.inspected:
        return Reading(Focus(Aim(inspected=unit.name), unit.name if unit.side == "blue" else None))
    refusal = "not_a_start" if choice.member else "no_unit" if tap.cell in view.starts else None
    return Reading(Focus(), refusal=None if unit or tap.control else refusal)
