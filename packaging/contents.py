"""What goes into a bundle, and what stays out."""

import pickle
import re
from importlib import metadata
from pathlib import Path, PurePosixPath

from project import ROOT, files_in
from words import CODES

# PyInstaller's record of a file: its place in the bundle, its source, and its kind.
Entry = tuple[str, str, str]

# Reached only by optional imports. With them would come OpenSSL, Tk and readline, which is GPL.
EXCLUDED_MODULES = [
    *("PySide6.QtNetwork", "_bz2", "_curses", "_hashlib", "_lzma", "_ssl", "_uuid", "bz2"),
    *("curses", "doctest", "lzma", "multiprocessing", "pdb", "pkg_resources", "pydoc", "pyexpat"),
    *("readline", "setuptools", "ssl", "tkinter", "unittest", "xml.dom", "xml.etree", "xmlrpc"),
]

# Listed by what stays, so that none of Qt's GPL-only modules can slip in.
_QT_EVERYWHERE = {"Core", "DBus", "Gui", "PrintSupport", "Svg", "Widgets"}
_QT_ON_LINUX = {"OpenGL", "WaylandClient", "WaylandEglClientHwIntegration", "XcbQpa"}
_PLUGINS_EVERYWHERE = [
    "iconengines/(lib)?qsvgicon",
    # Photos from phones. Qt reads HEIC only on macOS, through the system.
    "imageformats/(lib)?q(jpeg|macheif|webp)",
    "platforms/(lib)?q(cocoa|offscreen|windows)",
    "styles/.*",
]
_PLUGINS_ON_LINUX = [
    "imageformats/libqsvg",
    "platforminputcontexts/lib(compose|ibus).*",
    "platforms/libq(wayland.*|xcb)",
    "platformthemes/.*",
    "printsupport/.*",
    "wayland-decoration-client/.*",
    # Without it a Wayland window has no title bar.
    "wayland-graphics-integration-client/libqt-plugin-wayland-egl",
    "wayland-shell-integration/libxdg-shell",
]

# The desktop's own libraries must match its drivers and themes, so they come from the system.
# These are the ones that a desktop may lack, or have in another version.
_CARRIED_ON_LINUX = re.compile(
    r"lib(python3.*|sqlite3|ffi|mpdec|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so"
)
# Software OpenGL, which widgets do not use, and the C runtime that is part of Windows 10.
_DROPPED_ON_WINDOWS = re.compile(r"opengl32sw|api-ms-win-|ucrtbase", re.IGNORECASE)


# Of Babel's thousand locales, our languages and what they inherit from stay whole.
_WHOLE_LOCALES = {"root", "en", *(code.partition("_")[0] for code in CODES)}
_FOR_MONEY = re.compile(r"currency_(formats|symbols)|decimal_formats|.*number.*")


def wanted(entry: Entry, system: str) -> bool:
    place, source, kind = entry
    path, linux = PurePosixPath(place.replace("\\", "/")), system == "linux"
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return path.stem in (f"qtbase_{code}" for code in CODES)
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        plugins = _PLUGINS_EVERYWHERE + (_PLUGINS_ON_LINUX if linux else [])
        return any(re.fullmatch(plugin, f"{path.parent.name}/{path.stem}") for plugin in plugins)
    if qt := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)", str(path)):
        return qt[1] in _QT_EVERYWHERE or (linux and qt[1] in _QT_ON_LINUX)
    if linux and kind == "BINARY" and "site-packages" not in source:
        return bool(_CARRIED_ON_LINUX.match(path.name))
    return not _DROPPED_ON_WINDOWS.match(path.name)


def trimmed(entry: Entry, folder: Path) -> Entry:
    """Any other locale keeps only how it writes money, which follows the system's region."""
    place, source, kind = Path(entry[0]), Path(entry[1]), entry[2]
    is_locale = place.parts[:2] == ("babel", "locale-data") and place.suffix == ".dat"
    if not is_locale or place.stem.partition("_")[0] in _WHOLE_LOCALES:
        return entry
    data = pickle.loads(source.read_bytes())
    kept = {key: value for key, value in data.items() if _FOR_MONEY.fullmatch(key)}
    (folder / place.name).write_bytes(pickle.dumps(kept))
    return entry[0], str(folder / place.name), kind


def own_modules() -> list[str]:
    sources = sorted((ROOT / "ohhell_desktop").rglob("*.py"))
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in sources]
    return [name.removesuffix(".__init__") for name in names if not name.endswith("__main__")]


def compiled_modules(distribution: str) -> list[str]:
    """PyInstaller cannot see what modules compiled with mypyc import, so take them all."""
    files = [file for file in metadata.files(distribution) or [] if file.suffix in (".so", ".pyd")]
    return [".".join([*file.parts[:-1], file.name.split(".")[0]]) for file in files]


def resources() -> dict[str, Path]:
    folder = ROOT / "resources"
    shipped = (path for path in files_in(folder) if path.suffix != ".po")
    return {path.relative_to(folder).as_posix(): path for path in shipped}
