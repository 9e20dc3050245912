"""`hexfall serve`: the server for games between friends, with no window."""

import argparse
import asyncio
import gc
import logging
import os
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from game.cli.own_content import own_content
from game.disk import cause_of
from game.match.modes import MODE_NAMES, mode_named
from game.net.address import DEFAULT_PORT, LOOPBACK, Address
from game.net.limits import MOST_CONNECTIONS, MOST_GAMES, Limits
from game.net.server.listening import listen
from game.net.server.place import claim, server_folder
from systems.refusal import Refused

if TYPE_CHECKING:
    from ssl import SSLContext


def run(options: argparse.Namespace) -> int:
    tls, folder = _tls(options), server_folder()
    if options.while_input:
        threading.Thread(target=_end_with_the_input, daemon=True).start()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    modes = [mode for mode in map(mode_named, MODE_NAMES) if mode.versus]
    content = {mode.name: own_content(mode.name) or mode.content() for mode in modes}
    limits = Limits(options.games or MOST_GAMES, options.connections or MOST_CONNECTIONS)
    # Hundreds of games are millions of lasting objects, and a full collection of them holds up every move.
    gc.freeze()
    gc.set_threshold(20_000, 10, 20)
    try:
        with claim(folder):
            address = Address(getattr(options, "host", LOOPBACK), getattr(options, "port", DEFAULT_PORT), bool(tls))
            asyncio.run(listen(address, tls, folder, limits, content.get, lambda it: print(it.url, flush=True)))
    except OSError as error:
        raise Refused("no_folder", f"cannot keep games in {folder}: {cause_of(error)}") from None
    return 0


def _tls(options: argparse.Namespace) -> "SSLContext | None":
    if options.cert is None:
        if options.key:
            raise Refused("bad_tls", "--key needs --cert")
        return None
    import ssl

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(options.cert, options.key, password=b"")
    except ssl.SSLError:
        cause = "they must be a PEM certificate and its own key, without a password"
    except OSError as error:
        cause = cause_of(error)
    else:
        return context
    raise Refused("bad_tls", f"cannot use {options.cert} and {options.key or 'the key in it'} for TLS: {cause}")


def _end_with_the_input() -> None:
    """All that was acknowledged is on the disk, so there is nothing to wind up."""
    with suppress(OSError, AttributeError, ValueError):
        while os.read(sys.stdin.fileno(), 1024):
            pass
    os._exit(0)
