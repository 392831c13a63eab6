# PyInstaller's recipe for all three systems. `do.py build` runs it.
# One folder and no UPX: one file starts four times slower, and both draw antivirus alarms.
import os
import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

sys.path.insert(0, SPECPATH)  # noqa: F821

import contents
import for_macos
import for_windows
import notices
from project import BUILD, HERE, IDENTIFIER, PRODUCT, ROOT, SYSTEM, VERSION, empty_folder, run

made = empty_folder(BUILD / "generated")
run(sys.executable, HERE / "icons.py", made)

analysis = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(ROOT)],
    hiddenimports=[
        *contents.own_modules(),
        *contents.compiled_modules("charset-normalizer"),
    ],
    excludes=contents.EXCLUDED_MODULES,
)
files = [entry for entry in analysis.binaries + analysis.datas if contents.wanted(entry, SYSTEM)]

resources = contents.resources()
for name, text in notices.licences([*files, *analysis.pure, *analysis.scripts]).items():
    resources[f"licences/{name}.txt"] = made / f"{name}.txt"
    (made / f"{name}.txt").write_text(text, "utf-8")
files = [contents.trimmed(entry, made) for entry in files]
# completeness.py holds the bundle to this list.
expected = [f"file {name}" for name in resources] + [f"module {m}" for m in contents.own_modules()]
resources["expected.txt"] = made / "expected.txt"
resources["expected.txt"].write_text("\n".join(expected), "utf-8")
for name, path in resources.items():
    files.append((os.path.normpath(f"ohhell_desktop/resources/{name}"), str(path), "DATA"))

options = {}
if SYSTEM == "win32":
    (made / "version.txt").write_text(for_windows.version_resource(), "utf-8")
    options = {"icon": str(made / "ohhell.ico"), "version": str(made / "version.txt")}
elif SYSTEM == "darwin":
    options = {"codesign_identity": for_macos.signer()}

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="ohhell",
    console=False,
    upx=False,
    **options,
)
folder = COLLECT(program, files, name="ohhell", upx=False)

if SYSTEM == "darwin":
    BUNDLE(
        folder,
        name=f"{PRODUCT}.app",
        icon=str(made / "ohhell.icns"),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist=for_macos.PROPERTIES,
    )
