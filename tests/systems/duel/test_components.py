"""Components are the only truth: change one between turns, and the views, the legal orders and the next turn follow.

Each duel has been played and looked at before the change, so that anything which is cached would be stale.
"""

import dataclasses

import esper
import pytest

from components.core import Health, Position, Team, UnitId
from components.duel.pieces import Unit
from components.duel.state import Soldier
from systems.refusal import Refused
from tests.systems.duel.positions import army, orders, report, turn
from tests.systems.duel.seats import Turned, turned

VIEWERS = ("blue", "red", "all")


@pytest.fixture(params=["in place", "replaced"])
def change(request):
    """Sets fields of a unit's component, or gives the unit a new component that has them."""

    def apply(match, unit, component_type, **fields):
        for viewer in VIEWERS:
            match.view(viewer)  # This also makes the match's world the current one.
        if isinstance(match, Turned):
            unit, fields = turned((unit, fields))
        [entity] = [entity for entity, name in esper.get_component(UnitId) if name.value == unit]
        component = esper.component_for_entity(entity, component_type)
        if request.param == "replaced":
            esper.add_component(entity, dataclasses.replace(component, **fields))
        else:
            for field, value in fields.items():
                setattr(component, field, value)

    return apply


@pytest.fixture
def begun(start):
    return lambda *armies, **state: turn(start(*armies, **state))


def armies(match):
    """Blue's and red's, as blue, red and an onlooker see them."""
    return [(army(match, "blue", viewer), army(match, "red", viewer)) for viewer in VIEWERS]


def ordered(match, side):
    return {order.at for order in match.seat(side).legal()}


def sees(match, side, cell):
    return cell in match.view(side).visible


def test_a_unit_whose_position_changes_sees_and_is_seen_from_there(begun, change):
    match = begun("Le2", "Ve7")
    assert armies(match) == [("Le2", ""), ("", "Ve7"), ("Le2", "Ve7")]
    change(match, "blue-2", Position, cell="e6")
    assert armies(match) == [("Le6", "Ve7")] * 3
    assert (sees(match, "blue", "e7"), sees(match, "blue", "e2")) == (True, False)
    assert match.view("blue").units[-1] == Unit("red-seen-1", "red", "vanguard", "e7")


def test_a_unit_whose_position_changes_takes_orders_and_fights_from_there(begun, change):
    match = begun("Le2", "Ve7")
    change(match, "blue-2", Position, cell="e6")
    assert ordered(match, "blue") == {"a1", "e6"}
    with pytest.raises(Refused, match="has no unit on"):
        match.act("blue", orders("e2-e3"))
    assert armies(turn(match, "e6xe7"))[-1] == ("Le6", "")


def test_an_enemy_keeps_the_id_under_which_it_came_into_sight(begun, change):
    match = begun("Le2", "Ve7")
    change(match, "red-2", Position, cell="e3")
    assert match.view("blue").units[-1] == Unit("red-seen-1", "red", "vanguard", "e3")
    assert turn(match, "", "e3-d3").view("blue").units[-1] == Unit("red-seen-1", "red", "vanguard", "d3")


def test_an_enemy_moved_within_sight_shows_on_its_new_cell_and_one_moved_out_of_it_as_a_ghost(begun, change):
    match = begun("Le4", "Vd5")
    change(match, "red-2", Position, cell="f5")
    assert (armies(match), match.view("blue").ghosts) == ([("Le4", "Vf5")] * 3, ())
    change(match, "red-2", Position, cell="f8")
    assert armies(match) == [("Le4", ""), ("", "Vf8"), ("Le4", "Vf8")]
    assert [ghost.id for ghost in match.view("blue").ghosts] == ["red-seen-1"]


def test_a_unit_put_on_a_node_claims_it_and_blocks_the_way(begun, change):
    match = begun("Wb2", "Ve7")
    change(match, "blue-2", Position, cell="e5")
    turn(match, "", "e7-e4")
    assert ([(it.at, it.owner) for it in report(match).claimed], army(match, "red")) == ([("e5", "blue")], "Ve6")


def test_a_unit_whose_team_changes_sees_for_its_new_side(begun, change):
    match = begun("Le4 Wf5", "Ve8")
    assert armies(match) == [("Le4 Wf5", ""), ("", "Ve8"), ("Le4 Wf5", "Ve8")]
    change(match, "blue-3", Team, side="red")
    assert armies(match) == [("Le4", "Wf5"), ("Le4", "Ve8 Wf5"), ("Le4", "Ve8 Wf5")]
    assert (sees(match, "blue", "h5"), sees(match, "red", "h5")) == (False, True)


def test_a_unit_whose_team_changes_takes_orders_from_its_new_side_and_fights_its_old_one(begun, change):
    match = begun("Le4 Wf5", "Ve8")
    change(match, "blue-3", Team, side="red")
    assert (ordered(match, "blue"), ordered(match, "red")) == ({"a1", "e4"}, {"i9", "e8", "f5"})
    with pytest.raises(Refused, match="has no unit on"):
        match.act("blue", orders("f5-f6"))
    assert armies(turn(match, "", "f5xe4"))[-1] == ("", "Ve8 Wf5")


def test_a_unit_whose_team_changes_is_fed_by_its_new_side(begun, change):
    match = begun("Wa2 Wb2 Wc2 Sd2", "Wa8 Wb8 Wc8 Wd8")
    change(match, "blue-5", Team, side="red")
    assert [match.view(it).upkeep for it in VIEWERS] == [{"blue": 0}, {"red": 2}, {"blue": 0, "red": 2}]
    assert [(it.side, it.at) for it in report(turn(match)).starved] == [("red", "d2")]


def test_a_unit_whose_kind_changes_sees_as_far_as_that_kind_and_is_seen_as_it(begun, change):
    match = begun("Le3", "We5 Ve7")
    assert armies(match) == [("Le3", ""), ("Le3", "Ve7 We5"), ("Le3", "Ve7 We5")]
    change(match, "blue-2", Soldier, kind="scout")
    assert armies(match) == [("Se3", "Ve7 We5")] * 3
    assert (sees(match, "blue", "e7"), sees(match, "blue", "e8")) == (True, False)


def test_a_unit_whose_kind_changes_moves_and_fights_as_that_kind(begun, change):
    match = begun("Le4", "Wd5")
    change(match, "blue-2", Soldier, kind="vanguard")
    legal = match.seat("blue").legal()
    assert [order in legal for order in orders("e4-h4 e4-f5").orders] == [True, False]
    with pytest.raises(Refused, match="the vanguard on"):
        match.act("blue", orders("e4-f5"))
    assert armies(turn(match, "e4xd5"))[-1] == ("Ve4", "")


def test_a_unit_without_health_sees_nothing_and_is_seen_by_nobody(begun, change):
    match = begun("We4", "We6")
    assert armies(match) == [("We4", "We6")] * 3
    change(match, "blue-2", Health, current=0)
    assert armies(match) == [("", ""), ("", "We6"), ("", "We6")]
    assert not sees(match, "blue", "e4")


def test_a_unit_without_health_takes_no_orders_blocks_nobody_and_is_cleared_away(begun, change):
    match = begun("We4", "We6")
    change(match, "blue-2", Health, current=0)
    assert ordered(match, "blue") == {"a1"}
    with pytest.raises(Refused, match="has no unit on"):
        match.act("blue", orders("e4-e5"))
    assert armies(turn(match, "", "e6-e4"))[-1] == ("", "We4")
    assert (len(esper.get_component(Health)), match.view("red").ghosts) == (3, ())


def test_a_unit_without_health_costs_no_upkeep_and_renews_no_node(begun, change):
    match = begun("We5 Wa2 Wb2 Wc2")
    change(match, "blue-2", Health, current=0)
    assert match.view("blue").upkeep == {"blue": 0}
    assert [it.left for it in turn(match).view("blue").nodes if it.owner] == [3]
