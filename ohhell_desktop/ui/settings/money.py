"""The stake, among the further options of a section."""

from PySide6.QtCore import QLocale, QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator

from ohhell_desktop.engine.limits import MAX_STAKE
from ohhell_desktop.text.i18n import tr, tr_as
from ohhell_desktop.text.money import parse_stake, stake_sentence
from ohhell_desktop.ui.widgets.controls import Label

from .section import Section

# Either decimal mark, whatever the region: a spin box would read 0,05 as 5 in some.
_MOST = str(MAX_STAKE // 100)
_TYPED = f"{_MOST}|[0-9]{{0,{len(_MOST) - 1}}}([.,][0-9]{{0,2}})?"


def _read(text: str) -> int:
    return parse_stake(text.rstrip(".,") or "0")


def _spell(cents: int) -> str:
    whole, part = divmod(cents, 100)
    return f"{whole}{QLocale().decimalPoint()}{part:02}" if part else str(whole or "")


def add_money(section: Section) -> None:
    """Add the stake and the way of settling to a section."""
    draft, binder = section.draft, section.binder
    stake = binder.text("stake", tr_as("stake", "None"), _read, _spell)
    stake.setValidator(QRegularExpressionValidator(QRegularExpression(_TYPED), stake))
    # Translators: the amount of money that a game is played for.
    section.option(tr("Stake"), stake)
    ways = {
        "pairs": tr("Each with every other"),
        "average": tr("Against the average"),
        "winner": tr("All pay the winner"),
        "pool": tr("A pool for the winner"),
    }
    # Translators: how the money is worked out after a game.
    section.option(tr("Settling up"), binder.choice("settling", ways), lambda: draft.rules.stake)
    # The dialog remembers a stake, so it must not stay folded away.
    sentence = Label(tone="good")
    section.show_first(sentence)
    binder.follow(sentence, lambda: sentence.set_text_or_hide(stake_sentence(draft.rules)))
