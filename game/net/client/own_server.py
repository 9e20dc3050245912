"""The server that the window starts. It is a process of its own, since esper's current world is a global."""

import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import game
from game.disk import cause_of, home
from game.net.address import DEFAULT_PORT, LOOPBACK, Address, ip_of, is_loopback
from systems.refusal import Refused

_EVERY_INTERFACE = "0.0.0.0"
_SECONDS_BETWEEN_STARTS = 4
_VIRTUAL = ("docker", "br-", "veth", "virbr", "virtual", "vmware", "vmnet", "vbox", "wsl")


class OwnServer:
    """It listens on nothing before `start`, and ends with the game however that ends."""

    def __init__(self, host: str | None = None, port: int | None = None) -> None:
        """Without a `host` it listens on every interface. Port 0 is any free one."""
        self.host, self._asked_port = host, port
        self.trouble: Refused | None = None
        self._port = 0
        self._process: subprocess.Popen[bytes] | None = None
        self._started_at = 0.0

    @property
    def is_on(self) -> bool:
        return bool(self._port)

    def addresses(self) -> list[Address]:
        """At which a guest may find it once it is on, the likeliest first."""
        hosts = [self.host] if self.host not in (None, _EVERY_INTERFACE) else own_addresses() or [LOOPBACK]
        return [Address(str(host), self._port) for host in hosts]

    def start(self, last_port: int | None = None) -> Address:
        """Returns at once, with where this machine will find it. Guests of earlier games look for it on `last_port`."""
        if not self._port:
            usual = DEFAULT_PORT if self._asked_port is None else 0
            self._port = self._asked_port or last_port or self._free(usual) or self._free(0) or DEFAULT_PORT
            self._spawn()
        return Address(LOOPBACK if self.host in (None, _EVERY_INTERFACE) else str(self.host), self._port)

    def watch(self) -> None:
        """Start it again if it has ended, on another port if a program has taken its own. Call it often."""
        if not self._port or (self._process and self._process.poll() is None):
            return
        if self._process and self._process.returncode == 1:
            self.trouble = Refused("own_server", _last_line(_log_path()))
            if self.trouble.message.startswith("cannot listen") and not self._asked_port:
                self._port = self._free(self._port) or self._free(0) or self._port
        self._end()
        if time.perf_counter() - self._started_at > _SECONDS_BETWEEN_STARTS:
            self._spawn()

    def stop(self) -> None:
        self._end()
        self._port, self.trouble = 0, None

    def _end(self) -> None:
        if process := self._process:
            assert process.stdin
            process.kill()  # all that it has acknowledged is on the disk
            process.wait()
            process.stdin.close()
        self._process = None

    def _spawn(self) -> None:
        flags = ["serve", "--host", self.host or _EVERY_INTERFACE, "--port", str(self._port), "--while-input"]
        self._started_at = time.perf_counter()
        try:
            _log_path().parent.mkdir(parents=True, exist_ok=True)
            with _log_path().open("wb") as log:
                self._process = subprocess.Popen(
                    [*_own_command(), *flags],
                    stdin=subprocess.PIPE,
                    stdout=log,
                    stderr=log,
                    env=os.environ | {"HEXFALL_HOME": str(home())},
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
        except OSError as error:
            self.trouble = Refused("own_server", f"cannot start the server: {cause_of(error)}")

    def _free(self, port: int) -> int:
        """0 if it is taken."""
        host = self.host or _EVERY_INTERFACE
        with suppress(OSError), socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            probe.bind((host, port))
            return int(probe.getsockname()[1])
        return 0


def own_addresses() -> list[str]:
    """Those of this machine's interfaces that another machine might reach, a home network's first."""
    import ifaddr

    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), not it.ip.startswith("192.168."), it.ip)
        for adapter in ifaddr.get_adapters()
        for it in adapter.ips
        if isinstance(it.ip, str) and (ip := ip_of(it.ip)) and not (is_loopback(it.ip) or ip.is_link_local)
    ]
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def _own_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    root = str(Path(game.__file__).parents[1])
    return [sys.executable, "-c", f"import sys; sys.path[0] = {root!a}; from game.cli import main; sys.exit(main())"]


def _log_path() -> Path:
    return home() / "logs" / "server.log"


def _last_line(path: Path) -> str:
    with suppress(OSError, IndexError):
        return path.read_text(errors="replace").splitlines()[-1].removeprefix("hexfall: ")[:300]
    return "the server has stopped"
