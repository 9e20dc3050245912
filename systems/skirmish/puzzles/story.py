"""A solution told round by round, so that its idea can be recognised."""

from dataclasses import dataclass

from components.core import Cell
from systems.skirmish.ai import classic
from systems.skirmish.ai.position import Army, struck
from systems.skirmish.ai.solver import Line


@dataclass(frozen=True, slots=True)
class Round:
    blue: Army
    red: Army
    """Both as the round starts."""
    moves: dict[Cell, Cell]
    blows: dict[Cell, Cell]
    """Blue's, by the cell that the unit starts on."""
    blue_after: Army
    red_after: Army
    """Both as blue's turn ends."""
    reply: classic.Reply


Story = list[Round]


def story_of(blue: Army, red: Army, line: Line) -> Story:
    story = []
    for turn in line:
        moves, blows, foe = dict[Cell, Cell](), dict[Cell, Cell](), red
        for at, to in turn.steps:
            if to in foe:
                blows[at], foe = to, struck(foe, to)
            else:
                moves[at] = to
        reply = classic.whole_turn(turn.own, turn.foe)
        story.append(Round(blue, red, moves, blows, turn.own, turn.foe, reply))
        blue, red = reply.blue, reply.red
    return story


def has_idle_piece(story: Story) -> bool:
    """A blue unit that never strikes, or a red one that falls before it has acted and whose cell nobody takes."""
    first = story[0]
    unused = set(first.blue)
    for now in story:
        unused = {now.moves.get(cell, cell) for cell in unused - now.blows.keys()}
        if unused - now.reply.blue.keys():
            return True
    entered = {to for now in story for to in (*now.moves.values(), *(to for _, to, _ in now.reply.deeds))}
    return bool(unused or first.red.keys() - first.red_after.keys() - entered)
