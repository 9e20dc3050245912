import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.hex_battle.actions import Attack, Cast, Drink
from components.hex_battle.events import Escaped, Hit, Revealed, RoundBegan, TurnBegan
from components.hex_battle.missions import Mission
from game.content.hex_battle import stock_catalogue
from systems.grids.cells import all_cells
from tests.systems.hex_battle.positions import battle, unit

CATALOGUE = stock_catalogue()


def melee(chance):
    """Any kinds with any abilities, wounded and crowded together."""
    way_out, *cells = chance.sample(all_cells(5, 4), 9)
    units = [
        {
            "name": cell,
            "side": ("blue", "red")[index % 2],
            "at": cell,
            "kind": (kind := chance.choice(list(CATALOGUE.units.values()))).id,
            "life": chance.randint(1, kind.life),
            "abilities": tuple(chance.sample(list(CATALOGUE.abilities), 3)),
            "charges": 9,
        }
        for index, cell in enumerate(cells)
    ]
    ground = {}
    if chance.random() < 0.6:
        letters = [it.letter for it in CATALOGUE.tiles.values() if it.cost > 1 or it.cover or it.height or it.harm]
        rows = tuple("".join(chance.choices([*letters, ".", "="], k=5)) for _ in range(4))
        mission = chance.choice([Mission("break_out", cells=(way_out,), count=2), Mission("slay", unit=cells[1])])
        ground = {"advanced": True, "terrain": rows, "mission": mission}
    if chance.random() < 0.6:
        ground["side_passives"] = {it: tuple(chance.sample(list(CATALOGUE.passives), 12)) for it in ("blue", "red")}
    potions = dict.fromkeys(("blue", "red"), tuple(CATALOGUE.items))
    return battle(
        *units, size=(5, 4), potions=potions, block_chance=20, seed=chance.getrandbits(32), content=CATALOGUE, **ground
    )


@pytest.mark.sweep
@given(st.integers(0, 2**32))
def test_the_forecast_is_what_then_happens(seed):
    chance = random.Random(seed)
    match = melee(chance)
    for _ in range(25):
        if match.result:
            break
        seat = match.seat(match.to_act[0])
        legal, seen, hidden = seat.legal(), len(seat.events()), len(match.view("all").units) - len(seat.view.units)
        deeds = [action for action in legal if isinstance(action, Attack | Cast | Drink)]
        action, before = (
            chance.choice(deeds if deeds and chance.random() < 0.7 else legal),
            {it.name: it for it in seat.view.units},
        )
        foretold = seat.forecast(action)
        seat.act(action)
        told = seat.events(seen)
        if hidden or any(isinstance(event, Hit) and event.averted for event in told):
            continue
        assert tuple(told[: len(foretold.events)]) == foretold.events
        if not any(isinstance(event, TurnBegan | RoundBegan | Revealed) for event in told):
            changes = {fate.unit: (fate.life_change, fate.armor_change) for fate in foretold.fates}
            for now in (it for it in seat.view.units if it.name in before):
                was = before[now.name]
                assert (now.life - was.life, now.armor - was.armor) == changes.get(now.name, (0, 0))
            gone = {it for it in before if not unit(match, it)} - {it.unit for it in told if isinstance(it, Escaped)}
            assert {fate.unit for fate in foretold.fates if fate.dies} == gone
        assert foretold.result in (None, match.result)
