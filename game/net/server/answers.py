"""What each seat's commands were answered, so that one which comes again is answered alike, and not carried out."""

import hashlib

import msgspec

from components.core import Side
from game.net.messages import AnyCommand, Done, Refusal
from game.net.server.journal import Entry
from systems.refusal import Refused

_OVERTAKEN = Refusal("overtaken", "another command of this seat came first, so this one was not carried out")


class Answers:
    """A number alone does not name a command: two connections of a seat may each give it to another."""

    def __init__(self, past: Entry) -> None:
        self.last, self.played = past.done, past.played
        self._refused: dict[Side, tuple[str, Done]] = {}

    def repeated(self, side: Side, command: AnyCommand) -> Done | None:
        """None if its number is new."""
        if command.number > self.last.get(side, 0):
            return None
        if (mark := _mark(side, command)) in self.played:
            return Done(command.number)
        refused, answer = self._refused.get(side, ("", None))
        return answer if refused == mark else Done(command.number, _OVERTAKEN)

    def accept(self, side: Side, command: AnyCommand) -> str:
        self.last[side], mark = command.number, _mark(side, command)
        self.played.add(mark)
        return mark

    def refuse(self, side: Side, command: AnyCommand, refusal: Refusal) -> Done:
        answer = Done(command.number, refusal)
        self.last[side], self._refused[side] = command.number, (_mark(side, command), answer)
        return answer


def _mark(side: Side, command: AnyCommand) -> str:
    try:
        return hashlib.blake2b(msgspec.json.encode((side, command), order="sorted"), digest_size=8).hexdigest()
    except RecursionError:
        raise Refused("bad_message", "the message is nested too deeply") from None
