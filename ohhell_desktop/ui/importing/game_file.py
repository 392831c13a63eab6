"""Opening a `.ohhell` file."""

from functools import partial
from pathlib import Path

from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.copies import open_copy
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.storage import gamefile
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.notices import Notices


def open_game_file(
    notices: Notices, open_game: OpenGame, archive: Archive, path: Path, *, insist: bool = False
) -> None:
    """Open a saved game, and say so if the library has another state of it."""

    def take() -> None:
        opened = open_copy(open_game, archive, gamefile.load(path), insist=insist)
        if opened == "with its changes":
            notices.post("news", tr("The game now has the file’s changes. Undo takes them back."))
        elif opened == "ours went further":
            said = tr("This computer’s copy of that game has gone further, and here it is.")
            again = partial(open_game_file, notices, open_game, archive, path, insist=True)
            notices.post("news", said, (tr("Use the file’s copy"), again))

    notices.attempt(tr("“{name}” can’t be opened.", name=path.name), take)
