"""One client's visit: its greeting, its seat, and then its commands."""

import asyncio
from contextlib import suppress
from typing import TypeVar

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from game import VERSION
from game.net import tokens
from game.net.limits import MESSAGES, SECONDS_TO_GREET, Bucket, cost_of
from game.net.messages import FromClient, Greeting, Hello, Sync
from game.net.server.door import Door, origin_of
from game.net.server.peer import Peer
from game.net.server.table import Table
from game.net.server.tables import Tables
from systems.refusal import Refused

T = TypeVar("T")
_MESSAGE: msgspec.json.Decoder[FromClient] = msgspec.json.Decoder(FromClient)


class Reception:
    def __init__(self, tables: Tables, door: Door) -> None:
        self._tables, self._door = tables, door

    async def receive(self, connection: ServerConnection) -> None:
        peer, origin = Peer(connection), origin_of((connection.remote_address or ("",))[0])
        writing = asyncio.create_task(peer.write())
        try:
            with suppress(ConnectionClosed), self._door.entered(origin):
                await self._serve(connection, peer, origin)
        except Refused as refusal:
            peer.refuse(refusal)
        finally:
            peer.dismiss()
            await writing

    async def _serve(self, connection: ServerConnection, peer: Peer, origin: str) -> None:
        hello = await _greeting(connection)
        key, next_key = tokens.seat_key(hello.token), tokens.seat_key(tokens.rematch_token(hello.token))
        table = self._tables.find(key) or await self._first_seat(hello, key, origin)
        side, messages = await table.sit(peer, key, hello.known), Bucket(MESSAGES)
        try:
            while (data := await connection.recv(decode=False)) is not None and not peer.is_dismissed:
                message = message_in(data)
                if not messages.take(cost_of(message)):
                    raise Refused("too_fast", f"the server takes {MESSAGES.per_second} messages a second from a client")
                if isinstance(message, Sync):
                    peer.send(message)
                elif not isinstance(message, Hello):
                    await table.play(peer, side, message, next_key, self._tables.open_rematch)
                await asyncio.sleep(0)  # messages that wait in a buffer would be read without giving others a turn
        finally:
            await table.leave(peer, side)

    async def _first_seat(self, hello: Hello, key: str, origin: str) -> Table:
        if hello.offer:
            with self._door.opening_game(origin):
                return await self._tables.open(hello.offer, key, tokens.invite_key(tokens.secret_of(hello.token)))
        if hello.secret is None:
            raise Refused("unknown_token", "the server has no seat for this token")
        invite = tokens.invite_key(hello.secret)
        self._door.tries_invite(origin, self._tables.find(invite) is not None)
        return await self._tables.join(invite, key)


async def _greeting(connection: ServerConnection) -> Hello:
    try:
        data = await asyncio.wait_for(connection.recv(decode=False), SECONDS_TO_GREET)
    except TimeoutError:
        raise Refused("no_greeting", f"a client must say hello within {SECONDS_TO_GREET} s") from None
    check_version(_read(msgspec.json.Decoder(Greeting), data).version, VERSION)
    hello = message_in(data)
    if not isinstance(hello, Hello):
        raise Refused("bad_message", "a client must first say hello")
    return hello


def check_version(of_client: str, of_server: str) -> None:
    """A client works out moves and forecasts by its own rules, so only the last of the three numbers may differ."""
    client, server = ([int(part) for part in it.split(".")[:2]] for it in (of_client, of_server))
    versions = f"your game is version {of_client} and the server is {of_server}"
    if client < server:
        raise Refused("update_client", f"{versions}: you should update")
    if client > server:
        raise Refused("update_server", f"{versions}: whoever runs the server should update")


def message_in(data: bytes) -> FromClient:
    return _read(_MESSAGE, data)


def _read(decoder: msgspec.json.Decoder[T], data: bytes) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused("bad_message", f"the message cannot be read: {error}") from None
