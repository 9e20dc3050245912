"""Two real windows that find each other and play by taps alone. Each player's ideas come from an AI."""

from components.hex_battle.actions import Attack, Cast, Drink, Move
from game.net.client.remote_game import RemoteGame
from game.net.client.ticket import TicketFile
from systems.hex_battle.stances import STANCES
from systems.opponent import Budget


def wait_for(game, *ids):
    """Until one of these is a label or an enabled control."""
    game.wait(lambda layout: any(id in game.labels or is_live(game, id) for id in ids))


def is_live(game, id):
    return id in game.controls and game.controls[id]["enabled"]


def meet(host, guest, mode, *choices):
    """`choices` are tapped in the mode's set-up."""
    host.tap("menu", "friends", "host", f"host:{mode}", *choices, "start")
    wait_for(host, "invite")
    keys = [f"key:{sign}" for sign in host.controls["invite"]["text"].replace(" ", "")]
    guest.tap("menu", "friends", "join", *keys, "accept")


def seat_of(game):
    """As the window has kept it on its disk, so it holds only what that player may know."""
    file = TicketFile(max((game.home / "friends").glob("*.ticket")))
    return RemoteGame(file.read(), file).seat


def has_the_turn(game):
    game.wait()
    return any(is_live(game, id) for id in ("commit", "fight", "defend")) and "result_title" not in game.labels


def take_turn(game, level, seed):
    """A duel's orders, the placing of a squad, or one action of a battle."""
    if "fight" in game.controls:
        return _place(game)
    seat = seat_of(game)
    opponent = seat.mode.rules.opponents[level]
    action = opponent.decide(seat.view, seat.events(), seed, Budget(opponent.positions))
    return _write(game, action) if "commit" in game.controls else _command(game, action)


def _write(game, orders):
    for order in orders.orders:
        if order.to:
            game.tap(order.at, f"stance:{order.stance}", order.to)
    game.tap(f"recruit:{orders.recruit}", "commit")


def _place(game):
    side = seat_of(game).side
    game.tap(next(cell for cell, piece in game.pieces.items() if piece == side))
    game.tap(next(cell for cell in game.marks if cell not in game.pieces), "fight")


def _command(game, action):
    if isinstance(action, Cast):
        game.tap(f"slot:{action.slot}")
    if isinstance(action, Move | Attack | Cast):
        game.tap(*filter(None, [action.to]))
        if (via := getattr(action, "via", None)) and game.marks.get(via) in ("move", "tiring"):
            game.tap(via)
    else:
        control = f"item:{action.item}" if isinstance(action, Drink) else STANCES[action]
        game.tap(control if control in game.controls else "defend")
    game.tap("confirm")
