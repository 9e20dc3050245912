"""The table of modes: the one place where a mode plugs into everything that needs no window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from components.chronicle import Run
from components.core import HUMAN
from components.messages import Scenario
from game.content.shipped import Stock
from game.match.versus import Drafting, Versus
from systems.refusal import Refused
from systems.rules import AnyRules
from systems.spelling import unknown

CHRONICLED = "campaign"
"""The mode whose runs the chronicle keeps."""


@dataclass(frozen=True)
class Annals:
    run_of: Callable[[Any, Any, int], Run | None]
    """From the last view, the scenario and the seed."""
    with_unlocks: Callable[[Any, Any, Sequence[Run]], Scenario]
    """A scenario with all of the content that these runs have opened."""


@dataclass(frozen=True)
class Endless:
    grades: Sequence[str]
    """The easiest first."""
    puzzle: Callable[[int, str], Scenario]
    """From a seed and a grade. It may take a second, and may run on any thread."""


@dataclass(frozen=True)
class Mode:
    name: str
    rules: AnyRules
    scenario: Callable[[], Scenario]
    """The one that starts if none is asked for."""
    stock: Callable[[], Sequence[Stock]]
    """All that ships, with that one first."""
    content: Callable[[], Any] = lambda: None
    """The stock catalogue that its scenarios may name things from."""
    content_in: Callable[[Any], Any] | None = None
    """Picks its part of the content that the player's files add to; `None` if they add nothing to this mode."""
    reach: Callable[[Any], tuple[int, int]] | None = None
    """From a view of a mode that is played along a road: how many stops are reached, and how many there are."""
    annals: Annals | None = None
    level: Callable[[Any], str] | None = None
    """From a view: what the record counts the game under, if not its opponent."""
    endless: Callable[[], Endless] | None = None
    daily: Callable[[int], Scenario] | None = None
    """From a date's seed: what everyone plays on that date."""
    versus: Versus | None = None
    """None if it cannot be played over the network."""

    @property
    def usual_opponent(self) -> str:
        """Who plays red in the window unless the player says otherwise."""
        default = self.rules.default_seats["red"]
        return "recruit" if default == HUMAN else default

    def stock_named(self, name: str) -> Stock:
        """Raises `Refused` if nothing of this mode ships under that name."""
        stock = {it.name: it for it in self.stock()}
        if name not in stock:
            raise Refused("unknown_stock", unknown(f"{self.name} stock scenario", name, stock))
        return stock[name]


# Each row imports its own mode, so that starting one does not pay for the others.


def _skirmish() -> Mode:
    from game.content.skirmish import STOCK_BATTLE, all_stock
    from systems.skirmish.board import SIZE
    from systems.skirmish.rules import Skirmish

    def endless() -> Endless:
        from game.content.skirmish_puzzles import GRADES, generated_puzzle

        return Endless(GRADES, generated_puzzle)

    def daily(seed: int) -> Scenario:
        return endless().puzzle(seed, endless().grades[1])

    versus = Versus(lambda view: (SIZE, SIZE))
    return Mode("skirmish", Skirmish(), lambda: STOCK_BATTLE, all_stock, endless=endless, daily=daily, versus=versus)


def _duel() -> Mode:
    from game.content.duel import all_stock, stock_duel
    from systems.duel.board import SIZE
    from systems.duel.rules import Duel

    return Mode("duel", Duel(), stock_duel, all_stock, versus=Versus(lambda view: (SIZE, SIZE)))


def _hex() -> Mode:
    from components.hex_battle.content import Catalogue
    from game.content.hex_battle import all_stock, stock_battle, stock_catalogue
    from systems.hex_battle.opening.drafting import any_squad, check_squad, for_two, secret_battle
    from systems.hex_battle.opening.quick_battle import BUDGETS
    from systems.hex_battle.rules import HexBattle

    drafting = Drafting(Catalogue, BUDGETS, check_squad, any_squad, secret_battle)
    versus = Versus(
        lambda view: (view.terrain.files, view.terrain.ranks), for_two, lambda view: view.round > 0, drafting
    )
    return Mode("hex", HexBattle(), stock_battle, all_stock, stock_catalogue, lambda it: it.catalogue, versus=versus)


def _campaign() -> Mode:
    from game.content.campaign import all_stock, daily_campaign, stock_campaign, stock_content
    from game.content.verses import with_verses
    from systems.campaign.chronicle import run_of
    from systems.campaign.rules import Campaign
    from systems.campaign.unlocks import with_unlocks

    def reach(view: Any) -> tuple[int, int]:
        return len(view.path), view.road[-1].step + 1 if view.road else 0

    def level(view: Any) -> str:
        """A rank counts under the difficulty that it builds on."""
        name: str = view.difficulty or ""
        while name and (below := view.content.lore.difficulties[name].above):
            name = below
        return name

    annals = Annals(lambda view, scenario, seed: run_of(with_verses(view), scenario, seed), with_unlocks)
    return Mode(
        "campaign",
        Campaign(),
        stock_campaign,
        all_stock,
        stock_content,
        lambda it: it,
        reach,
        annals,
        level,
        daily=lambda seed: daily_campaign(),
    )


_MODES = {"skirmish": _skirmish, "duel": _duel, "hex": _hex, "campaign": _campaign}
MODE_NAMES = tuple(_MODES)


@cache
def mode_named(name: str) -> Mode:
    if name not in _MODES:
        raise Refused("unknown_mode", f"there is no mode {name[:40]!r}; the modes are {', '.join(MODE_NAMES)}")
    return _MODES[name]()
