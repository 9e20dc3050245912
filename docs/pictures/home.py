"""The pictures that ship with the game: one of each way to play, and one of each stock battle and puzzle."""

import math
import subprocess
import sys
from collections.abc import Iterator

from msgspec.structs import replace

from components.campaign.actions import Travel
from components.campaign.scenario import CampaignScenario
from components.selection import Tap
from components.skirmish.messages import Recruit, SkirmishScenario
from docs.pictures.close_up import Shot, close_up
from docs.pictures.easel import open_easel
from docs.pictures.studio import Studio
from game.assets import ASSETS
from game.content.shipped import stock_name_of, stock_names
from game.match.library import stock_puzzles
from game.match.match import Match
from game.match.modes import mode_named
from systems.grids.cells import cell_at, place_of
from systems.grids.hexes import centre

_WINDOW, _POSTER, _TILE, _THUMBNAIL = (960, 960), (640, 640), (480, 300), (208, 130)
_LANDMARKS = {
    "the-toll-bridge": ("f6", "f6", 4.0, 20, 0.4, -0.4),
    "the-burnt-village": ("e6", "f6", 4.4, -12, 0.65, 0),
    "gallows-hill": ("c6", "d6", 4.2, 10, 0.75, 0.3),
    "the-drowned-chapel": ("a3", "b3", 6.4, 14, 1.2, -0.5),
    "the-sisters-road": ("f8", "f7", 4.8, -10, 0.45, -0.5),
    "the-feeding-ground": ("h8", "i8", 3.6, 14, 0.45, 0.4),
    "the-plague-gate": ("f11", "f10", 5.0, -10, 0.45, 0),
    "a-debt-of-blood": ("a3", "a3", 6.2, -8, 1.35, -1),
    "the-winter-tithe": ("a3", "b4", 6.4, 10, 1.3, -0.6),
    "the-crypt-stairs": ("b5", "b5", 6.6, -22, 0.5, -1.3),
    "the-last-candle": ("f1", "e2", 3.9, -10, 0.65, -0.2),
    "the-hollow-throne": ("f11", "g11", 4.6, -10, 1.1, 0.3),
}
"""The hex looked at, where the enemy stands, and the shot's `span`, `yaw`, `rise` and `aside`."""


def take(studio: Studio) -> None:
    """In a process of its own, since the easel opens only once in one."""
    subprocess.run([sys.executable, "-m", __name__], check=True)


def _skirmish() -> Shot:
    units = (
        Recruit("Blue_Aegis", "blue", "guardian", "d4"),
        Recruit("Blue_Vigil", "blue", "soldier", "e3"),
        Recruit("Blue_Scribe", "blue", "soldier", "c5"),
        Recruit("Red_Reaver", "red", "soldier", "c7"),
        Recruit("Red_Herald", "red", "guardian", "d5"),
        Recruit("Red_Marauder", "red", "soldier", "e6"),
    )
    match = Match.new("skirmish", SkirmishScenario(units=units))
    match.seat("blue").tap(Tap("d4"))
    return Shot(match, ["d4", "d5"], span=4.0, pitch=33, yaw=-28)


def _duel() -> Shot:
    match = Match.new("duel", seats={"red": "veteran"}, seed=4)
    seat = match.seat("blue")
    for taps in "c2 c4 g2 g4 e2 e4 b1 b3 d1 d3 commit", "b3 b5 f1 f3 commit", "commit", "d3 d4 f3 f5 e4 e5":
        for it in taps.split():
            seat.tap(Tap(control=it) if it == "commit" else Tap(it))
        match.play_ais()
    return Shot(match, ["e4", "e5"], span=4.8, pitch=37, yaw=22)


def _hex_battle() -> Shot:
    """The first battle, with the squads set down at the bridge."""
    places = {
        "blue_thresher": "e5",
        "blue_shieldbearer": "g5",
        "blue_hedge_witch": "e4",
        "red_bonebreaker": "f6",
        "red_deserter": "e7",
        "red_crossbowman_1": "g8",
        "red_footpad_1": "e9",
    }
    battle = mode_named("hex").scenario()
    units = tuple(replace(unit, at=places[unit.name]) for unit in battle.units if unit.name in places)
    return Shot(Match.new("hex", replace(battle, units=units), seed=1), ["f5", "f6", "e5"], span=4.0, pitch=27, yaw=-8)


def _campaign() -> Shot:
    from game.screens.campaign.war_table import ENTRY  # only once the easel is open

    match = Match.new("campaign", CampaignScenario(squad="gate_watch", difficulty="easy"), seed=3)
    ahead = [it.to for it in match.seat("blue").legal() if isinstance(it, Travel)]
    return Shot(match, [ENTRY, *ahead], span=4.8, pitch=33, yaw=-48)


def _battles() -> Iterator[tuple[str, Shot]]:
    """Each looks at its landmark, with the strongest enemy set down beside it."""
    for stock in map(mode_named("hex").stock_named, stock_names("hex")):
        battle, (cell, foe_at, span, yaw, rise, aside) = stock.scenario(None, 0), _LANDMARKS[stock.name]
        units = Match.new("hex", battle, seed=1).view("blue").units
        foe = max((it for it in units if it.side == "red"), key=lambda it: (it.life, centre(it.at)[1]))
        friend = max((it for it in units if it.side == "blue"), key=lambda it: math.dist(centre(it.at), centre(cell)))
        starting = {it.at: it for it in reversed(battle.units)}
        pair = starting[friend.at], replace(starting[foe.at], at=foe_at)
        match = Match.new("hex", replace(battle, units=pair, mission=None, bonus=None), seed=1)
        yield f"hex-{stock.name}", Shot(match, [cell], span, pitch=27, yaw=yaw, rise=rise, aside=aside)


def _puzzles() -> Iterator[tuple[str, Shot]]:
    for puzzle in stock_puzzles():
        match = Match.new(puzzle.mode, puzzle.scenario)
        cells = [unit.at for unit in match.view("blue").units]
        files, ranks = zip(*map(place_of, cells), strict=True)
        span = max(max(files) - min(files) + 2.2, (max(ranks) - min(ranks) + 2.4) * 1.15)
        corners = [cell_at(end(files), end(ranks)) for end in (min, max)]
        yield f"{puzzle.mode}-{stock_name_of(puzzle.path)}", Shot(match, corners, span, pitch=42, yaw=0)


def main(names: list[str]) -> None:
    folder = ASSETS / "pictures"
    folder.mkdir(exist_ok=True)
    with open_easel(_WINDOW) as easel:
        posters = {"skirmish": _skirmish(), "duel": _duel(), "hex": _hex_battle(), "campaign": _campaign()}
        for shots, size in (posters.items(), _POSTER), (_battles(), _TILE), (_puzzles(), _THUMBNAIL):
            for name, shot in shots:
                if name in names or not names:
                    close_up(easel, shot, size).save(folder / f"{name}.jpg", quality=86, optimize=True)
                    print(f"{name}.jpg")


if __name__ == "__main__":
    main(sys.argv[1:])
