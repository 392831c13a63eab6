"""The `ohhell` command."""

from collections.abc import Sequence

from ..problems import Problem
from ..text.refusals import explain
from . import window
from .arguments import parse
from .language import speak_the_users_language
from .output import complain


def main(argv: Sequence[str] | None = None) -> int:
    speak_the_users_language()
    options = parse(argv)
    try:
        if options.command in ("", "new"):
            return window.run(options)
        from .games import COMMANDS

        return COMMANDS[options.command](options)
    except Problem as problem:
        complain(explain(problem))
        return 1
    except KeyboardInterrupt:
        return 130
