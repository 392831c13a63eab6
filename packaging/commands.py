"""The commands of do.py. Each takes the rest of the command line and returns the exit status."""

import os
import subprocess
from collections.abc import Callable
from pathlib import Path

import apt_packages
import environments
from project import HERE, MIB, ROOT, SYSTEM, Stop, say, size_of

# The window's keys, and all below the window but the importer's limits and long random trials.
_QUICK_TESTS = [
    *(
        f"tests/{name}"
        for name in ("cli", "engine", "exchange", "scorekeeping", "stats", "storage")
    ),
    *("tests/test_layers.py", "tests/ui/test_keys.py"),
    *(
        f"--ignore=tests/exchange/test_{name}.py"
        for name in ("any_layout", "refusals", "round_trip")
    ),
]


def _become(*command: str | Path, cwd: Path | None = ROOT) -> int:
    """So that signals reach the program itself. Windows has no exec."""
    if cwd:
        os.chdir(cwd)
    if SYSTEM != "win32":
        os.execv(command[0], command)
    return subprocess.call(command)


def _takes_only(args: list[str], *known: str) -> None:
    if unknown := [arg for arg in args if arg not in known]:
        raise Stop(f"This command does not take {unknown[0]}. See do.py --help.")


def _for_tests(*, pinned: bool = False) -> Path:
    apt_packages.install(apt_packages.TO_TEST)
    return environments.pinned("test") if pinned else environments.newest("test")


def run(args: list[str]) -> int:
    apt_packages.install(apt_packages.TO_RUN)
    return _become(environments.newest(), "-m", "ohhell_desktop", *args, cwd=None)


def test(args: list[str]) -> int:
    python = _for_tests(pinned="--pinned" in args)
    words = [arg for arg in args if arg not in ("--pinned", "--quick")]
    if "--quick" in args:
        words += _QUICK_TESTS
    # A worker's output is not shown, so `-s` runs in one process.
    workers = "0" if "-s" in words else "auto"
    return _become(python, "-m", "pytest", "-n", workers, "--dist", "worksteal", *words)


def pictures(args: list[str]) -> int:
    return _become(_for_tests(), "-m", "tests.pictures", *args)


def benchmark(args: list[str]) -> int:
    return _become(_for_tests(), "-m", "tests.benchmark", *args)


def translate(args: list[str]) -> int:
    _takes_only(args)
    apt_packages.install(apt_packages.TO_RUN)
    return _become(environments.newest(), HERE / "catalogues.py")


def lint(args: list[str]) -> int:
    _takes_only(args)
    apt_packages.install([])
    tools = environments.pinned("lint").parent
    failed = []
    for check in ("ruff check", "ruff format --check", "mypy", "lint-imports"):
        say(f"-- {check}")
        tool, *options = check.split()
        if subprocess.call([tools / tool, *options], cwd=ROOT):
            failed.append(check)
    if failed:
        raise Stop(f"Failed: {', '.join(failed)}")
    return 0


def build(args: list[str]) -> int:
    import bundle
    import for_linux
    import for_macos
    import for_windows

    _takes_only(args, "--bundle-only")
    makers = {"linux": for_linux, "darwin": for_macos, "win32": for_windows}
    if SYSTEM not in makers:
        raise Stop("Packages are made on Windows, macOS and Linux.")
    apt_packages.install(apt_packages.to_build())
    bundle.freeze(environments.for_bundle())
    makers[SYSTEM].finish(bundle.BUNDLE)
    bundle.self_test(bundle.PROGRAM)
    packages = [] if args else makers[SYSTEM].package(bundle.BUNDLE)
    for path in (bundle.BUNDLE, *packages):
        say(f"{size_of(path) / MIB:6.1f} MiB  {path.relative_to(ROOT)}")
    return 0


COMMANDS: dict[str, Callable[[list[str]], int]] = {
    command.__name__: command
    for command in (run, test, lint, build, translate, pictures, benchmark)
}
