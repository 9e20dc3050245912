"""`hexfall serve` with the fault that the first argument names, to show that the audit finds it."""

import sys
from pathlib import Path

from game.cli import main
from game.net.server import answers, journal


def forget_commands() -> None:
    answers.Answers.repeated = lambda *_: None


def acknowledge_first() -> None:
    """Each line is written only when its game's next one comes."""
    append, waiting = journal.append, dict[Path, bytes]()

    def append_late(path: Path, line: bytes) -> None:
        append(path, waiting.get(path, b""))
        waiting[path] = line

    journal.append = append_late


FAULTS = {"repeats": forget_commands, "early-ack": acknowledge_first}

if __name__ == "__main__":
    FAULTS[sys.argv[1]]()
    sys.exit(main(sys.argv[2:]))
