"""Plays the game on the screen by real clicks, for the window benchmark to time."""

import random
import subprocess
from collections.abc import Callable, Iterator
from typing import Any

_PLAY = (
    *("slot:", "item:", "wait", "defend", "end_turn", "undo", "cancel", "threats"),  # a battle
    *("stance:", "recruit:", "commit"),  # a duel
    *("member:", "gear:", "passive:", "learn", "choice:", "back"),  # between battles
)
_ONWARD = ("confirm", "travel", "fight", "proceed", "begin")
_BLOWS = ("attack", "target")
_MOST_FRAMES = 100


def taps(loop: Any, lobby: Any, frame: Callable[[], float], count: int) -> Iterator[tuple[str, float]]:
    """What was tapped, and the sum of what `frame` gives from the click until the frame that answers it."""
    from direct.showbase.ShowBaseGlobal import base

    shell, chance = lobby.shell, random.Random(1)
    for _ in range(count):
        _come_to_rest(loop, lobby)
        name, (x, y) = _chosen(shell, chance)
        left, top = base.win.get_properties().origin
        before, spent = shell.input.count, []
        subprocess.run(["xdotool", "mousemove", str(round(left + x)), str(round(top + y)), "click", "1"], check=True)
        while shell.input.count == before:
            spent.append(frame())
            assert len(spent) < _MOST_FRAMES, f"the tap on {name} was never answered"
        assert type(shell.screen).__name__ != "FailureScreen", f"the tap on {name} ended in an error"
        yield name, sum(spent)


def _come_to_rest(loop: Any, lobby: Any) -> None:
    shell = lobby.shell
    while shell.top.busy or shell.stage.moving or shell.input.held or lobby.game.view.result:
        if lobby.game.view.result:
            lobby.play_again()
        shell.stage.timeline.finish()
        loop.frame()


def _chosen(shell: Any, chance: random.Random) -> tuple[str, tuple[float, float]]:
    """As a player would: mostly what goes on with the game, then blows, then any lit cell or control of play."""
    stage, hud = shell.stage, shell.hud
    controls = {it.control.id: it.control.rect.centre for it in hud.buttons if not it.disabled}
    cells = [] if shell.dialogs or not stage.board else sorted(stage.marks or stage.board.centres)
    cells = [it for it in cells if stage.marks.get(it) != "selected"]
    own = [it.look.cell for it in stage.pieces.values() if it.look.side == "blue" and not it.look.spent]
    for names, share in (
        ([it for it in controls if it in _ONWARD], 0.8),
        ([it for it in cells if stage.marks.get(it) in _BLOWS], 0.6),
        ([it for it in controls if it.startswith(_PLAY)], 0.3),
        ([] if shell.dialogs else own, 0.1 if stage.marks else 0.8),
        (cells or [it for it in controls if it.startswith(_PLAY) or shell.dialogs], 1),
    ):
        if names and chance.random() < share:
            name = chance.choice(names)
            if name in controls:
                return name, controls[name]
            if not hud.covers(point := stage.tap_point(name)):
                return name, point
    return _chosen(shell, chance)
