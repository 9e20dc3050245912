"""Trying out a game that has been loaded. This runs rules, so a failure here says nothing against the file."""

from components.core import EVERYONE, SIDES
from game.match.history import History
from game.match.match import Match
from game.storage import soundness

TRIAL_ACTIONS = 10


def look_at(match: Match) -> None:
    views = [match.view(viewer) for viewer in EVERYONE]
    seen = [unit.at for unit in getattr(views[-1], "units", ())]
    if sorted(seen) != sorted(soundness.cells_of(match.history.snapshots[-1])):
        raise ValueError("the units are not where they are seen")


def try_out(match: Match) -> None:
    """Decode every step, look at the start and at all that an undo can reach, and play on in a copy."""
    steps, snapshots = match.history.steps, match.history.snapshots
    for snapshot, before in zip(snapshots, [None, *snapshots], strict=False):
        soundness.check_components(match.mode.rules, snapshot, before)
        soundness.check_fit(snapshot)
    turn_start = max(number for number, step in enumerate(steps) if not step.undoable)
    for snapshot in snapshots[0], *snapshots[max(1, turn_start) : -1]:
        _look_for_actions(Match(match.mode, match.scenario, match.seed, History.of(snapshot)))
    _look_for_actions(match)
    _play_on(match.sandbox())


def _look_for_actions(match: Match) -> None:
    look_at(match)
    for side in SIDES:
        match.seat(side).legal()
        match.seat(side).marks()
    match.request()


def _play_on(copy: Match) -> None:
    """A fault in a component that no view reads shows only in play."""
    for _ in range(TRIAL_ACTIONS):
        if copy.result:
            break
        side = copy.to_act[0]
        copy.act(side, copy.ask(side, "random").decide())
