"""A speed that only an edited save can hold."""

import tracemalloc

from msgspec.structs import replace

from systems.hex_battle.field import Field
from systems.hex_battle.paths import reach
from tests.systems.hex_battle.positions import battle, blue, red


def test_it_reaches_the_whole_field_in_little_memory():
    field = Field.of(battle(blue("a1"), red("k9")).view("blue"))
    unit = field.units["a1"]
    tracemalloc.start()
    found = reach(field, replace(unit, profile=replace(unit.profile, speed=10**6)))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (len(found), peak < 10**6) == (11 * 9 - 2, True)
