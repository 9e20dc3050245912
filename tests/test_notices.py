"""The bundles' notices, tried on made-up binaries."""

import importlib.util
import zipfile
from pathlib import Path

import pytest


def script(name):
    spec = importlib.util.spec_from_file_location(name, Path(__file__).parents[1] / f"packaging/{name}.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


notices, strays = script("notices"), script("strays")


def wheel(folder, name, *files):
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as archive:
        for file in files:
            archive.writestr(f"{name}-1.dist-info/{file}", f"{file} of {name}")
    return Path(archive.filename)


def test_a_bundle_gets_the_texts_of_what_it_holds_and_no_others(tmp_path):
    (tmp_path / "libp3openal_audio.dll").write_bytes(b"MZ 1.1 ALSOFT 1.19.1")
    notices.write(tmp_path, [wheel(tmp_path, "Panda3D", "LICENSE.txt", "METADATA")])
    texts = {path.name: path.read_text(encoding="utf-8") for path in (tmp_path / "licences").iterdir()}
    assert "GNU LIBRARY GENERAL PUBLIC LICENSE" in texts["LGPL-2.txt"]
    assert "In: libp3openal_audio.dll" in texts["README.txt"]
    assert "For three years" in texts["README.txt"]
    assert texts["panda3d.txt"] == "LICENSE.txt of Panda3D"
    assert "OpenSSL.txt" not in texts


def test_every_listed_binary_has_all_its_texts(tmp_path):
    for pattern in notices.TABLE["binaries"]:
        (tmp_path / pattern.replace("*", "x")).write_bytes(b"\x7fELF")
    notices.write(tmp_path, [wheel(tmp_path, name, "LICENSE") for name in ("panda3d", "msgspec", "websockets")])
    assert {path.name for path in (notices.HERE / "licences").iterdir()} <= {
        path.name for path in (tmp_path / "licences").iterdir()
    }


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("libpandabullet.so.1.10", b"\x7fELF", "libpandabullet.so.1.10 is not in notices.toml"),
        ("_lzma.pyd", b"MZ", "_lzma.pyd is not in notices.toml"),
        ("libpandagl.dll", b"MZ OpenSSL 1.0.2u", "libpandagl.dll holds OpenSSL 1.0"),
        ("libcrypto.so.3", b"\x7fELF OpenSSL 3.0.19", "libcrypto.so.3 holds OpenSSL 3.0"),
        ("msgspec._core.pyd", b"MZ", "msgspec is in msgspec._core.pyd, and its licence text is missing"),
    ],
)
def test_the_build_stops_at_a_binary_without_a_notice(tmp_path, name, content, complaint):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(notices.NoNotice, match=complaint):
        notices.write(tmp_path, [])


def test_the_build_stops_at_a_package_without_a_licence(tmp_path):
    with pytest.raises(notices.NoNotice, match="has no licence file"):
        notices.write(tmp_path, [wheel(tmp_path, "mystery", "METADATA")])


def test_what_is_merely_installed_beside_the_builder_stays_out_of_a_bundle(tmp_path):
    with zipfile.ZipFile(tmp_path / "some.whl", "w") as archive:
        archive.writestr("esper/__init__.py", "")
        archive.writestr("polib.py", "")
    left_out = set(strays.besides([archive.filename], ["ursina"]))
    assert left_out & {"esper", "polib", "ursina", "pytest", "hypothesis"} == {"pytest", "hypothesis"}
