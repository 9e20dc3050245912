"""The battle's own world. Its whole state is the snapshot in `Battle`; the world itself is only a workbench."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import esper

from components.campaign.content import Boost, Content
from components.campaign.road import Stop
from components.campaign.squad import Company, Stats
from components.campaign.state import Battle
from components.core import HUMAN, Cell, Side, Viewer
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.view import HexView
from components.messages import Action, Told
from systems.campaign.squad import fighters, member_stats
from systems.hex_battle.rules import HexBattle
from systems.snapshots import Snapshot
from systems.world import World

HEX = HexBattle()


class _Bench:
    def __init__(self) -> None:
        self.world = World(HEX)
        self.holds: Snapshot | None = None
        """Restoring is spared while the same battle goes on."""


def begin(company: Company, stop: Stop, content: Content, seed: int) -> tuple[Battle, list[Told]]:
    with _bench() as bench:
        bench.holds = None
        scenario = _scenario(company, stop, content)
        told = bench.world.start(scenario, content.catalogue, {"blue": HUMAN, "red": HUMAN}, seed)
        bench.holds = bench.world.snapshot()
        return Battle(bench.holds, {}), told


def play(battle: Battle, side: Side, action: Action) -> list[Told]:
    with _bench(battle) as bench:
        bench.holds = None
        told = bench.world.act(side, action)
        bench.holds = battle.world = bench.world.snapshot()
        return told


def view_of(battle: Battle, viewer: Viewer) -> HexView:
    with _bench(battle) as bench:
        view: HexView = bench.world.view(viewer)
        return view


def side_to_act(battle: Battle) -> tuple[Side, ...]:
    with _bench(battle) as bench:
        return bench.world.to_act()


@contextmanager
def _bench(battle: Battle | None = None) -> Iterator[_Bench]:
    campaign = esper.current_world
    try:
        bench = _the_bench()
        if battle and battle.world is not bench.holds:
            bench.holds = None
            bench.world.restore(battle.world)
            bench.holds = battle.world
        yield bench
    finally:
        esper.switch_world(campaign)


@cache
def _the_bench() -> _Bench:
    return _Bench()


def _scenario(company: Company, stop: Stop, content: Content) -> HexScenario:
    fight = stop.fight
    assert fight
    fate = content.lore.omens[fight.omen].squad if fight.omen else Boost()
    squad = [
        _fighter(it.name, "blue", it.post, it.kind, stats, it.life, it.armor + fate.armor, it.equipped, title=it.name)
        for it in fighters(company.squad)
        if it.post and (stats := member_stats(it, content, fate))
    ]
    foes = [
        _fighter(it.name, "red", it.at, it.kind, it.stats, it.stats.max_life, it.stats.max_armor) for it in fight.foes
    ]
    return HexScenario(
        mode="hex",
        units=(*squad, *foes),
        size=fight.field.size,
        obstacles=fight.field.obstacles,
        ground=content.lore.regions[stop.region].ground,
        potions={"blue": company.potions},
    )


def _fighter(
    name: str,
    side: Side,
    at: Cell,
    kind: str,
    stats: Stats,
    life: int,
    armor: int,
    abilities: tuple[str, ...] | None = None,
    title: str | None = None,
) -> Fighter:
    return Fighter(
        name,
        side,
        at,
        kind,
        title,
        life=life,
        armor=armor,
        abilities=abilities,
        **{stat: getattr(stats, stat) for stat in Stats.__struct_fields__},
    )
