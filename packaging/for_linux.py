"""The Linux tarball and .deb."""

import gzip
import hashlib
import platform
import shutil
import tarfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

import words
from linked_libraries import OPTIONAL, binaries, dependencies
from project import (
    BUILD,
    DIST,
    HERE,
    IDENTIFIER,
    ROOT,
    VERSION,
    check_size,
    empty_folder,
    files_in,
    output,
    run,
    say,
    size_of,
)

_MOST_BUNDLE_MIB = 135
# Debian's tools insist on an address. The project has none, and this domain is reserved for that.
_MAINTAINER = "The Oh Hell maintainers <nobody@ohhell.invalid>"
_WHERE_LICENCES_ARE = """\
The texts of these licences are in /usr/lib/ohhell/_internal/ohhell_desktop/resources/licences.
See also /usr/share/common-licenses/LGPL-3 and /usr/share/common-licenses/GPL-3.
"""
_DESCRIPTION = """\
score pad for the card game Oh Hell
 It keeps the bids, tricks and scores, and shows them on a TV. Every entry is
 saved, and the internet is never used."""

# Where each goes under /usr/share.
_SHARED = {
    "applications/ohhell.desktop": HERE / "linux/ohhell.desktop",
    "applications/ohhell-open.desktop": HERE / "linux/ohhell-open.desktop",
    "icons/hicolor/256x256/apps/ohhell.png": ROOT / "resources/icon.png",
    "icons/hicolor/scalable/apps/ohhell.svg": ROOT / "resources/icon.svg",
    "lintian/overrides/ohhell": HERE / "linux/lintian-overrides",
    f"metainfo/{IDENTIFIER}.metainfo.xml": HERE / "linux/ohhell.metainfo.xml",
    "mime/packages/ohhell.xml": HERE / "linux/ohhell.xml",
}


def finish(bundle: Path) -> None:
    # Python's files can carry 25 MiB of debugging symbols. Qt's stay as their makers built them.
    inside = bundle / "_internal"
    qt = {*binaries(inside / "PySide6"), *binaries(inside / "shiboken6")}
    run("strip", "--strip-unneeded", *(path for path in binaries(inside) if path not in qt))
    check_size(bundle, _MOST_BUNDLE_MIB)
    say(f"The bundle needs: {', '.join(dependencies(bundle))}")


def package(bundle: Path) -> list[Path]:
    if not shutil.which("dpkg-deb"):
        say("There is no dpkg-deb here, so only the tarball is made.")
        return [_tarball(bundle)]
    return [_deb(bundle), _tarball(bundle)]


def _mode(path: Path) -> int:
    """Whatever the builder's umask, everyone can run the program."""
    is_program = path.stat().st_mode & 0o100 and ".so" not in path.suffixes
    return 0o755 if path.is_dir() or is_program else 0o644


def _tarball(bundle: Path) -> Path:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        member.mode = _mode(bundle.parent / member.name)
        return member

    path = DIST / f"ohhell-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(bundle, bundle.name, filter=anonymous)
    return path


def _share(folder: Path) -> None:
    """Write what the desktop, software centres and Debian's tools read about the program."""
    now = datetime.now(UTC)
    facts = {"identifier": IDENTIFIER, "version": VERSION, "date": now.date()}
    for place, source in _SHARED.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        if source.suffix in (".desktop", ".xml"):
            (folder / place).write_text(words.for_desktop(source).format(**facts), "utf-8")
        else:
            shutil.copyfile(source, folder / place)
    changes = (
        f"ohhell ({VERSION}) unstable; urgency=medium\n\n"
        f"  * Release {VERSION}. The manual's page “What is new” lists the changes.\n\n"
        f" -- {_MAINTAINER}  {format_datetime(now)}\n"
    )
    notices = (ROOT / "resources/licences/Notices.txt").read_text("utf-8")
    texts = {
        "doc/ohhell/changelog.gz": changes,
        "doc/ohhell/copyright": f"{notices}\n{_WHERE_LICENCES_ARE}",
        "man/man1/ohhell.1.gz": (HERE / "linux/ohhell.1").read_text("utf-8"),
    }
    for place, text in texts.items():
        data = gzip.compress(text.encode(), mtime=0) if place.endswith(".gz") else text.encode()
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        (folder / place).write_bytes(data)


def _checksums(stage: Path) -> str:
    """List the files as `dpkg --verify` reads them."""
    sums = {path: hashlib.md5(path.read_bytes()).hexdigest() for path in files_in(stage / "usr")}
    return "".join(f"{digest}  {path.relative_to(stage)}\n" for path, digest in sums.items())


def _deb(bundle: Path) -> Path:
    stage = empty_folder(BUILD / "deb")
    shutil.copytree(bundle, stage / "usr/lib/ohhell", symlinks=True)
    (stage / "usr/bin").mkdir()
    (stage / "usr/bin/ohhell").symlink_to("../lib/ohhell/ohhell")
    _share(stage / "usr/share")

    architecture = output("dpkg", "--print-architecture").strip()
    control = {
        "Package": "ohhell",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": _MAINTAINER,
        # A package in "games" must put its command in /usr/games, which root's PATH lacks.
        "Section": "utils",
        "Priority": "optional",
        "Installed-Size": size_of(stage) // 1024,
        "Depends": ", ".join(dependencies(bundle)),
        "Recommends": ", ".join(OPTIONAL.values()),
        "Description": _DESCRIPTION,
    }
    (stage / "DEBIAN").mkdir()
    lines = (f"{field}: {value}\n" for field, value in control.items())
    (stage / "DEBIAN/control").write_text("".join(lines), "utf-8")
    (stage / "DEBIAN/md5sums").write_text(_checksums(stage), "utf-8")
    for each in (stage, *stage.rglob("*")):
        each.chmod(_mode(each))

    path = DIST / f"ohhell_{VERSION}_{architecture}.deb"
    # Ubuntu's default is zstd, which older Debians cannot unpack.
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", stage, path)
    return path
