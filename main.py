"""Starts Hexfall Tactics from a checkout or a bundle; the same as the `hexfall` command."""

import sys

from game.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        from game.lab.frozen import serve_if_child

        serve_if_child()
    sys.exit(main())
