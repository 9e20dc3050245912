"""Which verses fit a member, a place and a run. No dice are thrown, so a run always tells the same."""

from bisect import bisect
from collections.abc import Collection, Iterable
from itertools import accumulate
from zlib import crc32

from msgspec import Struct

from components.campaign.road import Stop
from components.campaign.squad import Member
from components.campaign.verses import Span, Verse
from components.campaign.view import CampaignView

_APT = 5
"""How many times likelier each thing that a verse asks for makes it, where it fits."""


class Matter(Struct, frozen=True):
    """What a verse is to be about."""

    view: CampaignView
    stop: Stop | None
    member: Member | None = None
    killer: str | None = None


def is_won(view: CampaignView) -> bool:
    return view.result is not None and view.result.winner == "blue"


def stop_called(view: CampaignView, stop: str) -> Stop | None:
    return next((it for it in view.road if it.id == stop), None)


def fitting(verses: Iterable[Verse], matter: Matter) -> list[Verse]:
    return [verse for verse in verses if all(_demands(verse, matter))]


def pick(verses: Iterable[Verse], matter: Matter, told: Collection[str]) -> str:
    """The text of one that fits, and that is not `told` already while there is another. Empty if none fits."""
    fit = fitting(verses, matter)
    fresh = [it for it in fit if it.text not in told] or fit
    weights = [_APT ** len(_demands(it, matter)) for it in fresh]
    member = matter.member
    seed = f"{member.name} {member.luck} {member.experience}" if member else ""
    return fresh[bisect(list(accumulate(weights)), crc32(seed.encode()) % sum(weights))].text if fresh else ""


def _demands(verse: Verse, matter: Matter) -> list[bool]:
    """For each thing that it asks for, whether that is so."""
    view, stop, member = matter.view, matter.stop, matter.member
    summary, units = view.summary, view.content.catalogue.units
    kind, killer = units.get(member.kind if member else ""), units.get(matter.killer or "")
    founder = member.name in summary.founders if member and summary.founders else None
    asked = [
        (verse.kinds, member and member.kind in verse.kinds),
        (verse.roles, kind and kind.role in verse.roles),
        (verse.kills, member and member.stats and _within(member.kills, verse.kills)),
        (verse.level, member and member.stats and _within(member.level, verse.level)),
        (verse.founder is not None, founder == verse.founder),
        (verse.injury, member and verse.injury in member.injuries),
        (verse.earned, member and summary.marks.get(verse.earned or "") == member.name),
        (verse.killers, killer and {matter.killer, killer.faction} & set(verse.killers)),
        (verse.regions, stop and stop.region in verse.regions),
        (verse.stops, stop and {stop.kind, stop.fight and stop.fight.encounter} & set(verse.stops)),
        (verse.won is not None, is_won(view) == verse.won),
        (verse.fallen, _within(len(summary.fallen), verse.fallen)),
        (verse.needs, verse.needs in summary.marks),
        (verse.unless, summary.marks.keys().isdisjoint(verse.unless)),
    ]
    return [bool(so) for wanted, so in asked if wanted]


def _within(number: int, span: Span | None) -> bool:
    return span is not None and span[0] <= number <= span[1]
