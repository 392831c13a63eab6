"""Run, test, check or package Oh Hell. Each command sets up what it needs.

usage: python3 packaging/do.py COMMAND

  run [ARGS]                     start the program
  test [--pinned] [PYTEST ARGS]  run the tests; --pinned uses the versions that are shipped
  test --quick                   run the tests that take under a minute together
  lint                           check style, types and layers
  build [--bundle-only]          make this system's packages in dist/
  translate                      update and compile the catalogues of the languages
  pictures                       redraw the pictures of the docs
  benchmark [ARGS]               measure speed and memory
"""

import sys


def main(words: list[str]) -> int:
    # Before the imports, which an older Python cannot read.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Oh Hell needs Python 3.11 to 3.15, and this is {sys.version.split()[0]}.")
    from commands import COMMANDS
    from project import Stop

    if words in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if not words or words[0] not in COMMANDS:
        print(__doc__, file=sys.stderr)
        return 2
    try:
        return COMMANDS[words[0]](words[1:])
    except Stop as stop:
        print(stop, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
