"""A campaign's battle: a Hex Battle world of its own, set up from the squad and the stop."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import esper
from msgspec.structs import asdict, replace

from components.campaign.content import Content
from components.campaign.road import Fight, Foe, Stop
from components.campaign.squad import Company, Stats
from components.campaign.state import InnerWorld
from components.core import HUMAN, SIDES, Cell, Outcome, Side, Viewer
from components.hex_battle.actions import HexAction
from components.hex_battle.missions import Mission
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.view import HexView
from components.messages import JournalEntry
from systems.campaign.omens import catalogue_under, side_passives
from systems.campaign.squad import NO_OMEN, fighters, has_smith, member_stats
from systems.hex_battle.rules import HexBattle
from systems.snapshots import Snapshot
from systems.world import World

HEX = HexBattle()


class BattleWorld(InnerWorld):
    """Each method switches esper to the battle's world, and back to the campaign's."""

    def __init__(self) -> None:
        with _there_and_back():
            self._world = World(HEX)

    def start(self, company: Company, stop: Stop, content: Content, seed: int) -> list[JournalEntry]:
        assert stop.fight
        scenario, catalogue = _scenario(company, stop, content), catalogue_under(stop.fight.omen, company, content)
        with _there_and_back():
            return self._world.start(scenario, catalogue, dict.fromkeys(SIDES, HUMAN), seed)

    def restore(self, snapshot: Snapshot) -> None:
        with _there_and_back():
            self._world.restore(snapshot)

    def act(self, side: Side, action: HexAction) -> list[JournalEntry]:
        with _there_and_back():
            return self._world.act(side, action)

    def view(self, viewer: Viewer) -> HexView:
        with _there_and_back():
            view: HexView = self._world.view(viewer)
            return view

    def to_act(self) -> tuple[Side, ...]:
        with _there_and_back():
            return self._world.to_act()

    def outcome(self) -> Outcome | None:
        with _there_and_back():
            return self._world.outcome

    def snapshot(self) -> Snapshot:
        with _there_and_back():
            return self._world.snapshot()


@contextmanager
def _there_and_back() -> Iterator[None]:
    campaign = esper.current_world
    try:
        yield
    finally:
        if campaign in esper.list_worlds():  # or it was an abandoned one, which would come back empty
            esper.switch_world(campaign)


def _scenario(company: Company, stop: Stop, content: Content) -> HexScenario:
    fight, lore = stop.fight, content.lore
    assert fight
    omen = lore.omens[fight.omen].squad if fight.omen else NO_OMEN
    boosts = [lore.blacksmith.boost] if has_smith(company.squad) else []
    lent = sum(it.armor for it in (omen, *boosts))
    squad = [
        _fighter(
            it.name, "blue", it.post, it.kind, stats, it.life, it.armor + lent, title=it.name, abilities=it.equipped
        )
        for it in fighters(company.squad)
        if it.post and (stats := member_stats(it, content, omen, boosts))
    ]
    return HexScenario(
        mode="hex",
        units=(*squad, *map(_other, (*fight.allies, *fight.foes))),
        size=fight.field.size,
        obstacles=fight.field.obstacles,
        terrain=fight.field.terrain,
        ground=fight.field.ground or lore.regions[stop.region].ground,
        rules=lore.rules,
        mission=mission_for(fight, len(squad)),
        bonus=fight.bonus,
        potions={"blue": company.potions},
        side_passives=side_passives(fight, company.relics, lore),
    )


def mission_for(fight: Fight, squad: int) -> Mission | None:
    """A small squad may leave one behind, so that a single death does not end the run."""
    mission = fight.mission
    if mission and mission.goal == "break_out" and mission.side == "blue":
        return replace(mission, count=min(mission.count, max(1, squad - 1)))
    return mission


def _other(it: Foe) -> Fighter:
    own = {
        key: getattr(it, key) for key in ("title", "abilities", "temperament", "arrives", "entrance", "second_phase")
    }
    return _fighter(it.name, it.side, it.at, it.kind, it.stats, it.stats.max_life, it.stats.max_armor, **own)


def _fighter(name: str, side: Side, at: Cell, kind: str, stats: Stats, life: int, armor: int, **own: Any) -> Fighter:
    return Fighter(name, side, at, kind, life=life, armor=armor, **own, **asdict(stats))
