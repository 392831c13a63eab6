"""What a bundle holds on each system, and what its packages say of it."""

import configparser
import plistlib
import re
import shlex
import tomllib
from pathlib import Path

import msgspec
import PySide6
import pytest
from PySide6.QtGui import QImageReader

import contents
import for_macos
import for_windows
import icons
import linked_libraries
import notices
from ohhell_desktop.cli.arguments import parse
from project import CONSTRAINTS, HERE, ROOT, Stop

WHEEL = "/venv/site-packages/file"


@pytest.mark.parametrize(
    ("system", "place", "source", "stays"),
    [
        ("linux", "PySide6/Qt/lib/libQt6WaylandClient.so.6", WHEEL, True),
        ("linux", "PySide6/Qt/lib/libicudata.so.73", WHEEL, True),
        ("linux", "PySide6/Qt/plugins/printsupport/libcupsprintersupport.so", WHEEL, True),
        ("linux", "PySide6/Qt/plugins/platforms/libqvnc.so", WHEEL, False),
        ("linux", "libxcb-cursor.so.0", "/lib/file", True),
        ("linux", "libstdc++.so.6", "/lib/file", False),
        ("win32", r"PySide6\plugins\platforms\qwindows.dll", WHEEL, True),
        ("win32", r"PySide6\Qt6PrintSupport.dll", WHEEL, True),
        ("win32", r"PySide6\opengl32sw.dll", WHEEL, False),
        ("win32", r"PySide6\translations\qtbase_de.qm", WHEEL, True),
        ("win32", r"PySide6\translations\qtbase_ja.qm", WHEEL, False),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", WHEEL, True),
        ("darwin", "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", WHEEL, True),
        ("darwin", "Python.framework/Versions/3.11/Python", "/Library/file", True),
        # A framework and the link to it go together, or the signature breaks.
        ("darwin", "PySide6/Qt/lib/QtPdf.framework/Resources", "Versions/Current/Resources", False),
        ("darwin", "QtPdf", "PySide6/Qt/lib/QtPdf.framework/Versions/A/QtPdf", False),
        # These are under the GPL only.
        ("linux", "libreadline.so.8", "/lib/file", False),
        ("linux", "PySide6/Qt/lib/libQt6WaylandCompositor.so.6", WHEEL, False),
        ("win32", r"PySide6\Qt6VirtualKeyboard.dll", WHEEL, False),
    ],
)
def test_what_stays(system, place, source, stays):
    assert contents.wanted((place, source, "BINARY"), system) is stays


def test_each_library_brings_its_licence():
    texts = notices.licences(
        [
            ("msgspec", msgspec.__file__, "PYMODULE"),
            ("libicuuc.so.73", "/qt/libicuuc.so.73", "BINARY"),
            ("Python", "/Python.framework/Versions/3.11/Python", "BINARY"),
        ]
    )
    assert texts.keys() == {"ICU", "Python", "msgspec"}
    assert "Redistribution and use" in texts["msgspec"]
    assert "PYTHON SOFTWARE FOUNDATION" in texts["Python"]


@pytest.mark.parametrize(
    "names",
    [
        "python313.dll ffi-8.dll libmpdec-4.dll sqlite3.dll zlib.dll",
        "libpython3.13.dylib libffi.8.dylib libmpdec.4.dylib libsqlite3.dylib libz.1.dylib",
    ],
)
def test_the_libraries_of_the_shipped_python_have_their_licences(names):
    """The names are those that conda-forge's builds for Windows and macOS link to."""
    texts = notices.licences([(name, f"/conda/{name}", "BINARY") for name in names.split()])
    assert texts.keys() == {"Python", "libffi", "mpdecimal", "zlib"}


QT = [("PySide6.QtCore", str(Path(PySide6.__file__).with_name("QtCore.pyi")), "DATA")]


def test_qt_brings_the_licences_of_what_is_compiled_into_it():
    parts = notices.licences(QT)["Inside Qt"].split("#" * 40 + "\n\n")
    for name, words in {
        "PCRE2\n": "Redistribution and use",
        "HarfBuzz-NG\n": "Permission is hereby granted",
        "LibPNG\n": "PNG Reference Library License",
        "Freetype 2\n": "The FreeType Project LICENSE",
    }.items():
        assert any(f"\n{name}" in f"\n{part}" and words in part for part in parts), name


def pin_qt(monkeypatch, tmp_path, change):
    pins = CONSTRAINTS.read_text("utf-8")
    major, minor = map(int, re.search(r"PySide6_Essentials==(\d+)\.(\d+)", pins).groups())
    version = change(major, minor)
    (tmp_path / "pins").write_text(f"a==1\nPySide6_Essentials=={version}\n")
    monkeypatch.setattr(notices, "CONSTRAINTS", tmp_path / "pins")
    return f"{major}.{minor}"


def test_the_links_to_the_source_follow_the_pin(monkeypatch, tmp_path):
    series = pin_qt(monkeypatch, tmp_path, lambda major, minor: f"{major}.{minor}.17.1")
    links = notices.licences(QT)["Qt source"]
    assert f"/qt/{series}/{series}.17/" in links
    assert f"?h=v{series}.17.1\n" in links


def test_a_new_series_of_qt_needs_its_parts_looked_over(monkeypatch, tmp_path):
    pin_qt(monkeypatch, tmp_path, lambda major, minor: f"{major}.{minor + 1}.0")
    with pytest.raises(Stop, match=r"Inside Qt\.txt is not for Qt"):
        notices.licences(QT)


def test_a_library_of_unknown_licence_stops_the_build():
    with pytest.raises(Stop, match="libstranger"):
        notices.licences([("libstranger.so", "/lib/libstranger.so", "BINARY")])


def test_dependencies_come_from_the_binaries(tmp_path, monkeypatch):
    (tmp_path / "libown.so").write_bytes(b"\x7fELF")
    headers = "NEEDED libown.so\nNEEDED libc.so.6\nNEEDED libGL.so.1\n GLIBC_2.9\n GLIBC_2.28\n"
    monkeypatch.setattr(linked_libraries, "output", lambda *command: headers)
    assert linked_libraries.dependencies(tmp_path) == ["libc6 (>= 2.28)", "libgl1"]
    headers += "NEEDED libQt6Network.so.6\n"
    with pytest.raises(Stop, match="libQt6Network"):
        linked_libraries.dependencies(tmp_path)


def test_every_dependency_is_pinned_by_name_and_version_alone():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = [line for line in CONSTRAINTS.read_text("utf-8").splitlines() if line[0] != "#"]
    assert [line for line in lines if not re.fullmatch(r"[\w-]+==[\d.]+", line)] == []

    def names(requirements):
        return {re.split("[>=<]", each)[0].lower().replace("_", "-") for each in requirements}

    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        assert names(group) <= names(lines)


def command_of(name):
    entry = configparser.ConfigParser(interpolation=None)
    entry.read_string((HERE / "linux" / name).read_text("utf-8"))
    return shlex.split(entry["Desktop Entry"]["Exec"])[1:]


def test_the_program_takes_what_the_desktop_gives_it():
    assert parse(command_of("ohhell.desktop")).open is None
    assert parse(command_of("ohhell-open.desktop")).open == Path("%f")


@pytest.mark.parametrize(
    ("version", "numbers"), [("1.2", (1, 2, 0, 0)), ("1.10.3rc1", (1, 10, 3, 0))]
)
def test_windows_gets_four_numbers(version, numbers):
    assert for_windows.version_numbers(version) == numbers


def test_the_mac_opens_the_type_that_it_declares():
    properties = plistlib.loads(plistlib.dumps(for_macos.PROPERTIES))
    (declared,) = properties["UTExportedTypeDeclarations"]
    (opened,) = properties["CFBundleDocumentTypes"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]


@pytest.mark.parametrize(("kind", "largest"), [("ico", 256), ("icns", 1024)])
def test_qt_reads_the_icons_back(qapp, tmp_path, kind, largest):
    (tmp_path / f"icon.{kind}").write_bytes(getattr(icons, kind)())
    reader, images = QImageReader(str(tmp_path / f"icon.{kind}")), []
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        images.append(reader.read())
    assert max(image.width() for image in images) == largest
    for image in images:
        assert image.pixelColor(0, 0).alpha() < 50
        assert image.pixelColor(image.rect().center()).alpha() == 255
