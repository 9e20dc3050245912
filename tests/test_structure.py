"""Walls that import-linter and mypy cannot hold alone, and the Python interface that the manual promises."""

import ast
import graphlib
import inspect
from importlib import import_module
from pathlib import Path

import pytest

from game.match.modes import MODE_NAMES, mode_named

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(path.read_text("utf-8"))
    for package in ("components", "game", "systems")
    for path in (ROOT / package).rglob("*.py")
}
RULES = "components opponents populate processors to_act submit view undoable legal interpret marks forecast"
PROMISED = {
    "components.core": "Position Health Team Acted UnitId Outcome Dice Seats Side Viewer Cell "
    "SIDES EVERYONE OTHER HUMAN",
    "systems.world:World": "enter start seat outcome seats to_act view act resign reseat snapshot restore",
    "game.match.match:Match": "new fork rehearsal again untouched players humans result to_act view events seat act "
    "resign can_undo undo request ask play_ais",
    "game.match.seat:Seat": "view choice clear events legal marks forecast tap act undo",
    "systems.skirmish.rules:Skirmish": RULES,
    "systems.duel.rules:Duel": RULES,
    "systems.hex_battle.rules:HexBattle": RULES,
    "systems.campaign.rules:Campaign": RULES,
    "systems.selection:Selection": "process",
    "systems.enemy_ai:EnemyAI": "process accept",
    "systems.victory:Victory": "process",
    "systems.skirmish.movement:Movement": "process",
    "systems.skirmish.combat:Combat": "process",
    "systems.hex_battle.movement:Movement": "process",
    "systems.hex_battle.combat:Combat": "process",
    "systems.duel.movement:Movement": "process resolve",
    "systems.duel.combat:Combat": "process resolve",
    "systems.duel.victory:Victory": "process resolve",
}


def imports_of(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield whole if (whole := f"{node.module}.{alias.name}") in MODULES else node.module


def test_no_module_is_in_a_circle_not_even_with_its_own_package():
    graph = {name: set(imports_of(tree)) & MODULES.keys() for name, tree in MODULES.items()}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(MODULES) > 300


def test_no_match_statement_hides_a_forgotten_case_from_mypy():
    """mypy refuses a `match` that is not exhaustive, but `case _` would satisfy it."""
    catch_alls = [
        (name, ast.unparse(case.body[0]))
        for name, tree in MODULES.items()
        for case in ast.walk(tree)
        if isinstance(case, ast.match_case) and isinstance(case.pattern, ast.MatchAs) and not case.pattern.pattern
    ]
    over_msgspecs_types = ["game.content.fitting", "game.net.client.bounds"]
    assert sorted(name for name, body in catch_alls if not body.startswith("assert_never(")) == over_msgspecs_types


@pytest.mark.parametrize("place", PROMISED)
def test_the_python_interface_keeps_its_names(place):
    module, _, name = place.partition(":")
    owner = getattr(import_module(module), name) if name else import_module(module)
    assert [it for it in PROMISED[place].split() if not hasattr(owner, it)] == []
    assert inspect.isabstract(owner) == (name == "Seat")


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_the_manual_lists_each_modes_components_and_its_processors_in_order(mode):
    rules = mode_named(mode).rules
    sections = (ROOT / "docs/architecture.md").read_text("utf-8").split("\n### ")
    section = sections[1 + MODE_NAMES.index(mode)].partition("\n## ")[0]
    order = [*(type(processor).__name__ for processor in rules.processors()), "EnemyAI"]
    assert f"Processors: {' → '.join(f'`{name}`' for name in order)}\n" in section
    assert [kind.__name__ for kind in rules.components if f"`{kind.__name__}`" not in section] == []
