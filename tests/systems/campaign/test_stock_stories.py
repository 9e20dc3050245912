"""The stock events, epitaphs and endings: that there are enough, that they hang together, and that choices are real."""

import itertools
import re

import msgspec
import pytest

from game.content.campaign import stock_content
from game.hud.illustrations import has_illustration
from game.screens.campaign.stories.stakes import heeded_marks
from systems.campaign.decks import bosses_of, encounters_of

LORE, CATALOGUE = stock_content().lore, stock_content().catalogue
EVENTS, ENCOUNTERS = list(LORE.events.values()), encounters_of(LORE) | {LORE.last_battle.id: LORE.last_battle}
VERSES = [
    *LORE.epitaphs.values(),
    *(verse for part in msgspec.structs.astuple(LORE.endings) for verse in part.values()),
]
HEEDED = heeded_marks(LORE)
each_event = pytest.mark.parametrize("event", EVENTS, ids=lambda it: it.id)


def outcomes(*options):
    return [it for option in options for it in (option.then, option.otherwise) if it]


def earned_in(mark):
    """The regions in which it can be earned."""
    events = (it for it in EVENTS if mark in {outcome.mark for outcome in outcomes(*it.options)})
    regions = {region for it in events for region in it.regions or LORE.regions}
    return regions | {it.region for it in ENCOUNTERS.values() if it.mark == mark}


def test_there_are_events_enough_of_each_sort():
    assert len(EVENTS) >= 32
    assert sum(bool(it.needs) for it in EVENTS) >= 8
    assert sum("{name}" in it.description for it in EVENTS) >= 10
    for region in LORE.regions:
        assert sum(region in it.regions and not it.needs and it.subject != "injured" for it in EVENTS) >= 7
    assert len(LORE.epitaphs) >= 24
    assert all(it.opening for it in LORE.regions.values())


def test_each_mark_that_is_asked_for_can_be_earned_and_each_that_is_earned_is_told():
    told = {mark for it in VERSES for mark in (it.needs, it.earned, *it.unless)}
    assert [mark for mark in (HEEDED | told) - {None} if not earned_in(mark)] == []
    earned = {it.mark for it in (*ENCOUNTERS.values(), *(o for event in EVENTS for o in outcomes(*event.options)))}
    assert earned - {mark for it in VERSES for mark in (it.needs, it.earned)} == set()


def test_what_comes_back_can_do_so_after_it_is_earned_and_every_battle_s_mark_comes_back():
    order = list(LORE.regions)
    for event in (it for it in EVENTS if it.needs):
        assert min(map(order.index, earned_in(event.needs))) <= min(map(order.index, event.regions)), event.id
    assert {it.mark for it in ENCOUNTERS.values()} <= {it.needs for it in EVENTS}


def test_every_encounter_that_waits_for_an_event_has_one_in_its_region():
    led_to = {(it.fight, *event.regions) for event in EVENTS for it in outcomes(*event.options) if it.fight}
    assert led_to == {(key, it.region) for key, it in ENCOUNTERS.items() if it.by_event}


@each_event
def test_the_default_is_open_to_anybody_and_safe(event):
    last = event.options[-1]
    assert (last.price, last.role) == (0, None)
    assert not any(it.fight or it.leaves for it in outcomes(last))


@each_event
def test_an_event_that_speaks_of_a_member_has_one_and_never_guesses_its_sex(event):
    ends = outcomes(*event.options)
    texts = [event.description, *(it.title for it in event.options), *(it.text for it in ends)]
    if any("{name}" in it for it in texts) or any(it.leaves or it.on == "subject" for it in ends):
        assert event.subject
    assert not any(re.search(r"\{name\}('s| (him|her)self)", it) for it in texts)
    assert all((it.odds < 100) == bool(it.otherwise) for it in event.options)


def worth(option):
    """What is to be expected of it, thing by thing. More is better."""
    things = {"gold": -option.price}
    for outcome, odds in (option.then, option.odds), (option.otherwise, 100 - option.odds):
        if outcome:
            heads = 4 if outcome.on == "squad" else 1
            each = {key: heads * getattr(outcome, key) for key in ("life", "armor", "experience", "cures")}
            each |= {key: bool(getattr(outcome, key)) for key in ("relic", "gear", "potion", "recruit", "perk")}
            each |= {"gold": outcome.gold, "injury": -bool(outcome.injury), "leaves": -outcome.leaves}
            things = {key: things.get(key, 0) + it * odds / 100 for key, it in each.items()}
    return things


def is_all_numbers(option):
    return not any(it.fight or (it.mark and it.mark in HEEDED) for it in outcomes(option))


@each_event
def test_no_option_is_better_than_another_by_its_numbers_alone(event):
    """A gamble is no match for a sure thing, and a role may be lacking."""
    for one, other in itertools.permutations(filter(is_all_numbers, event.options), 2):
        if not one.role and one.odds >= other.odds:
            assert any(worth(one)[key] < amount for key, amount in worth(other).items()), (one.title, other.title)


def test_every_picture_is_drawn_and_all_that_a_verse_names_exists():
    pictures = {*LORE.regions, *(it.picture for it in EVENTS), *(it.picture for it in VERSES if it.picture)}
    assert [it for it in pictures if not has_illustration(f"story.{it}")] == []
    for verse in VERSES:
        assert set(verse.kinds) <= {*CATALOGUE.units, "blacksmith"}
        assert set(verse.killers) <= {*CATALOGUE.units, *(it.faction for it in CATALOGUE.units.values())}
        assert set(verse.stops) <= {*ENCOUNTERS, *bosses_of(LORE), "boss", "last_battle"}
        assert set(verse.regions) <= set(LORE.regions)
        assert verse.injury in (None, *LORE.injuries)


def test_an_epitaph_asks_for_nothing_that_can_change_after_the_death():
    assert not any(
        it.won is not None or it.fallen or it.needs or it.unless or it.earned for it in LORE.epitaphs.values()
    )
