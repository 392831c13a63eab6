"""The licence of everything in a bundle. A part whose licence is unknown stops the build."""

import json
import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from contents import Entry
from project import CONSTRAINTS, HERE, ROOT, Stop

# Their texts are in resources/licences, since their wheels have none.
_QT = {"PySide6_Essentials", "shiboken6"}

# Written in Rust, so their own licence is not all.
_RUST = {"python-calamine"}
# The texts of the crates' licences, by SPDX name.
_SPDX = HERE / "licences" / "spdx"

# Native libraries by file name, and their text in packaging/licences.
_NATIVE = {
    r"libicu": "ICU",
    r"(lib)?ffi[-.]": "libffi",
    r"libmpdec": "mpdecimal",
    r"libxcb-": "XCB utilities",
    r"zlib1?\.dll|libz\.": "zlib",
    r"(vcruntime|msvcp|concrt)140": "Microsoft Visual C++ runtime",
}
# Python's text is always added; SQLite is in the public domain.
_COVERED = r"(lib)?python[\d.]*(\.so|\.dll|\.dylib|$)|(lib)?sqlite3\."


def _qt_texts() -> dict[str, str]:
    """Where the pinned Qt's source is, as the LGPL asks, and what is compiled into it."""
    (pyside,) = re.findall(r"^PySide6_Essentials==(\S+)", CONSTRAINTS.read_text("utf-8"), re.M)
    # A fourth number is a fix to PySide alone.
    numbers = pyside.split(".")
    series, qt = ".".join(numbers[:2]), ".".join(numbers[:3])
    parts = HERE / "licences" / "Inside Qt.txt"
    inside = parts.read_text("utf-8")
    if f" Qt {series} " not in inside.partition("\n")[0]:
        raise Stop(f"{parts} is not for Qt {series}. See docs/releasing.md.")
    source = (
        f"The source of Qt {qt}, which this program carries unchanged:\n"
        f"https://download.qt.io/archive/qt/{series}/{qt}/single/\n\n"
        f"The source of Qt for Python (PySide6, Shiboken) {pyside}:\n"
        f"https://code.qt.io/cgit/pyside/pyside-setup.git/tag/?h=v{pyside}\n"
    )
    return {"Qt source": source, parts.stem: inside}


def _python_licence() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    for path in (each / name for each in folders for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")):
        if path.is_file():
            return path.read_text("utf-8")
    raise Stop(f"The Python in {sys.base_prefix} has no LICENSE.txt to ship.")


def _library_licence(name: str) -> str:
    files = [
        file
        for file in metadata.files(name) or []
        if file.parts[0].endswith(".dist-info") and re.match("LICEN|COPYING|NOTICE", file.name)
    ]
    if not files:
        raise Stop(f"{name} is in the bundle, and has no licence file.")
    return "\n\n".join([*(file.read_text("utf-8") for file in files), *_crates(name)])


def _crates(name: str) -> list[str]:
    """The Rust crates compiled into a library, as its wheel lists them, and their licences."""
    crates = [
        part
        for file in metadata.files(name) or []
        if file.match("*.dist-info/sboms/*.json")
        for part in json.loads(file.read_text("utf-8")).get("components", [])
        if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded"
    ]
    if not crates:
        if name in _RUST:
            raise Stop(f"The wheel of {name} does not list its Rust crates.")
        return []
    lines, used = [f"{name} holds these Rust crates, each © its authors:"], set()
    for crate in crates:
        terms = " AND ".join(" ".join(e["expression"].split()) for e in crate.get("licenses", []))
        for choice in terms.split(" AND "):
            offered = choice.strip("()").split(" OR ")
            if not (known := [each for each in offered if (_SPDX / f"{each}.txt").is_file()]):
                raise Stop(f"{crate['name']} is under “{terms}”. Add the text to {_SPDX}.")
            used.add(known[0])
        authors = re.sub(r" *<[^>]*>", "", crate.get("author", ""))
        lines.append(f"{crate['name']} {crate['version']}: {terms}. {authors}".strip())
    texts = [f"{e}\n\n{(_SPDX / f'{e}.txt').read_text('utf-8')}" for e in sorted(used)]
    return ["\n".join(lines), *texts]


def _owners() -> dict[Path, str]:
    owners: dict[Path, str] = {}
    for distribution in metadata.distributions():
        name = distribution.name
        owners |= {Path(str(file.locate())): name for file in distribution.files or []}
    return owners


def licences(entries: list[Entry]) -> dict[str, str]:
    """The texts to add to resources/licences, by the name that About shows."""
    texts, owners, libraries = {"Python": _python_licence()}, _owners(), set()
    for _place, source, kind in entries:
        path = Path(source)
        native = [name for key, name in _NATIVE.items() if re.match(key, path.name, re.IGNORECASE)]
        if kind == "BINARY" and native:
            texts[native[0]] = (HERE / "licences" / f"{native[0]}.txt").read_text("utf-8")
        elif path in owners:
            libraries.add(owners[path])
        elif kind == "BINARY" and not re.match(_COVERED, path.name, re.IGNORECASE):
            here = Path(__file__).relative_to(ROOT)
            raise Stop(f"The licence of {source} is unknown. Leave it out, or add it to {here}.")
    if libraries & _QT:
        texts |= _qt_texts()
    return texts | {name: _library_licence(name) for name in libraries - _QT}
