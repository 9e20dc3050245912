"""The certificates that a `wss://` server is checked against: those that the system trusts."""

import os
import sys
from typing import TYPE_CHECKING

from game.net.address import Address

if TYPE_CHECKING:
    from ssl import SSLContext

SYSTEM_LISTS = (
    "/etc/ssl/certs/ca-certificates.crt",  # Debian, Ubuntu, Arch, Gentoo
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  # Fedora, Red Hat
    "/etc/ssl/ca-bundle.pem",  # openSUSE
    "/etc/ssl/cert.pem",
)


def tls_for(address: Address) -> "SSLContext | None":
    """None for a `ws://` address."""
    if not address.tls:
        return None
    import ssl

    context = ssl.create_default_context()  # it reads SSL_CERT_FILE, and on Windows the system's store
    # The Linux bundle's OpenSSL would look only in a folder of the machine that compiled it.
    in_linux_bundle = getattr(sys, "frozen", False) and sys.platform == "linux"
    if in_linux_bundle and (found := next(filter(os.path.isfile, SYSTEM_LISTS), None)):
        context.load_verify_locations(found)
    return context
