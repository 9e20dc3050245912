"""Drives the real game as a player does: in a window on a virtual X screen, with real pointer and key events."""

import itertools
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

from PIL import ImageGrab

ROOT = Path(__file__).parents[2]
PATIENCE = 90
LEFT, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 3, 4, 5
QUICK = {"animation": "instant", "reduced_motion": True, "lessons_offered": ["skirmish", "duel", "hex", "campaign"]}
"""Settings under which a frame is drawn only when something changes."""


class Display:
    def __init__(self, size="1920x1400", *options):
        reader, writer = os.pipe()
        command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-noreset", "-nolisten", "tcp"]
        self._server = subprocess.Popen([*command, *options], pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            self.name = f":{int(pipe.readline())}"

    def xdotool(self, *words):
        command, environment = ["xdotool", *map(str, words)], {**os.environ, "DISPLAY": self.name}
        return subprocess.run(command, env=environment, check=True, capture_output=True, text=True).stdout

    def windows(self):
        return self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Hexfall Tactics$").split()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._server.terminate()
        self._server.wait()


class Game:
    """`settings` are written to a home that has none yet; pass `None` for a true first start."""

    expects_failure = False

    def __init__(self, display, home, *arguments, size=(1280, 720), settings=QUICK, environment=(), command=None):
        self.display, self.home = display, Path(home)
        self.home.parent.mkdir(parents=True, exist_ok=True)
        if settings is not None and not (self.home / "settings.json").exists():
            self.home.mkdir(exist_ok=True)
            (self.home / "settings.json").write_text(json.dumps(settings))
        stem = self.home.with_name(f"run-{time.monotonic_ns()}")
        self.layout_path, self._output_path = stem.with_suffix(".json"), stem.with_suffix(".txt")
        self._inputs = 0
        flags = ["--layout-file", self.layout_path, *(["--size", "{}x{}".format(*size)] if size else [])]
        flags += ["--host", "127.0.0.1", *([] if "--port" in arguments else ["--port", "0"])]
        with self._output_path.open("w") as output:
            self.process = subprocess.Popen(
                [*(command or [sys.executable, ROOT / "main.py"]), *arguments, *flags],
                env={**os.environ, "DISPLAY": display.name, "HEXFALL_HOME": str(home), **dict(environment)},
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        try:
            self.wait()
            self.window = display.windows()[-1]
        except BaseException:
            self.kill()
            raise

    # Reading

    def wait(self, until=lambda layout: True):
        """Until the game has taken all input so far, has come to rest, and shows what `until` accepts."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            assert self.process.poll() is None, f"the game has quit:\n{self.output}"
            if self.layout_path.exists():
                self.layout = json.loads(self.layout_path.read_bytes())
                assert self.layout["screen"] != "FailureScreen" or self.expects_failure, self.errors
                if self.layout["inputs"] >= self._inputs and until(self.layout):
                    return self.layout
            time.sleep(0.01)
        raise TimeoutError(f"the game did not come to the awaited rest:\n{self.output}")

    @property
    def controls(self):
        return {control["id"]: control for control in self.layout["controls"]}

    @property
    def labels(self):
        return {label["id"]: label["text"] for label in self.layout["labels"]}

    @property
    def marks(self):
        return {name: cell["mark"] for name, cell in self.layout["cells"].items() if cell["mark"]}

    @property
    def pieces(self):
        return {name: cell["piece"] for name, cell in self.layout["cells"].items() if cell["piece"]}

    @property
    def notices(self):
        return " ".join(text for id, text in self.labels.items() if id.startswith("notice"))

    @property
    def output(self):
        return self._output_path.read_text(errors="replace")

    @property
    def errors(self):
        return "\n".join(path.read_text() for path in self.home.glob("logs/error-*"))

    @property
    def log(self):
        return (self.home / "logs/panda3d.log").read_text(errors="replace")

    @property
    def looks(self):
        """Each look that has been drawn, in order."""
        return re.findall(r"the look is now (\w+)", self.log)

    def point_of(self, target):
        if target in self.layout["cells"]:
            return self.layout["cells"][target]["xy"]
        assert target in self.controls, f"no {target} among {list(self.controls)}"
        x, y, width, height = self.controls[target]["rect"]
        return x + width // 2, y + height // 2

    def screenshot(self, path=None):
        place = dict(
            line.split("=") for line in self.display.xdotool("getwindowgeometry", "--shell", self.window).split()
        )
        x, y, width, height = (int(place[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))
        picture = ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display.name)
        if path:
            picture.save(path)
        return picture

    def faults(self):
        """What is cut by the window's edge, overlaps, or is hidden under a control."""
        width, height = self.layout["window"]
        things = [*self.layout["controls"], *self.layout["labels"]]
        found = [
            f"{thing['id']} is cut"
            for thing in things
            for x, y, across, down in [thing["rect"]]
            if x < 0 or y < 0 or x + across > width or y + down > height
        ]
        for a, b in itertools.combinations(things, 2):
            on_its_control = "enabled" in a and "enabled" not in b and _holds(a["rect"], b["rect"])
            if _overlap(a["rect"], b["rect"]) and not on_its_control:
                found.append(f"{a['id']} overlaps {b['id']}")
        for name, cell in self.layout["cells"].items():
            spot = [*cell["xy"], 1, 1]
            if not _holds([0, 0, width, height], spot):
                found.append(f"{name} is out of view")
            if not {"result_title", "report_title"} & set(self.labels):
                found += [
                    f"{name} is under {one['id']}" for one in self.layout["controls"] if _holds(one["rect"], spot)
                ]
        return found

    # Playing

    def tap(self, *targets):
        """Each a cell, a control's id or a pixel. The pointer jumps there and presses at once, as a finger does."""
        for target in targets:
            self.tap_without_waiting(target)
            self.wait()

    def tap_each_when_shown(self, *ids):
        """For controls that come with a server's answer."""
        for id in ids:
            self.wait(lambda layout, id=id: id in self.controls)
            self.tap(id)

    def tap_without_waiting(self, target, times=1):
        self.click_without_waiting(LEFT, target, times)

    def tap_in_one_frame(self, *targets, then_hover, pid=None):
        """The game is stopped meanwhile. `pid` is its process, if another has started it."""
        os.kill(pid or self.process.pid, signal.SIGSTOP)
        try:
            for target in targets:
                self.tap_without_waiting(target)
                time.sleep(0.1)  # a window manager passes clicks on one by one
            self.hover(then_hover)
        finally:
            os.kill(pid or self.process.pid, signal.SIGCONT)
        self.wait()

    def press(self, target):
        """Put the pointer's button down, and leave it so."""
        self.display.xdotool(*self._move_to(target), "mousedown", 1)

    def release(self, target):
        self._inputs += 1
        self.display.xdotool(*self._move_to(target), "mouseup", 1)
        self.wait()

    def drag(self, *targets):
        """Press on the first, pass through the others, and let go on the last."""
        self.drag_without_waiting(*targets)
        self.wait()

    def drag_without_waiting(self, start, *targets):
        self._inputs += 1
        moves = [word for target in targets for word in self._move_to(target)]
        self.display.xdotool(*self._move_to(start), "mousedown", 1, *moves, "mouseup", 1)

    def release_without_waiting(self):
        self._inputs += 1
        self.display.xdotool("mouseup", 1)

    def long_press(self, target):
        """Held until the game has answered."""
        self.press(target)
        self.wait(lambda layout: layout["inputs"] > self._inputs)
        self.release_without_waiting()

    def click(self, button, target, times=1):
        """`RIGHT`, or a notch of the wheel."""
        self.click_without_waiting(button, target, times)
        self.wait()

    def click_without_waiting(self, button, target, times=1):
        self._inputs += times
        self.display.xdotool(*self._move_to(target), "click", "--repeat", times, "--delay", 60 * (times > 1), button)

    def _move_to(self, target):
        return "mousemove", "--window", self.window, *(self.point_of(target) if isinstance(target, str) else target)

    def hover(self, target):
        self.display.xdotool(*self._move_to(target))

    def key(self, *keys):
        for key in keys:
            self.key_down(key)
            self.key_up(key)
            self.wait()

    def key_down(self, key):
        self._inputs += 1
        self.display.xdotool("windowfocus", self.window, "keydown", "--delay", 0, key)

    def key_up(self, key):
        self.display.xdotool("keyup", "--delay", 0, key)

    def resize(self, width, height):
        self.display.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        self.wait(lambda layout: layout["window"] == [width, height])

    def follow_lesson(self):
        """Tap whatever glows until the lesson ends, and return all the text that was shown on the way."""
        shown = []
        while "lesson_text" in self.labels:
            assert self.faults() == [], self.labels["lesson_text"]
            shown += self.labels.values()
            self.tap(self.layout["pointer"])
        return "\n".join(shown)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()


def _overlap(a, b):
    return all(a[axis] < b[axis] + b[axis + 2] and b[axis] < a[axis] + a[axis + 2] for axis in (0, 1))


def _holds(outer, inner):
    return all(outer[axis] <= inner[axis] <= outer[axis] + outer[axis + 2] - inner[axis + 2] for axis in (0, 1))
