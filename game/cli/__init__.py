"""The `hexfall` command."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import build_parser
from game.cli.status import INTERRUPTED
from systems.refusal import Refused


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        # A Windows console or pipe may lack a sign or a letter; that must not end the run.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    options = build_parser().parse_args(arguments)
    try:
        # Each command lives in its own module, so that only the window's commands import Ursina.
        status: int = import_module(f"game.cli.{options.module}").run(options)
    except Refused as refusal:
        print(f"hexfall: {refusal}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
