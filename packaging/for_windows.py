"""The Windows installer and portable zip. Run by itself, it packs dist/ohhell on any system."""

import re
import sys
import zipfile
from pathlib import Path

import windows_signing
import words
from project import BUILD, DIST, HERE, MIB, PRODUCT, SYSTEM, VERSION, Stop, check_size, run, size_of

_MOST_INSTALLER_MIB = 25


def version_numbers(version: str = VERSION) -> tuple[int, ...]:
    """Windows takes exactly four."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def version_resource() -> str:
    """In PyInstaller's notation. Explorer and Task Manager call a program by its description."""
    texts = {
        "FileDescription": PRODUCT,
        "FileVersion": VERSION,
        "InternalName": "ohhell",
        "OriginalFilename": "ohhell.exe",
        "ProductName": PRODUCT,
        "ProductVersion": VERSION,
    }
    table = ", ".join(f"StringStruct{pair!r}" for pair in texts.items())
    return f"""VSVersionInfo(
        ffi=FixedFileInfo(filevers={version_numbers()}, prodvers={version_numbers()}),
        kids=[
            StringFileInfo([StringTable("040904B0", [{table}])]),
            VarFileInfo([VarStruct("Translation", [0x409, 1200])]),
        ],
    )"""


def finish(bundle: Path) -> None:
    windows_signing.sign_bundle(bundle)


def package(bundle: Path) -> list[Path]:
    portable = DIST / f"ohhell-{VERSION}-windows-portable.zip"
    with zipfile.ZipFile(portable, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(bundle.rglob("*")):
            archive.write(path, path.relative_to(bundle.parent))

    installer = DIST / f"ohhell-{VERSION}-windows-setup.exe"
    # NSIS knows UTF-8 by its mark.
    (languages := BUILD / "generated" / "languages.nsh").write_text(
        words.for_installer(), "utf-8-sig"
    )
    facts = {
        "LANGUAGES": languages,
        "VERSION": VERSION,
        "VERSION_NUMBERS": ".".join(map(str, version_numbers())),
        "BUNDLE": bundle,
        "KIB": size_of(bundle) // 1024,
        "ICON": BUILD / "generated" / "ohhell.ico",
        "INSTALLER": installer,
    }
    defines = [f"-D{name}={value}" for name, value in facts.items()]
    if SYSTEM != "win32":
        # Debian's Wine runs only 64-bit programs; NSIS for Windows makes only 32-bit installers.
        defines.append("-DAMD64")
    if windows_signing.command():
        defines.append(f"-DSIGNING_PYTHON={sys.executable}")
    run(windows_signing.tool("makensis"), "-V2", "-WX", *defines, HERE / "installer.nsi")
    windows_signing.sign(installer)
    check_size(installer, _MOST_INSTALLER_MIB)
    return [installer, portable]


if __name__ == "__main__":
    try:
        finish(DIST / "ohhell")
        for made in (DIST / "ohhell", *package(DIST / "ohhell")):
            print(f"{size_of(made) / MIB:6.1f} MiB  {made.name}")
    except Stop as stop:
        sys.exit(str(stop))
