"""`--layout-file`: where everything is in the window, read off the live scene, for tests and tools."""

import contextlib
from pathlib import Path
from typing import Any

import msgspec

from game.hud.hud import Hud
from game.scene.stage import Stage
from game.storage.files import write_whole


class LayoutFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._serial = 0
        self._content: dict[str, Any] = {}
        self._inputs = -1

    def publish(self, size: tuple[int, int], hud: Hud, stage: Stage | None, inputs: int, **more: object) -> bool:
        """Whether the file is up to date now. Windows refuses to replace a file that a reader has open."""
        content = {
            "window": size,
            "controls": _controls(hud),
            "labels": _labels(hud),
            "words": [{"text": it.text, "rect": [*map(round, it.rect)]} for it in hud.plan.words],
            "cells": _cells(stage, hud),
        } | more
        if (content, inputs) == (self._content, self._inputs):
            return True
        serial = self._serial + (content != self._content)
        with contextlib.suppress(PermissionError):
            write_whole(self._path, msgspec.json.encode({"serial": serial, "inputs": inputs, **content}), durable=False)
            self._serial, self._content, self._inputs = serial, content, inputs
            return True
        return False


def _controls(hud: Hud) -> list[dict[str, Any]]:
    return [
        {
            "id": button.control.id,
            "text": button.text,
            "rect": [*map(round, button.control.rect)],
            "enabled": not button.disabled,
            "style": button.control.style,
        }
        for button in hud.buttons
    ]


def _labels(hud: Hud) -> list[dict[str, Any]]:
    """A control's own caption is not a label, unless it has been given an id."""
    texts = [(it.text, it.placed) for it in hud.texts if it.placed and (it.placed.id or not it.placed.in_control)]
    return [
        {"id": placed.id or f"label_{index}", "text": text.replace("\n", " "), "rect": [*map(round, placed.rect)]}
        for index, (text, placed) in enumerate(texts)
    ]


def _cells(stage: Stage | None, hud: Hud) -> dict[str, Any]:
    """Of a zoomed board, only those in sight."""
    if stage is None or stage.board is None:
        return {}
    pieces = {piece.look.cell: piece.look.side for piece in stage.pieces.values()}
    points = {cell: (round(x), round(y)) for cell in stage.board.centres for x, y in [stage.tap_point(cell)]}
    return {
        cell: {"xy": point, "mark": stage.marks.get(cell), "piece": pieces.get(cell)}
        for cell, point in points.items()
        if not stage.view.zoomed or (stage.view.shows(point) and not hud.covers(point))
    }
