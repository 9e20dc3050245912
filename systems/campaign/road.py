"""Lays out the road: which stops lie abreast at each step, and which lead to which."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from msgspec.structs import replace

from components.campaign.content import Content, Stage
from components.campaign.road import LANES, RESTS, Stop, StopKind
from components.campaign.scenario import CampaignScenario
from components.core import Dice
from systems.campaign.customs import customs_of
from systems.campaign.names import Register
from systems.campaign.stops import StopMaker
from systems.chance import roll, shuffled

Step = tuple[str, dict[int, StopKind]]
"""Its region, and the kind of stop in each lane that has one."""


def lay_road(content: Content, terms: CampaignScenario, dice: Dice, register: Register) -> tuple[Stop, ...]:
    """Every stop of a run, on terms that name its difficulty. A road that they give has no forks and hides nothing."""
    steps = _straight(content, terms.road) if terms.road else _branching(content, dice)
    maker = StopMaker(content, terms, dice, register, [region for region, _ in steps])
    unknown = 0 if terms.road else customs_of(content, terms.difficulty).unknown
    rows = [
        [_perhaps_hidden(maker.stop(kind, step, lane), lanes.values(), unknown, dice) for lane, kind in lanes.items()]
        for step, (_, lanes) in enumerate(steps)
    ]
    for row, onward in pairwise(rows):
        ways = _ways(row, onward, dice)
        row[:] = [replace(stop, leads_to=tuple(to for start, to in ways if start == stop.id)) for stop in row]
    return tuple(stop for row in rows for stop in row)


def _perhaps_hidden(stop: Stop, abreast: Collection[StopKind], chance: int, dice: Dice) -> Stop:
    """An event among other stops is always hidden, so that an unknown stop may be anything."""
    if stop.kind == "event":
        return replace(stop, hidden=set(abreast) != {"event"})
    may_hide = chance > 0 and stop.step > 0 and stop.kind not in ("boss", "last_battle")
    return replace(stop, hidden=may_hide and roll(dice, 100) < chance)


def _straight(content: Content, kinds: Sequence[StopKind]) -> list[Step]:
    """A road of one lane. It goes through the regions in their usual lengths, stretched only if it is longer."""
    places = [name for name, region in content.lore.regions.items() for _ in region.stages]
    length = max(len(places), len(kinds))
    return [(places[step * len(places) // length], {LANES // 2: kind}) for step, kind in enumerate(kinds)]


def _branching(content: Content, dice: Dice) -> list[Step]:
    stages = [(name, stage) for name, region in content.lore.regions.items() for stage in region.stages]
    return [(region, _abreast(stage, step == 0, dice)) for step, (region, stage) in enumerate(stages)]


def _abreast(stage: Stage, first: bool, dice: Dice) -> dict[int, StopKind]:
    if stage == "last" or stage == "boss":
        return {LANES // 2: "last_battle" if stage == "last" else "boss"}
    rests = shuffled(RESTS, dice)
    offers: dict[Stage, list[StopKind]] = {
        "fight": ["battle", "battle" if first or roll(dice, 2) else "elite", "battle"],
        "rest": rests,
        "either": ["elite", *rests[:2]],
        "fork": ["elite", rests[0], "event"],
        "story": ["event", "event"],
    }
    count = len(offers[stage]) if stage != "fight" or roll(dice, 3) else LANES - 1
    lanes = sorted(shuffled(range(LANES), dice)[:count])
    return dict(zip(lanes, shuffled(offers[stage][:count], dice), strict=True))


def _ways(row: Sequence[Stop], onward: Sequence[Stop], dice: Dice) -> list[tuple[str, str]]:
    """The links between two rows of stops. They are laid from one edge to the other, so none cross or are missed."""
    here = there = 0
    ways = [(row[0].id, onward[0].id)]
    while here < len(row) - 1 or there < len(onward) - 1:
        ahead = row[here].lane - onward[there].lane or (1, -1)[roll(dice, 2)]
        if here == len(row) - 1 or (there < len(onward) - 1 and ahead > 0):
            there += 1
        else:
            here += 1
        ways.append((row[here].id, onward[there].id))
    return ways
