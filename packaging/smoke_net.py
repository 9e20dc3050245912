"""The steps of `smoke.py` that serve and play with no window."""

from bundle import Bundle
from bundle_net import certificate, engine, serve_command, server, trusted_by_the_system, trusting

from game.net.address import read_address
from tests.game.net.serving import Bot, play
from tests.window.driver import PATIENCE

_GAMES = {"skirmish": {}, "duel": {}, "hex": {"budget": 130}}
_MOST_ACTIONS = 3000


def serve(bundle: Bundle) -> None:
    cert, with_tls = certificate(bundle)
    trust = trusting(bundle, cert)
    with engine(bundle, "host", environment=trust) as host, engine(bundle, "guest", environment=trust) as guest:
        _outlives_a_kill(bundle, [host, guest], "ws://")
        _outlives_a_kill(bundle, [host, guest], "wss://", *with_tls)
    with server(bundle, *with_tls) as url:
        with engine(bundle, "host") as wary:
            assert "is not trusted" in wary.refusal("host", server=url, mode="duel")
        with trusted_by_the_system(bundle, cert) as prefix, engine(bundle, "host", prefix=prefix) as host:
            host.ask("host", server=url, mode="duel")
        with bundle.process("server", *serve_command()) as second:
            assert second.wait(PATIENCE) == 1
            assert b"another server keeps its games" in second.stderr.read()


def friends(windows: Bundle, linux: Bundle) -> None:
    with engine(windows, "player") as one, engine(linux, "player") as other:
        for serving, players in (windows, [one, other]), (linux, [other, one]):
            with server(serving) as url:
                for mode, offer in _GAMES.items():
                    _sit_down(players, url, mode=mode, **offer)
                    play(players, _MOST_ACTIONS)
                    result = one.view["result"]
                    assert result and result == other.view["result"], f"the {mode} has not ended alike for both"
                    print(f"    {mode}, served by {serving.platform}: {result}", flush=True)


def _outlives_a_kill(bundle: Bundle, players: list[Bot], scheme: str, *flags: str) -> None:
    with server(bundle, *flags) as url:
        assert url.startswith(scheme), url
        _sit_down(players, url, mode="duel")
        play(players, 5)
        before = [(it.view, it.events) for it in players]
    with server(bundle, *flags, port=read_address(url).port):
        assert [(it.view, it.events) for it in players] == before
        play(players, 1)
        assert players[0].view["turn"] == before[0][0]["turn"] + 1, "the orders that were waiting are lost"


def _sit_down(players: list[Bot], url: str, **offer: object) -> None:
    host, guest = players
    guest.ask("join", invite=host.ask("host", server=url, **offer)["invite"])
