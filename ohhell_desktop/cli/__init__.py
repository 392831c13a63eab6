"""The `ohhell` command."""

from collections.abc import Sequence

from ohhell_desktop.errors import AppError
from ohhell_desktop.text.errors import error_message

from . import window
from .arguments import parse
from .language import set_up_language
from .output import print_error


def main(argv: Sequence[str] | None = None) -> int:
    set_up_language()
    options = parse(argv)
    try:
        if options.command in ("", "new", "night"):
            return window.run(options)
        from .games import COMMANDS

        return COMMANDS[options.command](options)
    except AppError as error:
        print_error(error_message(error))
        return 1
    except KeyboardInterrupt:
        return 130
