"""Fills a bundle's `licences/` with the notices that its files owe, by `notices.toml`."""

import shutil
import sysconfig
import tomllib
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

HERE = Path(__file__).parent.resolve()
TABLE = tomllib.loads((HERE / "notices.toml").read_text(encoding="utf-8"))
_BINARY_STARTS = (b"MZ", b"\x7fELF")


class NoNotice(Exception):
    pass


def write(bundle: Path, wheels: Iterable[Path]) -> None:
    """`wheels` are those whose code is in the bundle. Raises `NoNotice` if anything in it is not accounted for."""
    holders = libraries_in(bundle)
    folder = bundle / "licences"
    folder.mkdir()
    shutil.copyfile(HERE.parent / "LICENSE", folder / "Hexfall Tactics.txt")
    shutil.copyfile(Path(sysconfig.get_path("stdlib")) / "LICENSE.txt", folder / "Python.txt")
    for font in (HERE.parent / "game/assets/fonts").glob("*.txt"):
        shutil.copyfile(font, folder / font.name)
    for wheel in wheels:
        (folder / f"{wheel.name.split('-')[0].lower()}.txt").write_bytes(_licence_of(wheel))
    index = [TABLE["preface"].strip()]
    for name in sorted(holders, key=str.lower):
        library = TABLE["libraries"][name]
        for text in library["texts"]:
            if (HERE / "licences" / text).exists():
                shutil.copyfile(HERE / "licences" / text, folder / text)
        if not library["texts"] or not all((folder / text).exists() for text in library["texts"]):
            raise NoNotice(f"{name} is in {holders[name][0]}, and its licence text is missing")
        lines = [name, "In: " + ", ".join(holders[name]), "Licence: " + ", ".join(library["texts"])]
        index.append("\n    ".join(lines + library.get("note", "").splitlines()))
    (folder / "README.txt").write_text("\n\n".join(index) + "\n", encoding="utf-8")


def libraries_in(bundle: Path) -> dict[str, list[str]]:
    """For each library, the binaries that hold it."""
    patterns = TABLE["binaries"] | {f"{module}.*": ["Python"] for module in TABLE["python"]["modules"]}
    holders: dict[str, list[str]] = {}
    for path in sorted(path for path in bundle.rglob("*") if path.is_file()):
        data = path.read_bytes()
        if not data.startswith(_BINARY_STARTS):
            continue
        named = next((patterns[it] for it in patterns if fnmatchcase(path.name.lower(), it.lower())), None)
        if named is None:
            raise NoNotice(f"{path.name} is not in notices.toml: add it there, or leave it out of the bundle")
        for name, library in TABLE["libraries"].items():
            if name in named:
                holders.setdefault(name, []).append(path.name)
            elif "mark" in library and library["mark"].encode() in data:
                raise NoNotice(f"{path.name} holds {name}, and notices.toml does not say so")
    return holders


def _licence_of(wheel: Path) -> bytes:
    with zipfile.ZipFile(wheel) as archive:
        about = [name for name in archive.namelist() if ".dist-info/" in name and not name.endswith("/")]
        if texts := [name for name in about if "LICEN" in name.upper() or "COPYING" in name.upper()]:
            return b"\n\n".join(map(archive.read, texts))
    raise NoNotice(f"{wheel.name} has no licence file")
