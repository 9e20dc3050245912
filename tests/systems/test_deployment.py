import pytest

from systems.deployment import deploy
from systems.grids.cells import all_cells
from systems.refusal import BadScenario

ANNA = ("Anna", "blue", "a1")


def test_cells_come_back_in_order_and_in_lower_case():
    assert deploy([("Boris", "red", " H8"), ANNA], 8, 8) == ["h8", "a1"]


@pytest.mark.parametrize(
    ("other", "place", "cause"),
    [
        (("Boris", "blue", "h8"), (), "red has no units"),
        (("Anna", "red", "h8"), (1, "name"), "two units share the name 'Anna'"),
        (("Boris", "red", "A1"), (1, "at"), "units 'Anna' and 'Boris' share the cell a1"),
        (
            ("Boris", "red", "h9"),
            (1, "at"),
            "unit 'Boris' stands off the board: 'h9' is not a cell of this board (a1 to i8)",
        ),
        (("Boris", "red", "d4"), (1, "at"), "unit 'Boris' stands on the obstacle at d4"),
    ],
)
def test_a_bad_deployment_is_refused_by_name_and_place(other, place, cause):
    with pytest.raises(BadScenario) as refusal:
        deploy([ANNA, other], 9, 8, obstacles={"d4"})
    assert (refusal.value.place, str(refusal.value)) == (("units", *place), cause)


def test_blue_needs_a_unit_too():
    with pytest.raises(BadScenario, match=r"^blue has no units$"):
        deploy([("Boris", "red", "h8")], 8, 8)


def test_a_hundred_units_is_the_limit():
    crowd = [(cell, "blue" if "a" in cell else "red", cell) for cell in all_cells(11, 11)]
    assert len(deploy(crowd[:100], 11, 11)) == 100
    with pytest.raises(BadScenario, match=r"^a scenario may have 100 units at most; this one has 101$") as refusal:
        deploy(crowd[:101], 11, 11)
    assert refusal.value.place == ("units",)
