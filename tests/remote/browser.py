"""The real program with no screen, and real pages in the system's Chromium."""

import os
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from shutil import which

import pytest
from playwright.sync_api import expect, sync_playwright

from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.undo import Timeline

PHONE, TV = {"width": 360, "height": 560}, {"width": 1920, "height": 1080}
PROGRAM = sys.executable, "-m", "ohhell_desktop"
# Chromium calls nobody, and can look up no name.
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 192.168.77.1",
]
expect.set_options(timeout=30_000)


def chromium_path():
    return which("chromium") or which("google-chrome") or pytest.skip("needs chromium")


@contextmanager
def chromium(path=None):
    path = path or chromium_path()
    with (
        sync_playwright() as driver,
        closing(driver.chromium.launch(executable_path=path, args=_QUIET)) as browser,
    ):
        yield browser


class Program:
    def __init__(self, folder, game, share="127.0.0.1:0", command=PROGRAM):
        self.folder, self._command = folder, command
        with closing(Library.in_folder(folder)) as library:
            library.save(Timeline.begin(game))
        self.start("--share", share)
        lines = [self._process.stdout.readline().split() for _ in range(2)]
        assert [line[:1] for line in lines] == [["watch"], ["keep"]]
        self.watch, self.keep = (line[1] for line in lines)

    def start(self, *arguments):
        env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "OHHELL_DATA_DIR": str(self.folder)}
        self._process = subprocess.Popen(
            [*self._command, *arguments], env=env, stdout=subprocess.PIPE, text=True
        )

    def close(self):
        """As if the power went."""
        with self._process:
            self._process.kill()

    @property
    def saved(self):
        with closing(Library.in_folder(self.folder)) as library:
            return library.get(library.last_open()).game


class Screen:
    """A device of its own. `errors` has what its scripts threw, and what its policy blocked."""

    def __init__(self, browser, link, size=PHONE, language="en-GB"):
        device = browser.new_context(viewport=size, has_touch=size is not TV, locale=language)
        self.page = device.new_page()
        self.errors, self._tapped = [], 0
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda m: "Policy" in m.text and self.errors.append(m.text))
        self.page.goto(link)

    def button(self, name):
        return self.page.get_by_role("button", name=str(name), exact=True)

    def tap(self, *names):
        for name in names:
            # Any sooner, a touch in the same place would be a bounce.
            time.sleep(max(0, self._tapped + 0.3 - time.monotonic()))
            self.button(name).tap()
            self._tapped = time.monotonic()

    def tap_seat(self, name):
        self.page.locator("button.seat", has_text=name).first.tap()

    def shows(self, *texts):
        for text in texts:
            expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def lacks(self, text):
        expect(self.page.get_by_text(text).locator("visible=true")).to_have_count(0)
