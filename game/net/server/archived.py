"""A server's journal as the commands that read files have it. The file is never changed."""

from pathlib import Path

from game.disk import cause_of
from game.match.match import Match
from game.net.server import journal
from game.net.server.place import ARCHIVE
from game.storage import saves, trial
from game.storage.save_errors import MOST_CAUSE_LETTERS, Damaged, TooNew, Unplayable, Unreadable
from systems.refusal import Refused


def is_journal(path: Path) -> bool:
    return path.suffix.lower() == ".journal"


def match_in(path: Path) -> Match | None:
    """None while its squads are being drafted. Raises `SaveError`."""
    try:
        header, past, _ = journal.read(path)
    except (OSError, ValueError) as error:
        raise Unreadable(path, cause_of(error)) from None
    except Refused as refusal:
        raise (Damaged if refusal.code == "damaged" else TooNew)(path, refusal.message) from None
    try:
        if match := past.as_match(header.offer.mode, header.save_version):
            trial.try_out(match)
    except Exception as error:  # the rules trust their components, so a misfit may surface as anything
        raise Unplayable(path, f"this version cannot open it: {repr(error)[:MOST_CAUSE_LETTERS]}") from error
    return match


def to_watch(path: Path) -> Match:
    """From a journal or a save. Raises `SaveError`, or `Refused` for a server's game that is going on.

    Whoever has the journal is often one of its players.
    """
    if not is_journal(path):
        return saves.load(path, look=True)
    if (match := match_in(path)) is None:
        raise Refused("still_drafting", f"{path}: there is nothing to watch, since its squads were never both drafted")
    if not match.result and path.absolute().parent.name != ARCHIVE:
        raise Refused("unfinished", f"{path}: a server's game can be watched once it is over or archived")
    return match
