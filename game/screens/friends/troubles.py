"""Why a game with a friend does not go on, in the player's words."""

from game import VERSION
from game.content.errors import one_line
from game.disk import cause_of
from game.locale import N_, _
from game.net.address import DEFAULT_PORT, Address
from game.net.client.friends import Friends
from game.net.client.remote_game import RemoteGame
from game.net.invite import FEWEST_SIGNS
from game.net.limits import MOST_MESSAGE_BYTES, MOST_UNITS
from game.screens.base.friend_strip import why_not_played
from systems.refusal import Refused

_MOST_CAUSE_LETTERS = 300
_UNPLAYABLE = N_("The server cannot play this scenario: {cause}")
_NOT_ON_OFFER = N_("The server does not have this battle. Choose another, or have the server updated.")
_MISUNDERSTOOD = N_("The server did not understand the game. Check that both have the same version.")
WORDS = {
    # Before anything is sent
    "not_an_invite": N_("This is not a whole invite. One has {signs} or more letters and digits."),
    "invite_slip": N_("The invite has a typing slip. Check it sign by sign."),
    "own_invite": N_("This is your own invite. Give it to your friend."),
    "bad_address": N_("A server's address looks like wss://example.org or ws://192.168.1.5:{usual_port}."),
    "kept_local": N_("The game was started with --host on this computer alone, so it calls no other."),
    "too_large": N_(
        "This scenario is too large for the network. It may have {units} units and {size} KiB, "
        "and fewer units if they have many abilities."
    ),
    "own_server": N_("The server on this computer does not start: {cause}"),
    # On the way
    "unreachable": N_(
        "Nothing answers at {url}. Check that the host has this game open or the server is running, "
        "that you are on its network, and that its firewall lets port {port} through."
    ),
    "wrong_server": N_("Something answers at {url}, but not as the game does. Check the port, and ws:// or wss://."),
    "cut_off": N_("The connection broke. It mends itself as soon as it can."),
    "bad_certificate": N_(
        "The certificate of {url} is not trusted. Check this computer's date, or tell whoever runs the server."
    ),
    "nonsense": N_("The server's answers make no sense. Check that both have the same version."),
    # At the server's door
    "update_client": N_("The host has a newer version than your {version}. Update your game."),
    "update_server": N_("The host's game or server is older than your version {version}. It should be updated."),
    "bad_invite": N_("This invite has been used, or the game was called off. Ask your friend for a new one."),
    "unknown_token": N_("The server does not know this game. Its files may have been moved or deleted."),
    "bad_token": N_("The server could not seat you. Try again."),
    "slow_down": N_("There have been too many tries from your address. Wait a while, and try again."),
    "too_fast": N_("The game sent too much at once. It will connect again."),
    "full": N_("The server takes no more connections just now. Try again later."),
    "no_room": N_("The server has no room for another game. Try again later."),
    "crowded": N_("This game is open in too many windows. Close the others."),
    "no_greeting": N_("The connection is too slow for the server. Try again."),
    "try_again": N_("Your seat is not ready yet. Try again in a moment."),
    "bad_message": _MISUNDERSTOOD,
    "bad_request": _MISUNDERSTOOD,
    "disk": N_("The server cannot write to its disk. Tell whoever runs it."),
    "fault": N_("Something went wrong in the server. Tell whoever runs it."),
    "damaged": N_("This game's file on the server is damaged. Tell whoever runs the server."),
    # Of an offer
    "not_for_two": N_("This scenario is for one player."),
    "bad_content": _UNPLAYABLE,
    "bad_scenario": _UNPLAYABLE,
    "unknown_mode": _NOT_ON_OFFER,
    "unknown_stock": _NOT_ON_OFFER,
    "bad_budget": _NOT_ON_OFFER,
    "no_draft": _NOT_ON_OFFER,
    # Of a squad or a rematch. The play screen has the words for a move
    "bad_squad": N_("The server does not allow that squad. Pick another."),
    "not_drafting": N_("Your squad is settled already."),
    "still_drafting": N_("The battle begins once both squads are picked."),
    "left": N_("One of you has left, so there is no rematch."),
    "not_over": N_("A rematch can follow only a finished game."),
}
OF_A_MOVE = ("sending", "outdated", "game_over", "cannot_undo", "too_long")


def in_words(refused: Refused, address: Address | None = None) -> str:
    """`address` is the server's, if there is one yet."""
    if refused.code in OF_A_MOVE:
        return why_not_played(refused.code, refused.message)
    return _(WORDS.get(refused.code, N_("The server says: {cause}"))).format(
        cause=one_line(refused.message)[:_MOST_CAUSE_LETTERS],
        url=address.url if address else "",
        port=address.port if address else DEFAULT_PORT,
        usual_port=DEFAULT_PORT,
        version=VERSION,
        signs=FEWEST_SIGNS,
        units=MOST_UNITS,
        size=MOST_MESSAGE_BYTES >> 10,
    )


def trouble_of(friends: Friends, game: RemoteGame) -> str:
    """Empty while it is connected, or may be at any moment: our own server takes a second to start."""
    trouble = game.trouble
    if game.ticket.own_server and (trouble is None or trouble.code in ("unreachable", "wrong_server", "cut_off")):
        trouble = friends.server.trouble
    return in_words(trouble, game.ticket.address) if trouble and not game.connected else ""


def disk_trouble_of(game: RemoteGame) -> str:
    text = _("The game with your friend cannot be saved here ({cause}). It keeps trying; do not quit until it works.")
    return text.format(cause=cause_of(game.keeper.error)) if game.keeper.error else ""
