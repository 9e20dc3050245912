"""A bundle starts its workers as itself. A script that claims to be frozen stands in for it."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
BUNDLE = f"""#!/bin/sh
exec "{sys.executable}" -c '
import sys
sys.path.insert(0, "{ROOT}")
import game.assets  # it finds its files before the claim
del sys.argv[0]
sys.frozen, sys.executable = True, sys.argv[0]
exec(open("{ROOT}/main.py").read())' "$0" "$@"
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_a_bundle_shares_games_out_among_copies_of_itself(tmp_path):
    program = tmp_path / "hexfall"
    program.write_text(BUNDLE)
    program.chmod(0o755)
    command = [program, "arena", "skirmish", "random", "random", "--games", "4", "--json", "--jobs"]
    alone, shared = (subprocess.run([*command, jobs], capture_output=True, text=True, timeout=90) for jobs in "12")
    assert (shared.returncode, shared.stderr, shared.stdout) == (0, "", alone.stdout)
