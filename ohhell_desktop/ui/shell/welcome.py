"""What the main window shows while no game is open."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QWidget

from ohhell_desktop.text.i18n import PRODUCT, tr
from ohhell_desktop.ui.drawing.theme import BOLD, scaled
from ohhell_desktop.ui.widgets.controls import Label, button
from ohhell_desktop.ui.widgets.layout import STRETCH, column, row


class Welcome(QWidget):
    """The welcome screen, with a button for each of these actions. `restore` stands apart."""

    def __init__(self, first: QAction, *others: QAction, restore: QAction) -> None:
        super().__init__()
        icon = QLabel()
        icon.setPixmap(self.windowIcon().pixmap(scaled(128)))
        lines = (
            icon,
            Label(PRODUCT, size=40, weight=BOLD),
            # Translators: the pad is this program, a score pad.
            Label(tr("Deal the cards. The pad keeps the score."), "soft", 18),
        )
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = [button(a.iconText(), a.trigger, primary=a is first) for a in (first, *others)]
        for each in buttons:
            # So that Enter presses it.
            each.setAutoDefault(True)
        offers = row(STRETCH, *buttons, STRETCH, margin=16)
        moving = Label(tr("Bringing your games from another computer?"), "soft", wrap=False)
        foot = row(STRETCH, moving, button(tr("Restore from a backup…"), restore.trigger), STRETCH)
        self.setLayout(column(STRETCH, *lines, offers, foot, STRETCH))
        self.setFocusProxy(buttons[0])
