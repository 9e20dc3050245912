"""Scripted plans: each does one thing with conviction. They are the sparring partners by which `master` is judged."""

from collections.abc import Callable, Sequence

from components.duel.messages import DuelEvent, DuelView, Orders
from systems.duel.ai.drill import Drill
from systems.duel.ai.routes import FIGHTERS, PREY
from systems.duel.board import NEIGHBOURS
from systems.opponent import Budget, Opponent


def rush(drill: Drill) -> None:
    """The nearest unit goes to each node and braces there, and strikes only what it breaks."""
    drill.strike_prey()
    drill.man((*drill.front, *drill.home, *drill.abroad))
    drill.gather(drill.centre)


def parked(drill: Drill) -> None:
    """The command, which nothing can shift, walks to a home node and stays. The rest rush."""
    drill.strike_prey()
    drill.march_command(drill.home[0])
    drill.man((*drill.front, *drill.home[1:], *drill.abroad))
    drill.gather(drill.centre)


def throne(drill: Drill) -> None:
    """The command makes for the centre, behind an escort that keeps others out of it."""
    drill.strike_prey()
    drill.man(drill.home)
    if drill.command.at != drill.centre:
        _watch_centre(drill)
    drill.gather(drill.centre)
    drill.send(drill.command, drill.centre)


def turtle(drill: Drill) -> None:
    """Everyone stays by the home nodes, and falls on whatever comes near."""
    drill.strike_prey()
    drill.march_command(drill.home[0])
    drill.man(drill.home)
    for number, unit in enumerate(drill.idle[:]):
        drill.send(unit, drill.home[number % len(drill.home)], beside=True)


def raid(drill: Drill) -> None:
    """It leaves the centre alone and goes for the enemy's home nodes."""
    drill.strike_prey()
    drill.man(drill.abroad)
    _hunt(drill, drill.abroad)
    drill.man(drill.home)
    drill.gather(drill.abroad[0])


def ambush(drill: Drill) -> None:
    """It rings the centre and strikes whoever steps in, and takes it once no fighter is left beside it."""
    drill.strike_prey()
    drill.man(drill.home)
    rivals = [
        cell for cell in NEIGHBOURS[drill.centre] if cell in drill.enemies and drill.enemies[cell].kind in FIGHTERS
    ]
    if any(unit.at == drill.centre for unit in drill.idle) or (drill.view.turn > 2 and not rivals):
        drill.man([drill.centre])
    else:
        _watch_centre(drill)
    drill.gather(drill.centre)


def hunt(drill: Drill) -> None:
    """Every fighter chases the kind that it breaks; nodes are for those with nothing to chase."""
    drill.strike_prey()
    _hunt(drill, list(drill.enemies))
    drill.man((*drill.home, *drill.front, *drill.abroad))
    drill.gather(drill.centre)


def brawl(drill: Drill) -> None:
    """A rush in which those with no node under them strike any neighbour, whatever the odds."""
    drill.strike_prey()
    nodes = (*drill.front, *drill.home, *drill.abroad)
    for unit in drill.idle[:]:
        if unit.kind in FIGHTERS and unit.at not in nodes and (enemies := drill.beside(unit)):
            drill.strike(unit, drill.chance.choice(enemies).at)
    drill.man(nodes)
    drill.gather(drill.centre)


def relay(drill: Drill) -> None:
    """It claims a node and runs on to the next, and comes back only to one that is about to rot."""
    wanted = [node.at for node in drill.view.nodes if node.owner != drill.view.side or (node.left or 0) < 2]
    drill.man(cell for cell in wanted if cell not in drill.enemies)
    drill.strike_prey()
    _hunt(drill, wanted)
    drill.gather(drill.centre)


def wing(drill: Drill) -> None:
    """The command minds one home node while the whole army storms the enemy's node on the other wing."""
    drill.strike_prey()
    drill.march_command(drill.home[0])
    drill.man((*drill.home[1:], drill.abroad[0]))
    _hunt(drill, drill.abroad[:1])
    drill.gather(drill.abroad[0])


def _watch_centre(drill: Drill) -> None:
    """One fighter next to the empty centre strikes it."""
    guards = [unit for unit in drill.idle if unit.kind in FIGHTERS and unit.at in NEIGHBOURS[drill.centre]]
    if guards and drill.centre not in drill.enemies:
        drill.strike(drill.chance.choice(guards), drill.centre)


def _hunt(drill: Drill, cells: Sequence[str]) -> None:
    """Whoever breaks an enemy on one of these cells goes for the nearest such."""
    for unit in drill.idle[:]:
        prey = [cell for cell in cells if cell in drill.enemies and drill.enemies[cell].kind in PREY[unit.kind]]
        if prey:
            drill.send(
                unit, min(prey, key=lambda cell: drill.atlas.route_beside(unit.kind, cell)[unit.at]), beside=True
            )


def scripted(plan: Callable[[Drill], None]) -> Opponent:
    def decide(view: DuelView, events: Sequence[DuelEvent], seed: int, budget: Budget) -> Orders:
        drill = Drill(view, seed)
        plan(drill)
        return drill.orders()

    return Opponent(decide, reads_events=False)


PLANS = {
    plan.__name__: scripted(plan) for plan in (rush, parked, throne, turtle, raid, ambush, hunt, brawl, relay, wing)
}
