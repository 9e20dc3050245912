"""Whatever a rule changes on the field reaches the components, and comes back from them."""

import esper
import pytest
from msgspec.structs import replace

from components.hex_battle.content import Summon
from components.hex_battle.events import Waited
from components.hex_battle.state import HouseRules, Status, Unit
from components.hex_battle.terrain import Terrain
from systems.hex_battle.units import entity_of, gather, on_the_field
from tests.systems.hex_battle.positions import HIDDEN, ability, battle, blue, red, unit

CHANGES = {
    "name": "renamed",
    "side": "red",
    "at": "e5",
    "life": 101,
    "max_life": 302,
    "armor": 13,
    "max_armor": 44,
    "charges": 2,
    "max_charges": 7,
    "profile": None,
    "roster": 55,
    "number": 6,
    "statuses": (Status("poisoned", 2, 9, "k9"), Status("rooted", 1)),
    "hidden": True,
    "attacks": 8,
    "begun": True,
    "moved": True,
    "steps": 4,
    "detour": 1,
    "acted": True,
    "waited": True,
    "retaliated": True,
    "done": True,
}
"""A new value for each field of a unit. The profile's is taken from another unit."""


@pytest.fixture
def match():
    """Its world is esper's current one. a1's turn has not begun, so each of its flags is still down."""
    return battle(red("k9", damage=9), blue("a1", ability(Summon("bat")), armor=20), blue("b1"))


@pytest.mark.parametrize("key", Unit.__struct_fields__)
def test_a_change_to_any_field_of_a_unit_survives_on_the_same_entity(match, key):
    before, entity = gather().units, entity_of("a1")
    changes = {key: before["k9"].profile if key == "profile" else CHANGES[key]}
    if key == "hidden":
        changes["statuses"] = (HIDDEN,)
    changed = replace(before["a1"], **changes)
    assert getattr(changed, key) != getattr(before["a1"], key)

    for old, new in (before["a1"], changed), (changed, before["a1"]):
        with on_the_field() as field:
            field.units[old.name] = new
        assert gather().units == {"k9": before["k9"], new.name: new, "b1": before["b1"]}
        assert entity_of(new.name) == entity


@pytest.mark.parametrize(
    "changes", [{"hidden": True}, {"statuses": (HIDDEN,)}, {"hidden": True, "statuses": CHANGES["statuses"]}]
)
def test_hidden_without_its_status_or_the_status_without_hidden_is_an_error(match, changes):
    with pytest.raises(ValueError, match=r"^a1 is hidden only while it has the status$"), on_the_field() as field:
        field.change("a1", **changes)


@pytest.mark.parametrize("key", ["terrain", "rules", "reserves"])
def test_a_change_to_the_field_itself_survives(match, key):
    changes = {
        "terrain": Terrain(12, 10, ("e5",), "ash"),
        "rules": HouseRules("once", 77),
        "reserves": {"twin": unit(match, "b1")},
    }
    expected = {name: getattr(gather(), name) for name in changes}
    assert expected[key] != changes[key]
    with on_the_field() as field:
        setattr(field, key, changes[key])
    for holder in gather(), match.view("all"):
        assert {name: getattr(holder, name) for name in changes} == expected | {key: changes[key]}


def test_a_unit_put_on_the_field_gets_an_entity_and_one_taken_off_loses_it_at_once(match):
    gone, kept = entity_of("a1"), entity_of("b1")
    with on_the_field() as field:
        field.units["twin"] = twin = replace(field.units.pop("a1"), name="twin", roster=9, acted=True)
    assert (list(gather().units), gather().units["twin"]) == (["k9", "b1", "twin"], twin)
    assert (entity_of("a1"), esper.entity_exists(gone), entity_of("b1")) == (None, False, kept)


def test_units_are_gathered_in_roster_order(match):
    with on_the_field() as field:
        field.change("k9", roster=9)
    assert list(gather().units) == ["a1", "b1", "k9"]


def test_a_copy_of_a_field_can_be_played_on_without_dice_and_leaves_the_original_alone():
    match = battle(blue("a1", ability(Summon("bat"))), red("k9"), potions={"blue": ("salve",)})
    field = gather()
    copy = field.copy()
    for key in "units", "terrain", "rules", "reserves", "items":
        assert getattr(copy, key) == getattr(field, key)
    copy.change("a1", life=1)
    copy.emit(Waited("a1"))
    assert (field.units["a1"], field.journal) == (unit(match, "a1"), [])
    assert (field.happens(100), copy.happens(100)) == (True, False)
