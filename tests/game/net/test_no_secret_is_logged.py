import logging

from game.net import tokens
from game.net.client.remote_game import RemoteGame
from game.net.client.ticket import Ticket
from game.net.invite import read_invite
from game.net.messages import Hello
from game.storage.crashes import log_error
from tests.game.net import calling
from tests.game.net.serving import PATIENCE, play

call = calling.call


def test_no_token_or_invite_is_in_a_log_a_file_a_name_or_a_refusal(own_server, bot, call, caplog, home):
    caplog.set_level(logging.DEBUG)
    host, guest, url = bot(), bot(), own_server.url
    text = host.ask("host", server=url, mode="duel")["invite"]
    invite, stranger = read_invite(text), tokens.new_token()
    names = [it.name for it in own_server.journals()]
    guest.ask("join", invite=text)
    play([host, guest], 2)
    first = [host.token, guest.token]
    host.own("resign")
    for it, seconds in (host, 0), (guest, PATIENCE), (host, PATIENCE):
        it.own("rematch", seconds=seconds)
    [rematch] = [it for it in own_server.journals() if tokens.seat_key(host.token) in it.name]
    rematch.unlink()
    rematch.mkdir()  # so that the server has something to log
    said = [
        bot().refusal("join", invite=text, token=stranger),
        bot().refusal("join", invite=text + "7"),
        bot().refusal("join", invite=text + "?"),
        bot().refusal("rejoin", server=url, token=stranger),
        bot().refusal("rejoin", server=url, token=stranger + "!"),
        bot().refusal("rejoin", server=stranger, token=stranger),
        bot().refusal("rejoin", server=url, token=[stranger]),
    ]
    ticket = Ticket(invite.address, stranger, secret=invite.secret)
    log_error(ValueError(invite, ticket, vars(RemoteGame(ticket)), Hello("1.0.0", stranger, secret=invite.secret)))
    said.append(caplog.text)
    said.append(call(url).hello(token=host.token).say({"say": "resign", "number": 99}).rest()[-1])
    said.append(call(url).hello(token=stranger + "!", secret=invite.secret).refusal())
    said.append(call(url).hello(token=stranger, secret=str(invite.secret)).refusal())

    files = [it for folder in (own_server.home, home) for it in folder.rglob("*") if it.is_file()]
    everything = f"{said} {names} {files} {[it.read_text() for it in files]}"
    assert all(it in everything for it in ("cannot use its disk", "ValueError: (Invite(", "hexfall-journal"))
    secrets = [*first, host.token, guest.token, stranger, text, text.replace(" ", ""), f"{invite.secret}"]
    assert [it for it in (*secrets, f"{invite.secret:x}") if it in everything] == []
