"""What a player keeps of a game on a server: the ticket to its seat, and beside that what was last seen of it."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Raw, Struct, field

from components.core import Outcome, Side
from game.disk import cause_of, home, read_limited
from game.net.address import Address
from game.net.limits import MOST_REPLY_BYTES
from game.net.messages import AnyCommand, Company, Count, Offer, Text, Token, Word
from game.net.tokens import new_token
from game.storage.files import as_utf8, stamp, write_whole
from game.storage.save_errors import MOST_CAUSE_LETTERS, Damaged, TooNew, Unreadable

VERSION = 1
_MOST_BYTES = 1024 * 1024


class Ticket(Struct, omit_defaults=True):
    address: Address
    token: Token = field(default_factory=new_token)
    own_server: bool = False
    """The window must start the server."""
    offer: Offer | None = None
    """The host's, until the server has taken it."""
    secret: Count | None = None
    """The invite's, for host and guest alike. A rematch keeps it."""
    is_host: bool = False
    sent: Count = 0
    unconfirmed: AnyCommand | None = None

    # As last heard from the server

    side: Side | None = None
    """None until it has a seat."""
    mode: Word = ""
    title: Word = ""
    description: Text = ""
    stock: Word = ""
    company: Company = Company()
    to_act: tuple[Side, ...] = ()
    result: Outcome | None = None

    def __repr__(self) -> str:
        return f"Ticket({self.address!r}, …)"


class Seen(Struct, frozen=True):
    """It can be had again from the server, all but the choice, so a file that does not fit is passed over."""

    so_far: Raw
    opening: Raw
    choice: Raw


class _Envelope(Struct):
    format: Literal["hexfall-ticket"]
    version: int
    ticket: Raw


class TicketFile:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or tickets_folder() / f"{stamp()}-{new_token()[:4].encode().hex()}.ticket"
        self._seen = self.path.with_suffix(".seen")

    @property
    def written(self) -> float:
        """In seconds since the epoch; 0 if that is not known."""
        with suppress(OSError):
            return max(0, self.path.stat().st_mtime)
        return 0

    def read(self) -> Ticket:
        """Raises `SaveError`, and leaves the file as it is."""
        try:
            envelope = msgspec.json.decode(as_utf8(read_limited(self.path, _MOST_BYTES)), type=_Envelope)
            if envelope.version > VERSION:
                raise TooNew(self.path, "it is from a newer version of the game")
            return msgspec.json.decode(envelope.ticket, type=Ticket)
        except OSError as error:
            raise Unreadable(self.path, cause_of(error)) from None
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise Damaged(self.path, f"the ticket is damaged: {str(error)[:MOST_CAUSE_LETTERS]}") from None

    def write(self, ticket: Ticket) -> None:
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        envelope = _Envelope("hexfall-ticket", VERSION, Raw(msgspec.json.encode(ticket)))
        write_whole(self.path, msgspec.json.encode(envelope))

    def read_seen(self) -> Seen | None:
        with suppress(OSError, msgspec.DecodeError, UnicodeError, RecursionError):
            return msgspec.json.decode(read_limited(self._seen, MOST_REPLY_BYTES), type=Seen)
        return None

    def write_seen(self, so_far: object, opening: object, choice: object) -> None:
        seen = {"so_far": so_far, "opening": opening, "choice": choice}
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        write_whole(self._seen, msgspec.json.encode(seen), durable=False)

    def delete_seen(self) -> None:
        self._seen.unlink(missing_ok=True)

    def delete(self) -> None:
        self.delete_seen()
        self.path.unlink(missing_ok=True)


def tickets_folder() -> Path:
    return home() / "friends"


def ticket_files() -> list[TicketFile]:
    with suppress(OSError):
        return [TicketFile(path) for path in sorted(tickets_folder().glob("[!.]*.ticket"))]
    return []
