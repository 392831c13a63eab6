"""Where a bundle starts."""

import os
import sys

from ohhell_desktop.exchange.importer.source.workbooks import READER_FLAG

if sys.argv[1:2] == [READER_FLAG]:
    from ohhell_desktop.exchange.importer.source import workbook_reader

    sys.exit(workbook_reader.main(*sys.argv[2:]))

from ohhell_desktop.cli import main

if sys.platform == "linux":
    # PyInstaller points this at the bundle; programs that we start need the system's libraries.
    if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = original
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)

if "--self-test" in sys.argv[1:]:
    from completeness import lacking
    from ohhell_desktop.cli.output import print_error

    if lacks := lacking():
        print_error(f"self-test failed: the bundle lacks {', '.join(lacks)}")
        sys.exit(1)

sys.exit(main())
