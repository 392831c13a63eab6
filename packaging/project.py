"""Where things are, the version, and running other programs."""

import runpy
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
CONSTRAINTS = HERE / "constraints.txt"
TRANSLATIONS = ROOT / "resources" / "translations"

PRODUCT = "Oh Hell"
IDENTIFIER = "local.ohhell.scorepad"
VERSION: str = runpy.run_path(str(ROOT / "ohhell_desktop" / "__init__.py"))["__version__"]

# Not sys.platform itself, or mypy would check only one system's code.
SYSTEM: str = sys.platform
MIB = 1024 * 1024


class Stop(Exception):
    """The command cannot go on. The message says why, and what to do."""


def say(text: str) -> None:
    """On standard error, since the output of `run export` is a file."""
    print(text, file=sys.stderr, flush=True)


def _run(
    command: tuple[str | Path, ...],
    env: Mapping[str, str] | None,
    stdout: int,
    stderr: int | None = None,
    stdin: int | None = None,
) -> subprocess.CompletedProcess[str]:
    try:
        done = subprocess.run(
            command, cwd=ROOT, env=env, stdin=stdin, stdout=stdout, stderr=stderr, errors="replace"
        )
    except FileNotFoundError as error:
        raise Stop(f"{command[0]} is needed, and is not installed.") from error
    if done.returncode:
        failed = f"This failed with status {done.returncode}: {' '.join(map(str, command))}"
        raise Stop(f"{done.stdout or ''}\n{failed}".lstrip())
    return done


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    _run(command, env, stdout=2)


def quietly(*command: str | Path) -> None:
    """All that it prints is in the Stop if it fails. No input, since nobody sees its questions."""
    _run(command, None, subprocess.PIPE, stderr=subprocess.STDOUT, stdin=subprocess.DEVNULL)


def output(*command: str | Path, env: Mapping[str, str] | None = None) -> str:
    return _run(command, env, subprocess.PIPE).stdout


def empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def size_of(path: Path) -> int:
    return sum(each.stat().st_size for each in (files_in(path) if path.is_dir() else [path]))


def check_size(path: Path, most_mib: int) -> None:
    if (size := size_of(path) / MIB) > most_mib:
        raise Stop(f"{path.name} takes {size:.1f} MiB, and may take {most_mib}.")
