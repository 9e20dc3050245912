"""Builds the Windows and the Linux bundle into dist/, from any system: `python packaging/build.py [PLATFORM…]`."""

import os
import shutil
import sys
import tomllib
import zipfile
from pathlib import Path

import notices
import openssl
import setuptools
import strays
from direct.dist.commands import build_apps
from PIL import Image

ROOT = Path(__file__).parents[1].resolve()
WORK, DIST = ROOT / "build", ROOT / "dist"
WHEELS = WORK / "__whl_cache__"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PLATFORMS = {"windows": "win_amd64", "linux": "manylinux2014_x86_64"}
PROGRAMS = {"windows": ("hexfall.exe", "Hexfall Tactics.exe"), "linux": ("hexfall", "hexfall")}
"""As frozen, and as the player sees it."""
PACKAGES = ("components", "game", "systems")
MOST_BYTES = 60_000_000

# Something imports each of these in code that the game never runs, or does without it.
# For Bullet, game/scene/unused.py has a stand-in.
UNUSED = [
    *("PIL", "numpy", "pygments", "setuptools", "simplepbr", "tkinter", "_tkinter", "panda3d.bullet"),
    *("_bz2", "_hashlib", "_lzma", "_testcapi", "_testinternalcapi", "_uuid", "pyexpat"),
]
# `platform` asks Windows' WMI when it can, which hangs under Wine.
UNWANTED = ["_wmi"]
FOUND_BY_NAME = ["encodings.*", "msgspec.*", "platformdirs.*", "rich.*", "screeninfo.enumerators.*"]


class Freeze(build_apps):
    """Freezes only what the wheels hold, whatever else this Python has installed."""

    def download_wheels(self, platform: str) -> list[str]:
        wheels: list[str] = super().download_wheels(platform)
        self.exclude_modules["*"] = [*UNUSED, *UNWANTED, *strays.besides(wheels, PACKAGES)]
        return wheels


def pack(platform: str) -> Path:
    folder = WORK / PLATFORMS[platform]
    frozen, shown = PROGRAMS[platform]
    (folder / frozen).rename(folder / shown)
    for library in folder.glob("api-ms-win-*.dll"):
        library.unlink()  # Windows 10 has them, and they would bury the program in its folder
    if platform == "linux":
        for library in openssl.fetch(WORK / "openssl"):
            shutil.copy(library, folder)
    copy_data(folder)
    try:
        notices.write(folder, used_wheels(platform))
    except notices.NoNotice as lack:
        sys.exit(f"the {platform} bundle lacks a notice: {lack}")
    name = f"hexfall-tactics-{PROJECT['version']}-{platform}-x64"
    shutil.rmtree(WORK / name, ignore_errors=True)
    folder.rename(WORK / name)
    archive = Path(shutil.make_archive(str(DIST / name), "zip", WORK, name))
    if archive.stat().st_size > MOST_BYTES:
        sys.exit(f"{archive} is larger than {MOST_BYTES} bytes")
    return archive


def freeze(platforms: list[str]) -> None:
    """Panda3D's build_apps fetches each platform's wheels and freezes the code into one program."""
    (WORK / "requirements.txt").write_text(
        "\n".join([*PROJECT["dependencies"], f"panda3d=={notices.TABLE['panda3d']}"])
    )
    shutil.rmtree(WHEELS, ignore_errors=True)  # every wheel found there would be used, also an earlier build's
    Image.open(ROOT / "game/assets/icon.ico").save(WORK / "icon.png")
    options = {
        "build_base": str(WORK),
        "gui_apps": {"hexfall": str(ROOT / "main.py")},
        "icons": {"*": [str(WORK / "icon.png")]},
        "platforms": [PLATFORMS[platform] for platform in platforms],
        "plugins": ["pandagl", "p3tinydisplay", "p3openal_audio"],
        # Commands, modes and screens are imported by name, so the freezer would not find them.
        "include_modules": {"*": [*our_modules(), *FOUND_BY_NAME]},
        "use_optimized_wheels": False,
        "pypi_extra_indexes": [],
    }
    setuptools.setup(
        name="hexfall",
        packages=[],
        script_args=["-q", "build_apps"],
        cmdclass={"build_apps": Freeze},
        options={"build_apps": options},
    )


def our_modules() -> list[str]:
    paths = (path.relative_to(ROOT) for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    return sorted(".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths)


def copy_data(folder: Path) -> None:
    for path in (ROOT / "game").rglob("*"):
        if path.is_file() and path.suffix not in (".py", ".pyc"):
            target = folder / path.relative_to(ROOT)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)


def used_wheels(platform: str) -> list[Path]:
    def is_used(wheel: Path) -> bool:
        with zipfile.ZipFile(wheel) as archive:
            packages = {name.split("/")[0] for name in archive.namelist() if name.endswith(".py")}
        return not packages <= set(UNUSED)

    return list(filter(is_used, WHEELS.glob(f"{PLATFORMS[platform]}_*/*.whl")))


def main(platforms: list[str]) -> None:
    if unknown := set(platforms) - set(PLATFORMS):
        sys.exit(f"there is no platform {', '.join(sorted(unknown))}; there are {' and '.join(PLATFORMS)}")
    if (3, 12) <= sys.version_info < (3, 12, 4):
        # A bundle joins this Python's library to Panda3D's later interpreter, and msgspec fails on that pair.
        sys.exit("Python 3.12.0 to 3.12.3 builds a bundle that cannot start; use 3.11")
    WORK.mkdir(exist_ok=True)
    os.chdir(WORK)  # away from pyproject.toml, which setuptools would read as its own
    sys.path.insert(0, str(ROOT))
    freeze(platforms)
    for platform in platforms:
        archive = pack(platform)
        print(f"{archive.relative_to(ROOT)}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main(sys.argv[1:] or list(PLATFORMS))
