"""The standard streams, which a windowed Windows program lacks unless they are redirected."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ohhell_desktop.storage.files import WINDOWS, reporting_os_errors, writing_csv
from ohhell_desktop.text.i18n import tr


def write(text: str) -> None:
    """Write to standard output as UTF-8 whatever the locale, with line ends as they are."""
    if sys.stdout is None:
        return
    with reporting_os_errors(Path(tr("standard output"))):
        try:
            sys.stdout.buffer.write(text.encode(errors="replace"))
            sys.stdout.buffer.flush()
        except OSError as error:
            # Else Python tries again as it ends, and prints a traceback.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            # A reader such as `head` has all that it wants. Windows calls that an invalid argument.
            if error.errno != errno.EPIPE and not (WINDOWS and error.errno == errno.EINVAL):
                raise


@contextmanager
def csv_output(path: Path | None) -> Iterator[Callable[[str], object]]:
    """Yield a function that writes CSV to this file, or to standard output if there is none."""
    if path is None or path == Path("-"):
        with reporting_os_errors(Path(tr("standard output"))):
            yield write
    else:
        with writing_csv(path) as output:
            yield output


def print_error(sentence: str) -> None:
    """Print one line to standard error."""
    if sys.stderr is not None:
        print("ohhell:", " ".join(sentence.split()), file=sys.stderr)
