"""Starting the program, or handing a second start over to the first."""

import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QFileSystemWatcher, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from ohhell_desktop.resource_files import resource
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.recovery import Recovery
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.storage.instance_lock import InstanceLock, StartRequest
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.i18n import PRODUCT, language, tr
from ohhell_desktop.text.system_language import language_for
from ohhell_desktop.ui.widgets.progress import stop_jobs
from ohhell_desktop.ui.widgets.system import allow_foreground_change

from .crashes import CrashReporter
from .language import install_language
from .main_window import MainWindow

Replaced = Callable[[MainWindow], None]


class _MacApplication(QApplication):
    """The application on macOS, which gets a double-clicked file as an event."""

    file_opened = Signal(Path)

    def __init__(self, options: list[str]) -> None:
        # The command line's words arrive as files too, and Qt drops those that it was given.
        # It would obey one that starts with a dash.
        words = [word for word in (*sys.orig_argv, *sys.argv) if not word.startswith("-")]
        super().__init__([*options, *words])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def application() -> QApplication:
    """The Qt application, which is made when it is first asked for."""
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        kind = _MacApplication if sys.platform == "darwin" else QApplication
        app = kind(["ohhell", "-style", "Fusion"])
    app.setApplicationName(PRODUCT)
    app.setDesktopFileName("ohhell")
    app.setWindowIcon(QIcon(str(resource("icon.png"))))
    return app


def open_window(folder: Path, replaced: Replaced = lambda window: None) -> MainWindow:
    """The main window, on the game that was open last.

    Another takes its place when the language changes, and `replaced` must then keep that one.
    """
    preferences = PreferenceFile(folder)
    install_language(application(), language_for(preferences.values.language))
    open_game = OpenGame(folder)
    keeper, archive = Keeper(open_game, Avatars(preferences)), Archive(open_game)
    window = MainWindow(keeper, archive, Recovery(archive, keeper.avatars), preferences)
    _follow_language(window, preferences, replaced)
    window.resume()
    return window


def _follow_language(window: MainWindow, preferences: PreferenceFile, replaced: Replaced) -> None:
    chosen = preferences.values.language

    def check_language() -> None:
        nonlocal chosen
        if chosen != (chosen := preferences.values.language):
            # Afterwards, because the menu that chose it goes with the window.
            QTimer.singleShot(0, window, change)

    def change() -> None:
        if (wanted := language_for(chosen)) != language():
            stop_listening()
            install_language(application(), wanted)
            new = _rebuilt(window, preferences)
            _follow_language(new, preferences, replaced)
            replaced(new)

    stop_listening = preferences.changed.listen(check_language)


def _rebuilt(old: MainWindow, preferences: PreferenceFile) -> MainWindow:
    """Replace the main window with one in the new language.

    It has the same keeper, so that the turn stays, and even scores that could not be saved.
    The TV keeps its page, and banners that were closed stay closed.
    """
    open_game, display = old.open_game, old.tv.tv
    leaving = display.window if display else None
    place = old.tv.pages.place if old.tv.pages else None
    old.tv.turn_off()
    old.sharing.close()
    stop_jobs(old)
    preferences.remember(window=bytes(old.saveGeometry().data()))
    new = MainWindow(old.keeper, old.archive, old.recovery, preferences)
    new.tv.first_place, new.notices.dismissed = place, old.notices.dismissed
    new.resume()
    if open_game.saving.failure:
        open_game.saving_changed.emit()
    new.serve(StartRequest(tv=display is not None))
    old.hide()
    # A TV's window lingers, and hands its keys to the window that it belonged to.
    leaving.destroyed.connect(old.deleteLater) if leaving else old.deleteLater()
    return new


def run_window(
    folder: Path, request: StartRequest, tell_links: Callable[[], None] = lambda: None
) -> int:
    """Run the program's window until it closes, or hand the request to one that is open.

    `tell_links` is called once sharing has been asked for, of this window or the first.
    """
    lock = InstanceLock(folder)
    if lock.taken_by_another():
        allow_foreground_change()
        if lock.hand_over(request):
            if request.share:
                tell_links()
            return 0
    # Qt's loop never lets Python see Ctrl+C, and every entry is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = application()
    reporter = CrashReporter(folder)
    sys.excepthook = reporter.report
    window: MainWindow

    def adopt(new: MainWindow) -> None:
        nonlocal window
        reporter.window = window = new
        keep_to_one_window(lock, new)

    window = open_window(folder, adopt)
    adopt(window)
    if request.share:
        # Here a failure still ends the command, before a new game has replaced the open one.
        window.sharing.turn_on(*request.share)
    window.serve(replace(request, share=None))
    if request.share:
        tell_links()
    if isinstance(app, _MacApplication):
        app.file_opened.connect(lambda path: window.serve(StartRequest(file=bytes(path))))
    with closing(window.open_game):
        return app.exec()


def keep_to_one_window(lock: InstanceLock, window: MainWindow) -> None:
    """Let only the window with the lock save, and have it serve the requests of later starts."""

    def claim() -> None:
        # The lock could not be made at the start, and the disk may have recovered since.
        if not lock.held:
            if lock.taken_by_another():
                raise StorageError(StorageReason.ANOTHER_WINDOW)
            if lock.held:
                _listen(lock, window)

    window.open_game.guard_saves(claim)
    if lock.held:
        _listen(lock, window)


def _listen(lock: InstanceLock, window: MainWindow) -> None:
    def check_inbox() -> None:
        # It has been replaced, and is about to go.
        if window.isHidden():
            return
        failed = tr("Oh Hell was started again, to no effect.")
        window.notices.attempt(failed, lambda: [*map(window.serve, lock.take_requests())])

    QFileSystemWatcher([str(lock.inbox)], window).directoryChanged.connect(check_inbox)
    QTimer.singleShot(0, window, check_inbox)
