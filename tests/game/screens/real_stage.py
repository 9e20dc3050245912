"""The real stage and its pieces, without a window: nothing is lit, and no badge is written."""

from unittest.mock import MagicMock

from game.scene import flats, floating
from game.scene import stage as stage_module


def real_stage(monkeypatch):
    monkeypatch.setattr(stage_module, "Lighting", MagicMock())
    monkeypatch.setattr(flats.Badge, "display", lambda *_: None)
    monkeypatch.setattr(floating, "float_text", lambda *_, **__: None)
    return stage_module.Stage(MagicMock())
