"""The `hexfall` command."""

import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import build_parser
from game.cli.status import INTERRUPTED
from game.cli.streams import guarded
from systems.refusal import Refused


def main(arguments: Sequence[str] | None = None) -> int:
    with guarded() as output:
        status = _run(arguments)
    return status or int(output.failure is not None)


def _run(arguments: Sequence[str] | None) -> int:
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
