"""Where a server is."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import urlsplit

from msgspec import Struct

from systems.refusal import Refused

DEFAULT_PORT = 47615
LOOPBACK = "127.0.0.1"
MOST_NAME_LETTERS = 100
_NAME = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*")
_PATH = re.compile(r"(/[a-z0-9._-]+)*")

Ip = ipaddress.IPv4Address | ipaddress.IPv6Address


class Address(Struct, frozen=True):
    host: str
    port: int = DEFAULT_PORT
    tls: bool = False
    path: str = ""

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'wss' if self.tls else 'ws'}://{host}:{self.port}{self.path}"


def read_address(url: str) -> Address:
    """From a `ws://` or `wss://` URL, or raise `Refused`."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        host, path, tls = parts.hostname or "", parts.path.rstrip("/"), parts.scheme == "wss"
        plain = not (parts.query or parts.fragment or "@" in parts.netloc or "%" in host or parts.port == 0)
        plain &= not (":" in host and path)  # an invite could not carry both
        named = (ip_of(host) or _NAME.fullmatch(host)) and _PATH.fullmatch(path)
        if parts.scheme in ("ws", "wss") and plain and named and len(host + path) <= MOST_NAME_LETTERS:
            return Address(str(ip_of(host) or host), parts.port or (443 if tls else 80), tls, path)
    example = f"ws://192.168.1.5:{DEFAULT_PORT} or wss://example.org/hexfall"
    raise Refused("bad_address", f"a server's address looks like {example}, with any path in lower case")


def completed(typed: str) -> str:
    """The URL that a bare address means: a numbered one is on the home network, and a named one has TLS."""
    with suppress(ValueError):
        parts = urlsplit(f"//{typed}")
        if "://" in typed or not (host := parts.hostname):
            return typed
        if ip_of(host) or is_loopback(host):
            return f"ws://{typed}" if parts.port is not None or parts.path else f"ws://{typed}:{DEFAULT_PORT}"
        return f"wss://{typed}" if "." in host else typed
    return typed


def ip_of(host: str) -> Ip | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    ip = ip_of(host)
    return ip.is_loopback if ip else host == "localhost"
