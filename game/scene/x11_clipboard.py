"""X11's clipboard, on connections of our own. There the program that copied hands the text to each that pastes."""

import ctypes
import threading
import time
from ctypes import byref, c_char_p, c_int, c_long, c_ulong, c_void_p
from typing import Any

_CLEARED, _REQUESTED, _ANSWERED = 29, 30, 31
_ATOM, _STRING = 4, 31
_MOST_WORDS, _SECONDS_TO_ANSWER = 1024, 1.0


def _event(*fields: str) -> Any:
    """Xlib writes as much as its largest event needs."""
    head = [("type", c_int), ("serial", c_ulong), ("sent", c_int), ("display", c_void_p)]
    layout = [*head, *((name, c_ulong) for name in fields), ("rest", c_long * 24)]
    return type("Event", (ctypes.Structure,), {"_fields_": layout})()


class _Connection:
    """With a window that is never shown."""

    def __init__(self) -> None:
        self._library = library = ctypes.CDLL("libX11.so.6")
        for name in "XOpenDisplay", "XDefaultRootWindow", "XCreateSimpleWindow", "XInternAtom":
            getattr(library, name).restype = c_ulong
        self._display = c_void_p(library.XOpenDisplay(None))
        if not self._display:
            raise OSError("there is no display")
        self.window = self.call("XCreateSimpleWindow", self.call("XDefaultRootWindow"), 0, 0, 1, 1, 0, 0, 0)
        self.clipboard, self.utf8, self.targets = (
            self.call("XInternAtom", c_char_p(name), 0) for name in (b"CLIPBOARD", b"UTF8_STRING", b"TARGETS")
        )

    def call(self, name: str, *arguments: object) -> int:
        wide = (c_ulong(it) if isinstance(it, int) else it for it in arguments)
        return int(getattr(self._library, name)(self._display, *wide))

    def read(self, property: int) -> bytes:
        kind, bits, count, left, data = c_ulong(), c_int(), c_ulong(), c_ulong(), c_void_p()
        found = map(byref, (kind, bits, count, left, data))
        self.call("XGetWindowProperty", self.window, property, 0, _MOST_WORDS, 1, 0, *found)
        text = ctypes.string_at(data, count.value) if data and bits.value == 8 else b""
        self._library.XFree(data)
        return text


def copy(text: str) -> None:
    """It stays there until something else is copied, or the game quits."""
    x = _Connection()
    x.call("XSetSelectionOwner", x.clipboard, x.window, 0)
    x.call("XSync", 0)
    threading.Thread(target=_hand_out, args=[x, text.encode()], name="clipboard", daemon=True).start()


def _hand_out(x: _Connection, text: bytes) -> None:
    asked = _event("owner", "requestor", "selection", "target", "property", "time")
    answer = _event("requestor", "selection", "target", "property", "time")
    while asked.type != _CLEARED:
        x.call("XNextEvent", byref(asked))
        if asked.type == _REQUESTED:
            place = asked.property or asked.target
            if asked.target == x.targets:
                offered = (c_ulong * 3)(x.targets, x.utf8, _STRING)
                x.call("XChangeProperty", asked.requestor, place, _ATOM, 32, 0, offered, len(offered))
            elif asked.target in (x.utf8, _STRING):
                x.call("XChangeProperty", asked.requestor, place, asked.target, 8, 0, text, len(text))
            else:
                place = 0
            answer.type, answer.requestor, answer.selection = _ANSWERED, asked.requestor, asked.selection
            answer.target, answer.property, answer.time = asked.target, place, asked.time
            x.call("XSendEvent", asked.requestor, 0, 0, byref(answer))
    x.call("XCloseDisplay")


def paste() -> str:
    x, answer = _Connection(), _event("requestor", "selection", "target", "property", "time")
    try:
        x.call("XConvertSelection", x.clipboard, x.utf8, x.clipboard, x.window, 0)
        deadline = time.perf_counter() + _SECONDS_TO_ANSWER
        while not x.call("XCheckTypedEvent", _ANSWERED, byref(answer)):
            if time.perf_counter() > deadline:
                raise OSError("the program that copied does not answer")
            time.sleep(0.005)
        return x.read(answer.property).decode(errors="replace") if answer.property else ""
    finally:
        x.call("XCloseDisplay")
