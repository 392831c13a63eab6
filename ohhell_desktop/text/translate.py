"""Translation, with users' text filled in afterwards so that it is never interpreted.

Lists, ordinals and dates are patterns in the catalogues. Babel has them too, but loading it
would hold up a key in mid-game. English needs no catalogue.
"""

import gettext
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache, lru_cache
from typing import ParamSpec, TypeVar
from unicodedata import bidirectional

from ..resource_files import resource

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
    """The language that is spoken now. A cache of words must have it in its key."""
    return _of_reply.get() or _of_process


def locale() -> str:
    """The language as Qt and Babel name it, for sorting and calendars."""
    return LOCALE if language() == ENGLISH else language()


def language_tag() -> str:
    """The language as HTML names it."""
    return language().replace("_", "-")


def use_language(code: str) -> None:
    global _of_process
    _of_process = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Another language than the window's, for one reply to a phone."""
    before = _of_reply.set(code)
    try:
        yield
    finally:
        _of_reply.reset(before)


def cached_words(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for a result that has words in it."""

    def caching(make: Callable[P, T]) -> Callable[P, T]:
        kept = lru_cache(size)(lambda _language, *args, **named: make(*args, **named))
        return lambda *args, **named: kept(language(), *args, **named)

    return caching


def best_language(tags: Iterable[str]) -> str | None:
    """Ours for the first tag, such as `de-AT` or `pt_PT.UTF-8`, that we have any for."""
    ours = {code.partition("_")[0]: code for code in LANGUAGES} | {"c": ENGLISH, "posix": ENGLISH}
    spoken = (re.split("[-_.@]", tag.strip().lower())[0] for tag in tags)
    return next((ours[each] for each in spoken if each in ours), None)


def accepted_language(header: str) -> str | None:
    """The best for a browser's Accept-Language."""
    wishes = re.findall(r"([a-z][\w-]*)\s*(?:;\s*q=([01](?:\.[0-9]*)?))?", header[:500].lower())
    weighed = [(float(weight or 1), tag) for tag, weight in wishes]
    return best_language(tag for weight, tag in sorted(weighed, key=lambda w: -w[0]) if weight)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    with resource(f"translations/{code}.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)


def isolated(text: str) -> str:
    """A name that is written from right to left must not turn the words beside it round."""
    turns = not text.isascii() and any(bidirectional(c) in ("R", "AL") for c in text)
    return f"\u2068{text}\u2069" if turns else text


def _filled(sentence: str, facts: dict[str, object]) -> str:
    return sentence.format(
        **{k: isolated(v) if isinstance(v, str) else v for k, v in facts.items()}
    )


def translated(text: str) -> str:
    """With its placeholders still in it."""
    context, _, words = text.rpartition(_IN_CONTEXT)
    known = catalogue(language())
    return known.pgettext(context, words) if context else known.gettext(words)


def tr(text: str, /, **facts: object) -> str:
    return _filled(translated(text), facts)


def tr_as(context: str, text: str, /, **facts: object) -> str:
    """For English words with two meanings. `context` names this one, and is never shown."""
    return _filled(translated(later_as(context, text)), facts)


def later(text: str) -> str:
    """Marks a sentence in a table, for `tr` to translate when it is used."""
    return text


def later_as(context: str, text: str) -> str:
    return f"{context}{_IN_CONTEXT}{text}"


def trn(one: str, many: str, n: int, /, **facts: object) -> str:
    """A sentence about `{n}` things. A translation has as many forms as its language needs."""
    return _filled(catalogue(language()).ngettext(one, many, abs(n)), facts | {"n": minus(n)})


def minus(number: int | str) -> str:
    """A number with a real minus sign, which can be seen from the sofa."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else minus(number)


def decimal(number: float, places: int = 1) -> str:
    whole, _, fraction = minus(f"{number:.{places}f}").partition(".")
    # Translators: a number with a decimal point or comma, such as 3.5.
    return tr("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


def percent(share: float | None) -> str:
    # Translators: if the sign takes a space, use a no-break one.
    return "–" if share is None else tr("{number}%", number=f"{share:.0f}")


def listed(names: Iterable[str]) -> str:
    *others, last = [*map(isolated, names)] or [""]
    # Translators: the end of a list. {others} is one item, or several with commas between.
    pattern = translated(later("{others} and {last}"))
    # Spanish says "Ana e Isabel", but "agua y hielo".
    if language() == "es" and re.match("h?[ií](?![aeo])", last, re.IGNORECASE):
        pattern = pattern.replace(" y ", " e ")
    return pattern.format(others=", ".join(others), last=last) if others else last


def ordinal(rank: int) -> str:
    if rank == 1:
        # Translators: first place, for a player of any gender. Ranks have room for four letters.
        return tr("1st")
    last = 0 if 10 < rank % 100 < 14 else rank % 10
    if last == 1:
        # Translators: 21st, 31st… place.
        return tr("{rank}st", rank=rank)
    if last == 2:
        # Translators: 2nd, 22nd… place.
        return tr("{rank}nd", rank=rank)
    if last == 3:
        # Translators: 3rd, 23rd… place.
        return tr("{rank}rd", rank=rank)
    # Translators: every other place, 11th and 12th too.
    return tr("{rank}th", rank=rank)


_MONTHS = (
    later_as("short month", "Jan"),
    later_as("short month", "Feb"),
    later_as("short month", "Mar"),
    later_as("short month", "Apr"),
    later_as("short month", "May"),
    later_as("short month", "Jun"),
    later_as("short month", "Jul"),
    later_as("short month", "Aug"),
    later_as("short month", "Sept"),
    later_as("short month", "Oct"),
    later_as("short month", "Nov"),
    later_as("short month", "Dec"),
)


def day(when: date) -> str:
    return day_from(when.day, tr(_MONTHS[when.month - 1]), when.year)


def day_from(number: object, month: str, year: object) -> str:
    # Translators: a date, such as 3 Feb 2025, in a narrow column.
    return tr("{day} {month} {year}", day=number, month=month, year=year)


def window_title(subject: str) -> str:
    return f"{subject} – {PRODUCT}"
