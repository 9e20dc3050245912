"""What is told of a stop from afar, while the squad is placed, and in the battle; relics, camps and the lesson."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Engage, Heal, Proceed, Rest
from components.campaign.encounters import Post
from components.campaign.scenario import CampaignScenario
from components.hex_battle.actions import Skip
from components.hex_battle.bosses import SecondPhase
from components.hex_battle.missions import Mission
from game.content.campaign import stock_content
from game.hud.room import fitted
from game.match.match import Match
from game.screens.campaign import narration
from game.screens.campaign.fight_words import goal_text
from game.screens.hex_battle.stage.signs import heralded
from systems.campaign.company import CAUSES
from systems.campaign.decks import bosses_of, encounters_of
from systems.campaign.deeds import preview
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.walkovers import SCUFFLE, after_a_victory, walkover
from tests.game.session.table import repeat
from tests.systems.campaign.runs import do, travel

LORE = stock_content().lore


def said(window):
    return [" ".join(it.lines) for it in window.plan.texts]


def with_first(window, **changes):
    flow = window.shell.screen.flow
    first, *others = flow.view.squad
    flow.view = replace(flow.view, squad=(replace(first, **changes), *others))
    return first.name


def test_every_refusal_has_words():
    assert set(CAUSES) == set(narration.REFUSALS)


@pytest.mark.parametrize(
    ("mission", "text"),
    [
        (None, "Destroy every enemy"),
        (Mission("slay", unit="late", rounds=6), "Slay Crossbowman within 6 rounds"),
        (Mission("protect", unit="miller", rounds=5), "Protect Miller for 5 rounds"),
        (Mission("break_out", count=3), "Break out · get 3 out"),
        (Mission("break_out", "red", count=2, rounds=7), "Stop the breakout · lost if 2 get out · for 7 rounds"),
        (Mission("hold", count=4), "Hold the hexes · score 4 points"),
    ],
)
def test_a_goal_is_told_with_its_numbers(reader, mission, text):
    reader()
    view = walkover().view("blue")
    assert goal_text(mission, view.road[0].fight, view.content) == text


def test_a_stop_and_the_placing_tell_of_goals_allies_and_latecomers(reader):
    window, match = reader(), walkover("battle")
    window.play(match)
    window.shell.screen.tap("1b")
    assert window.labels["spoils"].endswith("22 experience, a choice of rewards")
    for tap in "scout", "back", "travel":
        window.tap(tap)
        window.end_animation()
        assert {"2× Bonebreaker", "Crossbowman", "in round 2", "Miller", "ally"} <= set(said(window))
        assert window.labels["optional_goal"].startswith("Optional: Protect Miller (+")
    window.tap("fight")
    window.end_animation()
    window.tap("mission")
    assert window.labels["dialog_title"] == "A Scuffle"


def test_the_placing_shows_where_each_latecomer_enters_and_a_tap_there_tells_when(reader):
    late = Post(kind="footpad", at=("a6",), arrives=4)
    window, match = reader(), walkover(encounter=replace(SCUFFLE, foes=("deserter", late)))
    assert [it.unit.at for it in heralded(travel(match).battlefield)] == ["a6"]
    window.play(match)
    window.shell.screen.tap("a6")
    assert (window.labels["card_name"], window.labels["card_part"]) == ("Footpad", "Comes in round 4")
    assert heralded(do(match, Engage()).battle) == ()


def test_a_boss_tells_of_its_second_phase_from_afar(reader):
    boss = Post(kind="deserter", second_phase=SecondPhase(title="Wrath", at_life=40))
    window = reader()
    window.play(walkover(encounter=replace(SCUFFLE, foes=(boss,))))
    window.shell.screen.tap("1b")
    assert window.labels["second_phase"] == "At 40% life: Wrath"


def test_an_unknown_stop_gives_nothing_away(reader):
    window = reader()
    window.play(Match.new("campaign", CampaignScenario(squad="gate_watch", difficulty="easy")))
    screen = window.shell.screen
    screen.tap(next(it.id for it in screen.view.road if it.kind == "unknown"))
    assert (window.labels["stop_title"], "scout" in window.controls) == ("Out of Sight", False)


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
def test_every_stock_battle_fits_its_panel_at_full_size_with_ten_relics(reader, size):
    window, names = reader(size, "cs"), {"battle": [*encounters_of(LORE)], "boss": [*bosses_of(LORE)]}
    roads = [(kind, ids[at : at + 25]) for kind, ids in names.items() for at in range(0, len(ids), 25)]
    for kind, ids in roads:
        road, relics = (*[kind] * len(ids), "last_battle"), tuple(LORE.relics)[:10]
        scenario = CampaignScenario(squad="gate_watch", difficulty="easy", road=road, meets=tuple(ids), relics=relics)
        window.play(Match.new("campaign", scenario))
        for stop in window.shell.screen.view.road:
            window.shell.screen.tap(stop.id)
            plan = fitted(window.shell.screen.compose, size, 1)
            covers = plan.areas["stop"].y < plan.areas["board"].bottom and size == UPRIGHT
            assert (plan.scale, plan.overflows, covers) == (1, False, False), stop.title


def test_a_badly_hurt_squad_is_warned_only_while_it_can_heal(reader):
    window, match = reader(), walkover()
    most = travel(match).squad[0].stats.max_life
    window.play(match)
    with_first(window, life=(most + 1) // 2)
    assert "hurt" not in window.labels
    name = with_first(window, life=most - 100)
    assert window.labels["hurt"] == f"Badly hurt: {name}. You can still heal, for 20 gold."
    flow = window.shell.screen.flow
    flow.view = replace(flow.view, gold=0)
    assert "hurt" not in window.labels


@pytest.mark.parametrize(("foes", "wounds", "warned"), [(1, 30, True), (4, 30, False), (1, 0, False)])
def test_a_potions_forecast_warns_of_healing_that_will_not_last(reader, foes, wounds, warned):
    window, match = reader(), walkover(encounter=replace(SCUFFLE, foes=("bonebreaker",) * foes, allies=(), bonus=None))
    travel(match)
    do(match, Engage(), Skip())
    window.play(match)
    flow = window.shell.screen.flow
    units = tuple(replace(it, life=it.life - wounds) for it in flow.view.battle.units)
    flow.view = replace(flow.view, battle=replace(flow.view.battle, units=units))
    window.tap("item:healing_draught")
    assert ("forecast" in window.labels, "caveat" in window.labels) == (True, warned)


def test_heal_all_also_offers_each_of_the_wounded_alone_at_its_own_price(reader):
    window, match = reader(), after_a_victory("shop")
    view = do(match, Proceed())
    hurt = [it for it in view.squad if it.life < it.stats.max_life]
    window.play(match)
    window.tap("heal_all", "choice:1")
    assert window.labels["choice:1:price"] == f"{preview(view, Heal(hurt[0].name)).price} gold"
    window.tap("confirm")
    assert [it for it in match.view("blue").squad if it.life < it.stats.max_life] == hurt[1:]


def test_a_camp_says_what_each_night_is_worth_and_counts_a_second(reader):
    window, match = reader(), after_a_victory("camp", boons=1)
    do(match, Proceed())
    view = travel(match)
    saved = (
        preview(view, Heal()).price
        - preview(replace(view, squad=preview(view, Rest("sleep")).after.squad), Heal()).price
    )
    window.play(match)
    window.tap("visit")
    assert [window.labels[f"rest:{it}:price"] for it in ("sleep", "tend")] == [f"Saves {saved} gold", "Nobody needs it"]
    window.tap("rest:drill", "confirm")
    window.tap("back")
    window.end_animation()
    assert "A free night is left" in said(window)
    window.tap("visit")
    assert (window.labels["visit_text"].endswith("Night 2 of 2."), "rest:drill" in window.controls) == (True, False)


def test_the_levels_of_a_drill_are_offered_at_once(reader):
    window, match = reader(), walkover("camp")
    first = travel(match).squad[0]
    window.play(match)
    window.tap("visit", "rest:drill", "confirm")
    assert window.labels["dialog_title"] == f"{first.name} reaches level 2"


def test_mending_tells_of_its_lasting_gain_and_counts_none_of_it_as_gold_saved(reader):
    window, match = reader(), walkover("camp")
    travel(match)
    window.play(match)
    window.tap("visit")
    armor = LORE.perks[LORE.growth.mending_perk].boost.armor
    assert window.labels["rest:mend:says"].endswith(f"gains for good: +{armor} armor.")
    assert window.labels["rest:mend:price"] == "A lasting gain"


def test_an_injury_marks_the_tile(reader):
    window = reader()
    window.play(walkover())
    name = with_first(window, injuries=("lame",))
    assert [id for id in window.plan.areas if id.startswith("injured:")] == [f"injured:{name}"]


def test_the_relics_open_as_cards_beside_the_rules_in_force(reader):
    window, relic = reader(), next(iter(LORE.relics.values()))
    window.play(walkover(relics=(relic.id,), bounty=4, loose_dressings=0))
    window.tap("relics")
    assert relic.title in said(window)
    window.tap("tab:rules")
    rules = " ".join(window.numbered("custom"))
    assert ("Each foe killed pays 4 gold." in rules, "half the foes" in rules) == (True, False)


def test_the_lesson_wins_its_battle_takes_a_reward_heals_and_finds_the_shop(reader):
    window = reader()
    window.lobby.teach("campaign")
    screen = window.shell.screen

    def frame():
        window.lobby.update()
        window.end_animation()

    while True:
        repeat(frame, until=lambda: screen.pointer)
        if (target := screen.pointer) == "lesson_next":
            break
        assert screen.admit(target)
        (screen.tap if len(target) == 2 else window.tap)(target)
    deeds = [type(it.deed).__name__ for it in screen.seat.events() if hasattr(it, "deed")]
    assert (deeds, screen.view.summary.battles_won, window.labels["stop_kind"]) == (["Place", "Heal"], 1, "Shop")
