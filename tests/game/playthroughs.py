"""Whole games as text, so that a change of any rule shows as a diff. `python -m tests.game.playthroughs` records them.

After the start, a line at the margin is an action. The lines under it are what came of it: the events and who was told
of them, what changed in each side's view, and how many actions are legal. `#1a2b3c` is a digest of something long.
"""

import argparse
import hashlib
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.content.duel import onslaught_maps
from game.match.match import Match

FOLDER = Path(__file__).parent.parent / "fixtures" / "playthroughs"
SIDES = ("blue", "red")
VIEWERS = ("all", *SIDES)
SEATS = dict.fromkeys(SIDES, "human")
BULKY = {"battlefield", "candidates", "content", "item", "reserves", "road", "slots", "view", "visible"}
ROSTERS = {"ghosts", "nodes", "squad", "units"}


class Game(NamedTuple):
    seed: int
    blue: str
    red: str
    scenario: dict[str, Any] | None = None
    curious: bool = False
    """Each kind of action is tried once, whatever the bots think of it."""


def units(blue: str, red: str, named: bool = True, **extras: dict[str, Any]) -> list[dict[str, Any]]:
    """Each side is written as `kind@cell …`, and `extras` gives further keys by cell."""
    placed = [(side, *unit.split("@")) for side, text in zip(SIDES, (blue, red), strict=True) for unit in text.split()]
    return [
        ({"name": f"{side}_{kind}"} if named else {}) | {"side": side, "kind": kind, "at": at} | extras.get(at, {})
        for side, kind, at in placed
    ]


PUZZLE = {"units": units("guardian@d3 soldier@f6", "soldier@c6 guardian@b6"), "win_within": 3}
CROWD = {
    "units": units(
        "command@e1 lancer@c2 lancer@g2 vanguard@d2 vanguard@f2 warden@e2 scout@b2 scout@h2",
        "command@e9 warden@d8 warden@f8 lancer@e8 vanguard@c8 scout@g8",
        named=False,
    )
}
AMBUSH = {
    "size": [7, 6],
    "obstacles": ["b3", "f4"],
    "units": units(
        "pale_guest@b1 gatewarden@d2 hedge_witch@e1",
        "ghoul@c5 bog_hag@d6 bloodsucker@f6",
        b1={"abilities": ["vanish"]},
        d6={"abilities": ["raise_hound", "call_bats"], "charges": 5},
    ),
    "potions": {"blue": ["healing_draught", "quicksilver"], "red": ["black_gall"]},
}
COURT = {
    "size": [7, 6],
    "rules": {"retaliation": "once", "block_chance": 35},
    "units": units("iron_martyr@d2 headsman@c2 winter_bride@d1", "hollow_king@d5 wraith@f6 blood_priest@c6"),
    "potions": {"blue": ["troll_sweat", "healing_draught"]},
}
MARSH = {
    "size": [6, 6],
    "obstacles": ["c3"],
    "units": units(
        "flagellant@c2 harrier@e1 plague_sister@b1 ash_abbess@d1", "drowned_man@c5 spitter@b6 crimson_knight@e5"
    ),
}
FORD = {
    "size": [7, 6],
    "terrain": [
        ". . h h . c .",
        " . c . . . . f",
        "w w b w r r w",
        " . . . p . . .",
        ". # . . . c .",
        " . . . . . . .",
    ],
    "rules": {"advanced": True, "ties": "alternate"},
    "mission": {"goal": "hold", "cells": ["c6", "d6"], "count": 5},
    "bonus": {"goal": "slay", "unit": "red_arsonist"},
    "placing": {"blue": ["b1", "c1", "d1", "e1"]},
    "units": units(
        "gatewarden@c1 winter_bride@d1 harrier@e1", "bonebreaker@c5 arsonist@e6 ghoul@a6", a6={"arrives": 3}
    ),
}


def road(squad: str, difficulty: str, gold: int, stops: str) -> dict[str, Any]:
    return {"squad": squad, "difficulty": difficulty, "gold": gold, "road": stops.split()}


GAMES = {
    "skirmish-elimination": Game(1, "master", "recruit"),
    "skirmish-draw": Game(1, "stand", "stand"),
    "skirmish-puzzle": Game(3, "random", "classic", PUZZLE),
    "duel-command": Game(3, "random", "random"),
    "duel-nodes": Game(1, "hunt", "brawl", CROWD),
    "duel-limit": Game(0, "turtle", "turtle"),
    "duel-onslaught": Game(1, "veteran", "veteran", onslaught_maps()["seven-barrows"]),
    "hex-ambush": Game(1, "veteran", "veteran", AMBUSH, curious=True),
    "hex-court": Game(2, "recruit", "expert", COURT, curious=True),
    "hex-marsh": Game(3, "veteran", "recruit", MARSH, curious=True),
    "hex-ford": Game(4, "veteran", "veteran", FORD, curious=True),
    "campaign-won": Game(2, "expert", "random", road("gate_watch", "easy", 900, "battle camp shop battle"), True),
    "campaign-elite": Game(1, "expert", "random", road("coven", "normal", 2500, "shop shrine elite"), True),
    "campaign-lost": Game(1, "recruit", "expert", road("gallows_band", "hard", 150, "camp last_battle"), True),
}


def as_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def plain(value: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def plain_view(view: Any) -> dict[str, Any]:
    """As `plain`, but quicker: most of a view is as it was, and need not be decoded again."""
    parts = msgspec.json.decode(msgspec.json.encode(view), type=dict[str, msgspec.Raw])
    return {key: _decoded(bytes(part)) for key, part in parts.items()}


_decoded = lru_cache(maxsize=128)(msgspec.json.decode)


def digest(value: Any) -> str:
    return "#" + hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()[:6]


def brief(value: Any, key: str = "") -> str:
    if key in BULKY and value and isinstance(value, dict | list):
        return digest(value)
    if isinstance(value, dict):
        said = (f"{name}={brief(item, name)}" for name, item in value.items() if item not in (None, [], {}))
        return "{" + " ".join(said) + "}"
    if isinstance(value, list):
        return "[" + " ".join(map(brief, value)) + "]"
    return value if isinstance(value, str) else as_json(value)


def by_name(items: list[dict[str, Any]]) -> dict[str, Any]:
    """A list of units or the like as a table, so that a change in one of them shows alone."""
    names = [item.get("name") or item.get("id") or item["at"] for item in items]
    return {"order": names} | dict(zip(names, items, strict=True))


def changes(old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    """`key=value` is a new value, and `key(…)` holds the changes inside one."""
    for key in new | old:
        was, now = old.get(key), new.get(key)
        if was == now:
            continue
        if key in ROSTERS and isinstance(now, list):
            yield f"{key}({' '.join(changes(by_name(was or []), by_name(now)))})"
        elif key == "battle" and now:
            yield from (f"battle.{change}" for change in changes(was or {}, now))
        elif key == "report" and now:
            yield f"report={digest(now)}"  # The event has just spelt it out.
        elif key not in BULKY and isinstance(was, dict) and isinstance(now, dict):
            yield f"{key}({' '.join(changes(was, now))})"
        else:
            yield f"{key}={brief(now, key)}"


def merged(lines: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    """Each line once, with all who have it."""
    holders: dict[tuple[str, int], list[str]] = {}
    for viewer, own in lines.items():
        seen: Counter[str] = Counter()
        for line in own:
            seen[line] += 1
            holders.setdefault((line, seen[line]), []).append(viewer)
    return ((",".join(viewers), line) for (line, _), viewers in holders.items())


def start(mode: str, seed: int, scenario: Any) -> Match:
    if scenario is not None:
        scenario = msgspec.convert(scenario, Match.new(mode).mode.rules.scenario_type)
    return Match.new(mode, scenario, SEATS, seed, record=False)


def transcript(mode: str, seed: int, scenario: Any, actions: Iterable[tuple[str, str]]) -> Iterator[str]:
    match = start(mode, seed, scenario)
    heard, views = dict.fromkeys(VIEWERS, 0), dict.fromkeys(SIDES)

    def outcome() -> Iterator[str]:
        told, changed = {}, {}
        for viewer in VIEWERS:
            events = plain(match.events(viewer, heard[viewer]))
            heard[viewer] += len(events)
            told[viewer] = [f"{event.pop('type')} {brief(event)[1:-1]}".strip() for event in events]
        for side in SIDES:
            view = plain_view(match.view(side))
            changed[side], views[side] = list(changes(views[side] or {}, view)), view
        yield from (f"  told {who}: {event}" for who, event in merged(told))
        seen: dict[str, list[str]] = {}
        for who, change in merged(changed):
            lines = seen.setdefault(who, [""])
            if lines[-1] and len(lines[-1]) + len(change) > 140:
                lines.append("")
            lines[-1] += f" {change}"
        yield from (f"  view {who}:{line}" for who, lines in seen.items() for line in lines)
        yield "  legal " + " ".join(f"{side}={len(match.seat(side).legal())}" for side in SIDES)

    yield "start " + as_json({"mode": mode, "seed": seed, "seats": SEATS, "scenario": scenario})
    yield from outcome()
    for side, action in actions:
        yield f"{side} {action}"
        match.act(side, msgspec.json.decode(action, type=match.mode.rules.action_type))
        yield from outcome()
    yield f"result {brief(plain(match.result))}"


def replay(lines: list[str]) -> Iterator[str]:
    """What a recording's start and actions come to under the present rules."""
    first = msgspec.json.decode(lines[0].removeprefix("start "))
    actions = [(side, action) for side, _, action in (line.partition(" ") for line in lines) if side in SIDES]
    return transcript(first["mode"], first["seed"], first["scenario"], actions)


def bot_actions(mode: str, game: Game) -> Iterator[tuple[str, str]]:
    match, chance, tried = start(mode, game.seed, game.scenario), random.Random(game.seed), set()
    while not match.result:
        side = match.to_act[0]
        view = match.view(side)
        active = getattr(view, "active", None)
        # These would cut the visit to a stop short, or leave too few to fight.
        shunned = {"travel", "fight"} | ({"dismiss"} if len(getattr(view, "squad", ())) < 5 else set())
        fresh = {}
        for action in match.seat(side).legal() if game.curious else ():
            fields = plain(action)
            kind = fields["do"], active and (fields.get("item") or ("slot" in fields and (active, fields["slot"])))
            if kind not in tried and fields["do"] not in shunned:
                fresh[action] = kind
        if fresh:
            action = chance.choice(list(fresh))
            tried.add(fresh[action])
        else:
            action = match.ask(side, getattr(game, side)).decide()
        match.act(side, action)
        yield side, as_json(action)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="the games to record; all of them by default")
    parser.add_argument("--same-actions", action="store_true", help="keep the recorded actions, for the smallest diff")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(GAMES):
        parser.error(f"there is no game {min(unknown)}; the games are {', '.join(GAMES)}")
    FOLDER.mkdir(exist_ok=True)
    for name in arguments.names or GAMES:
        path, mode, game = FOLDER / f"{name}.txt", name.partition("-")[0], GAMES[name]
        if arguments.same_actions:
            lines = list(replay(path.read_text("utf-8").splitlines()))
        else:
            lines = list(transcript(mode, game.seed, game.scenario, bot_actions(mode, game)))
        path.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
        print(f"{name}: {path.stat().st_size // 1000} KB, {lines[-1]}")


if __name__ == "__main__":
    main()
