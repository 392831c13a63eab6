"""Translation, with users' text filled in afterwards so that it is never interpreted.

English needs no catalogue.
"""

import gettext
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import ParamSpec, TypeVar
from unicodedata import bidirectional

from ohhell_desktop.resource_files import resource

P = ParamSpec("P")
T = TypeVar("T")

PRODUCT = "Oh Hell"
ENGLISH = "en"
# Each in its own words, so that it can be found whichever is showing.
LANGUAGES = {
    "de": "Deutsch",
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "nl": "Nederlands",
    "pt_BR": "Português (Brasil)",
    "ro": "Română",
    "sv": "Svenska",
}
# International English.
LOCALE = "en_001"
# What gettext puts between a context and its text.
_IN_CONTEXT = "\x04"

_of_process = ENGLISH
_of_reply: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    """The code of the language in use. A cache of words must have it in its key."""
    return _of_reply.get() or _of_process


def locale() -> str:
    """The language as Qt and Babel name it, for sorting and calendars."""
    return LOCALE if language() == ENGLISH else language()


def language_tag() -> str:
    """The language as HTML names it."""
    return language().replace("_", "-")


def use_language(code: str) -> None:
    """Set the language of the whole program."""
    global _of_process
    _of_process = code


@contextmanager
def using_language(code: str) -> Iterator[None]:
    """Use another language than the window's for a while, for one reply to a phone."""
    before = _of_reply.set(code)
    try:
        yield
    finally:
        _of_reply.reset(before)


def cache_per_language(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for a result that has words in it."""

    def caching(make: Callable[P, T]) -> Callable[P, T]:
        kept = lru_cache(size)(lambda _language, *args, **named: make(*args, **named))
        return lambda *args, **named: kept(language(), *args, **named)

    return caching


def best_language(tags: Iterable[str]) -> str | None:
    """Our language for the first tag, such as `de-AT` or `pt_PT.UTF-8`, that we have one for."""
    ours = {code.partition("_")[0]: code for code in LANGUAGES} | {"c": ENGLISH, "posix": ENGLISH}
    spoken = (re.split("[-_.@]", tag.strip().lower())[0] for tag in tags)
    return next((ours[each] for each in spoken if each in ours), None)


def accepted_language(header: str) -> str | None:
    """Our best language for a browser's Accept-Language header."""
    wishes = re.findall(r"([a-z][\w-]*)\s*(?:;\s*q=([01](?:\.[0-9]*)?))?", header[:500].lower())
    weighed = [(float(weight or 1), tag) for tag, weight in wishes]
    return best_language(tag for weight, tag in sorted(weighed, key=lambda w: -w[0]) if weight)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """Load the translations of a language."""
    if code == ENGLISH:
        return gettext.NullTranslations()
    with resource(f"translations/{code}.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)


def bidi_isolate(text: str) -> str:
    """Wrap a name that is written from right to left, so that it cannot turn a sentence round."""
    turns = not text.isascii() and any(bidirectional(c) in ("R", "AL") for c in text)
    return f"\u2068{text}\u2069" if turns else text


def _filled(sentence: str, facts: dict[str, object]) -> str:
    return sentence.format(
        **{k: bidi_isolate(v) if isinstance(v, str) else v for k, v in facts.items()}
    )


def lookup(text: str) -> str:
    """The translation of a text, with its placeholders still in it."""
    context, _, words = text.rpartition(_IN_CONTEXT)
    known = catalogue(language())
    return known.pgettext(context, words) if context else known.gettext(words)


def tr(text: str, /, **facts: object) -> str:
    """Translate a text, and fill its placeholders with `facts`."""
    return _filled(lookup(text), facts)


def tr_as(context: str, text: str, /, **facts: object) -> str:
    """Translate English words that have two meanings.

    `context` names this one, and is never shown.
    """
    return _filled(lookup(NC_(context, text)), facts)


def N_(text: str) -> str:
    """Mark a text in a table for translation. `tr` translates it when it is used."""
    return text


def NC_(context: str, text: str) -> str:
    """Mark a text for translation like `N_`, with a context as in `tr_as`."""
    return f"{context}{_IN_CONTEXT}{text}"


def trn(one: str, many: str, n: int, /, **facts: object) -> str:
    """Translate a sentence about `{n}` things.

    A translation has as many forms as its language needs.
    """
    sentence = catalogue(language()).ngettext(one, many, abs(n))
    return _filled(sentence, facts | {"n": f"−{-n}" if n < 0 else n})
