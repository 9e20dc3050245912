"""Watches a duel's last turn on the real stage, as the next of two people does after a hand-over."""

from typing import NamedTuple


class Frame(NamedTuple):
    drawings: dict
    pieces: dict
    nodes: list
    """Where everything on the stage stands, and how it is turned."""


def drawings_of(window):
    """From now on, the latest drawing of each name that lies on the board's level, or has a height of its own."""
    drawn, draw = {}, window.stage.draw

    def note(name, canvas, order, height=None):
        draw(name, canvas, order, height)
        if not height or name not in ("nodes", "shade"):
            drawn[name] = canvas

    window.stage.draw = note
    return drawn


def played_out(window, seconds=0.1):
    """Run the frame loop until the screen is at rest, yielding after each frame."""
    while window.stage.timeline.moving or window.shell.screen.busy:
        window.shell.redraw()
        window.stage.update(seconds, 0)
        window.shell.screen.update(seconds)
        yield
    window.draw()
    yield


def watched(window, match):
    """Returns the drawings that are left on the board."""
    drawn = _seated(window, match)
    list(played_out(window))
    return drawn


def filmed(window, match):
    drawn, stage = _seated(window, match), window.stage
    return [
        Frame(
            {name: it.numbers for name, it in drawn.items()},
            {name: it.place for name, it in stage.pieces.items()},
            sorted((*it.get_pos(stage.props), *it.get_hpr()) for it in stage.props.find_all_matches("**")),
        )
        for _ in played_out(window)
    ]


def _seated(window, match):
    drawn = drawings_of(window)
    window.play(match)
    window.tap("ready")
    return drawn
