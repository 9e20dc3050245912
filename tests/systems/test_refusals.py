"""The errors that the rules raise, and their words for a name that is not known."""

import pickle

import pytest

from systems.refusal import BadScenario, Refused
from systems.spelling import quoted, unknown


def test_a_refusal_reads_as_its_message_and_can_pass_between_processes():
    refusal = pickle.loads(pickle.dumps(Refused("too_far", "it is too far")))
    assert (refusal.code, refusal.message, str(refusal)) == ("too_far", "it is too far", "it is too far")
    assert repr(Refused("too_far", "it is too far")) == "Refused('too_far', 'it is too far')"


def test_a_bad_scenario_is_a_refusal_with_a_place_and_can_pass_between_processes():
    original = BadScenario(("units", 2), "it is odd")
    for refusal in original, pickle.loads(pickle.dumps(original)):
        assert isinstance(refusal, Refused)
        assert (refusal.code, refusal.place, str(refusal)) == ("bad_scenario", ("units", 2), "it is odd")


@pytest.mark.parametrize(("letters", "shown"), [(60, f"'{'x' * 60}'"), (61, f"'{'x' * 60}...'")])
def test_a_quotation_is_cut_after_60_letters(letters, shown):
    assert quoted("x" * letters) == shown


@pytest.mark.parametrize(
    ("word", "known", "words"),
    [
        ("solider", "guardian solder soldier", "unknown kind 'solider'; did you mean 'solder'?"),
        ("solider", "guardian soldier", "unknown kind 'solider'; did you mean 'soldier'?"),
        ("     RAT     ", "bat rat", "unknown kind '     RAT     '; did you mean 'rat'?"),
        ("x", "guardian soldier", "unknown kind 'x'; try guardian, soldier"),
        ("x", "", "unknown kind 'x'"),
        ("x", "a b c d e f g h i j k l", "unknown kind 'x'; try a, b, c, d, e, f, g, h, i, j, k, l"),
        ("x", "a b c d e f g h i j k l m", "unknown kind 'x'; try a, b, c, d, e, f, g, h, i, j, k, l, ..."),
    ],
)
def test_an_unknown_name_comes_with_the_likeliest_or_with_a_list_of_twelve_at_most(word, known, words):
    assert unknown("kind", word, iter(known.split())) == words


def test_a_long_unknown_name_is_cut_before_it_is_compared():
    assert unknown("kind", "x" * 999, ["x" * 50]) == f"unknown kind '{'x' * 60}...'; did you mean '{'x' * 50}'?"
