"""The bundle's share of --self-test: parts that the program would quietly do without."""

import sys
from importlib import import_module
from pathlib import Path

from ohhell_desktop.resource_files import resource

# Written by the spec from the checkout, not from what PyInstaller found.
EXPECTED = "expected.txt"

_MODULES = ["charset_normalizer.md", "encodings.cp1252", "wakepy.methods"]
_LINUX_MODULES = ["wakepy.dbus_adapters.jeepney"]
_PLUGINS = {
    "win32": ["imageformats/qjpeg.dll", "imageformats/qwebp.dll", "platforms/qwindows.dll"],
    "darwin": [
        "imageformats/libqjpeg.dylib",
        "imageformats/libqwebp.dylib",
        "platforms/libqcocoa.dylib",
    ],
    "linux": [
        "imageformats/libqjpeg.so",
        "imageformats/libqwebp.so",
        "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
        "platforminputcontexts/libibusplatforminputcontextplugin.so",
        "platforms/libqwayland-generic.so",
        "platforms/libqxcb.so",
        "platformthemes/libqgtk3.so",
        "platformthemes/libqxdgdesktopportal.so",
        "printsupport/libcupsprintersupport.so",
        "wayland-decoration-client/libbradient.so",
        "wayland-graphics-integration-client/libqt-plugin-wayland-egl.so",
        "wayland-shell-integration/libxdg-shell.so",
    ],
}


def lacking() -> list[str]:
    if not resource(EXPECTED).is_file():
        return [EXPECTED]
    expected = [line.split(" ", 1) for line in resource(EXPECTED).read_text("utf-8").splitlines()]
    lacks = [name for kind, name in expected if kind == "file" and not resource(name).is_file()]

    qt = Path(__file__).parent / ("PySide6" if sys.platform == "win32" else "PySide6/Qt")
    lacks += [name for name in _PLUGINS[sys.platform] if not (qt / "plugins" / name).is_file()]

    modules = [name for kind, name in expected if kind == "module"]
    for name in (*_MODULES, *(_LINUX_MODULES if sys.platform == "linux" else []), *modules):
        try:
            import_module(name)
        # Any error: on Windows one that escapes becomes a dialog, which no script can answer.
        except Exception as error:
            return [*lacks, f"a working {name} ({error!r})"]
    return lacks
