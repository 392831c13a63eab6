"""The macOS application's property list, and its disk image."""

import os
import platform
from pathlib import Path
from time import sleep

from project import BUILD, DIST, IDENTIFIER, PRODUCT, VERSION, Stop, empty_folder, quietly, run, say
from words import CODES

_GAME = f"{IDENTIFIER}.game"
# Seconds before each further try of hdiutil.
_PAUSES = (2, 4, 8, 16, 30, 30, 30)

PROPERTIES = {
    "CFBundleVersion": VERSION,
    # macOS shows its own dialogs only in a language that is listed here.
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": ["en", *(code.replace("_", "-") for code in CODES)],
    "LSApplicationCategoryType": "public.app-category.card-games",
    # The oldest that the pinned Qt runs on.
    "LSMinimumSystemVersion": "12.0",
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": f"{PRODUCT} game",
            "CFBundleTypeIconFile": "ohhell.icns",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_GAME],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _GAME,
            "UTTypeDescription": f"{PRODUCT} game",
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": {"public.filename-extension": ["ohhell", "ohhell-backup"]},
        }
    ],
}


def signer() -> str | None:
    """A Developer ID in the keychain. With none PyInstaller signs ad hoc, as Apple silicon asks."""
    return os.environ.get("OHHELL_MACOS_SIGNER") or None


def finish(app: Path) -> None:
    # PyInstaller only warns when it cannot sign.
    run("codesign", "--verify", "--deep", "--strict", app)


def _hdiutil(*args: str | Path) -> None:
    """macOS scans a new volume, and now and then still holds it when hdiutil is done with it."""
    for pause in _PAUSES:
        try:
            return quietly("hdiutil", *args)
        except Stop as stop:
            if "Resource busy" not in str(stop):
                raise
        say(f"hdiutil found the disk image busy. Trying again in {pause} s.")
        sleep(pause)
    return quietly("hdiutil", *args)


def package(app: Path) -> list[Path]:
    chip = "apple-silicon" if platform.machine() == "arm64" else "intel"
    image = DIST / f"ohhell-{VERSION}-macos-{chip}.dmg"
    stage = empty_folder(BUILD / "dmg")
    run("ditto", app, stage / app.name)
    (stage / "Applications").symlink_to("/Applications")
    layout = "-volname", PRODUCT, "-fs", "HFS+", "-format", "ULMO"
    _hdiutil("create", "-ov", *layout, "-srcfolder", stage, image)
    if identity := signer():
        run("codesign", "--sign", identity, "--timestamp", image)
    return [image]
