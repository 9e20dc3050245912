"""The lesson's three small battles.

Stock kinds lend only their names and looks, and no die is cast, so that they run the same however those are retuned.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from components.core import Cell, Side
from components.hex_battle.actions import Attack, Cast, Defend, HexAction, Move
from components.hex_battle.content import Ability, Catalogue, Harm, Push
from components.hex_battle.missions import Mission
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import HouseRules
from components.hex_battle.view import HexView
from game.content.hex_battle import stock_catalogue
from game.locale import N_
from game.match.new_game import NewGame
from systems.hex_battle.legal import own_active
from systems.opponent import Budget, Opponent

Script = Mapping[tuple[str, int], HexAction]
"""What a red unit does in a round, by its name and the round's number. After that, and otherwise, it defends."""

_RULES = HouseRules(block_chance=0, advanced=True, collision=20)
_SHOVE = Ability(id="drill_shove", title=N_("Heave"), cost=2, target="enemy", effects=(Harm(100), Push(2)))
_BOMB = Ability(
    id="drill_bomb",
    title=N_("Powder Keg"),
    cost=2,
    target="area",
    range=6,
    radius=1,
    announced=True,
    effects=(Harm(150),),
)


def first_blows() -> NewGame:
    units = (
        _unit("archer", "blue", "b1", "poacher", style="hybrid", initiative=8),
        _unit("bruiser", "blue", "c1", "thresher", speed=4, initiative=6),
        _unit("foe", "red", "e6", "deserter", armor=30),
    )
    rows = " . . . . . . .", ". . . . . . .", " # . . . . . .", ". . . . . . #", " . . . . . . .", ". . . . . . ."
    return _drill(units, rows, {("foe", 1): Move("c4")})


def ground() -> NewGame:
    units = (
        _unit("bruiser", "blue", "b1", "thresher", speed=4, initiative=6),
        _unit("guard", "red", "d5", "deserter", life=25, speed=1),
        _unit("marksman", "red", "e6", "crossbowman", style="ranged", speed=1),
    )
    rows = " . . . . . . #", "# . . . . . .", " . . h . . . .", ". . . . . r .", " . . c r r r .", ". . . r r . ."
    return _drill(units, rows, {("marksman", 1): Attack("c2")})


def mission() -> NewGame:
    units = (
        _unit("bruiser", "blue", "c2", "thresher", speed=2, initiative=6, abilities=(_SHOVE.id,), charges=3),
        _unit("leader", "red", "f6", "robber_knight", initiative=8, abilities=(_BOMB.id,), charges=2),
        _unit("lookout", "red", "a6", "deserter", speed=1),
    )
    rows = " . . . . . . .", ". . W W . . .", " . . . f . . .", ". . . . . . .", " . . . . . . .", ". . . . . . #"
    script: Script = {("leader", 1): Cast(1, "c2"), ("leader", 2): Attack("e2", via="e3")}
    return _drill(units, rows, script, Mission("slay", unit="leader"))


def _unit(name: str, side: Side, at: Cell, kind: str, life: int = 120, armor: int = 0, **own: Any) -> Fighter:
    skills = {"damage": 40, "damage_type": "physical", "attack": 5, "defense": 5, "resist": {"physical": 0, "fire": 0}}
    habits = {"speed": 3, "initiative": 2, "style": "melee", "passives": (), "abilities": (), "charges": 0}
    stats: dict[str, Any] = skills | habits | own
    return Fighter(name, side, at, kind, life=life, max_life=life, armor=armor, max_armor=armor, **stats)


def _drill(units: tuple[Fighter, ...], rows: tuple[str, ...], script: Script, goal: Mission | None = None) -> NewGame:
    def decide(view: HexView, events: Sequence[Any], seed: int, budget: Budget) -> HexAction:
        unit = own_active(view)
        assert unit
        return Defend() if unit.moved or unit.acted else script.get((unit.name, view.round), Defend())

    scenario = HexScenario(units=units, size=(7, 6), ground="forest", terrain=rows, rules=_RULES, mission=goal)
    return NewGame("hex", scenario, {"red": "drill"}, seed=0, content=_catalogue(), bots={"drill": Opponent(decide)})


def _catalogue() -> Catalogue:
    stock = stock_catalogue()
    tiles = {"rough": replace(stock.tiles["rough"], cost=2), "fire": replace(stock.tiles["fire"], harm=20)}
    return replace(stock, tiles=stock.tiles | tiles, abilities=stock.abilities | {it.id: it for it in (_SHOVE, _BOMB)})
