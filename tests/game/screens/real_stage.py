"""The real stage and its pieces, without a window: nothing is lit, and no badge is written."""

from unittest.mock import MagicMock

from game.scene import flats, floating
from game.scene import stage as stage_module


def real_stage(monkeypatch):
    monkeypatch.setattr(stage_module, "Lighting", MagicMock())
    monkeypatch.setattr(flats.Badge, "display", lambda *_: None)
    monkeypatch.setattr(floating, "float_text", lambda *_, **__: None)
    return stage_module.Stage(MagicMock())


def on_real_stage(window, monkeypatch):
    """Give a windowless shell the real stage, which also keeps its latest `shown_props` by group."""
    stage = window.shell.stage = real_stage(monkeypatch)
    stage.shown_props = {}
    stage.show_props = lambda group, props: stage.shown_props.update({group: dict(props)})
    return stage


def frames(window, seconds=1 / 60):
    """Run the frame loop until nothing moves, yielding after each frame."""
    shell = window.shell
    while True:
        shell.screen.update(seconds)
        if not shell.stage.timeline.busy:
            shell.screen.update_stage()
        if not shell.stage.timeline.moving:
            return
        shell.stage.timeline.advance(seconds)
        yield


def come_to_rest(window):
    for _ in frames(window, 0.1):
        pass
