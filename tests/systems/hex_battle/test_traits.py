"""The traits of relics and omens, each by itself. A plain blow takes 50 of 200, and an aimed shot 60."""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Defend, Drink, Move, Skip, Wait
from components.hex_battle.content import Harm, Heal, Push, Summon
from components.hex_battle.events import Hit, Invoked, TurnLost
from components.hex_battle.state import Status
from systems.hex_battle.units import on_the_field
from tests.systems.hex_battle.positions import (
    HIDDEN,
    ability,
    at_enemy,
    blue,
    drawn,
    hurt,
    lives,
    play,
    red,
    refusal,
    skip_to,
    told,
    unit,
)
from tests.systems.hex_battle.traited import BOOK, borne, under

BLOW, FAR = Attack("b1"), red("k9")
SMITE = at_enemy(Harm(100))


@pytest.mark.parametrize(
    ("push", "other", "stunned"),
    [
        (Push(), red("c1"), True),
        (Push(), red("k1"), True),
        (Push(pull=True), red("c1"), False),
        (Push(), red("c1", passives=("steadfast",)), False),
        (Push(), blue("c1"), False),
    ],
    ids=("pushed", "against the edge", "pulled", "steadfast", "a friend"),
)
def test_a_push_stuns_an_enemy(push, other, stunned):
    match = under("stunning_push", blue("a1", ability(push, target="area", range=20)), other, FAR)
    assert told(match, Cast(1, other["at"]), Defend(), only=TurnLost) == [TurnLost(other["at"], "stunned")] * stunned


@pytest.mark.parametrize(("status", "left"), [(Status("rooted", 1), 140), (Status("hasted", 1), 150)])
def test_cruelty_needs_a_harmful_status(status, left):
    assert lives(play(under("cruelty", blue("a1"), red("b1", statuses=[status])), BLOW))["b1"] == left


@pytest.mark.parametrize(("life", "left"), [(99, 130), (100, 150)])
def test_desperation_starts_below_half(life, left):
    assert lives(play(under("desperate", blue("a1", **hurt(life)), red("b1")), BLOW))["b1"] == left


@pytest.mark.parametrize("tile", ["cover", "high"])
def test_true_aim_makes_up_for_range_and_ground(tile):
    match = under("true_aim", blue("a1", style="ranged"), red("h1"), terrain=drawn(**{tile: "h1"}))
    assert lives(play(match, Attack("h1")))["h1"] == 140


def test_searing_sets_fire_by_abilities_and_to_enemies_only():
    match = under("searing", blue("a1", ability(Harm(100), radius=1)), red("b1"), blue("a2"))
    assert (borne(play(match, Cast(1)), "b1"), borne(match, "a2")) == ({"burning": (7, 2)}, {})
    assert borne(play(under("searing", blue("a1"), red("b1")), BLOW), "b1") == {}


@pytest.mark.parametrize(("life", "statuses"), [(200, {"poisoned": (9, 3)}), (199, {})])
def test_the_first_cut_poisons(life, statuses):
    assert borne(play(under("first_cut", blue("a1"), red("b1", **hurt(life))), BLOW), "b1") == statuses


@pytest.mark.parametrize(
    ("at", "via", "statuses"), [("d1", None, {"chilled": (2, 1)}), ("d1", "a2", {}), ("b1", None, {})]
)
def test_only_a_shot_before_moving_pins(at, via, statuses):
    match = under("pinning", blue("a1", style="ranged"), blue("k1"), red(at))
    assert borne(play(match, Attack(at, via)), at) == statuses


@pytest.mark.parametrize("action", [BLOW, Cast(1, "b1")])
@pytest.mark.parametrize(("life", "left"), [(65, None), (66, 16)])
def test_a_cull_finishes_what_a_hit_leaves(action, life, left):
    assert lives(play(under("cull", blue("a1", SMITE), red("b1", life=life), FAR), action)).get("b1") == left


def test_neither_poison_nor_a_hit_on_a_friend_culls():
    poisoned = red("k9", life=20, statuses=[Status("poisoned", 1, 10, "a1")])
    match = under("cull", blue("a1", ability(Harm(100), radius=1)), poisoned, blue("b1", life=60))
    assert lives(play(match, Cast(1), Defend())) == {"a1": 200, "k9": 10, "b1": 10}


@pytest.mark.parametrize(
    ("other", "left"), [(blue("c1"), 200), (blue("d1"), 150), (red("c1"), 150), (blue("c1", statuses=[HIDDEN]), 150)]
)
def test_a_pincer_needs_a_friend_in_sight_beside_the_target(other, left):
    assert lives(play(under("pincer", blue("a1"), red("b1"), other), BLOW))["a1"] == left


@pytest.mark.parametrize(
    ("start", "behind", "at", "left"), [("a1", "k9", "e1", 200), ("b1", "k9", "d1", 150), ("a1", "e1", "d1", 150)]
)
def test_battering_needs_a_run_and_room(start, behind, at, left):
    match = play(under("battering", blue(start), red("d1"), red(behind)), Attack("d1", via="c1"))
    assert (unit(match, "d1").at, lives(match)) == (at, {start: left, "d1": 150, behind: 200})


def test_a_defender_strikes_first_and_once():
    match = under("first_strike", blue("b1"), red("a1"))
    hits = told(match, Defend(), BLOW, only=Hit)
    assert [(it.cause, it.life_lost) for it in hits] == [("retaliation", 65), ("blow", 35)]


@pytest.mark.parametrize(("stance", "left"), [(Defend(), {"b1": 200}), (Skip(), {"b1": 150})])
def test_a_first_strike_that_kills_stops_the_blow(stance, left):
    assert lives(play(under("first_strike", blue("b1"), red("a1", life=55)), stance, BLOW)) == left


@pytest.mark.parametrize(("stance", "at", "statuses"), [(Defend(), "d1", {"exposed": (3, 1)}), (Skip(), "c1", {})])
def test_a_defender_repels(stance, at, statuses):
    match = play(under("repel", blue("b1"), red("c1")), stance, BLOW)
    assert (unit(match, "c1").at, borne(match, "c1")) == (at, statuses)


def test_the_watchful_defend_only_while_they_wait():
    match = play(under("watchful", blue("b1"), red("a1")), Wait(), BLOW, Skip())
    assert (match.view("all").active, lives(match)["b1"], borne(match, "b1")) == ("b1", 165, {})


@pytest.mark.parametrize(("armor", "left"), [(0, 170), (20, 190)])
def test_return_fire_answers_a_shot_and_meets_armor(armor, left):
    match = under("return_fire", red("a1", style="ranged", armor=armor), blue("h1"))
    assert lives(play(match, Attack("h1")))["a1"] == left


@pytest.mark.parametrize(("life", "active"), [(50, "a1"), (51, "k9")])
def test_a_kill_gives_another_walk_but_no_other_action(life, active):
    match = play(under("momentum", blue("a1"), FAR, red("c1", life=life)), Attack("c1", via="b1"))
    assert match.view("all").active == active
    if active == "a1":
        assert (refusal(match, Attack("k9")), refusal(match, Move("e1"))) == ("acted", None)
        assert match.view("all").active == "k9"


def test_a_kill_feeds_the_killer():
    assert lives(play(under("feast", blue("a1", **hurt(100)), red("b1", life=5), FAR), BLOW))["a1"] == 112


def test_a_corpse_poisons_its_friends_within_two_hexes():
    match = play(under("contagion", blue("a1"), red("b1", life=5), red("d1"), red("e1"), blue("a2")), BLOW)
    assert [borne(match, it) for it in ("d1", "e1", "a2")] == [{"poisoned": (5, 2)}, {}, {}]


@pytest.mark.parametrize(("advanced", "patches"), [(True, [("b1", "fire", 2)]), (False, [])])
def test_a_pyre_burns_where_the_slain_stood(advanced, patches):
    match = play(under("pyre", blue("a1"), red("b1", life=5), FAR, advanced=advanced), BLOW)
    assert [(it.at, it.tile.id, it.rounds) for it in match.view("all").patches] == patches


def test_only_the_sides_first_kill_from_the_next_hex_rises():
    foes = [red(it, life=5) for it in ("b1", "b3", "c5")]
    match = under("grave_call", blue("a5", style="ranged"), blue("a1"), blue("a3"), *foes, FAR)
    play(match, Attack("c5"), Skip(), BLOW, Skip(), Attack("b3"))
    assert [(it.side, it.at) for it in match.view("all").units if "#" in it.name] == [("blue", "b1")]


def test_the_restless_rise_so_many_times_and_their_hounds_never():
    quake = ability(Harm(1000), radius=9, affects="enemies")
    match = under("", blue("a1", quake), red("c1"), red("d1"), red("e1"), theirs="restless")
    assert [it.at for it in play(match, Cast(1)).view("all").units if it.side == "red"] == ["c1", "d1"]
    assert play(match, Skip(), Cast(1)).result.winner == "blue"


def test_death_is_cheated_once_for_the_side_and_its_latecomers():
    ours = blue("b1", life=5), blue("a2", life=5), blue("k1", arrives=2), blue("k9", ability(Summon("bat")))
    match = under("undying", red("a1", ability(Harm(100), radius=1)), *ours)
    assert lives(play(match, Cast(1))) == {"a1": 200, "b1": 1, "k9": 200}
    play(match, Skip(), Skip(), Cast(1), Skip())
    assert [unit(match, it).profile.traits.get("undying", 0) for it in ("k1", "bat#1")] == [0, 0]


def test_fire_heals_as_a_turn_starts_and_does_nothing_on_the_way():
    walker = blue("a1", **hurt(100), statuses=[Status("burning", 2, 8)])
    match = under("fire_fed", walker, FAR, terrain=drawn(fire="b1 c1"))
    assert lives(play(match, Move("c1")))["a1"] == 100
    assert lives(skip_to(match, "a1"))["a1"] == 128


def test_poison_still_hurts_the_fire_fed():
    assert lives(play(under("fire_fed", blue("a1"), FAR, terrain=drawn(poison="b1")), Move("b1")))["a1"] == 185


@pytest.mark.parametrize(("life", "statuses"), [(100, {"shielded": (30, 2)}), (180, {"shielded": (10, 2)}), (200, {})])
def test_a_ward_is_as_strong_as_the_life_regained(life, statuses):
    assert borne(play(under("warding", blue("a1", ability(Heal(60)), **hurt(life)), FAR), Cast(1)), "a1") == statuses


def test_a_potion_goes_round_the_friends_nearby():
    units = [side(cell, **hurt(100)) for side, cell in ((blue, "a1"), (blue, "b1"), (blue, "c1"), (red, "a2"))]
    match = play(under("toast", *units, potions={"blue": ("salve",)}), Drink("salve"))
    assert lives(match) == {"a1": 170, "b1": 170, "c1": 100, "a2": 100}


@pytest.mark.parametrize(
    ("charges", "life", "refused", "left"),
    [(3, 200, None, 200), (1, 200, None, 170), (0, 200, "no_charges", 200), (1, 30, "too_weak", 30)],
)
def test_the_last_charge_is_made_up_with_life(charges, life, refused, left):
    match = under("last_charge", blue("a1", replace(SMITE, cost=3), **hurt(life)), red("c1"))
    with on_the_field() as field:
        field.change("a1", charges=charges)
    assert (refusal(match, Cast(1, "c1")), lives(match)["a1"]) == (refused, left)
    assert unit(match, "a1").charges == (charges if refused else 0)


def test_short_sight_shortens_shots_but_not_abilities():
    def tried(action):
        return refusal(under("short_sight", blue("a1", SMITE, style="ranged"), red("c1"), red("d1")), action)

    assert [tried(it) for it in (Attack("c1"), Attack("d1"), Cast(1, "d1"))] == [None, "out_of_range", None]


def test_sleepers_lose_the_first_round_but_latecomers_lose_none():
    match = under("", blue("a1"), FAR, red("k1", arrives=2), theirs="slumber")
    assert told(match, Skip(), Skip(), Skip(), Skip(), only=TurnLost) == [TurnLost("k9", "stunned")]


def test_only_a_sides_passive_is_told_of_and_a_hidden_units_not_to_its_enemy():
    shared = under("first_cut", blue("a1"), red("b1"))
    assert told(shared, BLOW, only=Invoked) == [Invoked("a1", "a1", "first_cut", "first_cut", "b1")]
    own = under("", blue("a1", passives=("first_cut",)), red("b1"), content=BOOK)
    assert (told(own, BLOW, only=Invoked), borne(own, "b1")) == ([], {"poisoned": (9, 3)})
    assert told(under("watchful", blue("a1", statuses=[HIDDEN]), FAR), Wait(), viewer="red", only=Invoked) == []
