"""A rehearsal plays the real rules on what a side supposes."""

import random

import msgspec
import pytest

from components.duel.choice import Draft
from components.duel.rehearsal import Guesses, Script
from components.duel.rules import DuelRules
from components.selection import Tap
from game.match.match import Match
from systems.duel import guessing
from systems.duel.rehearsal import ghost_places, rehearse
from tests.systems.duel.positions import duel, orders, report, turn
from tests.systems.duel.test_properties import any_orders


def scripted(view, taps, script=Script()):  # noqa: B008
    for word in taps.split():
        reading = guessing.interpret(view, script, Tap(word) if len(word) == 2 else Tap(control=word))
        script = reading.choice
    assert reading.action is None
    return reading


def without_ids(value):
    if isinstance(value, dict):
        return {key: without_ids(it) for key, it in value.items() if key != "id"}
    return sorted(map(without_ids, value), key=str) if isinstance(value, tuple | list) else value


def told(resolved, side):
    own = [
        [it for it in some if it.side == side] for some in (resolved.starved, resolved.recruited, resolved.view.units)
    ]
    view = resolved.view
    facts = resolved.moves, resolved.strikes, resolved.exchanges, resolved.claimed, resolved.rotted, own
    return without_ids(msgspec.to_builtins([facts, view.nodes, view.hold, view.result, view.supply[side]]))


def true_places(match, side, names):
    """Where each ghost really is, or None if some enemy has never been seen. `names` learns the side's ids."""
    view, truth = match.view(side), {it.id: it.at for it in match.view("all").units if it.side != side}
    by_cell = {at: id for id, at in truth.items()}
    names |= {it.id: by_cell[it.at] for it in view.units if it.side != side}
    known = len(view.ghosts) + sum(it.side != side for it in view.units)
    return {it.id: truth[names[it.id]] for it in view.ghosts} if known == len(truth) else None


@pytest.mark.parametrize("rules", [DuelRules(), DuelRules(overwhelm=True, retreat=True)], ids=["classic", "other"])
@pytest.mark.parametrize(("side", "enemy"), [("blue", "red"), ("red", "blue")])
def test_with_the_enemy_s_true_cells_and_orders_it_is_the_real_turn(rules, side, enemy):
    scenario = msgspec.structs.replace(
        duel("Ce3 Sd4 Vc4 We4 Lf4 Wg4 Lc3", "Ce7 Sf6 Vg6 We6 Ld6 Wc6 Lg7").scenario, rules=rules
    )
    seen = dict.fromkeys(["ghosts", "exchanges", "starved", "recruited"], 0)
    for seed in range(25):
        match, chance, names = Match.new("duel", scenario), random.Random(seed), {}
        while not match.result and match.view(side).turn < 14:
            view, places = match.view(side), true_places(match, side, names)
            own, theirs = (any_orders(match, it, chance) for it in (side, enemy))
            match.act(side, own)
            match.act(enemy, theirs)
            if places is not None:
                script = Script(
                    Draft(orders=own.orders, recruit=own.recruit), Guesses(Draft(orders=theirs.orders), places)
                )
                rehearsed = rehearse(view, script)
                assert told(rehearsed, side) == told(report(match), side)
                assert rehearsed.view.visible == match.view(side).visible
                seen["ghosts"] += len(places)
                for name in "exchanges", "starved", "recruited":
                    seen[name] += len(getattr(rehearsed, name))
    assert all(seen.values()), seen


@pytest.fixture
def view(start):
    """A warden on e5 is in sight. The lancer's ghost is on h5, in the fog, and the scout's on d4, in plain sight."""
    return turn(start("We3 Lh4", "We5 Lh5 Sd4"), "h4-h2", "d4-b6").view("blue")


def places(view, script):
    return {ghost.kind: ghost_places(view, script.guesses)[ghost.id] for ghost in view.ghosts}


def test_a_ghost_starts_where_it_was_seen_or_else_on_the_nearest_cell_in_the_fog(view):
    at = places(view, Script())
    assert at == {"lancer": "h5", "scout": "f6"}


@pytest.mark.parametrize(
    ("taps", "own", "guessed"),
    [
        ("e5 e4", "", "e5-e4"),
        ("e5 stance:strike e4 e3 e4", "e3-e4", "e5xe4"),
        ("e5 e3", "", "e5-e3"),
        ("e3 e5", "e3-e5", ""),
        ("h5 h3", "", "h5-h3"),
        ("h2 e5 e6", "", "e5-e6"),
        ("e5 h2 h3", "h2-h3", ""),
        ("e5 e4 e3 e2 forget_guesses", "e3-e2", ""),
    ],
)
def test_units_of_both_sides_take_orders_by_the_same_taps(view, taps, own, guessed):
    script = scripted(view, taps).choice
    assert script == Script(Draft(orders=orders(own).orders), Guesses(Draft(orders=orders(guessed).orders)))


def test_a_ghost_that_is_moved_loses_its_order_and_acts_from_its_new_cell(view):
    placing = scripted(view, "h5 h6 h5 place_ghost").choice
    lit = guessing.marks(view, placing)
    assert (lit["h5"], lit["a9"], lit.keys() & set(view.visible)) == ("selected", "hiding", set())
    script = scripted(view, "h4 stance:strike h3 h2 h3", placing).choice
    assert (places(view, script)["lancer"], script.guesses.draft.orders) == ("h4", orders("h4xh3").orders)
    [exchange] = rehearse(view, script).exchanges
    assert (exchange.at, exchange.reason, exchange.met.side, exchange.met.died) == ("h3", "caught", "blue", True)


@pytest.mark.parametrize(
    ("taps", "refusal"),
    [
        ("h5 place_ghost e4", "in_sight"),
        ("e5 place_ghost", "no_ghost"),
        ("e3 e4 commit", "rehearsing"),
        ("e5 a9", "out_of_reach"),
    ],
)
def test_what_a_rehearsal_refuses(view, taps, refusal):
    assert scripted(view, taps).refusal == refusal
