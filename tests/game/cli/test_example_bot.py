import os
import subprocess
import sys
import sysconfig
from pathlib import Path

DOCS = Path(__file__).parents[3] / "docs"
BOT = DOCS / "examples" / "bot.py"


def test_the_manuals_bot_beats_classic():
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    done = subprocess.run([sys.executable, BOT], capture_output=True, text=True, env=os.environ | {"PATH": path})
    assert done.stdout.startswith("blue wins"), done.stderr
    assert BOT.read_text() in (DOCS / "protocol.md").read_text("utf-8")
