"""The ideas that a solution can show."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from components.skirmish.puzzles import Idea
from systems.skirmish.ai.position import DISTANCE, gap
from systems.skirmish.board import DAMAGE, targets
from systems.skirmish.puzzles.story import Story


def idea_of(stories: Sequence[Story]) -> Idea | None:
    """The most striking idea that every one of these solutions shows."""
    return next((idea for idea, shows in _SIGNS.items() if all(map(shows, stories))), None)


def _sacrifice(story: Story) -> bool:
    """A unit falls, and the others finish the work."""
    return any(now.reply.blue.keys() != now.blue_after.keys() for now in story)


def _dead_mans_place(story: Story) -> bool:
    """A unit moves to the cell of an enemy that fell in the same turn."""
    return any(to in now.red for now in story for to in now.moves.values())


def _relief(story: Story) -> bool:
    """A unit moves to the cell that a friend has just left."""
    return any(to in now.blue for now in story for to in now.moves.values())


def _held_blow(story: Story) -> bool:
    """A unit could kill, and does not strike at all; the enemy outlives the turn."""
    return any(
        now.red[target] <= DAMAGE and target in now.red_after
        for now in story
        for cell in now.blue.keys() - now.blows.keys()
        for target in targets(cell, now.red)
    )


def _jam(story: Story) -> bool:
    """An enemy loses its turn, because its own side is in its way."""
    return any(now.reply.blue and len(now.reply.deeds) < len(now.red_after) for now in story)


def _bait(story: Story) -> bool:
    """An enemy steps toward a unit that has just moved, and only others strike it there."""
    for now, then in pairwise(story):
        for at, to, hits in now.reply.deeds:
            prey = min(now.blue_after, key=DISTANCE[at].__getitem__)
            strikers = [cell for cell, target in then.blows.items() if target == to]
            if not hits and prey in now.moves.values() and strikers and prey not in strikers:
                return True
    return False


def _giving_ground(story: Story) -> bool:
    """A unit that could strike steps out of reach instead."""
    return any(gap(at, now.red) == 1 < gap(to, now.red) for now in story for at, to in now.moves.items())


def _gate(story: Story) -> bool:
    """Two enemies fall on one cell."""
    graves = [cell for now in story for cell in now.red.keys() - now.red_after.keys()]
    return len(set(graves)) < len(graves)


def _letting_come(story: Story) -> bool:
    """The first turn strikes no blow and ends out of reach, and the enemy walks up."""
    first = story[0]
    return not first.blows and all(gap(cell, first.red) > 1 for cell in first.blue_after)


_SIGNS: dict[Idea, Callable[[Story], bool]] = {
    "sacrifice": _sacrifice,
    "dead_mans_place": _dead_mans_place,
    "relief": _relief,
    "held_blow": _held_blow,
    "jam": _jam,
    "bait": _bait,
    "giving_ground": _giving_ground,
    "gate": _gate,
    "letting_come": _letting_come,
}
IDEAS = tuple(_SIGNS)
