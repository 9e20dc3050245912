"""What is kept of a run, and what past runs open."""

import pytest
from msgspec.structs import asdict, replace

from components.campaign.actions import Choose, Travel
from components.campaign.customs import Relic
from components.campaign.dilemmas import Consequence, Dilemma, Option
from components.campaign.encounters import Encounter
from components.campaign.scenario import CampaignScenario
from components.chronicle import Episode, Named, Person
from components.hex_battle.missions import Mission
from game.content.campaign import stock_content
from game.match.match import Match
from systems.campaign import unlocks
from systems.campaign.chronicle import run_of
from systems.campaign.epitaphs import epitaph_template
from tests.game.session.past_runs import begun, entry, in_next_battle, resigned, won
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import cast, lose, small, table

LORE = stock_content().lore
RANKS = ["ill_starred", "blindfold", "famished", "festering", "accursed"]
RELICS = table(Relic, bell={})


def entered(match):
    return run_of(match.view("blue"), match.scenario, match.seed)


def opened(*runs):
    return [it.id for it in unlocks.opened(LORE, runs)]


def test_a_won_run_keeps_its_boss_its_survivors_and_its_dead_with_place_killer_and_epitaph():
    match = in_next_battle(begun(content=small(epitaphs=LORE.epitaphs, relics=RELICS), relics=("bell",)))
    assert entered(match) is None
    run = entered(won(cast(match, "rat_1", "smite", "Bob")))
    view = match.view("blue")
    assert (run.squad, run.difficulty, run.outcome) == (Named("pair", "Pair"), Named("hard", "Hard"), "won")
    assert (run.region, run.place, run.reach, run.relics) == ("Peak", "King", (5, 5), (Named("bell", "Bell"),))
    assert [(it.who.title, it.step, it.beaten) for it in run.bosses] == [("King", 5, True)]
    assert [(it.name, it.kind.id, it.kills) for it in run.survivors] == [("Ann", "guard", run.kills)]
    [death] = run.dead
    assert death.who == Person(name="Bob", kind=Named("archer", "Archer"), level=1)
    assert (death.step, death.place, death.killer) == (1, "Rats", "Rat")
    assert death.epitaph == epitaph_template(view.summary.fallen[0], view) != ""


def test_a_lost_run_keeps_its_events_and_the_boss_that_it_did_not_beat():
    options = tuple(Option(title=it, then=Consequence(text=f"{it}, {{name}}.")) for it in ("Drink", "Pass"))
    events = table(Dilemma, well={"options": options, "subject": "weakest"})
    match = begun(content=small(events=events), road=("event", "last_battle"))
    do(match, Travel(match.view("blue").ahead[0]), Choose(0))
    lose(in_next_battle(match))
    run = entered(match)
    assert run.episodes == (Episode(step=1, title="Well", choice="Drink", text="Drink, {name}.", subject="Ann"),)
    assert [(it.step, it.beaten) for it in run.bosses] == [(2, False)]
    assert (run.outcome, run.survivors, len(run.dead)) == ("lost", (), 2)


@pytest.mark.parametrize(("rounds", "goals"), [(9, {"rats"}), (1, set())])
def test_only_optional_goals_that_were_met_are_kept(rounds, goals):
    rats = Encounter(id="rats", title="Rats", foes=("rat", "rat"), bonus=Mission(goal="destroy", rounds=rounds))
    assert set(entered(won(begun(content=small(vale={"battles": {"rats": rats}})))).goals) == goals


@pytest.mark.parametrize("terms", [{}, {"gold": 0}, {"road": ("battle",)}, {"relics": ("bell",)}, {"meets": ("rats",)}])
def test_a_scenario_with_terms_of_its_own_earns_nothing(terms):
    assert entered(resigned(begun(content=small(relics=RELICS), **terms))).counts == (not terms)


def test_any_win_opens_a_squad_and_each_rank_is_opened_by_winning_the_one_below():
    assert opened() == opened(entry(outcome="lost", difficulty="hard"), entry(difficulty="hard", counts=False)) == []
    assert opened(entry(difficulty="easy")) == opened(entry(difficulty="normal")) == ["last_forge"]
    for below, rank in zip(["hard", *RANKS], RANKS, strict=False):
        assert opened(entry(difficulty=below)) == ["last_forge", rank]


def test_seven_different_optional_goals_open_a_squad_even_in_lost_runs():
    first, second = entry(0, "lost", goals=("a", "b", "c")), entry(1, "resigned", goals=("c", "d"))
    assert unlocks.progress(LORE.squads["beggars_crusade"].unlock, [first, second]) == 4
    assert opened(first, second) == []
    assert opened(first, second, entry(2, "lost", goals=("e", "f", "g", "h"))) == ["beggars_crusade"]


def test_two_endings_of_one_run_are_one_win():
    twice = replace(LORE.squads["last_forge"].unlock, count=2)
    assert [unlocks.progress(twice, [entry(0), it]) for it in (entry(0, ending="1"), entry(1))] == [1, 2]


def test_a_run_has_just_opened_only_what_no_earlier_one_had():
    runs = [entry(0), entry(1, difficulty="hard"), entry(2, difficulty="hard")]
    news = [[it.id for it in unlocks.opened_by(run, LORE, runs)] for run in runs]
    assert news == [["last_forge"], ["ill_starred"], []]


def test_what_a_scenario_opens_itself_stays_open():
    scenario = unlocks.with_unlocks(CampaignScenario(unlocked=("accursed",)), stock_content(), [entry()])
    assert scenario.unlocked == ("last_forge", "accursed")


def test_each_rank_is_the_one_below_with_one_rule_more():
    def terms(name):
        it = LORE.difficulties[name]
        plain = {key: getattr(it, key) for key in ("opponent", "power", "gold", "retries", "fallen_return")}
        return {(key, str(value)) for key, value in (plain | asdict(it.customs) | asdict(it.foes)).items() if value}

    assert list(LORE.difficulties) == ["easy", "normal", "hard", *RANKS]
    steps = list(zip(["hard", *RANKS], RANKS, strict=False))
    assert all(terms(below) < terms(rank) for below, rank in steps)
    added = [[key for key, _ in terms(rank) - terms(below)] for below, rank in steps]
    assert added == [["omens"], ["unknown"], ["rewards"], ["injury_chance"], ["passives"]]


def test_the_last_rank_has_the_rules_of_all_five_in_force():
    match = Match.new("campaign", CampaignScenario(squad="beggars_crusade", difficulty="accursed"), record=False)
    view = match.view("blue")
    assert {it.kind for it in view.road if it.step} == {"unknown", "event", "boss", "last_battle"}
    assert (view.customs.rewards, view.customs.injury_chance >= 100, view.customs.omens) == (2, True, 100)
    foes = [it for it in in_next_battle(match).view("all").battle.units if it.side == "red"]
    assert {"dying_curse" in it.profile.traits for it in foes} == {True}
