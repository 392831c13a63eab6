"""The Preferences dialog: how the program looks, its language, and the TV's switches."""

from PySide6.QtWidgets import QCheckBox, QWidget

from ohhell_desktop.storage.preferences import TEXT_SIZES, PreferenceFile
from ohhell_desktop.text.i18n import ENGLISH, LANGUAGES, language, tr
from ohhell_desktop.ui.widgets.controls import ComboBox
from ohhell_desktop.ui.widgets.dialogs import FormDialog


def ask_preferences(window: QWidget, preferences: PreferenceFile) -> None:
    """Open the Preferences dialog."""
    dialog, now = FormDialog(window, tr("Preferences")), preferences.values
    # Translators: as the computer is set.
    system = tr("As the system")
    sizes = tr("Normal"), tr("Large"), tr("Larger"), tr("Largest")
    lists = {
        "language": ComboBox([(system, ""), *((name, code) for code, name in LANGUAGES.items())]),
        # Translators: the theme.
        "theme": ComboBox([(system, "system"), (tr("Light"), "light"), (tr("Dark"), "dark")]),
        "text_size": ComboBox(zip(sizes, TEXT_SIZES, strict=True)),
    }
    # In English too, for whoever cannot read the language that is showing.
    tongue = tr("Language") + ("" if language() == ENGLISH else " (Language)")
    labels = tongue, tr("Light or dark"), tr("Text size")
    for label, (name, box) in zip(labels, lists.items(), strict=True):
        box.choose(getattr(now, name))
        dialog.field(label, box)
    switches = {
        "tv_dark": QCheckBox(tr("Dark background")),
        "tv_shows_scoring": QCheckBox(tr("Show who made it after each hand")),
        "tv_motion": QCheckBox(tr("Let the scores move")),
        "chart_gaps": QCheckBox(tr("Chart the gap to the leader")),
    }
    for name, switch in switches.items():
        switch.setChecked(getattr(now, name))
        dialog.fields.addRow(tr("On the TV") if name == "tv_dark" else "", switch)

    def save() -> None:
        chosen = {name: box.value for name, box in lists.items() if box.value is not None}
        preferences.remember(**chosen, **{name: on.isChecked() for name, on in switches.items()})

    dialog.ask(tr("Save"), save)
