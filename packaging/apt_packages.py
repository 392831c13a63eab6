"""What Debian and Ubuntu must provide, and installing it."""

import os
import shutil
import sys
from importlib.util import find_spec

from project import SYSTEM, Stop, output, quietly, say

_PYTHON = f"python3.{sys.version_info.minor}"

# Each library that Qt loads from the system, and its package. The .deb depends on these too.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libwayland-egl.so.1": "libwayland-egl1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxcb.so.1": "libxcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
TO_RUN = sorted(set(QT_LIBRARIES.values()))
_REAL_WINDOWS = [
    "xvfb",
    "xauth",
    "openbox",
    "x11-xserver-utils",
    "x11-utils",
    "xdotool",
    "x11-xkb-utils",
]
_OTHER_DESKTOPS = ["dbus-daemon", "libgtk-3-0", "weston", "xfwm4"]
# The Node.js inside Playwright needs libatomic, which a bare Debian lacks.
_PHONES = ["chromium", "iproute2", "libatomic1"]
TO_TEST = [*TO_RUN, *_REAL_WINDOWS, *_OTHER_DESKTOPS, *_PHONES]
TO_TEST += "fonts-dejavu-core", "poppler-utils"


def to_build() -> list[str]:
    # PyInstaller needs Python as a library, which Debian packs apart.
    library = [f"lib{_PYTHON}"] if sys.base_prefix == "/usr" else []
    return [*TO_RUN, "binutils", "libcups2", *library]


def installed() -> set[str]:
    """With the names that packages provide: newer systems have libglib2.0-0 as libglib2.0-0t64."""
    native = output("dpkg", "--print-architecture").strip()
    fields = "${db:Status-Status} ${Architecture} ${Package},${Provides}\n"
    names: set[str] = set()
    for line in output("dpkg-query", "--show", "--showformat", fields).splitlines():
        status, architecture, provided = line.split(" ", 2)
        if status == "installed" and architecture in (native, "all"):
            names.update(name.split()[0] for name in provided.split(",") if name.strip())
    return names


def _agreed(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty() and shutil.which("sudo")):
        return False
    print(question, end=" [y/N] ", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def install(packages: list[str]) -> None:
    """Those that are missing, and Python's venv. Other systems are left alone."""
    if SYSTEM != "linux" or not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        return
    venv = [] if find_spec("ensurepip") else [f"{_PYTHON}-venv"]
    missing = sorted({*packages, *venv} - installed())
    if not missing:
        return
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo:
        names = " ".join(missing)
        say(f"These system packages are missing: {names}")
        if not _agreed("Install them now, with sudo?"):
            how = f"sudo apt-get update && sudo apt-get install {names}"
            raise Stop(f"Install them, then run this again:\n\n    {how}\n")
    say(f"Installing the missing system packages ({len(missing)}) with apt-get.")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
    update_failure = ""
    try:
        quietly(*apt, "update")
    except Stop as stop:
        # One dead source fails the update, though the others were read.
        update_failure = f"{stop}\n\n"
    try:
        quietly(*apt, "install", "--yes", "--no-install-recommends", *missing)
    except Stop as stop:
        raise Stop(f"{update_failure}{stop}") from stop
