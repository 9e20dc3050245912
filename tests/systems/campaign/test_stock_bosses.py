"""The five bosses of the road."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Engage
from components.campaign.scenario import CampaignScenario
from components.hex_battle.events import Announced, BossEntered, PhaseBegan
from game.content.campaign import stock_content
from game.match.match import Match
from systems.campaign.decks import bosses_of
from systems.grids.cells import all_cells
from systems.hex_battle.ai.ways import steps_to
from tests.systems.campaign.runs import do, fight, travel

CONTENT = stock_content()
BOSSES = bosses_of(CONTENT.lore) | {"hollow_king": CONTENT.lore.last_battle}
KINDS = CONTENT.catalogue.units
each_boss = pytest.mark.parametrize(
    "name", ["toll_king", "pyre_marshal", "drowned_bishop", "leech_queen", "hollow_king"]
)


def before(name, seed=0, content=CONTENT):
    road, meets = (("last_battle",), ()) if name == "hollow_king" else (("boss", "battle"), (name,))
    scenario = CampaignScenario(squad="gate_watch", difficulty="normal", road=road, meets=meets)
    travel(match := Match.new("campaign", scenario, seed=seed, content=content))
    return match


@each_boss
def test_it_comes_on_with_its_line_and_its_second_phase_has_its_power(name):
    match = before(name)
    battle = do(match, Engage()).battle
    [boss], unit = battle.bosses, next(it for it in battle.units if it.name == name)
    assert BossEntered(name, BOSSES[name].entrance) in match.events("blue")
    first, second = KINDS[unit.profile.kind], KINDS[boss.change.form.profile.kind]
    assert unit.profile.damage != first.damage
    assert boss.change.form.profile.damage == second.damage * unit.profile.damage // first.damage


@each_boss
def test_all_can_reach_one_another_on_its_field_before_and_after_the_change(name):
    for seed in range(4):
        battle = do(before(name, seed), Engage()).battle
        ground = tuple(it for it in battle.bosses[0].change.ground if it[0] not in battle.terrain.closed)
        for terrain in battle.terrain, replace(battle.terrain, changed=ground):
            open_hexes = set(all_cells(terrain.files, terrain.ranks)) - terrain.closed
            assert steps_to(frozenset([min(open_hexes)]), terrain).keys() >= open_hexes


@each_boss
@pytest.mark.parametrize("seed", [0, 1])
def test_it_announces_blows_in_both_phases(name, seed):
    hardy = {key: replace(it, life=it.life * 20) if it.faction == "company" else it for key, it in KINDS.items()}
    match = before(name, seed, replace(CONTENT, catalogue=replace(CONTENT.catalogue, units=hardy)))
    fight(match)
    told = [type(it) for it in match.events("blue") if isinstance(it, Announced | PhaseBegan) and it.unit == name]
    assert 2 <= told.index(PhaseBegan) <= len(told) - 3


def test_everyone_has_the_turn_and_the_speed_to_step_out_of_a_blow():
    company = [it for it in KINDS.values() if it.faction == "company"]
    for boss in (it for it in KINDS.values() if it.faction == "bosses"):
        [blow] = [it for it in map(CONTENT.catalogue.abilities.get, boss.abilities) if it.announced]
        assert boss.initiative < min(it.initiative for it in company)
        assert blow.radius + (blow.target == "area") <= 2 <= min(it.speed for it in company)
