import pytest

from components.hex_battle.content import Passive
from systems.hex_battle.traits import traits_of


@pytest.mark.parametrize(("trait", "amount"), [("venom", 3), ("battering", 2), ("last_charge", 2)])
def test_of_two_passives_with_one_trait_the_stronger_counts(trait, amount):
    assert traits_of(Passive(title="It", trait=trait, amount=it) for it in (2, 3)) == {trait: amount}
