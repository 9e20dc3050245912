"""A bundle's server and engine, each in a process of its own, and certificates for them. All on 127.0.0.1."""

import hashlib
import json
import select
import ssl
import struct
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bundle import Bundle

from tests.game.net.serving import Bot
from tests.window.driver import PATIENCE

_DEBIANS_LIST = "/etc/ssl/certs/ca-certificates.crt"
_WINDOWS_ROOTS = r"HKLM\Software\Microsoft\SystemCertificates\Root\Certificates"
_CERTIFICATE_PROPERTY = 32


@contextmanager
def server(bundle: Bundle, *flags: str, port: int = 0) -> Iterator[str]:
    """Yields the URL that it has printed. It is killed at the end."""
    with bundle.process("server", *serve_command(port), *flags) as process:
        url = _line_from(process)
        assert "://127.0.0.1:" in url, url
        yield url


def serve_command(port: int = 0) -> list[str]:
    return ["serve", "--host", "127.0.0.1", "--port", str(port), "--while-input"]


@contextmanager
def engine(bundle: Bundle, account: str, **options: Any) -> Iterator[Bot]:
    with bundle.process(account, "engine", **options) as process:
        yield _BundledBot(process)


def certificate(bundle: Bundle) -> tuple[Path, list[str]]:
    """A new one for 127.0.0.1 that signs itself, and the flags that serve with it."""
    cert, key = bundle.folder / "certifikát.pem", bundle.folder / "klíč.pem"
    command = "openssl req -x509 -newkey rsa:2048 -noenc -days 1 -subj /CN=smoke -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*command.split(), "-out", cert, "-keyout", key], check=True, capture_output=True)
    return cert, ["--cert", bundle.path(cert), "--key", bundle.path(key)]


def trusting(bundle: Bundle, cert: Path) -> dict[str, str]:
    return {"SSL_CERT_FILE": bundle.path(cert)}


@contextmanager
def trusted_by_the_system(bundle: Bundle, cert: Path) -> Iterator[Sequence[str]]:
    """Yields what to put before a command that is to find it so. The real system's trust is not changed."""
    if not bundle.on_windows:
        script = f'mount --bind "$0" {_DEBIANS_LIST} && exec "$@"'
        yield "unshare", "--map-root-user", "--mount", "sh", "-c", script, str(cert)
        return
    data = ssl.PEM_cert_to_DER_cert(cert.read_text())
    key = rf"{_WINDOWS_ROOTS}\{hashlib.sha1(data).hexdigest().upper()}"
    blob = struct.pack("<III", _CERTIFICATE_PROPERTY, 1, len(data)) + data
    bundle.tool("wine", "reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", blob.hex(), "/f")
    try:
        yield ()
    finally:
        bundle.tool("wine", "reg", "delete", key, "/f")


class _BundledBot(Bot):
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self._engine, self._process = self, process

    def reply(self, line: bytes) -> Any:
        self._process.stdin.write(line + b"\n")
        self._process.stdin.flush()
        return json.loads(_line_from(self._process))


def _line_from(process: "subprocess.Popen[bytes]") -> str:
    assert select.select([process.stdout], [], [], PATIENCE)[0], "it says nothing"
    line = process.stdout.readline()
    assert line, f"it has ended: {process.stderr.read().decode(errors='replace')}"
    return line.decode().strip()
