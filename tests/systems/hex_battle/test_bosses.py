"""Bosses: their entrances and second phases."""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Skip
from components.hex_battle.bosses import Minion, SecondPhase
from components.hex_battle.content import Harm, Heal, Inflict, Passive, Temperament
from components.hex_battle.events import BossEntered, CalledOff, PhaseBegan, TurnLost
from components.hex_battle.missions import Mission
from components.hex_battle.state import Status
from game.storage import saves
from systems.grids.hexes import distance
from systems.hex_battle.ai import OPPONENTS
from systems.hex_battle.ai.plays import Planner
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.foresight.threats import ThreatMap
from systems.hex_battle.ledger import life_parts
from systems.opponent import Budget
from systems.refusal import BadScenario
from tests.systems.hex_battle import positions
from tests.systems.hex_battle.positions import ability, at_enemy, blue, drawn, kind, play, red, told, unit

SLAM = replace(ability(Harm(100), target="area", radius=1, range=3, affects="enemies", announced=True), id="slam")
CONTENT = replace(
    positions.CONTENT,
    units=positions.CONTENT.units
    | {
        "ogre": kind("ogre", armor=40, abilities=("slam",), passives=("steadfast",)),
        "fiend": kind("fiend", damage=80, attack=7, speed=5, charges=2, passives=("tireless",), figure=("hound",)),
    },
    abilities={"slam": SLAM},
    temperaments=positions.CONTENT.temperaments | {"rash": Temperament(id="rash", title="Rash", caution=0)},
    passives=positions.CONTENT.passives
    | {"unbowed": Passive(id="unbowed", title="Unbowed", trait="unbowed", amount=3)},
)


def boss(at="b1", stats=None, **phase):
    second = SecondPhase(title="Wrath", line="Enough!", **phase)
    return {"name": "boss", "side": "red", "at": at, "kind": "ogre", "second_phase": second, **(stats or {})}


def battle(*units, **options):
    return positions.battle(*units, content=CONTENT, advanced=True, **options)


def turned(*others, stats=None, **phase):
    """After a blow that would have killed the boss."""
    return play(battle(blue("a1", damage=900, life=900), boss(stats=stats, **phase), *others), Attack("b1"))


def test_it_makes_its_entrance_once_as_the_first_round_starts():
    match = play(battle(blue("a1"), red("k9", entrance="Kneel.")), *[Skip()] * 4)
    assert [it for it in match.events("blue") if isinstance(it, BossEntered)] == [BossEntered("k9", "Kneel.")]


@pytest.mark.parametrize(("damage", "life", "phase"), [(79, 121, "first"), (80, 120, "second"), (900, 120, "second")])
def test_a_hit_stops_where_the_second_phase_begins(damage, life, phase):
    match = play(battle(blue("a1", damage=damage), boss(at_life=60)), Attack("b1"))
    assert (unit(match, "boss").life, match.view("blue").bosses[0].phase) == (life, phase)


def test_it_begins_once_and_then_the_boss_can_die():
    match = play(turned(), Skip(), Skip(), Attack("b1"))
    assert (match.result.winner, sum(isinstance(it, PhaseBegan) for it in match.events("all"))) == ("blue", 1)


def test_neither_a_second_hit_nor_a_healing_in_the_same_action_gets_round_it():
    flurry = at_enemy(Harm(900), Harm(900), Heal(30))
    match = play(battle(blue("a1", flurry), boss()), Cast(1, "b1"))
    assert (unit(match, "boss").life, match.view("blue").bosses[0].phase) == (130, "second")


def test_a_burn_begins_it_as_the_turn_starts():
    match = battle(blue("a1"), boss(stats={"statuses": [Status("burning", 3, 150)]}, becomes="fiend"))
    now = unit(play(match, Skip()), "boss")
    assert (now.life, now.profile.kind, now.statuses, match.view("all").active) == (100, "fiend", (), "boss")


def test_it_becomes_the_new_kind_with_what_it_had_beyond_the_old():
    stats = {"life": 400, "damage": 75, "attack": 6, "passives": ("steadfast", "venom")}
    now = unit(turned(stats=stats, becomes="fiend"), "boss")
    assert (now.life, now.max_life, now.armor, now.max_armor, now.charges) == (200, 400, 0, 0, 2)
    assert (now.profile.damage, now.profile.attack, now.profile.speed, now.profile.figure) == (120, 8, 5, ("hound",))
    assert (set(now.profile.traits), now.profile.abilities) == ({"tireless", "venom"}, {})


def test_its_blow_is_called_off_and_its_charges_come_back():
    match = play(battle(boss(), blue("a1", damage=900)), Cast(1, "a1"), Skip())
    assert told(match, Attack("b1"), only=CalledOff) == [CalledOff("boss", "slam", "Trick")]
    assert (match.view("all").blows, unit(match, "boss").charges) == ((), 3)


def test_its_minions_are_as_much_stronger_as_it_is_and_first_act_in_the_next_round():
    calls = Minion("hound", "b1"), Minion("hound", "e5", power=50)
    match = turned(stats={"life": 400, "damage": 60}, calls=calls)
    minions = [it for it in match.view("blue").units if it.profile.kind == "hound"]
    assert [(it.side, it.life, it.profile.damage, it.number) for it in minions] == [
        ("red", 120, 60, 1),
        ("red", 60, 30, 2),
    ]
    assert (minions[0].at != "b1", minions[1].at, match.view("all").sequence) == (True, "e5", ("a1", "boss"))
    assert len(play(match, Skip(), Skip()).view("all").sequence) == 4


def test_the_ground_changes_where_it_can_be_walked_and_whoever_loses_their_footing_steps_aside():
    phase = boss(terrain=drawn(water="e5", fire="a1 k9"))
    match = battle(blue("a1", damage=900), phase, blue("e5"), terrain=drawn(water="k9"))
    tiles = play(match, Attack("b1")).view("blue").terrain.tiles
    assert {cell: it.id for cell, it in tiles.items()} == {"a1": "fire", "e5": "water", "k9": "water"}
    assert unit(match, "e5").at in ("d4", "e4", "d5", "f5", "d6", "e6")
    assert unit(play(match, Skip(), Skip(), Skip()), "a1").life == 130


def test_the_forecast_and_the_threats_foresee_it():
    match = battle(blue("a1", damage=150), boss(becomes="fiend", calls=(Minion("bat", "k9"),)))
    view, foretold = match.view("blue"), match.seat("blue").forecast(Attack("b1"))
    assert (foretold.life, life_parts(foretold, "boss")) == (100, [("blow", -150), ("second_phase", 50)])
    peril = ThreatMap(view, "blue").peril_after(Attack("b1"), "a1")
    assert foretold.events == tuple(told(match, Attack("b1"), viewer="blue"))
    assert [it.life for it in peril.shares] == [50, 96]  # the ogre strikes back, and then the fiend strikes


def test_it_is_undone_with_its_action():
    match = battle(
        blue("a1", damage=150), boss(becomes="fiend", terrain=drawn(fire="e5"), calls=(Minion("bat", "k9"),))
    )
    before = match.view("blue")
    play(match, Attack("b1")).seat("blue").undo()
    assert match.view("blue") == before


@pytest.mark.parametrize("actions", [(), (Attack("b1"),)])
def test_it_is_saved(tmp_path, actions):
    match = battle(
        blue("a1", damage=150), boss(becomes="fiend", terrain=drawn(fire="e5"), calls=(Minion("bat", "k9"),))
    )
    view = play(match, *actions).view("all")
    saves.save(match, tmp_path / "game.json")
    assert saves.load(tmp_path / "game.json").view("all") == view


def test_a_stun_calls_off_the_blow_of_the_unbowed_but_leaves_it_its_turn():
    match = battle(boss(stats={"passives": ("unbowed",)}), blue("a1", at_enemy(Inflict("stunned"))))
    events = told(match, Cast(1, "a1"), Skip(), Cast(1, "b1"), Skip(), only=CalledOff | TurnLost)
    assert (events, match.view("all").active) == ([CalledOff("boss", "slam", "Trick")], "boss")
    assert [(it.name, it.amount) for it in unit(match, "boss").statuses] == [("poised", 2), ("exposed", 3)]


def decided(match, level, seed=0):
    side = match.to_act[0]
    return OPPONENTS[level].decide(match.view(side), match.events(side), seed, Budget(260))


@pytest.mark.parametrize("level", ["recruit", "veteran", "expert", "master"])
def test_at_every_level_a_boss_announces_its_blow_and_its_enemy_does_not_shy_from_the_second_phase(level):
    match = battle(boss("d1", {"passives": ("no_retaliation",)}), blue("a1"))
    assert {type(decided(match, level, seed)) for seed in range(8)} == {Cast}
    if level in ("expert", "master"):
        match = battle(blue("a1", style="ranged", damage=150), boss("e1", calls=(Minion("fiend", "k9"),) * 4))
        assert isinstance(decided(match, level), Attack)


def test_minions_to_come_do_not_change_what_a_hit_is_worth():
    def worth(*calls):
        match = battle(blue("a1", damage=150), boss(calls=calls))
        planner = Planner(Situation(match.view("blue"), []))
        return max(play.score for ways in planner.tries() for play in ways)

    assert worth(Minion("fiend", "k9")) == worth()


def test_a_boss_presses_on_where_a_plain_leader_hangs_back():
    def goes_to(leader):
        match = battle(blue("e1", damage=150), leader, red("j1"), mission=Mission("slay", unit="boss"))
        return getattr(decided(play(match, Skip()), "expert"), "to", "k1")

    bold = boss("k1", {"abilities": (), "speed": 4, "temperament": "rash"})
    assert distance(goes_to(bold), "e1") < distance(goes_to(bold | {"second_phase": None}), "e1")


def test_master_does_not_think_a_boss_out_of_its_blow():
    match = battle(boss("c1", {"damage": 100}), blue("b1", damage=1, speed=5), blue("k9", damage=1))
    assert decided(match, "master") == decided(match, "expert")


@pytest.mark.parametrize(
    ("phase", "place", "cause"),
    [
        ({"becomes": "feind"}, ("becomes",), "did you mean 'fiend'?"),
        ({"calls": (Minion("hund", "a2"),)}, ("calls", 0, "kind"), "unknown kind 'hund'"),
        ({"calls": (Minion("hound", "z9"),)}, ("calls", 0), "lies off the board"),
        ({"terrain": ("...",)}, ("terrain",), "has 1 rows"),
        ({"terrain": ("#",)}, ("terrain", 0), "cannot lay '#'"),
    ],
)
def test_a_fault_is_refused_with_its_place(phase, place, cause):
    with pytest.raises(BadScenario, match=cause) as refused:
        battle(blue("a1"), boss(**phase))
    assert refused.value.place == ("units", 1, "second_phase", *place)
