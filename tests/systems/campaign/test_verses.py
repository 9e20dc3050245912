"""Which epitaph a grave gets, and what the ending tells of whom."""

import pytest
from msgspec.structs import replace

from components.campaign.records import Grave
from components.campaign.verses import Endings, Verse
from systems.campaign.ending import ending_of
from systems.campaign.epitaphs import epitaph_template
from systems.campaign.verses import Matter, fitting
from tests.game.screens.told_runs import ended, over, set_out


def with_lore(view, **lore):
    return replace(view, content=replace(view.content, lore=replace(view.content.lore, **lore)))


def verses(**asks):
    return {text: Verse(text=text, **it) for text, it in asks.items()}


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("kinds", ("thresher", "shieldbearer"), ("thresher",)),
        ("roles", ("tank",), ("support",)),
        ("kills", (9, 9), (10, 99)),
        ("level", (6, 6), (1, 5)),
        ("founder", True, False),
        ("injury", "lame", "fever"),
        ("earned", "wolf_freed", "went_home"),
        ("killers", ("ghoul",), ("spitter",)),
        ("killers", ("blight",), ("court",)),
        ("regions", ("crownlands",), ("fen",)),
        ("stops", ("last_battle",), ("boss",)),
        ("stops", ("hollow_king",), ("toll_king",)),
        ("won", True, False),
        ("fallen", (2, 2), (0, 1)),
        ("needs", "bell_raised", "oath_broken"),
        ("unless", ("oath_broken",), ("oath_broken", "bell_raised")),
    ],
)
def test_a_verse_fits_only_where_what_it_asks_for_is_so(key, right, wrong):
    view = ended()
    told = verses(right={key: right}, wrong={key: wrong}).values()
    assert [it.text for it in fitting(told, Matter(view, view.here, view.squad[0], "ghoul"))] == ["right"]


def test_no_two_graves_are_alike_and_a_later_death_changes_no_earlier_epitaph():
    for seed in range(5):
        view = set_out(seed)
        graves = [Grave(replace(view.squad[0], name=f"N{it}"), view.road[0].id) for it in range(14)]
        at_the_time = [epitaph_template(it, over(view, fallen=tuple(graves[: at + 1]))) for at, it in enumerate(graves)]
        assert [epitaph_template(it, over(view, fallen=tuple(graves))) for it in graves] == at_the_time
        assert len(set(at_the_time)) == len(graves)


def test_an_apt_epitaph_is_five_times_as_likely_and_one_is_used_again_only_when_none_is_left():
    view = with_lore(set_out(), epitaphs=verses(plain={}, apt={"roles": ("tank",)}, never={"roles": ("support",)}))
    graves = [Grave(replace(view.squad[0], name=f"N{it}"), view.road[0].id) for it in range(600)]
    assert [epitaph_template(it, view) for it in graves].count("apt") == pytest.approx(500, abs=25)
    texts = [epitaph_template(it, over(view, fallen=tuple(graves[:3]))) for it in graves[:3]]
    assert set(texts[:2]) == set(texts) == {"plain", "apt"}
    assert epitaph_template(graves[0], with_lore(view, epitaphs={})) == ""


def test_strangers_bury_those_who_fell_in_the_battle_that_lost_the_run():
    view = set_out()
    graves = [Grave(replace(view.squad[0], name=f"N{it}"), view.road[-1 if it else 0].id) for it in range(7)]
    theirs = {it.text for it in view.content.lore.epitaphs.values() if it.by_strangers}
    lost, won = (
        [epitaph_template(it, over(view, won, fallen=tuple(graves))) for it in graves] for won in (False, True)
    )
    assert ([it in theirs for it in lost], len(set(lost))) == ([False, *[True] * 6], 7)
    assert (won[0], theirs.isdisjoint(won)) == (lost[0], True)


def test_the_ending_tells_of_each_who_set_out_in_their_order_and_then_of_those_who_joined():
    view = ended()
    ending = ending_of(view)
    assert tuple(it.member.name for it in ending.founders) == view.summary.founders
    assert [it.state for it in ending.founders] == ["alive", "dead", "gone", "alive"]
    assert [(it.member.name, it.state) for it in ending.joined] == [("Vesna", "alive"), ("Odo", "dead")]
    alive, dead, gone, _ = ending.founders
    assert [text.split()[-1] for text in alive.added] == ["feet.", "life."]
    assert (dead.text, dead.killer) == (epitaph_template(view.summary.fallen[0], view), "Crossbowman")
    assert (dead.stop, dead.added) == (view.road[0], ("A dead knight's ring is still sewn into the coat.",))
    assert "aunt" in gone.text


def test_the_king_gets_the_first_verse_that_fits_the_realm_two_and_the_others_all():
    some = verses(no={"needs": "oath_broken"}, a={"needs": "bell_raised"}, b={}, c={})
    ending = ending_of(with_lore(ended(), endings=Endings(king=some, realm=some, others=some)))
    assert ([it.text for it in ending.king], [it.text for it in ending.others]) == (["a", "a", "b"], ["a", "b", "c"])


@pytest.mark.parametrize("won", [True, False])
def test_wherever_a_run_ends_the_king_and_six_survivors_of_any_kind_each_get_their_own_words(won):
    view = set_out()
    for at in range(len(view.road)):
        assert len(ending_of(over(view, won, at)).king) > 1
    for kind in (key for key, it in view.content.catalogue.units.items() if not it.faction):
        squad = tuple(replace(view.squad[0], name=f"N{it}", kind=kind, kills=5) for it in range(6))
        texts = {it.text for it in ending_of(over(replace(view, squad=squad), won, founders=())).founders}
        assert len(texts - {""}) == 6, kind
