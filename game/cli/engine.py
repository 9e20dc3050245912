"""`hexfall engine`: one JSON request a line in, one JSON reply a line out."""

import argparse
import codecs
import sys
from collections.abc import Iterator
from typing import IO, TYPE_CHECKING, Any, assert_never

import msgspec

from components.messages import Scenario
from game.cli import paths, requests
from game.cli.own_content import own_content
from game.cli.streams import output_is_lost
from game.content.errors import printable
from game.content.reader import convert
from game.disk import cause_of
from game.match.match import Match
from game.match.modes import Mode, mode_named
from game.match.scenarios import action_from, scenario_from
from game.storage import saves
from systems.refusal import BadScenario, Refused

if TYPE_CHECKING:
    from game.cli.remote import Remote

MOST_LINE_BYTES = 1024 * 1024
MOST_ERROR_LETTERS = 500
FAULT = "a fault in the game"


class Engine:
    def __init__(self) -> None:
        self._match: Match | None = None
        self._remote: Remote | None = None

    def reply(self, line: bytes) -> dict[str, Any]:
        steps = len(self._match.history.steps) if self._match else 0
        try:
            return {"ok": True, **self._serve(_request(line))}
        except (Refused, saves.SaveError) as error:
            cause = str(error)
        except Exception as error:
            # It may have struck in mid-action. A bot's long run should lose one line to it, not the game.
            cause = f"{FAULT}, or in the save that it was loaded from: {error!r}"
            if self._match:
                self._match = self._match.fork(steps - 1)
        return {"ok": False, "error": printable(cause)[:MOST_ERROR_LETTERS]}

    @property
    def match(self) -> Match:
        if self._match is None:
            raise Refused("no_game", "there is no game yet; send new or load first")
        return self._match

    def _serve(self, request: requests.AnyRequest) -> dict[str, Any]:
        if isinstance(request, requests.Sided):
            return self._remote.serve(request) if self._remote else self._play(request)
        match request:
            case requests.New():
                self._begin(_new_match(request))
            case requests.Stock(mode):
                return {"scenarios": [{"name": it.name, "title": it.title} for it in mode_named(mode).stock()]}
            case requests.Load(path):
                self._begin(_loaded(path))
            case requests.Save(path):
                self._save(path)
            case requests.Host() | requests.Join() | requests.Rejoin():
                return self._sit(request)
            case _:
                assert_never(request)
        return {}

    def _play(self, request: requests.Sided) -> dict[str, Any]:
        match request:
            case requests.View() | requests.Legal() | requests.Events() | requests.Forecast():
                return requests.look(request, self.match.seat(request.side))
            case requests.Hint(side):
                return {"action": self.match.seat(side).hint()}
            case requests.Act(side, action):
                self.match.act(side, action_from(action, self.match.mode))
                self.match.play_ais()
            case requests.Resign(side):
                self.match.resign(side)
            case requests.Undo(side):
                self.match.undo(side)
            case requests.Wait(side):  # nothing can change meanwhile
                return {"ready": side in self.match.to_act or self.match.result is not None}
            case requests.Rematch():
                raise Refused("no_rematch", "only a game over the network has a rematch; send new")
            case _:
                assert_never(request)
        return {}

    def _begin(self, match: Match) -> None:
        match.play_ais()
        self._leave()
        self._match = match

    def _sit(self, request: requests.Host | requests.Join | requests.Rejoin) -> dict[str, Any]:
        from game.cli.remote import Remote

        remote = Remote(request)
        self._leave()
        self._remote = remote
        return {"invite": remote.invite, **remote.seating} if isinstance(request, requests.Host) else remote.seating

    def _leave(self) -> None:
        if self._remote:
            self._remote.game.close()
        self._match = self._remote = None

    def _save(self, path: str) -> None:
        try:
            saves.save(self._remote.whole() if self._remote else self.match, paths.to_write(path))
        except (OSError, ValueError) as error:
            raise Refused("cannot_save", f"cannot save to {path!r}: {cause_of(error)}") from None


def run(options: argparse.Namespace) -> int:
    if sys.stdin is None:
        raise Refused("no_input", "cannot read the input: it is closed")
    engine = Engine()
    try:
        for line in _lines(sys.stdin.buffer):
            sys.stdout.buffer.write(msgspec.json.encode(engine.reply(line)) + b"\n")
            sys.stdout.buffer.flush()
            if output_is_lost():
                break
    except OSError as error:
        raise Refused("no_input", f"cannot read the input: {cause_of(error)}") from None
    return 0


def _new_match(request: requests.New) -> Match:
    """The player's files are read only if asked for or needed, so that other games are the same on any machine."""
    mode = mode_named(request.mode)

    def start(content: Any) -> Match:
        return Match.new(mode.name, _scenario(request, mode, content), request.seats, request.seed, content=content)

    if request.own_content:
        return start(own_content(mode.name))
    try:
        return start(None)
    except BadScenario:
        if content := own_content(mode.name):
            return start(content)
        raise


def _scenario(request: requests.New, mode: Mode, content: Any) -> Scenario | None:
    if request.stock is None:
        return None if request.scenario is None else scenario_from(request.scenario, "scenario", mode.name)
    if request.scenario is not None:
        raise Refused("bad_request", "request: give either 'stock' or 'scenario', not both")
    return mode.stock_named(request.stock).scenario(content or mode.content(), request.seed)


def _loaded(text: str) -> Match:
    try:
        path = paths.to_read(text)
    except ValueError as error:
        raise Refused("cannot_load", f"cannot load {text!r}: {error}") from None
    return saves.load(path, look=True)


def _request(line: bytes) -> requests.AnyRequest:
    if len(line) > MOST_LINE_BYTES:
        raise Refused("too_long", f"a line may have {MOST_LINE_BYTES} bytes at most")
    try:
        fields = msgspec.json.decode(line)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Refused("bad_request", f"the line is not JSON in UTF-8: {error}") from None
    except RecursionError:
        raise Refused("bad_request", "the request is nested too deeply") from None
    request: requests.AnyRequest = convert(fields, requests.AnyRequest, "request", exact=True)
    return request


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """The lines that are not blank. Of one that is too long, only enough is kept to tell so."""
    while line := stream.readline(MOST_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MOST_LINE_BYTES)
        if len(line) > MOST_LINE_BYTES or (line := line.removeprefix(codecs.BOM_UTF8).strip()):
            yield line
