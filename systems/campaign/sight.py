"""The road as the squad knows it."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from components.campaign.content import Content
from components.campaign.records import Summary
from components.campaign.road import Stop
from systems.campaign.foes import under_marks


def as_known(
    road: Sequence[Stop], path: Collection[str], summary: Summary, far_sight: bool, content: Content
) -> tuple[Stop, ...]:
    events = {tale.stop: content.lore.events[tale.event] for tale in summary.tales}

    def known(stop: Stop) -> Stop:
        if stop.hidden and stop.id not in path and (stop.kind == "event" or not far_sight):
            return replace(stop, kind="unknown", title="", description="", fight=None, wares=(), recruits=(), boons=())
        if stop.id in events:
            return replace(stop, title=events[stop.id].title)
        return remembering(stop, summary.marks)

    return tuple(map(known, road))


def remembering(stop: Stop, marks: Collection[str]) -> Stop:
    fight = stop.fight and under_marks(stop.fight, marks)
    return stop if fight is stop.fight else replace(stop, fight=fight)
