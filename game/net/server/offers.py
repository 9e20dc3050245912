"""Checks what a host asks for, and finds its scenario."""

import secrets
from typing import Any

import msgspec
from msgspec.structs import replace

from components.messages import Scenario
from game.match.match import Match
from game.match.modes import Mode, mode_named
from game.match.puzzles import is_puzzle
from game.match.scenarios import scenario_from
from game.match.versus import Drafting, Versus
from game.net.limits import MOST_OPENING_BYTES, MOST_UNITS
from game.net.messages import Offer
from systems.refusal import Refused


def secret_seed() -> int:
    """From the system's randomness, and used for one thing only, so that nothing seen tells of the dice."""
    return secrets.randbits(63)


def versus_of(mode: Mode) -> Versus:
    if mode.versus is None:
        raise Refused("not_for_two", f"the {mode.name} is for one player")
    return mode.versus


def drafting_of(mode: Mode) -> Drafting:
    if (drafting := versus_of(mode).drafting) is None:
        raise Refused("no_draft", f"no squads are drafted in the {mode.name}")
    return drafting


def checked(offer: Offer) -> Offer:
    """With its field settled, if it has a draft. Raises `Refused`."""
    mode = mode_named(offer.mode)
    versus_of(mode)
    if sum(it is not None for it in (offer.stock, offer.scenario, offer.budget)) > 1:
        raise Refused("bad_request", "give only one of 'stock', 'scenario' and 'budget'")
    if offer.budget is None:
        return offer
    if offer.budget not in (budgets := drafting_of(mode).budgets):
        raise Refused("bad_budget", f"the budget is one of {', '.join(map(str, budgets))}")
    return replace(offer, field=secrets.randbits(48)) if offer.field is None else offer


def scenario_of(offer: Offer, content: Any) -> Scenario:
    """Of an offer without a draft. Raises `Refused`."""
    mode = mode_named(offer.mode)
    if offer.scenario is not None:
        scenario = scenario_from(offer.scenario, "scenario", mode.name)
    else:
        stock = mode.stock()[0] if offer.stock is None else mode.stock_named(offer.stock)
        scenario = versus_of(mode).for_two(stock.scenario(content, secret_seed()))
    if is_puzzle(scenario):
        raise Refused("not_for_two", "a puzzle is for one player")
    if offer.scenario is not None:
        _check_size(scenario, content)
    return scenario


def _check_size(scenario: Scenario, content: Any) -> None:
    if (units := len(getattr(scenario, "units", ()))) > MOST_UNITS:
        raise Refused("too_large", f"over the network a scenario may have {MOST_UNITS} units; this one has {units}")
    view = Match.new(scenario.mode, scenario, content=content, record=False).view("all")
    if (size := len(msgspec.json.encode(view))) > MOST_OPENING_BYTES:
        sizes = f"may take {MOST_OPENING_BYTES >> 10} KiB, and this one takes {-(-size // 1024)}"
        raise Refused("too_large", f"over the network a position {sizes}; use fewer units, abilities or passives")
