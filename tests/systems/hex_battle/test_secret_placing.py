"""Placing in secret: until the last side is ready, nothing that a side is told depends on its enemy's squad."""

import msgspec
import pytest

from components.hex_battle.actions import Move
from components.hex_battle.bosses import Minion, SecondPhase
from components.hex_battle.content import Leave, Summon
from components.hex_battle.events import RoundBegan
from components.hex_battle.missions import Mission
from components.hex_battle.placing import Place, Placed, PlacingBegan, Ready, SquadsRevealed
from game.storage import saves
from systems.hex_battle.rules import HexBattle
from systems.refusal import BadScenario, Refused
from tests.systems.hex_battle.positions import ability, battle, blue, both_seats, play, red, side_of, told

STARTS = {"blue": ("a1", "b1", "c1", "d1"), "red": ("a9", "b9", "c9", "d9")}
PHASE = SecondPhase(title="Wrath", becomes="hound", calls=(Minion("bat", "f5"),))


def secret(*units, **options):
    return battle(*units, **{"placing": STARTS, "secret_placing": True, "advanced": True} | options)


def simple():
    return secret(blue("a1"), red("a9"))


def heard_by(own, foe, rich):
    """All that reaches one side before the reveal, against a poor or a rich enemy, who is first in the roster."""
    side, enemy = side_of(own), side_of(foe)
    (home, beside, *_), (a, b, c, d) = STARTS[side], STARTS[enemy]
    fire = ability(Leave("fire"), target="area", range=3)
    foes = [foe(a, name="lone")]
    if rich:
        boss = foe(b, ability(Summon("bat")), name="boss", second_phase=PHASE)
        foes = [boss, foe(c, fire), foe("k5", arrives=2)]
    friends = own(home, second_phase=PHASE, initiative=9), own("j5", arrives=3, initiative=9)
    mission = Mission("slay", side, foes[0]["name"])
    match = secret(*foes, *friends, mission=mission, side_passives={enemy: ("block",)} if rich else {})
    match = match.fork(0, {"blue": "human", "red": "human"})
    seat = match.seat(side)
    heard = [seat.follow()]

    def note():
        heard.extend(iter(seat.next_update, None))

    def try_things():
        for action in Place("boss", beside), Place("lone", beside), Place(home, b), Move(b):
            with pytest.raises(Refused) as refusal:
                seat.act(action)
            heard.append((refusal.value.code, str(refusal.value)))
        heard.append((seat.view, seat.status, seat.events(), seat.legal(), seat.view_after(1)))

    for placer in STARTS:
        try_things()
        if placer == side:
            heard.append(seat.hint())
            play(match, Place(home, beside))
        elif rich:
            play(match, Place("boss", d), Place(c, d), Place(c, a)).undo(enemy)
        try_things()
        if placer == "blue":
            play(match, Ready())
        note()
    return msgspec.json.encode(heard), play(match, Ready()).view(side)


@both_seats
def test_a_side_hears_the_same_whatever_its_enemy_has_brought_and_wherever_that_is_put(own, foe):
    (poor, poor_field), (rich, rich_field) = (heard_by(own, foe, it) for it in (False, True))
    assert poor == rich
    assert (len(poor_field.units), len(rich_field.units)) == (2, 3)
    assert (rich_field.objectives[0].mission.unit, set(rich_field.reserves)) == ("boss", {"bat"})


def test_a_side_sees_its_own_squad_and_the_onlooker_both():
    match = play(simple(), Place("a1", "b1"))
    seen = {viewer: [it.at for it in match.view(viewer).units] for viewer in ("blue", "red", "all")}
    assert seen == {"blue": ["b1"], "red": ["a9"], "all": ["b1", "a9"]}
    began, placed = PlacingBegan("blue", STARTS["blue"]), Placed("a1", "a1", "b1", None)
    assert [match.events(it) for it in ("blue", "red", "all")] == [[began, placed], [began], [began, placed]]


@pytest.mark.parametrize("viewer", ["blue", "red", "all"])
def test_the_last_ready_reveals_both_squads_before_round_one(viewer):
    match = play(simple(), Place("a1", "b1"), Ready(), Place("a9", "d9"))
    assert match.view(viewer).secret_placing
    revealed, began, *_ = told(match, Ready(), viewer=viewer)
    assert (type(revealed), [it.at for it in revealed.units], began) == (SquadsRevealed, ["b1", "d9"], RoundBegan(1))
    assert ([it.at for it in match.view(viewer).units], match.view(viewer).secret_placing) == (["b1", "d9"], False)


def test_a_resumed_game_keeps_the_secret(tmp_path):
    match = play(simple(), Place("a1", "c1"), Ready())
    saves.save(match, tmp_path / "game.json")
    loaded = saves.load(tmp_path / "game.json", every_step=True)
    assert [it.name for it in loaded.view("red").units] == ["a9"]
    assert told(loaded, Place("a9", "b9"), viewer="blue") == []
    saves.save(play(loaded, Ready()), tmp_path / "game.json")
    assert saves.load(tmp_path / "game.json", every_step=True).events("blue") == loaded.events("blue")


@both_seats
@pytest.mark.parametrize("level", HexBattle.opponents)
def test_every_opponent_puts_its_archer_behind_though_it_sees_no_enemy(own, foe, level):
    side = side_of(own)
    rear, front = ("f1", "f2") if side == "blue" else ("f9", "f8")
    match = secret(own(rear), own(front, style="ranged"), foe("a5"), placing={side: (rear, front)})
    for _ in range(2):
        play(match, match.ask(side, level).decide())
    view = match.view(side)
    assert (view.round, {it.profile.style: it.at for it in view.units[:2]}) == (1, {"melee": front, "ranged": rear})


@pytest.mark.parametrize("rear", ["g5", "f6", "e5", "f4"])
def test_the_unseen_enemy_is_taken_to_stand_straight_across_the_middle_of_the_field(rear):
    match = secret(blue("f5", style="ranged"), red("a9"), placing={"blue": ("f5", rear)})
    assert match.seat("blue").hint() == Place("f5", rear)


def test_it_needs_starting_hexes():
    with pytest.raises(BadScenario, match="needs `placing`") as fault:
        secret(blue("a1"), red("a9"), placing={})
    assert fault.value.place == ("secret_placing",)
