"""Amounts of money, as the user's region writes them.

Babel and decimal are imported late: they are slow to load, and most games are not for money.
"""

import os
import re
from functools import cache

from ohhell_desktop.engine.limits import MAX_STAKE
from ohhell_desktop.engine.rules import Rules, Settling

from .formats import format_number
from .i18n import LOCALE, N_, tr

_WAYS: dict[Settling, str] = {
    "pairs": N_("Each player settles the difference with every other, at {stake} a point."),
    "average": N_("Each player gets or pays {stake} for each point from the average."),
    "winner": N_("Each player pays the winner {stake} for each point behind."),
    "pool": N_("Each player puts {stake} into a pool, which goes to the winner."),
}

_system_region = ""


def set_system_region(name: str) -> None:
    """Set the user's region, such as `de_AT`.

    Windows and macOS do not put it in the environment.
    """
    global _system_region
    _system_region = name


@cache
def _style(region: str) -> tuple[str, str]:
    """A locale that Babel has, and the region's currency. C and POSIX have no currency."""
    from babel.localedata import exists
    from babel.numbers import get_territory_currencies

    language, _, territory = re.split("[.@]", region)[0].partition("_")
    known = (name for name in (f"{language}_{territory}", language) if exists(name))
    return next(known, LOCALE), next(iter(get_territory_currencies(territory)), "")


def format_money(cents: int) -> str:
    """An amount such as `$1,234.50` or `1.234,50 €`."""
    from decimal import Decimal

    from babel.numbers import format_currency, format_decimal

    named = filter(None, map(os.environ.get, ("LC_ALL", "LC_MONETARY", "LANG")))
    locale, currency = _style(next(named, _system_region))
    number = Decimal(cents).scaleb(-2)
    if not currency:
        return format_number(format_decimal(number, "#,##0.00", locale))
    # The yen has no cents, but a stake that has them must still add up.
    return format_number(
        format_currency(number, currency, locale=locale, currency_digits=not cents % 100)
    )


def format_balance(cents: int) -> str:
    """An amount won or lost, with its sign."""
    return ("+" if cents > 0 else "−" if cents else "") + format_money(abs(cents))


def pays(payer: str, payee: str) -> str:
    # Translators: two players' names. The amount stands beside it.
    return tr("{payer} pays {payee}", payer=payer, payee=payee)


def stake_sentence(rules: Rules) -> str:
    """The sentence that explains the stake. It is empty if the game is not for money."""
    return tr(_WAYS[rules.settling], stake=format_money(rules.stake)) if rules.stake else ""


def parse_stake(text: str) -> int:
    """The cents in `0.05`, `0,05` or `2`. Raises ValueError with a sentence for anything else."""
    if re.fullmatch(r"[0-9]{1,9}|[0-9]{0,9}[.,][0-9]{1,2}", text := text.strip()):
        whole, _, part = text.replace(",", ".").partition(".")
        cents = int(whole + part.ljust(2, "0"))
        if cents <= MAX_STAKE:
            return cents
    about = tr("A stake is an amount such as 0.05 or 2, up to {most}.", most=MAX_STAKE // 100)
    raise ValueError(about)
