"""Tries the built bundles, the Windows one under Wine: `python packaging/smoke.py [PLATFORM…] [STEP…]`.

It needs Xvfb, xdotool, xrandr, xprop, openbox, openssl, unshare and, for Windows, Wine.
Screenshots are left in build/smoke/.
"""

import os
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1].resolve()))

import smoke_net as net
import smoke_steps as steps
from bundle import LANDSCAPE, Bundle, desktop
from smoke_friends import friends_by_taps

PLATFORMS = ("windows", "linux")
ON_EACH = steps.play, steps.jobs, steps.quick_taps, steps.rotation, steps.rejected_shader, steps.opengl_1, net.serve
ON_WINDOWS = steps.letter_case, steps.locked_file
BETWEEN_BOTH = net.friends, friends_by_taps
RUNS = [
    *((step, ("windows",)) for step in ON_EACH + ON_WINDOWS),
    *((step, ("linux",)) for step in ON_EACH),
    *((step, PLATFORMS) for step in BETWEEN_BOTH),
]


def passes(step: Callable[..., None], platforms: tuple[str, ...]) -> bool:
    name, start = f"{' and '.join(platforms)} {step.__name__}", time.monotonic()
    with ExitStack() as stack:
        bundles = [_unpacked(platform, stack) for platform in platforms]
        try:
            step(*bundles)
        except Exception:
            traceback.print_exc()
            for bundle in bundles:
                for log in *bundle.folder.rglob("error-*.log"), *bundle.folder.rglob("server.log"):
                    print(log.read_text(errors="replace"), file=sys.stderr)
            print(f"{name}: FAILED", flush=True)
            return False
    print(f"{name}: passed in {time.monotonic() - start:.0f} s", flush=True)
    return True


def _unpacked(platform: str, stack: ExitStack) -> Bundle:
    bundle = Bundle(platform, Path(stack.enter_context(TemporaryDirectory())), stack.enter_context(desktop()))
    stack.callback(bundle.end_wine)
    bundle.turn_screen(LANDSCAPE)
    return bundle


def main(names: list[str]) -> None:
    step_names = list(dict.fromkeys(step.__name__ for step, _ in RUNS))
    if unknown := set(names) - {*PLATFORMS, *step_names}:
        sys.exit(f"{', '.join(sorted(unknown))}: choose among {', '.join([*PLATFORMS, *step_names])}")
    for name in "SSL_CERT_FILE", "SSL_CERT_DIR":
        os.environ.pop(name, None)  # they would find the system's certificates for a bundle that cannot
    steps.SHOTS.mkdir(parents=True, exist_ok=True)
    platforms, chosen = (set(known) & set(names) or set(known) for known in (PLATFORMS, step_names))
    results = [passes(step, needed) for step, needed in RUNS if step.__name__ in chosen and set(needed) <= platforms]
    if not results:
        sys.exit(f"{', '.join(sorted(chosen))}: not a step for {', '.join(platforms)} alone")
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main(sys.argv[1:])
