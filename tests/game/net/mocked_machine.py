"""A machine with interfaces and ports, on which nothing really starts or listens."""

from types import SimpleNamespace
from unittest.mock import MagicMock

import ifaddr
import pytest

from game.net.client import own_server

ANY_PORT = 50000


@pytest.fixture
def machine(monkeypatch):
    """`addresses` are pairs of an interface and its address."""
    found = SimpleNamespace(addresses=[("lo", "127.0.0.1")], taken=set(), popen=MagicMock())
    found.popen.return_value.poll.return_value = None

    def probe(family):
        def bind(address):
            if address[1] in found.taken:
                raise OSError("taken")
            made.getsockname.return_value = address[0], address[1] or ANY_PORT

        made = MagicMock(bind=bind)
        made.__enter__.return_value = made
        return made

    def adapters():
        return [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.addresses]

    monkeypatch.setattr(own_server, "socket", MagicMock(socket=probe))
    monkeypatch.setattr(own_server, "subprocess", MagicMock(Popen=found.popen))
    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    return found
