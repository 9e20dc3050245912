"""The muster, the scenario's keys, and the marches from one phase to the next."""

import pytest

from components.campaign.actions import Begin, Dismiss, Engage, Heal, Place, Proceed, Travel
from components.campaign.events import Arrived, RunBegan
from components.campaign.records import Summary
from components.campaign.squad import Member, SpareGear, Stats
from components.core import Outcome
from components.hex_battle.actions import Skip
from systems.refusal import BadScenario, Refused
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import at, go_on, in_battle, muster, refusal, set_out, told, win


def in_phase(phase):
    if phase in ("muster", "road", "deploy"):
        return {"muster": muster, "road": set_out, "deploy": at}[phase]()
    match = in_battle()
    if phase == "report":
        win(match)
    return match


def test_the_muster_offers_every_squad_at_every_difficulty():
    match = muster()
    view = match.view("blue")
    assert (view.phase, view.to_act, view.gold, view.squad, view.road, view.ahead) == ("muster", "blue", 0, (), (), ())
    assert [(it.squad, it.company.gold) for it in view.candidates] == [("pair", 70), ("loner", 5)]
    assert match.seat("blue").legal() == [
        Begin(squad, difficulty) for squad in ("pair", "loner") for difficulty in ("easy", "normal", "hard")
    ]


@pytest.mark.parametrize(
    ("scenario", "offered"),
    [
        ({"squad": "loner"}, [Begin("loner", "easy"), Begin("loner", "normal"), Begin("loner", "hard")]),
        ({"difficulty": "hard"}, [Begin("pair", "hard"), Begin("loner", "hard")]),
        ({"squad": "loner", "difficulty": "hard", "road": ("battle",)}, [Travel("1b")]),
    ],
)
def test_what_a_scenario_leaves_out_is_the_players_to_choose(scenario, offered):
    assert [it for it in muster(**scenario).seat("blue").legal() if isinstance(it, Begin | Travel)] == offered


def test_a_squad_sets_out_as_the_muster_showed_it():
    match = muster()
    shown = match.view("blue").candidates[1].company
    assert told(match, Begin("loner", "easy")) == [RunBegan("loner", "easy")]
    view = match.view("blue")
    assert (view.gold, view.stash, view.potions) == (5, (SpareGear("coat", 0),), ("salve",))
    assert (shown.gold, shown.squad, shown.stash, shown.potions) == (5, view.squad, view.stash, view.potions)
    assert (view.phase, view.starting_squad, view.difficulty, view.retries) == ("road", "loner", "easy", 2)
    assert (view.candidates, view.difficulties, view.path, view.here, view.starts) == ((), (), (), None, ())
    assert (view.battle, view.battlefield, view.report, view.result, view.summary) == (
        *[None] * 4,
        Summary(founders=("Ann",)),
    )


def test_a_member_sets_out_whole_with_the_stats_and_abilities_of_its_kind():
    skills = {"attack": 5, "defense": 30, "speed": 3, "initiative": 9, "charges": 3}
    stats = Stats(
        max_life=100, max_armor=40, damage=50, **skills, resist={"fire": 20}, passives=("tireless",), item_ability=None
    )
    assert set_out().view("blue").squad[0] == Member(
        name="Ann", kind="guard", stats=stats, life=100, armor=40, level=1, known=("smite",), equipped=("smite",)
    )


@pytest.mark.parametrize(("given", "gold"), [(None, 70), (0, 0), (999, 999)])
def test_a_scenarios_gold_takes_the_place_of_the_squads(given, gold):
    assert do(muster(gold=given), Begin("pair", "easy")).gold == gold


def test_the_seed_names_the_squad():
    assert [[it.name for it in set_out(seed=seed).view("blue").squad] for seed in (0, 1)] == [
        ["Ann", "Bob"],
        ["Gus", "Dot"],
    ]


@pytest.mark.parametrize(
    ("scenario", "place", "message"),
    [
        ({"squad": "pear"}, ("squad",), "the scenario has an unknown squad 'pear'; did you mean 'pair'?"),
        ({"difficulty": "x"}, ("difficulty",), "the scenario has an unknown difficulty 'x'; try easy, normal, hard"),
        ({"road": ("camp",)}, ("road", 0), "the road must end with a battle, not with a 'camp'"),
        ({"road": ("battle", "shop")}, ("road", 1), "the road must end with a battle, not with a 'shop'"),
        ({"road": ("camp", "elite", "shrine")}, ("road", 2), "the road must end with a battle, not with a 'shrine'"),
    ],
)
def test_a_faulty_scenario_is_refused_by_place_and_cause(scenario, place, message):
    with pytest.raises(BadScenario) as refused:
        muster(**scenario)
    assert (refused.value.place, str(refused.value)) == (place, message)


def test_only_what_the_muster_offers_can_be_chosen():
    match = muster(difficulty="hard")
    assert refusal(match, Begin("pear", "hard")) == "not_offered: unknown squad 'pear'; did you mean 'pair'?"
    assert refusal(match, Begin("pair", "easy")) == "not_offered: unknown difficulty 'easy'; try hard"


def test_travel_goes_only_where_the_road_leads():
    match = muster(squad="pair", difficulty="normal")
    assert match.view("blue").ahead == ("1a", "1b")
    assert refusal(match, Travel("2a")) == "no_way: the road does not lead there from here"
    do(match, Travel("1a"), Engage())
    win(match)
    assert do(match, Proceed()).ahead == ("2a",)
    for stop in "1a", "1b", "2b", "3a", "nowhere":
        assert refusal(match, Travel(stop)).startswith("no_way")
    assert told(match, Travel("2a")) == [Arrived("2a", "camp")]
    view = match.view("blue")
    assert (view.path, view.here, view.phase, view.starts) == (("1a", "2a"), view.road[2], "road", ())


@pytest.mark.parametrize(
    ("phase", "allowed"),
    [
        ("muster", [Begin("pair", "easy")]),
        ("road", [Travel("1b"), Dismiss("Bob")]),
        ("deploy", [Engage(), Dismiss("Bob"), Place("Ann", "a1")]),
        ("battle", [Skip()]),
        ("report", [Proceed()]),
    ],
)
def test_each_phase_has_its_own_actions(phase, allowed):
    match = in_phase(phase)
    assert (match.view("blue").phase, match.view("red").to_act, match.to_act) == (phase, "blue", ("blue",))
    for action in Begin("pair", "easy"), Travel("1b"), Engage(), Proceed(), Dismiss("Bob"), Place("Ann", "a1"), Skip():
        if action in allowed:
            assert action in match.seat("blue").legal()
        else:
            assert refusal(match, action) == "not_now: that cannot be done now"
    assert match.seat("red").legal() == []


def test_red_has_no_say_between_battles_and_does_not_see_the_satchel():
    match = set_out(potions=("salve",))
    assert refusal(match, Travel("1b"), "red") == "not_your_turn: red is not to act"
    assert match.seat("red").forecast(Dismiss("Bob")).refusal == "not_now"
    assert [(view.side, view.potions) for view in map(match.view, ("blue", "red", "all"))] == [
        ("blue", ("salve",)),
        ("red", ()),
        ("all", ("salve",)),
    ]


@pytest.mark.parametrize("phase", ["muster", "road", "deploy", "battle"])
def test_a_resignation_ends_the_run_in_any_phase(phase):
    match = in_phase(phase)
    match.resign("blue")
    view = match.view("blue")
    assert (view.phase, view.result, view.to_act, view.battle) == ("over", Outcome("red", "resigned"), None, None)
    assert (match.seat("blue").legal(), match.seat("blue").marks(), view.starts) == ([], {}, ())
    assert match.seat("blue").forecast(Heal()).refusal == "not_now"


@pytest.mark.parametrize(("action", "code"), [(Travel("1b"), "no_forecast"), (Skip(), "not_now")])
def test_between_battles_only_a_deed_has_a_forecast(action, code):
    with pytest.raises(Refused) as refused:
        set_out().seat("blue").forecast(action)
    assert refused.value.code == code


def test_undo_takes_deeds_back_until_you_travel_on_or_fight():
    match = set_out(kinds=("guard",) * 4)
    start = match.view("blue")
    do(match, Dismiss("Bob"), Dismiss("Cid"))
    match.undo("blue")
    match.undo("blue")
    assert (match.view("blue"), match.can_undo("blue")) == (start, False)
    do(match, Dismiss("Bob"))
    assert not go_on(match).can_undo("blue")
    do(match, Dismiss("Cid"))
    assert match.can_undo("blue")
    do(match, Engage())
    assert not match.can_undo("blue")
