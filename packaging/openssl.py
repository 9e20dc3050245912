"""OpenSSL for the Linux bundle. Panda3D's wheel has none, and its `_ssl` needs a later one than many systems have."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import notices

LIBRARIES = ("libssl.so.3", "libcrypto.so.3")


def fetch(cache: Path) -> list[Path]:
    """conda-forge's build, which runs on as old a Linux as Panda3D does."""
    version, build = notices.TABLE["openssl"].split("-")
    if not shutil.which("micromamba"):
        sys.exit("the linux bundle takes its OpenSSL from conda-forge, and needs micromamba on the PATH for that")
    # Only downloaded: installing would write this folder's path into it, as the place to look for whom to trust.
    command = ["micromamba", "create", "--yes", "--quiet", "--download-only", "--no-deps", "--platform", "linux-64"]
    source = ["--override-channels", "--channel", "conda-forge", f"openssl={version}={build}"]
    environment = os.environ | {"CONDA_PKGS_DIRS": str(cache / "pkgs")}
    subprocess.run([*command, "--root-prefix", str(cache), "--name", "openssl", *source], env=environment, check=True)
    return [next(cache.glob(f"pkgs/**/openssl-{version}-{build}/lib/{name}")) for name in LIBRARIES]
