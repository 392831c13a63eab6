"""What Show on TV says where there is only one screen."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.theme import SEMIBOLD
from ohhell_desktop.ui.widgets.controls import Label
from ohhell_desktop.ui.widgets.dialogs import FormDialog
from ohhell_desktop.ui.widgets.layout import column


def explain_connecting(
    main: QWidget, use_this_screen: Callable[[], object], share: Callable[[], object]
) -> None:
    """Open the dialog that lists the ways to reach a TV."""
    about = tr("The computer has only this screen. There are three ways to reach a TV.")
    dialog = FormDialog(main, tr("Show on TV"), about)
    for way, how in (
        (
            tr("By cable"),
            tr("Plug in an HDMI cable, choose that input on the TV, and press Show on TV again."),
        ),
        (
            tr("As a wireless display"),
            tr(
                "On Windows, press the Windows key and K. On a Mac, choose Screen Mirroring, for "
                "AirPlay. Extend the desktop, and press Show on TV again."
            ),
        ),
        (
            tr("In the TV’s own browser"),
            tr("A smart TV, a stick or a tablet on your Wi-Fi needs only an address."),
        ),
    ):
        dialog.body.addLayout(column(Label(way, weight=SEMIBOLD), Label(how), gap=2))
    dialog.add_closing_button(tr("Phones and smart TVs…"), share)
    dialog.add_closing_button(tr("Use this screen"), use_this_screen, primary=True)
    dialog.show()
