"""The program with no time limit on clearing the TV's view away, telling how far it has come."""

import sys

from ohhell_desktop import cli
from ohhell_desktop.ui.tv.screen import closing, display


def tell_after(owner, name, news):
    act = getattr(owner, name)

    def telling(self):
        act(self)
        print(news, flush=True)

    setattr(owner, name, telling)


def main():
    closing.LINGER_MS = 10**7
    tell_after(display.TvDisplay, "_give_back_keys", "placed")
    tell_after(closing._Minimiser, "_step", "leaving")
    sys.exit(cli.main())
