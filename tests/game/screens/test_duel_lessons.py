"""The duel's lessons, played without a window: each turn must bring what its step promises."""

from components.duel.messages import Resolved
from game.match.match import Match
from game.screens.base.lesson import NEXT
from game.screens.duel.learning import classic, onslaught
from tests.systems.duel.positions import tapped


def turns_of(steps):
    """Each turn that the lesson plays, as blue is told of it."""
    turns = []
    for step in steps:
        if game := step.game:
            match = Match.new(game.mode, game.scenario, game.seats, game.seed, bots=game.bots)
        for tap in (it for it in step.taps if it != NEXT):
            reading = tapped(match.seat("blue"), tap)
            assert reading.refusal is None, step.text
            match.play_ais()
            if tap == "commit":
                turns.append([it for it in match.events("blue") if isinstance(it, Resolved)][-1])
    return turns


def news(turn):
    fallen = {(it.side, it.kind, blow.reason) for blow in turn.exchanges for it in (blow.striker, blow.met) if it.died}
    return [
        *(" ".join(it) for it in sorted(fallen)),
        *(f"{it.owner} claims {it.at}" for it in turn.claimed),
        *(f"{it.at} rots" for it in turn.rotted),
        *(f"{it.kind} starves" for it in turn.starved),
        *(f"{it.kind} arrives" for it in turn.recruited),
        *([f"{turn.view.result.winner} wins"] if turn.view.result else []),
    ]


def test_the_classic_lesson():
    turns = turns_of(classic.steps())
    assert list(map(news, turns)) == [
        [],
        ["blue claims e5"],
        ["red warden caught"],
        ["red lancer repelled"],
        ["red vanguard broken"],
        [],
        [],
        [],
        ["c4 rots", "scout starves"],
        ["lancer arrives"],
        ["red vanguard repelled"],
        ["red command caught", "blue wins"],
    ]
    assert turns[1].view.hold["blue"] == 1
    assert [it.at for it in turns[5].view.units if it.side == "red"] == ["d6"]
    assert [it.at for it in turns[6].view.ghosts] == ["d6"]
    assert [it.path for it in turns[7].moves if it.halted_short_of == "e5"] == [("e3", "e4")]


def test_the_onslaught_lesson():
    turns = turns_of(onslaught.steps())
    assert list(map(news, turns)) == [
        ["red warden overwhelmed"],
        [],
        ["blue claims e5"],
        ["vanguard arrives"],
        [],
        ["red lancer broken"],
        ["red command overwhelmed", "blue wins"],
    ]
    assert (turns[1].view.hold, turns[2].view.hold) == ({"blue": 0, "red": 4}, {"blue": 1, "red": 0})
    assert (turns[0].view.rules.hold_to_win, turns[0].view.rules.node_income) == (6, 0), "its texts name these"
