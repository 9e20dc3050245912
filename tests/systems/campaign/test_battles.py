import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from components.campaign import actions
from components.campaign.encounters import Encounter
from components.campaign.scenario import CampaignScenario
from game.content.campaign import stock_content
from game.match.match import Match
from game.storage import saves
from tests.systems.campaign.runs import do, fight, run, travel


def on_plain_fields():
    """The stock content with one plain encounter, whose starts are the same each time."""
    content, plain = stock_content(), Encounter(title="Plain", foes=("deserter", "footpad", "crossbowman"))
    regions = {key: replace(it, battles={"plain": plain}) for key, it in content.lore.regions.items()}
    return replace(content, lore=replace(content.lore, regions=regions, omens={}))


def test_wounds_and_places_carry_over_and_charges_refill():
    match = run("battle", content=on_plain_fields())
    first = travel(match).squad[0].name
    post = match.view("blue").starts[-1]
    do(match, actions.Place(first, post))
    after = fight(match)
    assert after.gold == 500 + after.report.gold > 500
    assert any(it.life < it.stats.max_life for it in after.squad)
    after = do(match, actions.Proceed())
    units = {unit.name: unit for unit in travel(match).battlefield.units}
    assert [(units[it.name].life, units[it.name].armor) for it in after.squad] == [
        (it.life, it.armor) for it in after.squad
    ]
    assert all(unit.charges == unit.max_charges for unit in units.values())
    assert units[first].at == post


def test_winning_the_last_battle_wins_the_run():
    match = run()
    travel(match)
    assert (fight(match).result.winner, match.view("blue").summary.battles_won) == ("blue", 1)


@pytest.mark.sweep
@settings(max_examples=6)
@given(st.integers(0, 2**32), st.sampled_from(["easy", "normal", "hard"]), st.sampled_from([0, 400]))
def test_a_random_run_always_has_a_way_on_and_survives_saving(tmp_path_factory, seed, difficulty, gold):
    """Deeds are random, and battles mostly fought well, or no run would get far."""
    chance, path = random.Random(seed), tmp_path_factory.mktemp("run") / "run.json"
    match = Match.new("campaign", CampaignScenario(difficulty=difficulty, gold=gold), seed=seed)
    while not match.result:
        view, side = match.view("blue"), match.to_act[0]
        if view.battle:
            match.act(side, match.ask(side, "expert" if side == "blue" else "recruit").decide())
        else:
            legal = match.seat("blue").legal()
            marches = [action for action in legal if isinstance(action, actions.March)]
            assert marches
            match.act("blue", chance.choice(marches if chance.random() < 0.3 else legal))
            assert match.view("blue").gold >= 0
        if chance.random() < 0.02:
            saves.save(match, path)
            view, match = match.view("all"), saves.load(path)
            assert match.view("all") == view
