"""Keeping users' text from being run by a spreadsheet."""

_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def escape_formula(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    # Apostrophes already in front get one more, so that `unescape_formula` gives back exactly this
    # text.
    return "'" + text if text.lstrip("'").startswith(_FORMULA) else text


def unescape_formula(text: str) -> str:
    """Give back the text that `escape_formula` was given."""
    return text[1:] if text.startswith("'") and text.lstrip("'").startswith(_FORMULA) else text
