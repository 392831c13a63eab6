"""The language of the command line, argparse's own sentences included."""

import argparse

from ..storage.files import data_folder
from ..storage.preferences import PreferenceFile
from ..text.choosing import language_for
from ..text.translate import later, translated, use_language

# Those that our options can bring up, word for word as argparse has them.
ARGPARSE_SAYS = (
    # Translators: keep the space at the end.
    later("usage: "),
    later("positional arguments"),
    later("options"),
    later("show this help message and exit"),
    later("show program's version number and exit"),
    later("argument %(argument_name)s: %(message)s"),
    later("unrecognized arguments: %s"),
    later("not allowed with argument %s"),
    later("ignored explicit argument %r"),
    later("the following arguments are required: %s"),
    later("expected one argument"),
    later("invalid %(type)s value: %(value)r"),
    later("invalid choice: %(value)r (choose from %(choices)s)"),
)


def speak_the_users_language() -> None:
    use_language(language_for(PreferenceFile(data_folder()).values.language))
    # Its own gettext goes by the environment alone, and Python ships it no catalogues.
    vars(argparse)["_"] = lambda text: translated(text) if text in ARGPARSE_SAYS else text
