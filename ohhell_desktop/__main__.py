"""Lets `python -m ohhell_desktop` start the program."""

import sys

from .cli import main

sys.exit(main())
