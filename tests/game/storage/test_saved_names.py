"""What is saved has names that stay, and what could not be loaded again is refused when it is written."""

from dataclasses import dataclass

import esper
import pytest

from components.core import EVERYONE, Position, UnitId
from components.messages import Event
from components.saved import SAVED_NAMES, saved_as
from components.skirmish.messages import EndTurn
from game.match.match import Match
from game.match.modes import MODE_NAMES, mode_named
from systems.skirmish.rules import Skirmish
from systems.snapshots import NotSaveable, saved_names
from systems.state import GAME, emit
from systems.world import World
from tests.game.storage.save_schema import RECORD, names_in_saves


@saved_as("Banner")
@dataclass
class Flag:
    colour: str


class WithFlags(Skirmish):
    components = (*Skirmish.components, Flag)


def started(rules):
    world = World(rules)
    world.start(mode_named("skirmish").scenario(), None, rules.default_seats, seed=0)
    return world


def test_the_names_in_saves_are_those_on_record():
    """If this fails, see "Changing what is saved" in docs/architecture.md."""
    assert names_in_saves() == RECORD.read_text().splitlines()


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_no_component_goes_by_its_class_name(mode):
    assert [kind for kind in saved_names(mode_named(mode).rules.components) if kind not in SAVED_NAMES] == []


def test_a_component_is_saved_and_restored_under_its_stable_name():
    world, copy = started(WithFlags()), World(WithFlags())
    world.enter()
    esper.add_component(GAME, Flag("grey"))
    assert world.snapshot()["game"]["Banner"] == {"colour": "grey"}
    copy.restore(world.snapshot())
    assert esper.component_for_entity(GAME, Flag) == Flag("grey")


def test_a_component_that_the_rules_do_not_list_is_refused_by_name():
    world = started(Skirmish())
    esper.add_component(GAME, Flag("grey"))
    with pytest.raises(NotSaveable, match=r"^Flag outlives an action"):
        world.snapshot()


@pytest.mark.parametrize("parts", [[Position("a1")], [UnitId("Blue_Aegis")]], ids=["no id", "another's id"])
def test_an_entity_that_would_be_left_out_is_refused(parts):
    world = started(Skirmish())
    esper.create_entity(*parts)
    with pytest.raises(NotSaveable, match=r"^every entity but the game entity needs a UnitId of its own$"):
        world.snapshot()


def test_two_components_cannot_share_a_name():
    @dataclass
    class Banner:
        pass

    with pytest.raises(NotSaveable, match="two components are saved as 'Banner'"):
        saved_names((Flag, Banner))


def test_an_event_that_the_rules_do_not_list_is_refused_by_name():
    class Rumour(Event, tag="rumour", frozen=True):
        pass

    match = Match.new("skirmish")
    emit(Rumour(), EVERYONE)
    with pytest.raises(NotSaveable, match=r"^Rumour is not in"):
        match.act("blue", EndTurn())
