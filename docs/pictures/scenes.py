"""Small real battles, each of which shows one animation. The unit `hero` acts, usually on `foe`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.actions import Attack, Cast, Defend, Drink, HexAction, Move, Skip
from components.hex_battle.content import Ability, Catalogue
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import HouseRules
from components.hex_battle.view import HexView
from game.content.hex_battle import stock_catalogue
from game.match.match import Match

_HOME, _NEAR, _FAR = "b2", "c2", "e2"
_GAITS = {"walk": "shieldbearer", "robed": "ash_abbess", "glide": "wraith", "crawl": "bone_hound", "fly": "bat_swarm"}
_STRIKES = {
    "swing": "headsman",
    "thrust": "grave_guard",
    "stab": "cutthroat",
    "claw": "ghoul",
    "bite": "bone_hound",
    "shoot": "poacher",
    "bolt": "crossbowman",
    "spit": "spitter",
    "throw": "harrier",
    "flask": "plague_sister",
    "cast": "bonecaller",
}


@dataclass(frozen=True)
class Scene:
    units: tuple[Fighter, ...]
    actions: tuple[HexAction, ...]
    cells: tuple[Cell, ...] = (_HOME, _NEAR)
    """What the picture must take in."""
    wanted: str | None = None
    """The dice are thrown until a hit is averted in this way."""
    unseen: int = 0
    """How many of the actions are played before the strip starts."""

    def played(self) -> tuple[HexView, list[Any], HexView]:
        """The position before, the events, and the position after."""
        stock = stock_catalogue()
        free = replace(stock, abilities={key: replace(it, cost=1) for key, it in stock.abilities.items()})
        bystander = Fighter("bystander", "red", "f4", "deserter", initiative=-99)
        scenario = HexScenario(
            units=(*self.units, bystander),
            size=(6, 4),
            rules=HouseRules(advanced=True),
            potions={"blue": ("healing_draught",)},
        )
        for seed in range(100):
            match = Match.new("hex", scenario, {"blue": "human", "red": "human"}, seed, content=free)
            for index, action in enumerate(self.actions):
                if index == self.unseen:
                    before, told = match.view("all"), len(match.events("all"))
                match.act(match.to_act[0], action)
            events = match.events("all", told)
            if next((it.averted for it in events if hasattr(it, "averted")), None) == self.wanted:
                return before, events, match.view("all")
        raise ValueError(f"no hit is ever {self.wanted}")


def scenes() -> dict[str, Scene]:
    stock = stock_catalogue()
    families = {f"ability-{key}": _ability(it, stock) for key, it in stock.abilities.items() if not it.version_of}
    return dict(_motions(stock)) | families


def _hero(kind: str, **stats: Any) -> Fighter:
    return Fighter("hero", "blue", _HOME, kind, initiative=99, **{"passives": ("no_retaliation",)} | stats)


def _foe(at: Cell = _NEAR, kind: str = "deserter", **stats: Any) -> Fighter:
    return Fighter("foe", "red", at, kind, initiative=50, **{"life": 400, "max_life": 999, "passives": ()} | stats)


def _motions(stock: Catalogue) -> Iterator[tuple[str, Scene]]:
    for gait, kind in _GAITS.items():
        yield f"gait-{gait}", Scene((_hero(kind),), (Move("d2"),), (_HOME, "d2"))
    for strike, kind in _STRIKES.items():
        at = _NEAR if stock.units[kind].style == "melee" else "d2"
        yield f"strike-{strike}", Scene((_hero(kind), _foe(at)), (Attack(at),), (_HOME, at))
    blow = (Attack(_NEAR),)
    yield "flinch", Scene((_hero("thresher", passives=()), _foe()), blow)
    yield "block", Scene((_hero("thresher"), _foe(kind="shieldbearer", passives=("block",))), blow, wanted="blocked")
    yield "dodge", Scene((_hero("thresher"), _foe(kind="footpad", passives=("evasion",))), blow, wanted="evaded")
    yield "defend", Scene((_hero("shieldbearer"),), (Defend(),), (_HOME,))
    yield "drink", Scene((_hero("thresher", life=20, max_life=200),), (Drink("healing_draught"),), (_HOME,))
    for kind in "deserter", "ghoul", "bone_hound", "wraith", "crimson_knight":
        yield f"fall-{kind}", Scene((_hero("thresher"), _foe(kind=kind, life=1, armor=0)), blow, (_HOME, _NEAR))


def _ability(ability: Ability, stock: Catalogue) -> Scene:
    """It is used by a kind that has it, on a foe or a wounded friend as far away as it reaches."""
    owners = (key for key, kind in stock.units.items() if ability.id in kind.abilities)
    hero = _hero(next(owners, "hedge_witch"), abilities=(ability.id,), life=100, max_life=200)
    at = _NEAR if (ability.radius if ability.target == "self" else ability.range) < 2 else "d2"
    other = _foe(at)
    if ability.target == "ally" or ability.affects == "allies":
        other = replace(other, side="blue", armor=10, max_armor=90)
    units = (hero,) if ability.target == "hex" else (hero, other)
    cast = Cast(1, None if ability.target == "self" else at)
    if ability.announced:
        return Scene(units, (cast, Skip(), Skip(), Skip()), ("a1", _FAR), unseen=3)
    return Scene(units, (cast,), ("a1", _FAR) if ability.radius else (_HOME, at))
