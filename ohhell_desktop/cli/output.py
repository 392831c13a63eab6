"""The standard streams, which a windowed Windows program lacks unless they are redirected."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..storage.files import WINDOWS, refusing, writing_csv
from ..text.translate import tr


def write(text: str) -> None:
    """As UTF-8 whatever the locale, and with line ends as they are."""
    if sys.stdout is None:
        return
    with refusing(Path(tr("standard output"))):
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
    """A way to write to a file, or else to standard output."""
    if path is None or path == Path("-"):
        with refusing(Path(tr("standard output"))):
            yield write
    else:
        with writing_csv(path) as output:
            yield output


def complain(sentence: str) -> None:
    if sys.stderr is not None:
        print("ohhell:", " ".join(sentence.split()), file=sys.stderr)
