"""Each reason that the review gives, in a small position. Units go by their cells here."""

import pytest
from msgspec.structs import replace

from components.duel.messages import Began
from components.duel.pieces import Ghost, Unit
from components.duel.rules import DuelRules
from components.review import Turn, Verdict
from systems.duel.review.judge import DuelJudge
from tests.systems.duel.positions import orders
from tests.systems.duel.seats import arranged, turned

MELEE = {"rules": DuelRules(overwhelm=True, retreat=True, hold_to_win=6)}
HOME = {"nodes": ("c4 g4", "c6 g6")}
CENTRE = {"nodes": ("", "e5")}
CLOCK = {"nodes": ("c4 g4", "c6 g6 e5"), "held": 1}
SIGNS = {"move": "-", "strike": "x", "stay": ""}


def summary(view, reason):
    """The code, the two units, the count and the cell, then the dangers written as orders."""
    cells = {unit.id: unit.at for unit in view.units}
    parts = reason.code, cells.get(reason.unit), cells.get(reason.other), reason.count, reason.detail
    dangers = [SIGNS[it.kind].join(dict.fromkeys((it.cells[0], it.cells[-1]))) for it in reason.dangers]
    return " ".join(str(part) for part in parts if part) + "".join(f" !{it}" for it in sorted(dangers))


def view_of(blue, red, held=0, **setting):
    """Blue's. Red has `held` its nodes for so many turns."""
    return replace(arranged("blue", blue, red, **setting).view("blue"), hold={"blue": 0, "red": held})


CASES = [
    ("Wd4", "Ld5", {}, "d4-d3", "d4xd5", "sure_kill d4 d5"),
    ("Wd4", "Ld5", MELEE, "d4-d3", "d4xd5", "spared d4 d5"),
    ("Wd4 Lf4", "Ce5", MELEE, "d4-d3", "d4xe5 f4xe5", "no_joint_strike d4 e5"),
    ("Wd4", "We5", CENTRE, "d4xe5", "", "repelled d4 e5 e5 !e5"),
    ("Sd4", "Ce5", {}, "d4xe5", "d4-d2", "scout_strikes d4 e5 e5 !e5"),
    ("Ld4 Lf4", "We5", MELEE, "d4xe5 f4xe5", "d4-d2 f4xe5", "outfought d4 e5 e5 !e5xd4"),
    ("Ld4", "Wd5", MELEE, "", "d4-d2", "beside_its_killer d4 d5 1 d4 !d5xd4"),
    ("Ld4", "Wd5", MELEE, "d4-e4", "d4-d2", "caught_leaving d4 d5 1 d4 !d5xd4"),
    ("Ce4", "Wd5 Lf5", MELEE, "", "e4-e3", "overwhelmed e4 d5 2 e4 !d5xe4 !f5xe4"),
    ("Ce4", "We6", {}, "e4-e5", "", "caught e4 e6 1 e5 !e6xe5"),
    ("Ld2 Se2", "We5", CENTRE, "d2-d4", "d2-c3", "up_to_its_killer d2 e5 1 d4 !e5xd4"),
    ("Wa3 Sc5", "Wa6 Wb6", MELEE, "a3-a5", "a3-c3", "up_to_a_gang a3 a6 2 a5 !a6xa5 !b6xa5"),
    ("Wd3 Wd2", "", HOME, "d2-d4", "d2-f4", "bounce d2 d4"),
    ("We5", "", HOME, "e5-e6", "", "not_claimed e5 e5"),
    ("Wc4", "", {"nodes": ("c4:0", "")}, "c4-c3", "", "rots c4 c4"),
    ("Wc4", "Wc6", HOME, "c4-c2", "", "post_left c4 c4 !c6-c4"),
    ("We3 Sb1", "", HOME, "b1-b2", "b1-b2 e3-e5", "not_taken e3 e5"),
    ("Wc2 Sb1", "", {"nodes": ("c4:1", "")}, "b1-b2", "b1-b2 c2-c4", "not_manned c2 c4"),
    ("We3 Sb1", "", CLOCK, "b1-b2", "b1-b2 e3-e5", "not_contested e3 3 e5"),
    ("We1 Sb1", "", CLOCK, "b1-b2", "b1-b2 e1-e3", "far_on_the_clock e1 3 e5"),
    ("We4 Sb1", "Le7 We6", HOME, "b1-b2", "b1-b2 e4xe5", "not_guarded e4 e5 !e6-e5"),
    ("Lf2 Sb2", "Ve5", CENTRE, "b2-b3", "b2-b3 f2-f4", "prey_left_alone f2 e5 f4"),
    ("Wd4 Wf2", "We5", MELEE | CENTRE, "f2-f1", "f2-f4", "no_second f2 e5 f4"),
    ("We1", "", HOME, "e1xd1", "e1-e3", "strike_at_nothing e1 d1"),
    ("We1 Sb1", "", HOME, "b1-b2", "b1-b2 e1-e3", "idle e1 e5"),
    ("We1", "", HOME, "e1-g1", "e1-e3", "astray e1 e5"),
    ("We1", "", HOME, "", "e1-e3", "all_idle e1 e5"),
    ("We3", "", CLOCK, "", "e3-e5", "all_idle_on_the_clock e3 3"),
    ("Ce3 Se8", "Wd6 Lf6", MELEE, "e3-e4", "e3-e2", "command_in_reach e3 2 e4 !d6-d5 !f6-f5"),
    ("Wc2", "Cc4", {"nodes": ("", "c4")}, "c2-c4", "c2-e4", "blocked c2 c4 c4 !c4"),
    ("Wc4 Sb1", "", HOME, "b1-b2", "b1-b2 c4-e4", "held_back c4 e5"),
    ("We5", "Wd6 Sd4", {"nodes": ("c4 g4 e5", "c6 g6")}, "e5xd4", "", "guard_down e5 d6 1 e5 !d6xe5"),
    ("We1", "", HOME, "e1-e3", "e1-g1", "worse_order e1"),
    ("Lg4 Sb1", "Vg5", MELEE | HOME, "b1-b2", "b1-b2 g4xf5", "not_waylaid g4 g5 f5"),
]


@pytest.mark.parametrize("seat", [lambda it: it, turned], ids=["blue", "red"])
@pytest.mark.parametrize(("blue", "red", "setting", "played", "better", "expected"), CASES)
def test_the_reason_is_the_plainest_difference(seat, blue, red, setting, played, better, expected):
    view = view_of(blue, red, **setting)
    turn, verdict = Turn(seat(view), (), seat((orders(played),))), Verdict(0, 1, seat((orders(better),)))
    assert summary(view, seat(DuelJudge().reason(turn, verdict))) == expected


def test_an_enemy_that_is_only_guessed_at_is_not_named():
    view = replace(view_of("Ve3", "", nodes=("c4 g4", "")), ghosts=(Ghost("red-seen-1", "red", "warden", "e6", 0),))
    seen = replace(view, units=(*view.units, Unit("red-seen-1", "red", "warden", "e6")))
    events = [Began(replace(seen, units=seen.units[-1:]))]
    reason = DuelJudge().reason(Turn(view, events, (orders("e3-e5"),)), Verdict(0, 1, (orders("e3-e4"),)))
    assert summary(view, reason) == "into_the_fog e3 e5 !e6xe5"
