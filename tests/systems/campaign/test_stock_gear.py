"""Every stock piece of gear, held to its text, through changes of gear and of tier. A new one needs a row here."""

import random

import pytest
from msgspec.structs import asdict, replace

from components.campaign.actions import Promote, Stow, Wear
from components.campaign.content import Squad
from components.campaign.squad import Company, SpareGear
from game.content.campaign import stock_content
from systems.campaign.dents import dents_of
from systems.campaign.outfitting import give_order
from systems.campaign.progression import train
from systems.campaign.squad import newcomer
from systems.refusal import Refused
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import go_on, muster, unit

STOCK = stock_content()
# Who tries it on, and what it changes in battle. A thresher has 10 armor and 43 damage, and a poacher none and 38.
GEAR = {
    "gambeson": ("poacher", {"armor": 35}),
    "dead_mans_mail": ("poacher", {"armor": 55, "defense": 4}),
    "riveted_plates": ("thresher", {"armor": 50, "defense": 5}),
    "crypt_harness": ("thresher", {"armor": 80, "defense": 6}),
    "salamander_cloak": ("thresher", {"armor": 25, "resist": {"fire": 50, "cold": 50}}),
    "whetted_steel": ("thresher", {"attack": 6, "damage": 48}),
    "hangmans_tool": ("thresher", {"damage": 50, "traits": {"tireless": 0, "avenger": 5, "executioner": 25}}),
    "leech_thorn": ("thresher", {"traits": {"tireless": 0, "avenger": 5, "life_steal": 0}}),
    "kingslayer": ("thresher", {"attack": 7, "damage": 52}),
    "plague_mask": ("barber_surgeon", {"resist": {"poison": 85, "hermetic": 25}}),
    "hares_foot": ("thresher", {"speed": 5, "initiative": 8}),
    "pitch_pots": ("thresher", {"slot 4": "firebomb"}),
    "surgeons_roll": ("thresher", {"slot 4": "stitch"}),
    "hound_whistle": ("thresher", {"slot 4": "raise_hound", "summons": ["bone_hound"]}),
    "saints_knuckle": ("thresher", {"charges": 4, "resist": {"hermetic": 25}}),
}
ONLY_FOR = {"gambeson": False, "dead_mans_mail": False, "riveted_plates": True, "crypt_harness": True}
"""Whether the wearer's kind must have armor of its own, or must not."""
PROMOTED = [name for name, kind in STOCK.catalogue.units.items() if kind.promotes_to]


def in_battle(match, name):
    it, reserves = unit(match, name), match.view("all").battlefield.reserves
    stats = {key: value for key, value in asdict(it.profile).items() if key not in ("passives", "abilities")}
    granted = it.profile.abilities.get(4)
    extras = {"slot 4": granted and granted.id, "summons": list(reserves)}
    return stats | extras | {"life": it.life, "armor": it.armor, "charges": it.charges}


def test_every_piece_has_a_row():
    assert GEAR.keys() == STOCK.lore.gear.keys()


@pytest.mark.parametrize("gear", GEAR)
def test_a_piece_gives_what_its_text_says_for_as_long_as_it_is_worn(gear):
    kind, changes = GEAR[gear]
    squads = {"ours": Squad(title="Ours", members=(kind,), gold=0, gear=(gear,))}
    content = replace(STOCK, lore=replace(STOCK.lore, squads=squads))
    match = go_on(muster(content, squad="ours", difficulty="normal", road=("battle",)))
    name = match.view("blue").squad[0].name
    bare = in_battle(match, name)
    do(match, Wear(name, gear))
    assert in_battle(match, name) == bare | changes
    do(match, Stow(name, STOCK.lore.gear[gear].slot))
    assert in_battle(match, name) == bare


def company(*kinds, stash):
    squad = tuple(newcomer(kind, kind, 6, STOCK) for kind in kinds)
    return Company(999, squad, tuple(SpareGear(it) for it in stash), ())


def after(squad, deed):
    return train(squad, None, STOCK, deed) if isinstance(deed, Promote) else give_order(squad, (), STOCK, deed)


@pytest.mark.parametrize("kind", PROMOTED)
def test_a_promotion_stows_just_the_gear_that_no_longer_fits(kind):
    units = STOCK.catalogue.units
    was, now = units[kind].armor > 0, units[units[kind].promotes_to].armor > 0
    for gear in GEAR:
        squad = company(kind, stash=[gear])
        if ONLY_FOR.get(gear, was) != was:
            with pytest.raises(Refused, match="fits only"):
                after(squad, Wear(kind, gear))
            continue
        squad = after(after(squad, Wear(kind, gear)), Promote(kind))
        expected = ([gear], []) if ONLY_FOR.get(gear, now) == now else ([], [gear])
        assert (list(squad.squad[0].gear.values()), [it.gear for it in squad.stash]) == expected
        assert not dents_of(squad.squad[0])


@pytest.mark.parametrize("seed", range(5))
def test_no_change_of_gear_moves_a_dent(seed):
    chance, squad = random.Random(seed), company("shieldbearer", "iron_martyr", "poacher", stash=())
    dents = {name: chance.randint(0, gear.boost.armor) for name, gear in STOCK.lore.gear.items()}
    dented = tuple(replace(it, armor=chance.randint(0, it.armor)) for it in squad.squad)
    squad = replace(squad, squad=dented, stash=tuple(SpareGear(*it) for it in dents.items()))
    own = {it.name: dents_of(it) for it in dented}
    for _ in range(60):
        member, gear = chance.choice(squad.squad), chance.choice([*GEAR, *ONLY_FOR, *ONLY_FOR])
        try:
            squad = after(squad, chance.choice([Wear(member.name, gear), Stow(member.name, "body")]))
        except Refused:
            continue
        assert all(it.dents == dents[it.gear] for it in squad.stash)
        assert all(dents_of(it) == own[it.name] + sum(map(dents.get, it.gear.values())) for it in squad.squad)
