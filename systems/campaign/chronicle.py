"""What the chronicle keeps of a finished run."""

import zlib
from collections.abc import Iterator, Mapping
from typing import Literal

import msgspec

from components.campaign.content import BLACKSMITH, Content
from components.campaign.records import Grave
from components.campaign.road import Stop
from components.campaign.scenario import CampaignScenario
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from components.chronicle import MOST_LISTED, Boss, Death, Episode, Named, Person, Run
from components.hex_battle.content import Entry
from systems.campaign.epitaphs import epitaph_template, slayer_of


def run_of(view: CampaignView, scenario: CampaignScenario, seed: int) -> Run | None:
    """None unless it has set out and has ended. It has no date yet."""
    if not (view.result and view.starting_squad and view.difficulty):
        return None
    lore, summary, here = view.content.lore, view.summary, view.here
    stops = {stop.id: stop for stop in view.road} | ({here.id: here} if here else {})
    own_terms = [scenario.road, scenario.gold, scenario.relics or None, scenario.meets or None]
    outcome: Literal["won", "lost", "resigned"] = (
        "won" if view.result.winner == "blue" else "resigned" if view.result.reason == "resigned" else "lost"
    )
    return Run(
        # These two name its file. If what goes into them changed, a run could be entered again from its replay.
        road=_digest(seed, view.starting_squad, view.difficulty, own_terms),
        ending=_digest(outcome, view.path, summary.rounds, summary.kills, view.gold, [it.life for it in view.squad]),
        counts=all(it is None for it in own_terms),
        squad=Named(view.starting_squad, lore.squads[view.starting_squad].title),
        difficulty=Named(view.difficulty, lore.difficulties[view.difficulty].title),
        outcome=outcome,
        region=lore.regions[here.region].title if here else "",
        place=here.title if here else "",
        reach=(len(view.path), view.road[-1].step + 1),
        battles=summary.battles_won,
        kills=summary.kills,
        goals=tuple(feat.encounter for feat in summary.feats if feat.bonus),
        bosses=tuple(_bosses(view, stops)),
        episodes=tuple(_episodes(view, stops)),
        relics=tuple(Named(name, lore.relics[name].title) for name in view.relics[:MOST_LISTED]),
        survivors=tuple(_person(it, view.content) for it in view.squad),
        dead=tuple(_death(it, stops[it.stop], view) for it in summary.fallen[:MOST_LISTED]),
    )


def _digest(*facts: object) -> str:
    return f"{zlib.crc32(msgspec.json.encode(facts)):08x}"


def _bosses(view: CampaignView, stops: Mapping[str, Stop]) -> Iterator[Boss]:
    # A run saved by the first release has no feats, but it went on from a battle only by winning it.
    won = {*view.path[:-1], *(feat.stop for feat in view.summary.feats)}
    for stop in map(stops.__getitem__, view.path):
        if stop.kind in ("boss", "last_battle") and stop.fight:
            beaten = stop.id in won or bool(view.result and view.result.winner == "blue")
            yield Boss(who=Named(stop.fight.encounter, stop.title), step=stop.step + 1, beaten=beaten)


def _episodes(view: CampaignView, stops: Mapping[str, Stop]) -> Iterator[Episode]:
    for tale in view.summary.tales:
        if tale.option is not None and tale.outcome:
            event = view.content.lore.events[tale.event]
            yield Episode(
                step=stops[tale.stop].step + 1,
                title=event.title,
                choice=event.options[tale.option].title,
                text=tale.outcome.text,
                subject=tale.subject or "",
            )


def _person(member: Member, content: Content) -> Person:
    kind: Entry = content.lore.blacksmith if member.kind == BLACKSMITH else content.catalogue.units[member.kind]
    level = member.level if member.stats else 0
    return Person(name=member.name, kind=Named(member.kind, kind.title), level=level, kills=member.kills)


def _death(grave: Grave, stop: Stop, view: CampaignView) -> Death:
    return Death(
        who=_person(grave.member, view.content),
        step=stop.step + 1,
        place=stop.title,
        killer=slayer_of(grave, view),
        epitaph=epitaph_template(grave, view),
    )
