"""The commands and their flags."""

import argparse
import re
from pathlib import Path

from components.core import SIDES
from game.cli.paths import to_read
from game.locale import languages
from game.match.modes import MODE_NAMES
from game.net.address import DEFAULT_PORT, LOOPBACK, Address, read_address
from systems.refusal import Refused

SMALLEST_WINDOW, LARGEST_WINDOW = 320, 8192


def build_parser() -> argparse.ArgumentParser:
    window = _window_flags()
    parser = argparse.ArgumentParser(
        prog="hexfall",
        description="Hexfall Tactics. With no command, opens the game where it was left.",
        parents=[window],
    )
    parser.set_defaults(module="window")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", parents=[window], help="start a new game")
    play.add_argument("mode", choices=MODE_NAMES)
    play.add_argument("--opponent", metavar="NAME", help="an AI's name, or human")
    play.add_argument("--scenario", metavar="FILE", type=_path, default=argparse.SUPPRESS, help="a scenario to play")
    play.add_argument("--seed", metavar="N", type=int)
    parser.add_argument("--scenario", metavar="FILE", type=_path, help="play a scenario of any mode")

    replay = commands.add_parser("replay", parents=[window], help="watch a saved game")
    replay.add_argument("file", type=_path)

    review = commands.add_parser("review", help="find the turns of a finished game that cost most")
    review.add_argument("file", type=_path)
    review.add_argument("--side", choices=SIDES, help="whose turns to judge (default: the people's, or else both)")
    review.add_argument("--battle", metavar="N", type=_positive, help="which of a campaign's (default: the last)")
    review.add_argument("--lang", choices=languages(), default=argparse.SUPPRESS, help="the language (default: en)")
    review.add_argument("--json", action="store_true", help="print one JSON object")
    review.set_defaults(module="review")

    sim = commands.add_parser("sim", parents=[_lab_flags()], help="test a mode's design claims with bots")
    sim.add_argument("games", type=_positive, nargs="?", help="games for each pair of bots")
    sim.add_argument("--mode", choices=MODE_NAMES, default="duel")
    sim.add_argument("--level", metavar="NAME", help="the bots' strength, such as veteran")
    sim.add_argument("--report", metavar="FILE.html", help="also write the findings as a web page")
    sim.set_defaults(module="sim")

    arena = commands.add_parser("arena", parents=[_lab_flags()], help="play one AI against another, seats swapped")
    arena.add_argument("mode", choices=MODE_NAMES)
    arena.add_argument("a", metavar="A")
    arena.add_argument("b", metavar="B")
    arena.add_argument("--games", metavar="N", type=_positive, default=200)
    arena.set_defaults(module="arena")

    check = commands.add_parser("check", help="validate scenario, content, translation, save and journal files")
    check.add_argument("files", metavar="FILE", type=_path, nargs="*", help="or a folder (default: your scenarios)")
    check.set_defaults(module="check")

    commands.add_parser("engine", help="speak the JSON protocol on the standard streams").set_defaults(module="engine")

    serve = commands.add_parser("serve", help="run the server for games between friends")
    serve.add_argument(
        "--host", metavar="ADDRESS", type=_host, default=argparse.SUPPRESS, help=f"(default: {LOOPBACK})"
    )
    serve.add_argument("--port", metavar="N", type=_port, default=argparse.SUPPRESS, help=f"(default: {DEFAULT_PORT})")
    serve.add_argument("--cert", metavar="FILE", type=_path, help="a PEM certificate chain, for TLS")
    serve.add_argument("--key", metavar="FILE", type=_path, help="its private key")
    serve.add_argument("--games", metavar="N", type=_positive, help="the most games in progress")
    serve.add_argument("--connections", metavar="N", type=_positive, help="the most connections")
    serve.add_argument("--while-input", action="store_true", help="stop when the standard input ends")
    serve.set_defaults(module="serve")
    return parser


def _window_flags() -> argparse.ArgumentParser:
    # Without defaults, so that a flag counts both before and after the command.
    flags = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    flags.add_argument("--lang", choices=languages(), help="the language for this run")
    flags.add_argument("--size", metavar="WxH", type=_size, help="the window's size in pixels")
    flags.add_argument("--fullscreen", action="store_true")
    flags.add_argument("--layout-file", metavar="PATH", help="keep a description of the screen here")
    flags.add_argument("--host", metavar="ADDRESS", type=_host, help="where to host friends (default: every interface)")
    flags.add_argument("--port", metavar="N", type=_port, help="the port to host them on; 0 is any free one")
    return flags


def _lab_flags() -> argparse.ArgumentParser:
    flags = argparse.ArgumentParser(add_help=False)
    flags.add_argument("--seed", metavar="N", type=int, default=0)
    flags.add_argument("--jobs", metavar="N", type=_positive, help="processes to use (default: one a core)")
    flags.add_argument("--json", action="store_true", help="print one JSON object")
    flags.add_argument("--own-content", action="store_true", help="play with your own units and items too")
    return flags


def _path(text: str) -> Path:
    try:
        return to_read(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _positive(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 999999999")
    return int(text)


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _host(text: str) -> str:
    try:
        return read_address(Address(text).url).host
    except Refused:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as {LOOPBACK}") from None


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.lower())
    if not found or not all(SMALLEST_WINDOW <= int(side) <= LARGEST_WINDOW for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as 1280x720, with each side from {SMALLEST_WINDOW} to {LARGEST_WINDOW}"
        )
    return int(found[1]), int(found[2])
