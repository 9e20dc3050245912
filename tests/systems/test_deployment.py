import pytest

from systems.deployment import deploy
from systems.grids.cells import all_cells
from systems.refusal import Refused

ANNA = ("Anna", "blue", "a1")


def test_cells_come_back_in_order_and_in_lower_case():
    assert deploy([("Boris", "red", " H8"), ANNA], 8, 8) == ["h8", "a1"]


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (("Boris", "blue", "h8"), "red has no units"),
        (("Anna", "red", "h8"), "share the name 'Anna'"),
        (("Boris", "red", "A1"), "'Anna' and 'Boris' share the cell a1"),
        (("Boris", "red", "h9"), "'Boris' stands off the board"),
        (("Boris", "red", "d4"), "'Boris' stands on the obstacle at d4"),
    ],
)
def test_a_bad_deployment_is_refused_by_name(other, cause):
    with pytest.raises(Refused, match=cause):
        deploy([ANNA, other], 8, 8, obstacles={"d4"})


def test_a_hundred_units_is_the_limit():
    crowd = [(cell, "blue" if "a" in cell else "red", cell) for cell in all_cells(11, 11)]
    assert len(deploy(crowd[:100], 11, 11)) == 100
    with pytest.raises(Refused, match="100 units at most"):
        deploy(crowd[:101], 11, 11)
