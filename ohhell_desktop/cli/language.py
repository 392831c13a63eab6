"""The language of the command line, argparse's own sentences included."""

import argparse

from ohhell_desktop.storage.files import data_folder
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.i18n import N_, lookup, use_language
from ohhell_desktop.text.system_language import language_for

# Those that our options can bring up, word for word as argparse has them.
ARGPARSE_MESSAGES = (
    # Translators: keep the space at the end.
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("show program's version number and exit"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("unrecognized arguments: %s"),
    N_("not allowed with argument %s"),
    N_("ignored explicit argument %r"),
    N_("the following arguments are required: %s"),
    N_("expected one argument"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
)


def set_up_language() -> None:
    """Use the user's language for the rest of the run."""
    use_language(language_for(PreferenceFile(data_folder()).values.language))
    # Its own gettext goes by the environment alone, and Python ships it no catalogues.
    vars(argparse)["_"] = lambda text: lookup(text) if text in ARGPARSE_MESSAGES else text
