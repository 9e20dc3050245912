"""Tries the built bundles, the Windows one under Wine: `python packaging/smoke.py [PLATFORM…] [STEP…]`.

It needs Xvfb, xdotool, xrandr, xprop, openbox and, for Windows, Wine. Screenshots are left in build/smoke/.
"""

import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1].resolve()))

from bundle import LANDSCAPE, Bundle, desktop
from smoke_steps import SHOTS, STEPS, WINDOWS_ONLY

PLATFORMS = ("windows", "linux")


def passes(platform: str, step: str) -> bool:
    with TemporaryDirectory() as temporary, desktop() as display:
        bundle = Bundle(platform, Path(temporary), display)
        bundle.turn_screen(LANDSCAPE)
        try:
            STEPS[step](bundle)
        except Exception:
            traceback.print_exc()
            for log in Path(temporary).rglob("error-*.log"):
                print(log.read_text(errors="replace"), file=sys.stderr)
            print(f"{platform} {step}: FAILED", flush=True)
            return False
    print(f"{platform} {step}: passed", flush=True)
    return True


def main(names: list[str]) -> None:
    if unknown := set(names) - {*PLATFORMS, *STEPS}:
        sys.exit(f"{', '.join(sorted(unknown))}: choose among {', '.join([*PLATFORMS, *STEPS])}")
    SHOTS.mkdir(parents=True, exist_ok=True)
    platforms, steps = ([name for name in known if name in names] or known for known in (PLATFORMS, STEPS))
    results = [
        passes(platform, step)
        for platform in platforms
        for step in steps
        if platform == "windows" or step not in WINDOWS_ONLY
    ]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main(sys.argv[1:])
