import pytest

from systems.duel.garrisons import fading_nodes
from tests.systems.duel.positions import orders
from tests.systems.duel.seats import arranged


@pytest.mark.parametrize(
    ("blue", "node", "written", "fades"),
    [
        pytest.param("Le3", "e5:3", "", False, id="two turns to spare"),
        pytest.param("Le3", "e5:2", "", True, id="one turn to spare"),
        pytest.param("Le3", "e5:1", "", True, id="the last chance"),
        pytest.param("Le3", "e5:1", "e3-e5", False, id="which is taken"),
        pytest.param("Le3", "e5:1", "e3-e4", True, id="or missed by a cell"),
        pytest.param("Le3 We4", "e5:1", "e3-e5", True, id="or halted by a friend"),
        pytest.param("Le3", "e5:0", "", False, id="too late to walk"),
        pytest.param("Le1", "e5:3", "", True, id="a longer walk is warned of sooner"),
        pytest.param("Le1", "e5:1", "", False, id="nobody could get there"),
        pytest.param("Le5", "e5:1", "e5xe6", False, id="it can brace next turn"),
        pytest.param("Le5", "e5:1", "e5-e6", True, id="but not if it leaves"),
    ],
)
def test_a_node_is_warned_of_while_it_can_still_be_reached(blue, node, written, fades):
    view = arranged("blue", blue, nodes=(node, "c4:1")).view("blue")
    assert [it.at for it in fading_nodes(view, orders(written).orders)] == ["e5"] * fades
