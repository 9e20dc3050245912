"""The window by Windows' own API: Panda3D 1.10 cannot maximise, and its fullscreen switches the display's mode."""

import ctypes
import sys
from collections.abc import Sequence
from ctypes import byref, sizeof, wintypes
from typing import Any

from game.hud.rect import Point
from game.scene.engine import ICON
from game.scene.window import Click, Window

assert sys.platform == "win32"

_GWL_STYLE, _SW_MAXIMIZE, _MONITOR_DEFAULTTONEAREST, _WH_GETMESSAGE, _PM_REMOVE = -16, 3, 2, 3, 1
_WS_CAPTION, _WS_THICKFRAME, _WS_MAXIMIZE = 0x00C00000, 0x00040000, 0x01000000
_SWP_NOSIZE, _SWP_NOMOVE, _SWP_NOZORDER, _SWP_NOACTIVATE, _SWP_FRAMECHANGED = 0x1, 0x2, 0x4, 0x10, 0x20
_REFRAME = _SWP_NOZORDER | _SWP_NOACTIVATE | _SWP_FRAMECHANGED
_WM_SETICON, _IMAGE_ICON, _LR_LOADFROMFILE = 0x80, 1, 0x10
_CLICKS = {0x0201: ("mouse1", True), 0x0202: ("mouse1", False), 0x0204: ("mouse3", True), 0x0205: ("mouse3", False)}
"""WM_LBUTTONDOWN, WM_LBUTTONUP, WM_RBUTTONDOWN and WM_RBUTTONUP."""
_WM_MOUSEMOVE = 0x0200

_Hook = ctypes.WINFUNCTYPE(wintypes.LPARAM, ctypes.c_int, wintypes.WPARAM, wintypes.LPMSG)
_user32 = ctypes.WinDLL("user32")
_user32.MonitorFromWindow.restype = _user32.SetWindowsHookExW.restype = _user32.LoadImageW.restype = wintypes.HANDLE
_user32.CallNextHookEx.argtypes = wintypes.HHOOK, ctypes.c_int, wintypes.WPARAM, wintypes.LPMSG
_user32.CallNextHookEx.restype = wintypes.LPARAM


class _MonitorInfo(ctypes.Structure):
    _fields_ = [("size", wintypes.DWORD), ("all", wintypes.RECT), ("work", wintypes.RECT), ("flags", wintypes.DWORD)]


class _Placement(ctypes.Structure):
    _fields_ = [
        *((name, wintypes.UINT) for name in ("size", "flags", "shown_as")),
        *((name, wintypes.POINT) for name in ("minimised", "maximised")),
        ("normal", wintypes.RECT),
    ]


class Win32Window(Window):
    """Fullscreen is a window without a frame, kept at its monitor's size."""

    def __init__(self, app: Any, maximised: bool) -> None:
        self._app, self._to_maximise = app, maximised
        self._handle = wintypes.HWND(app.win.get_window_handle().get_int_handle())
        self._windowed: tuple[int, _Placement] | None = None
        """While it is fullscreen, the style and the placement to go back to."""
        self._last_fitted: object = None
        self._clicks: list[tuple[Click, Point]] = []
        self._trail: list[Point] = []
        self._set_icon()
        self._listener = _Hook(self._hear)
        thread = _user32.GetWindowThreadProcessId(self._handle, None)
        self._hook = wintypes.HHOOK(_user32.SetWindowsHookExW(_WH_GETMESSAGE, self._listener, None, thread))

    def follow(self, fullscreen: bool) -> None:
        # Until the window has settled where Ursina put it, Panda3D would undo all this.
        if self._app.win.get_requested_properties().is_any_specified() or _user32.IsIconic(self._handle):
            return
        if self._to_maximise:
            self._to_maximise = False
            _user32.ShowWindow(self._handle, _SW_MAXIMIZE)
        if fullscreen:
            self._windowed = self._windowed or self._take_frame_off()
            self._cover_monitor()
        elif self._windowed:
            self._put_frame_back(*self._windowed)
            self._windowed = self._last_fitted = None

    def trail(self) -> Sequence[Point]:
        return self._trail

    def places_of(self, clicks: Sequence[Click]) -> Sequence[Point | None]:
        heard, self._clicks, self._trail = self._clicks, [], []
        # Panda3D also makes up clicks, such as a release when the focus is lost.
        return [heard.pop(0)[1] if heard and heard[0][0] == click else None for click in clicks]

    def close(self) -> None:
        _user32.UnhookWindowsHookEx(self._hook)

    def _hear(self, code: int, removal: int, pointer: Any) -> int:
        message = pointer.contents
        has_a_place = message.message in _CLICKS or message.message == _WM_MOUSEMOVE
        if code >= 0 and removal & _PM_REMOVE and has_a_place and message.hWnd == self._handle.value:
            x, y = (ctypes.c_short(message.lParam >> shift).value for shift in (0, 16))
            self._trail.append((x, y))
            if message.message in _CLICKS:
                self._clicks.append((_CLICKS[message.message], (x, y)))
        return int(_user32.CallNextHookEx(None, code, removal, pointer))

    def _set_icon(self) -> None:
        """Panda3D cannot load it from a path with accents."""
        for kind, size in enumerate((16, 48)):
            icon = _user32.LoadImageW(None, str(ICON), _IMAGE_ICON, size, size, _LR_LOADFROMFILE)
            _user32.SendMessageW(self._handle, _WM_SETICON, wintypes.WPARAM(kind), wintypes.HANDLE(icon))

    def _take_frame_off(self) -> tuple[int, _Placement]:
        style, placement = _user32.GetWindowLongW(self._handle, _GWL_STYLE), _Placement(sizeof(_Placement))
        _user32.GetWindowPlacement(self._handle, byref(placement))
        _user32.SetWindowLongW(self._handle, _GWL_STYLE, style & ~(_WS_CAPTION | _WS_THICKFRAME | _WS_MAXIMIZE))
        return style, placement

    def _cover_monitor(self) -> None:
        """The monitor is asked each time, since a tablet may have been turned."""
        info, window = _MonitorInfo(sizeof(_MonitorInfo)), wintypes.RECT()
        monitor = wintypes.HMONITOR(_user32.MonitorFromWindow(self._handle, _MONITOR_DEFAULTTONEAREST))
        if not _user32.GetMonitorInfoW(monitor, byref(info)):
            return
        _user32.GetWindowRect(self._handle, byref(window))
        if (fitted := (bytes(info.all), bytes(window))) != self._last_fitted:
            self._last_fitted, left, top = fitted, info.all.left, info.all.top
            _user32.SetWindowPos(self._handle, None, left, top, info.all.right - left, info.all.bottom - top, _REFRAME)

    def _put_frame_back(self, style: int, placement: _Placement) -> None:
        _user32.SetWindowLongW(self._handle, _GWL_STYLE, style & ~_WS_MAXIMIZE)
        _user32.SetWindowPos(self._handle, None, 0, 0, 0, 0, _REFRAME | _SWP_NOMOVE | _SWP_NOSIZE)
        _user32.SetWindowPlacement(self._handle, byref(placement))
