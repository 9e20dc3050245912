"""What a save has around its game: the format's name and version, and a checksum."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from game.storage.files import as_utf8
from game.storage.key_order import KeyOrder, put_in_order
from game.storage.save_errors import MOST_CAUSE_LETTERS, Damaged, TooNew

FORMAT = "hexfall-save"


class _Header(msgspec.Struct):
    format: str
    version: int


class _Envelope(_Header):
    checksum: int
    game: msgspec.Raw
    key_order: msgspec.Raw = msgspec.Raw(b"null")
    """Decoded only if it is needed, so that nothing in it can make a sound game damaged."""


def seal(version: int, game: bytes, order: KeyOrder) -> bytes:
    key_order = msgspec.Raw(msgspec.json.encode(order))
    return msgspec.json.encode(_Envelope(FORMAT, version, zlib.crc32(game), msgspec.Raw(game), key_order))


def unseal(path: Path, data: bytes, newest_version: int) -> tuple[int, bytes]:
    """The file's version, and its game as it was written. Raises `Damaged` or `TooNew`."""
    try:
        data = as_utf8(data)
        header = msgspec.json.decode(data, type=_Header)
        if header.format != FORMAT or header.version < 1:
            raise Damaged(path, "this is not a Hexfall Tactics save")
        if header.version > newest_version:
            versions = f"format {header.version}, not {newest_version}"
            raise TooNew(path, f"it is from a newer version of the game ({versions})")
        envelope = msgspec.json.decode(data, type=_Envelope)
        game = next((game for game in _spellings(envelope) if zlib.crc32(game) == envelope.checksum), None)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Damaged(path, f"the save is damaged: {str(error)[:MOST_CAUSE_LETTERS]}") from None
    except RecursionError:
        raise Damaged(path, "the save is damaged: it is nested too deeply") from None
    if game is None:
        raise Damaged(path, "the save is damaged: its checksum does not match")
    return header.version, game


def _spellings(envelope: _Envelope) -> Iterator[bytes]:
    """The game as it stands, then without an editor's white space and escapes, then with its keys in their order."""
    yield bytes(envelope.game)
    plain = msgspec.json.decode(envelope.game)
    yield msgspec.json.encode(plain)
    with suppress(ValueError, msgspec.DecodeError):
        put_in_order(plain, msgspec.json.decode(envelope.key_order, type=KeyOrder))
        yield msgspec.json.encode(plain)
