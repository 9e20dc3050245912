"""Turns and threats as marks on the board."""

from collections.abc import Iterator, Sequence

from components.hex_battle.actions import HexAction
from components.hex_battle.events import AbilityUsed, Announced, Hit, ItemUsed, Moved
from components.hex_battle.threats import Share
from components.hex_battle.view import HexView
from components.review import Stroke
from systems.hex_battle.field import Field
from systems.hex_battle.paths import paths
from systems.hex_battle.review.ending import Ending


def strokes_of(view: HexView, line: Sequence[HexAction]) -> tuple[Stroke, ...]:
    """A Defend or a Skip after something else gets no mark of its own."""
    ending = Ending(view, line)
    at, name, found = ending.unit.at, ending.unit.name, list[Stroke]()
    for event, _ in ending.field.journal:
        if isinstance(event, Moved) and event.unit == name:
            at = event.path[-1]
            if event.gait == "dash" and found:  # an ability is told before its leap, but strikes after it
                aim = found.pop().cells[-1]
                found += [Stroke("move", event.path), Stroke("strike", (at, aim))][: 1 + (aim not in event.path)]
            elif event.gait == "walk":
                found.append(Stroke("move", event.path))
        elif isinstance(event, Hit) and event.cause in ("blow", "shot"):
            found.append(Stroke("strike", (at, event.at)))
        elif isinstance(event, AbilityUsed | Announced):
            found.append(Stroke("stay", (at,)) if event.to == at else Stroke("strike", (at, event.to)))
        elif isinstance(event, ItemUsed):
            found.append(Stroke("stay", (at,)))
    return tuple(found) or (Stroke("stay", (at,)),)


def dangers_of(field: Field, victim: str, shares: Sequence[Share]) -> tuple[Stroke, ...]:
    return tuple(stroke for share in shares for stroke in _danger(field, victim, share))


def _danger(field: Field, victim: str, share: Share) -> Iterator[Stroke]:
    post, enemy = share.threat.post if share.threat else share.origin, field.units.get(share.unit or "")
    if post and share.origin and post != share.origin:
        way = paths(field, enemy, field.known_to(enemy)).get(post) if enemy else None
        yield Stroke("move", way or (share.origin, post))
    if post:
        yield Stroke("strike", (post, field.units[victim].at))
