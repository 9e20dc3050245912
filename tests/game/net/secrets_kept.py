"""Games in which one side, `own`, does and sees the same whatever its enemy's secrets are.

Each is a generator. It yields the offer, is sent the players, and then yields wherever `own` is to reconnect.
`public` is drawn alike in both games of a pair, and `secret` differently.
"""

import msgspec

from components.core import OTHER
from game.match.modes import mode_named
from game.net.messages import Act, Draft, Offer, Undo
from systems.duel.board import RECRUITS, TURNED
from tests.game.net.serving import any_action

HEX = mode_named("hex")
POTIONS = list(HEX.content().items)


def sealed_orders(side, public, secret, stock):
    """A real game, up to orders of the enemy's that wait for this side's."""
    own, enemy = yield Offer("duel", public.choice(["blue", "red"]), stock)
    for _ in range(public.randrange(4)):
        for it in public.sample([own, enemy], 2):
            it.act(any_action({"orders": it.legal}, public))
    enemy.act({**any_action({"orders": enemy.legal}, secret), "recruit": secret.choice(RECRUITS)})
    yield


def in_the_fog(side, public, secret, stock):
    """The enemy's lancer is seen. What stands, moves and is recruited on its two home ranks is not."""
    cell, foe = (TURNED.get if side == "red" else str), OTHER[side]
    far = [(secret.choice(RECRUITS), at) for at in secret.sample(["a8", "b8", "c8", "g8", "h8", "i8"], 2)]
    theirs = secret.sample([*far, ("lancer", "e5"), ("command", secret.choice(["a9", "i9"]))], 4)
    ours = [("command", "a1"), ("warden", "b1"), ("warden", "e3")]
    units = [
        {"side": it, "kind": kind, "at": cell(at)} for it, army in ((side, ours), (foe, theirs)) for kind, at in army
    ]
    scenario = msgspec.to_builtins(mode_named("duel").stock_named(stock).scenario(None, 0))
    own, enemy = yield Offer("duel", scenario=scenario | {"units": units, "supply": {foe: 6}})
    for start, end in ("e5", "e4"), ("e4", "e6"), ("e6", "e4"), ("e4", "d4"):
        at_home = [it for it in enemy.legal if min(cell(it["from"])[1], cell(it.get("to") or it["from"])[1]) > "7"]
        hidden = {it["from"]: it for it in secret.sample(at_home, 5)}
        seen = {"from": cell(start), "stance": "advance", "to": cell(end)}
        theirs = {"do": "orders", "orders": [seen, *hidden.values()], "recruit": secret.choice(RECRUITS)}
        for it, action in public.sample([(enemy, theirs), (own, {"do": "orders"})], 2):
            it.act(action)
            yield
    assert len([it for it in enemy.latest.view.units if it.side == foe]) > 4, "nobody was recruited"


def draft_and_placing(side, public, secret):
    """Up to the `ready` that reveals both squads."""
    own, enemy = yield Offer("hex", public.choice(["blue", "red"]), budget=200, field=public.getrandbits(40))
    for it, dice in public.sample([(own, public), (enemy, secret)], 2):
        for _ in range(dice.randrange(3)):
            assert it.ask(Draft, ("dragon",)) == "bad_squad"
        squad = HEX.versus.drafting.any_squad(200, HEX.content(), dice.getrandbits(40))
        assert it.ask(Draft, squad[: dice.randint(1, 6)]) is None
        yield
    for it, dice in sorted([(own, public), (enemy, secret)], key=lambda pair: pair[0].side):
        for _ in range(dice.randrange(1, 7)):
            it.act(dice.choice([action for action in it.legal if action["do"] == "place"]))
            if dice.random() < 0.4:
                assert it.ask(Undo) is None
        assert own.ask(Act, own.known, {"do": "place", "unit": f"{enemy.side}_2", "to": "f5"})
        yield
        if it.side == "blue":
            it.act({"do": "ready"})
            yield


def in_hiding(side, public, secret):
    """An enemy vanishes, and then walks, drinks, defends and takes back as it likes."""
    foe, potions = OTHER[side], secret.choices(POTIONS, k=3)
    units = [
        {"name": "shade", "side": foe, "at": "f8", "kind": "pale_guest", "abilities": ["vanish:long"], "speed": 2},
        {"name": "mate", "side": foe, "at": "k9", "kind": "thresher"},
        {"name": "seeker", "side": side, "at": "a1", "kind": "thresher", "speed": 1},
    ]
    scenario = {"units": units, "potions": {foe: potions}, "rules": {"advanced": True}, "mission": {"goal": "destroy"}}
    own, enemy = yield Offer("hex", scenario=scenario)
    enemy.act({"do": "ability", "slot": 1})
    while (view := enemy.latest.view).round < 3:
        if view.active == "shade":
            assert "shade" not in [unit.name for unit in own.latest.view.units]
            _sneak(enemy, secret)
        elif view.active == "mate":
            enemy.act({"do": "defend"})
        else:
            own.act(public.choice(own.legal))
        yield


def _sneak(enemy, secret):
    turn = enemy.latest.view.round
    while (view := enemy.latest.view).active == "shade" and view.round == turn:
        kind = secret.choice(sorted({it["do"] for it in enemy.legal} & {"move", "item", "defend", "skip"}))
        enemy.act(secret.choice([it for it in enemy.legal if it["do"] == kind]))
        if enemy.latest.status.can_undo and secret.random() < 0.5:
            assert enemy.ask(Undo) is None


def satchel(side, public, secret):
    """A fight in which the enemy drinks only the potion that it has in both games."""
    scenario = msgspec.to_builtins(HEX.stock_named("quick").scenario(HEX.content(), public.getrandbits(40)))
    potions = {side: POTIONS, OTHER[side]: [*secret.choices(POTIONS[1:], k=secret.randint(1, 9)), POTIONS[0]]}
    own, enemy = yield Offer("hex", scenario=scenario | {"potions": potions})
    for _ in range(16):
        it = own if own.legal else enemy
        it.act(any_action({"actions": [a for a in it.legal if it is own or a.get("item") not in POTIONS[1:]]}, public))
    yield


def no_die_cast(side, public, secret, mode):
    """Nothing differs but the seed of the dice, which the server draws."""
    players = yield Offer(mode)
    for _ in range(6):
        it = next(it for it in players if it.legal)
        legal = [action for action in it.legal if mode != "hex" or action["do"] in ("move", "defend")]
        it.act(any_action({it.mode.rules.legal_key: legal}, public))
    yield
