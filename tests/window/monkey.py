"""Random gestures, keys and resizes on the real window. It does not always wait, so some land in mid-animation."""

import json
import socket
import subprocess
import time
from collections import Counter

from game.match.modes import MODE_NAMES
from game.net.address import LOOPBACK, Address
from game.net.client.ticket import Ticket, TicketFile
from game.net.invite import Invite
from game.net.messages import Company
from game.shell.gestures import LONG_PRESS_SECONDS
from tests.window.driver import QUICK, RIGHT, WHEEL_DOWN, WHEEL_UP, Game

KEYS = [
    *"abdefghlnrstwz1234",
    "Return",
    "space",
    "Tab",
    "Escape",
    "BackSpace",
    "Up",
    "Down",
    "Left",
    "Right",
    "Prior",
    "End",
]
SIZES = [(640, 480), (800, 600), (854, 480), (450, 800), (560, 560), (400, 330)]
EPISODE = 250
_NEVER = ("quit", "fullscreen:True", "quality:full")
"""These would end the run, or only slow it."""
_SELDOM = ("menu", "resign", "new_battle", "lesson_skip", "dismiss", "language", "close", "back", "undo", "auto")
_DEAD_ENDS = ("Deal", "SquadSheet", "ServerAddress", "JoinAGame", "InviteSheet", "WayIn")
_REST_SECONDS = 0.25
_PICKS = 8
_RESTS = "camp", "shop", "shrine", "event"
_FIGHT = "1b", "travel", "fight"
_FAR_SCREENS = (
    (None, ["begin"]),
    (["event", "battle"], ["1b", "travel"]),
    (["camp", "battle"], ["relics"]),
    (["boss", "battle"], [*_FIGHT, "boss"]),
    (["boss", "battle"], [*_FIGHT, "standing_rules"]),
    (["battle", "camp", "battle"], [*_FIGHT, "auto", "proceed"]),
    (["battle"], [*_FIGHT, "auto"]),
    (["battle"], [*_FIGHT, "auto", "chronicle"]),
    (["battle", "battle"], [*_FIGHT, "auto", "review"]),
)
"""A road, and the taps that lead there. A monkey never wins a battle, so Auto does."""
_OFF_THE_HOME_SCREEN = (
    ["menu", "record"],
    ["menu", "puzzles"],
    ["menu", "puzzles", "grade:easy", "menu", "resign", "confirm"],
    ["d1", "d3", "end_turn", "d3", "d5", "end_turn", "end_turn", "menu", "resign", "confirm", "review"],
    ["menu", "today:puzzle"],
    ["menu", "today:campaign"],
)
_HOST = "menu", "friends", "host"
_INVITE = *_HOST, "host:duel", "start"
_DRAFT = *_HOST, "host:hex", "battle:quick", "start", "onward"
_WITH_A_FRIEND = (
    ["menu", "friends", "join"],
    [*_HOST, "on:server"],
    _HOST,
    _INVITE,
    [*_INVITE, "copy", "back"],
    ["menu", "games", "delete:0", "confirm"],
    [*_INVITE, "onward", "connection"],
    _DRAFT,
    [*_DRAFT, "draft", "start"],
)
_PAGES = {"reward:0": "rewards", "ending_next": "ending"}


def soak(display, home, inputs, chance, episode=EPISODE):
    """Returns how many inputs each screen got. Every episode starts the game anew, in the same home."""
    screens, number = Counter(), -1
    while screens.total() < inputs:
        number += 1
        mode = MODE_NAMES[number % len(MODE_NAMES)]
        opponent = ["--opponent", "human"] if mode != "campaign" and chance.random() < 0.3 else []
        arguments = (
            ["play", mode, "--seed", str(chance.getrandbits(32)), *opponent]
            if number < 4 or chance.random() < 0.6
            else []
        )
        if mode == "campaign" and arguments and chance.random() < 0.6:
            arguments += ["--scenario", _short_road(home, [*chance.choices(_RESTS, k=5), "battle"])]
        with Game(display, home, *arguments, size=SIZES[0], settings=QUICK) as game:
            if mode == "hex" and (number < 4 or chance.random() < 0.4):
                _open_a_quick_battle(game, chance, screens)
            if mode == "duel" and (number < 4 or chance.random() < 0.5):
                _open_an_onslaught(game, chance, screens)
            _pester(game, min(episode, inputs - screens.total()), chance, screens)
    return screens


def soak_the_far_screens(display, home, inputs, chance):
    """Sets the monkey down on each screen of the campaign that it seldom lives to see, for so many inputs."""
    screens = Counter()
    for road, taps in _FAR_SCREENS:
        scenario = ["--scenario", _short_road(home, road)] if road else []
        with Game(display, home, "play", "campaign", "--seed", "1", *scenario, size=SIZES[0], settings=QUICK) as game:
            game.tap(*taps)
            _pester(game, inputs, chance, screens)
    return screens


def soak_off_the_home_screen(display, home, inputs, chance):
    """The same for the record, the puzzles, a review and today's games."""
    screens = Counter()
    for taps in _OFF_THE_HOME_SCREEN:
        with Game(display, home, "play", "skirmish", size=SIZES[0], settings=QUICK) as game:
            game.tap(*taps)
            _pester(game, inputs, chance, screens)
    return screens


def soak_with_friends(display, home, inputs, chance, every=1):
    """The same for hosting, joining and leaving. The driver's `--host` keeps all of it on the loopback address."""
    screens = Counter()
    with socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        gone = Ticket(Address(*closed.getsockname()), side="red", mode="duel", company=Company("away"))
        invite = Invite(gone.address, 1).text.replace(" ", "")
        unanswered = ["menu", "friends", "join", *(f"key:{sign}" for sign in invite), "accept"]
        for number, taps in enumerate([*_WITH_A_FRIEND, unanswered][::every]):
            own_home = home.with_name(f"friend-{number}")  # the last monkey may have chosen a server
            TicketFile(own_home / "friends" / "gone.ticket").write(gone)
            with Game(display, own_home, size=SIZES[0], settings=QUICK) as game:
                game.tap_each_when_shown(*taps)
                _pester(game, inputs, chance, screens)
    return screens


def _pester(game, inputs, chance, screens):
    for _ in range(inputs):
        screens[_screen_of(game)] += 1
        unless_gone(game, poke, game, chance)
        if not _is_sound(game):
            break
    assert (game.output, game.errors) == ("", ""), game.output + game.errors


def _screen_of(game):
    if game.layout["screen"] == "CampaignScreen" and (page := _PAGES.keys() & game.controls):
        return f"CampaignScreen, {_PAGES[min(page)]}"
    if "rehearsal_play" in game.controls:
        return "DuelScreen, rehearsing"
    return (
        "HexScreen, placing"
        if game.layout["screen"] == "HexScreen" and "fight" in game.controls
        else game.layout["screen"]
    )


def _open_a_quick_battle(game, chance, screens):
    """Left to itself, a monkey seldom gets through the dialogs. It picks and places at random, short of leaving."""
    players = chance.choice([1, 2])
    if game.layout["screen"] != "HexScreen" or "menu" not in game.controls:
        return
    game.tap("menu", "new:hex", *["opponent:human"] * (players - 1), "battle:quick", "start")
    for _ in range(players):
        for _ in range(_PICKS // players):
            screens[game.layout["screen"]] += 1
            game.tap(chance.choice([id for id in game.controls if id.startswith(("pick:", "drop:"))]))
        game.tap("draft", "start")
    for _ in range(_PICKS):
        screens[_screen_of(game)] += 1
        game.tap(chance.choice([*game.pieces, *chance.sample(sorted(game.marks), 6), "undo"]))
    if chance.random() < 0.8:
        game.tap("fight")


def _open_an_onslaught(game, chance, screens):
    if game.layout["screen"] != "DuelScreen" or "menu" not in game.controls:
        return
    game.tap("menu", "new:duel", "rule_set:onslaught")
    for _ in range(_PICKS // 2):
        screens[game.layout["screen"]] += 1
        game.tap(chance.choice([id for id in game.controls if id.startswith(("map:", "opponent:"))]))
    game.tap("start")
    if "rehearse" in game.controls and chance.random() < 0.7:
        game.tap("rehearse")


def _short_road(home, road):
    """On the usual road a monkey seldom lives to see a shop."""
    path = home.with_name("road.toml")
    terms = 'squad = "coven"\ndifficulty = "easy"\ngold = 900\nmeets = ["ditch"]\nrelics = ["rams_skull"]'
    path.write_text(f'mode = "campaign"\n{terms}\nroad = {json.dumps(road)}')
    return path


def unless_gone(game, act, *arguments):
    """xdotool fails on a window that has just closed."""
    try:
        act(*arguments)
    except subprocess.CalledProcessError:
        game.process.wait(10)


def poke(game, chance):
    layout, luck = game.layout, chance.random()
    if luck < 0.01:
        game.display.xdotool("windowsize", game.window, *chance.choice(SIZES))
    elif luck < 0.12:
        key = chance.choice(KEYS)
        # Quit may have the focus.
        key = "Up" if layout["screen"] == "Menu" and key in ("Return", "space") else key
        game.key_down(key)
        game.key_up(key)
    elif luck < 0.24:
        game.drag_without_waiting(*(_target(layout, chance) for _ in range(chance.choice([2, 2, 3]))))
    elif luck < 0.25:
        game.press(_target(layout, chance))
        time.sleep(LONG_PRESS_SECONDS * 1.3)
        game.release_without_waiting()
    elif luck < 0.33:
        game.click_without_waiting(chance.choice([RIGHT, RIGHT, WHEEL_UP, WHEEL_DOWN]), _target(layout, chance))
    else:
        game.tap_without_waiting(_target(layout, chance), times=1 + (luck > 0.98))


def _target(layout, chance):
    controls = [it for it in layout["controls"] if it["id"] not in _NEVER]
    # A refused deal or a keypad has no way on, and would hold the monkey for most of its time.
    seldom = [it for it in _SELDOM if it != "back" or layout["screen"] not in _DEAD_ENDS]
    weights = [
        0.12 if it["id"] in seldom or not it["enabled"] else 4 if it["style"] == "primary" else 1 for it in controls
    ]
    cells = [(name, 3 if it["mark"] else 4 if it["piece"] else 0.1) for name, it in layout["cells"].items()]
    if cells and chance.random() < 0.55:
        return chance.choices(*zip(*cells, strict=True))[0]
    if layout["words"] and chance.random() < 0.05:
        return tuple(chance.choice(layout["words"])["rect"][:2])
    if chance.random() < 0.04 and layout["screen"] != "Menu":
        return tuple(chance.randrange(side) for side in layout["window"])
    return chance.choices(controls, weights)[0]["id"]


def _is_sound(game):
    """False if a stray tap has found Quit."""
    deadline, before = time.monotonic() + _REST_SECONDS, game.layout["inputs"]
    while True:
        if game.process.poll() is not None:
            assert game.process.returncode == 0, game.output + game.errors
            return False
        game.layout = json.loads(game.layout_path.read_bytes())
        if game.layout["inputs"] > before or time.monotonic() > deadline:
            break
        time.sleep(0.005)
    assert game.layout["screen"] != "FailureScreen", game.errors
    assert any(it["id"] in ("menu", "back") and it["enabled"] for it in game.layout["controls"]), game.layout
    return True
