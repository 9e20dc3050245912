"""The Fog Duel, assembled."""

from collections.abc import Sequence

import esper

from components.core import SIDES, Side
from components.duel.choice import Draft
from components.duel.messages import Began, DuelEvent, DuelScenario, DuelView, Orders
from components.duel.rules import DuelRules
from components.duel.state import Clock, Memories, Memory, Puzzle, Sealed, Soldier, Stores, Territory
from components.messages import Journal
from systems.deployment import deploy
from systems.duel import advice, puzzle, solver, taps
from systems.duel.ai import OPPONENTS
from systems.duel.board import SIZE
from systems.duel.fog import remember
from systems.duel.orders import Unsealing, checked, legal_orders
from systems.duel.report import Reporting
from systems.duel.setting import ridges_of, rules_in_force, starting_nodes
from systems.duel.turn import STEPS
from systems.duel.units import Cleanup, enlist, kinds_of
from systems.duel.view import view_for
from systems.opponent import Budget
from systems.refusal import BadScenario
from systems.rules import Rules
from systems.state import GAME, emit, game


class Duel(Rules[DuelScenario, DuelView, Orders, Draft]):
    scenario_type = DuelScenario
    view_type = DuelView
    choice_type = Draft
    action_type = Orders
    event_type = DuelEvent
    components = (Clock, DuelRules, Memories, Puzzle, Sealed, Soldier, Stores, Territory)
    opponents = OPPONENTS
    legal_key = "orders"

    view = staticmethod(view_for)
    legal = staticmethod(legal_orders)
    interpret = staticmethod(taps.interpret)
    marks = staticmethod(taps.marks)
    forecast = staticmethod(advice.forecast)

    def processors(self) -> Sequence[esper.Processor]:
        return puzzle.Answering(), Unsealing(), *(step() for step in STEPS), Reporting(), Cleanup()

    def populate(self, scenario: DuelScenario, content: None) -> None:
        named = [(f"{unit.kind} {number}", unit.side, unit.at) for number, unit in enumerate(scenario.units, 1)]
        cells = deploy(named, SIZE, SIZE)
        for side in SIDES:
            commands = [index for index, it in enumerate(scenario.units) if it.side == side and it.kind == "command"]
            if len(commands) != 1:
                raise BadScenario(("units", *commands[1:2]), f"{side} must have one command, not {len(commands)}")
        if scenario.win_within is not None:
            scenario = puzzle.laid_bare(scenario)
            esper.add_component(GAME, Puzzle(puzzle.TURNS))
        nobody = dict.fromkeys(SIDES, 0)
        esper.add_component(GAME, scenario.rules)
        esper.add_component(GAME, Clock(0, nobody | scenario.hold))
        esper.add_component(GAME, Territory(starting_nodes(scenario), ridges_of(scenario)))
        esper.add_component(GAME, Stores(nobody | scenario.supply, nobody))
        esper.add_component(GAME, Sealed())
        esper.add_component(GAME, Memories({side: Memory() for side in SIDES}))
        for unit, cell in zip(scenario.units, cells, strict=True):
            enlist(unit.side, unit.kind, cell)
        remember()
        if scenario.win_within:
            puzzle.prove(view_for("blue"))
        for viewer in game(Journal).audience:
            emit(Began(view_for(viewer)), (viewer,))

    def to_act(self) -> tuple[Side, ...]:
        sealed = game(Sealed).orders
        if "blue" in sealed:
            return ("red",)
        return ("blue",) if sealed or esper.has_component(GAME, Puzzle) else SIDES

    def submit(self, side: Side, action: Orders) -> None:
        game(Sealed).orders[side] = checked(rules_in_force(), side, kinds_of(side), action)

    def is_lost(self, view: DuelView, budget: Budget) -> bool:
        if not view.win_within:
            return False
        if view.result:
            return view.result.winner != "blue"
        sealed = (view.open_orders or {}).get("blue")
        return sealed is not None and solver.refutation(view, sealed) is not None
