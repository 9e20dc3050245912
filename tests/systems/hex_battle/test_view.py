"""What a view holds."""

import msgspec
import pytest
from msgspec.structs import replace

from components.core import Outcome
from components.hex_battle.actions import Attack, Cast, Drink, Skip
from components.hex_battle.content import Heal, Summon
from components.hex_battle.state import HouseRules
from components.hex_battle.terrain import Terrain
from components.hex_battle.view import Potion, Slot
from tests.systems.hex_battle.positions import CONTENT, ability, battle, blue, both_seats, play, red, side_of

SALVE, TONIC = CONTENT.items["salve"], CONTENT.items["tonic"]


@pytest.mark.parametrize("viewer", ["blue", "red", "all"])
def test_every_viewer_sees_the_round_the_units_and_the_field(viewer):
    units = blue("a1", ability(Summon("bat")), initiative=1), red("c3"), blue("b1")
    options = {"size": (5, 4), "obstacles": ("d1",), "ground": "frost", "retaliation": "once", "block_chance": 35}
    view = battle(*units, **options).view(viewer)
    assert (view.side, view.result, view.round, view.last_round) == (viewer, None, 1, 50)
    assert (view.to_act, view.active, view.sequence) == ("red", "c3", ("c3", "b1", "a1"))
    assert [it.name for it in view.units] == ["a1", "c3", "b1"]
    assert (view.terrain, view.rules) == (Terrain(5, 4, ("d1",), "frost"), HouseRules("once", 35))
    assert list(view.reserves) == ["bat"]


@both_seats
def test_only_its_own_side_sees_the_active_units_slots(own, foe):
    cheap, dear = ability(Heal(1)), ability(Heal(1), cost=4)
    match = battle(own("a1", cheap, dear), foe("k9", cheap))
    slots = Slot(1, replace(cheap, id="a1_1"), None), Slot(2, replace(dear, id="a1_2"), "no_charges")
    assert [match.view(viewer).slots for viewer in (side_of(own), "all", side_of(foe))] == [slots, slots, ()]
    assert [slot.refusal for slot in play(match, Cast(1)).view("all").slots] == ["acted", "acted"]


@both_seats
def test_a_side_sees_its_own_satchel_and_why_it_may_not_drink(own, foe):
    match = battle(own("a1"), foe("k9"), potions={side_of(own): ("salve", "tonic", "salve"), side_of(foe): ("tonic",)})
    assert (
        match.view(side_of(own)).potions
        == match.view("all").potions
        == (Potion(SALVE, 2, None), Potion(TONIC, 1, None))
    )
    assert match.view(side_of(foe)).potions == (Potion(TONIC, 1, "not_your_turn"),)
    assert play(match, Drink("tonic")).view(side_of(own)).potions == (Potion(SALVE, 2, "acted"),)


@pytest.mark.parametrize(("viewer", "potion"), [("blue", SALVE), ("red", TONIC), ("all", SALVE)])
def test_after_the_end_nobody_is_active(viewer, potion):
    units = blue("a1", ability(Heal(1))), red("b1", life=1), blue("k9")
    view = play(battle(*units, potions={"blue": ("salve",), "red": ("tonic",)}), Attack("b1")).view(viewer)
    assert view.result == Outcome("blue", "elimination")
    assert (view.to_act, view.active, view.sequence, view.slots) == (None, None, (), ())
    assert view.potions == (Potion(potion, 1, "not_your_turn"),)


def test_a_view_is_not_changed_by_what_happens_later():
    match = battle(blue("a1", ability(Summon("bat"))), red("k9"))
    view = match.view("blue")
    before = msgspec.json.encode(view)
    play(match, Cast(1), Skip())
    assert msgspec.json.encode(view) == before
