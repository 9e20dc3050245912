"""Which certificates a bundle trusts. The smoke test tries the real bundles."""

import shutil
import subprocess
import sys

import pytest

from game.net.address import Address
from game.net.client import trust


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("openssl"), reason="needs Linux and openssl")
def test_the_linux_bundle_trusts_the_first_list_that_the_system_has_and_the_players_own(tmp_path, monkeypatch):
    for name in "first", "second", "own":
        command = f"openssl req -x509 -newkey ed25519 -nodes -subj /CN={name} -out {name} -keyout key"
        subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    monkeypatch.setattr(trust, "SYSTEM_LISTS", [tmp_path / name for name in ("missing", "first", "second")])
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "own"))

    def trusted():
        return {it["subject"][0][0][1] for it in trust.tls_for(Address("127.0.0.1", tls=True)).get_ca_certs()}

    assert trusted() == {"own"}
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert trusted() == {"own", "first"}
