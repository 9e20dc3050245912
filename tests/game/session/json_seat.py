"""A seat whose game might be on another machine: nothing but JSON text passes between its two ends."""

from typing import Any

import msgspec

from game.match.modes import mode_named
from game.match.seat import Seat, Status, Update
from systems.refusal import Refused


def serve(seat):
    """The far end: a function from a request to its reply, both of them text."""
    rules = seat.mode.rules
    handlers = {
        "greet": lambda _: [seat.mode.name, seat.side, seat.choice],
        "view": lambda _: seat.view,
        "status": lambda _: seat.status,
        "events": seat.events,
        "view_after": seat.view_after,
        "unveiled": lambda _: seat.unveiled(),
        "follow": lambda _: seat.follow(),
        "next_update": lambda _: seat.next_update(),
        "hint": lambda _: seat.hint(),
        "resign": lambda _: seat.resign(),
        "act": lambda action: seat.act(msgspec.convert(action, rules.action_type)),
        "undo": lambda _: seat.undo(),
        "choose": lambda choice: setattr(seat, "choice", msgspec.convert(choice, rules.choice_type)),
    }

    def reply(request: str) -> str:
        name, argument = msgspec.json.decode(request)
        try:
            return msgspec.json.encode([None, handlers[name](argument)]).decode()
        except Refused as refusal:
            return msgspec.json.encode([[refusal.code, refusal.message], None]).decode()

    return reply


class JsonSeat(Seat):
    def __init__(self, line):
        self._line = line
        mode, side, choice = self._ask("greet")
        super().__init__(mode_named(mode), side)
        self._rules = self.mode.rules
        self._update_type = Update[self._rules.view_type, self._rules.event_type]
        self._selector.selected.choice = msgspec.convert(choice, self._rules.choice_type)

    def _ask(self, name, argument=None, kind=Any):
        refusal, answer = msgspec.json.decode(self._line(msgspec.json.encode([name, argument]).decode()))
        if refusal:
            raise Refused(*refusal)
        return None if answer is None else msgspec.convert(answer, kind, str_keys=True)

    @property
    def view(self):
        return self._ask("view", kind=self._rules.view_type)

    @property
    def status(self):
        return self._ask("status", kind=Status)

    def events(self, since=0):
        return self._ask("events", since, list[self._rules.event_type])

    def view_after(self, events):
        return self._ask("view_after", events, self._rules.view_type)

    def unveiled(self):
        return self._ask("unveiled", kind=self._update_type)

    def follow(self):
        return self._ask("follow", kind=self._update_type)

    def next_update(self):
        return self._ask("next_update", kind=self._update_type)

    def hint(self):
        return self._ask("hint", kind=self._rules.action_type)

    def resign(self):
        self._ask("resign")

    def _send_action(self, action):
        self._ask("act", action)

    def _send_undo(self):
        self._ask("undo")

    def _send_choice(self, choice):
        self._ask("choose", choice)
