"""The log's sentences about the ground and the mission."""

from typing import assert_never

from components.hex_battle import events
from components.hex_battle.missions import Objective
from game.locale import _, ngettext


def mishap(hit: events.Hit) -> str | None:
    """What hurt the unit, if it was the ground or a collision."""
    if hit.cause == "ground":
        return {"fire": _("in fire"), "poison": _("in poison")}.get(hit.damage_type, _("on harmful ground"))
    return _("collision") if hit.cause == "collision" else None


def line(event: events.PatchesLaid | events.PatchesFaded | events.MissionChanged) -> str:
    match event:
        case events.PatchesLaid(patches):
            text = ngettext("{ground} covers {count} hex", "{ground} covers {count} hexes", len(patches))
            return text.format(ground=_(patches[0].tile.title), count=len(patches))
        case events.PatchesFaded(cells):
            text = ngettext("The ground clears on {count} hex", "The ground clears on {count} hexes", len(cells))
            return text.format(count=len(cells))
        case events.MissionChanged(objective):
            return _tally(objective) if objective.progress == "open" else verdict(objective)
        case _:
            assert_never(event)


def verdict(objective: Objective) -> str:
    won = objective.progress == "won"
    if objective.optional:
        return _("The optional goal is met") if won else _("The optional goal is lost")
    if objective.mission.side == "blue":
        return _("Blue's mission succeeds") if won else _("Blue's mission fails")
    return _("Red's mission succeeds") if won else _("Red's mission fails")


def _tally(objective: Objective) -> str:
    mission, scores = objective.mission, (objective.score, objective.against)
    if mission.goal == "break_out":
        text = _("Broken out: {score} of {count}").format(score=objective.score, count=mission.count)
    else:
        blue, red = scores if mission.side == "blue" else scores[::-1]
        text = _("Rounds held: Blue {blue}, Red {red}, of {count}").format(blue=blue, red=red, count=mission.count)
    return _("{news} (optional goal)").format(news=text) if objective.optional else text
