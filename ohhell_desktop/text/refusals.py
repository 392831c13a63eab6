"""One line for each reason of each layer's errors."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from ..engine import Why, limits
from ..exchange.flaws import Flaw
from ..problems import Problem
from ..scorekeeping.hitches import Hitch
from ..storage.faults import Fault
from .formula import MISTAKES
from .names import trump_name
from .translate import later, listed, tr, trn

Facts = dict[str, Any]


def explain(refusal: Problem) -> str:
    """A sentence may name the problem's facts, and the limits."""
    sentence, facts = SENTENCES[refusal.why], refusal.facts
    said = tr(sentence, **facts, limits=limits) if isinstance(sentence, str) else sentence(facts)
    return " ".join(said.split())


def _player_count(f: Facts) -> str:
    if f["least"] == f["most"]:
        return tr("These rules are for exactly {most} players, not {players}.", **f)
    return tr("This game takes {least} to {most} players, not {players}.", **f)


def _deck_too_small(f: Facts) -> str:
    return trn(
        "Dealing {n} card each to {players} players takes {needed}, and the deck has {deck}.",
        "Dealing {n} cards each to {players} players takes {needed}, and the deck has {deck}.",
        f["cards"],
        needed=f["cards"] * f["players"],
        **f,
    )


def _newer_version(f: Facts) -> str:
    return tr(
        "{file} was saved by a newer version of Oh Hell, and is left as it is. Install that "
        "version.",
        file=f.get("path") or tr("The game"),
    )


def _formula_mistake(f: Facts) -> str:
    cause = tr(MISTAKES[f["mistake"]], **f, limits=limits)
    return tr("Line {line} of the scoring: {cause}", line=f["line"], cause=cause)


def _formula_fails(f: Facts) -> str:
    cause = tr(MISTAKES[f["mistake"]], limits=limits)
    return tr(
        "Line {line} of the scoring fails for a bid of {bid} with {tricks} taken. {cause}",
        **f,
        cause=cause,
    )


def _hands_lack_counts(f: Facts) -> str:
    return trn(
        "This scoring needs the tricks of every miss, and hand {hands} lacks them.",
        "This scoring needs the tricks of every miss, and hands {hands} lack them.",
        len(f["hands"]),
        hands=listed(map(str, f["hands"])),
    )


_NOT_IN_FORMULA = {
    "bonus": later("This scoring has no bonus. For a one-off, use Table, Bonus or penalty."),
    "wager": later("This scoring has no wager."),
    "points": later("The points of this hand follow from its bids and tricks."),
}

SENTENCES: dict[Enum, str | Callable[[Facts], str]] = {
    Why.PLAYER_COUNT: _player_count,
    Why.EMPTY_NAME: later("A name can’t be empty."),
    Why.LONG_NAME: later("A name can have {limits.MAX_NAME} characters at most: “{name}…”."),
    Why.SAME_NAME: later("Two players are called “{name}”. Add an initial to one."),
    Why.LONG_TEXT: later("That text can have {limit} characters at most."),
    Why.LADDER_SPELLING: later(
        "“{part}” is not part of a ladder. Write a number (5), a run (7..1..7) or a repeat (1x4), "
        "and after it any of no-trump, blind, forehead, double, misere and golden."
    ),
    Why.HAND_SIZE: later("A hand has 1 to {limits.MAX_CARDS} cards, not {cards!s:.20}."),
    Why.HAND_COUNT: later("A game has 1 to {limits.MAX_HANDS} hands, not {hands!s:.20}."),
    Why.BOTTOM_ABOVE_TOP: later("The smallest hand, {bottom}, is bigger than the biggest, {top}."),
    Why.DECK_TOO_SMALL: _deck_too_small,
    Why.PACK_COUNT: later("A game takes 1 to {limits.MAX_PACKS} decks."),
    Why.POINTS_RANGE: later("Points go from −{limits.MAX_POINTS} to {limits.MAX_POINTS}."),
    Fault.RULES_NAME_TAKEN: later("There is a rule set called “{name}” already."),
    Fault.NO_SUCH_RULES: later("There is no rule set “{name}”. There are: {known}."),
    Why.BONUS_SPELLING: later(
        "“{part}” is no bonus. List up to {limits.MAX_BONUSES}, as in Pirate 30, Mermaid 20."
    ),
    Why.KINDS_CLASH: later("A hand can’t be both misère and golden."),
    Why.NO_SUCH_SUIT: lambda f: tr(
        "{suit}: these cards have no such suit. The * key steps through theirs.",
        suit=trump_name(f["suit"]),
    ),
    Why.FORMULA_MISTAKE: _formula_mistake,
    Why.FORMULA_FAILS: _formula_fails,
    Why.HANDS_LACK_COUNTS: _hands_lack_counts,
    Why.BARRED: later("By these rules, nobody may bid {bid}."),
    Why.NEEDS_COUNT: later(
        "How many tricks did {name} take in hand {hand}? The points depend on it."
    ),
    Why.NO_BIDS: later("Nobody bids in hand {hand}. Type the tricks."),
    Why.NOT_IN_FORMULA: lambda f: tr(_NOT_IN_FORMULA[f["word"]]),
    Why.TOO_MANY_TRICKS: lambda f: trn(
        "{tricks} of {n} trick counted: that is too many.",
        "{tricks} of {n} tricks counted: that is too many.",
        f["cards"],
        **f,
    ),
    Why.MISSES_DO_NOT_FIT: lambda f: trn(
        "Hand {hand} has {n} trick left for those who missed. One of them must have made it.",
        "Hand {hand} has {n} tricks left for those who missed. One of them must have made it.",
        f["left"],
        **f,
    ),
    Why.NOT_IN_PLAY: later("That works only on a number of the hand in play."),
    Why.HAND_FULL: later("The hand has no room for another number. Retype it from here instead."),
    Hitch.LOCKED: later("This earlier game is locked. To change it, press Correct this game."),
    Hitch.NOBODY_CHOSEN: later("Pick the player first."),
    Hitch.BIDS_HIDDEN: later("Hidden bids can’t be moved. Pick a bid and type it again."),
    Hitch.ANOTHER_GAME: later("Another game is open now, so nothing was changed."),
    Hitch.BID_BY_PHONE: later("{name} has just bid from a phone."),
    Hitch.TRICKS_BY_PHONE: later("{name}’s tricks have just come from a phone."),
    Hitch.ASKED_TOO_SOON: later("This phone has only just asked. Try again in a second."),
    Hitch.MOVED_ON: later("The game had moved on, so that tap was not counted."),
    Hitch.NAME_ASKED_FOR: later("Another phone has asked for that name. Tell the score keeper."),
    Hitch.NOT_PAIRED: later("This phone is not let in. Ask whoever is at the computer."),
    Hitch.DROPPED: later("This screen was dropped at the computer."),
    Hitch.NOT_OUR_ADDRESS: later("{address} is not this computer’s address on a home network."),
    Hitch.CANNOT_LISTEN: later("Can’t share on {address}: {cause}."),
    Hitch.NOT_SHARED: later("The open window has not started sharing. It says why."),
    Why.HOOKED: later("{name} can’t bid {bid}: the bids would add up to {cards}."),
    Why.ABOVE_CARDS: lambda f: trn(
        "{number} is too many: this hand has only {n} card.",
        "{number} is too many: this hand has only {n} cards.",
        f["cards"],
        **f,
    ),
    Why.TRICKS_DO_NOT_ADD_UP: later("The tricks in hand {hand} add up to {tricks}, not {cards}."),
    Why.GAME_OVER: later("The game is over. To correct a number, pick it on the sheet."),
    Why.NOT_REACHED: later("The game has not reached that number yet."),
    Why.TRUMP_FIXED: later("The rules decide the trump of hand {hand}."),
    Why.HAND_STARTED: later(
        "Hand {hand} has begun. Undo its numbers, or throw it in as a misdeal, first."
    ),
    Why.NOT_IN_HAND: later("{name} does not play hand {hand}."),
    Why.NOTHING_SCORED: later("No hand has been scored yet."),
    Why.NOTHING_TO_MEND: later("This hand has no tricks that fail to add up."),
    Why.BROKEN_GAME: later("The saved game is damaged ({where})."),
    Fault.DAMAGED_JSON: later("The saved game is damaged ({where})."),
    Fault.DAMAGED_UNDO: later("That step is damaged and can’t be replayed. The scores stand."),
    Fault.NOT_A_GAME_FILE: later("This is not a saved Oh Hell game."),
    Fault.DAMAGED_RULES: later("The saved rule set “{name}” is damaged."),
    Fault.DAMAGED_PREFERENCES: later("{path} is damaged."),
    Fault.SEASON_NAME: later("Give the season a name of up to {limit} letters."),
    Fault.SEASON_NAME_TAKEN: later("There is a season called “{name}” already."),
    Fault.SEASON_DATES: later("The season ends before it begins."),
    Fault.NO_SUCH_SEASON: later("There is no season “{name}”. History lists the seasons."),
    Fault.DAMAGED_SEASON: later("A season is damaged. Restoring a backup may bring it back."),
    Fault.NEWER_VERSION: _newer_version,
    Fault.FILE_TOO_BIG: later("The file is bigger than the limit of {limit} MB."),
    Fault.FILE_IN_USE: later(
        "{path} is open in another program, such as Excel, or is read-only. Close it there, or "
        "choose another name."
    ),
    Fault.FILE_ERROR: later("Can’t use {path}: {cause}."),
    Fault.LIBRARY_ERROR: later("Can’t use the library {path}: {cause}."),
    Fault.LIBRARY_DAMAGED: later("The library {path} is damaged: {cause}."),
    Fault.NO_SUCH_GAME: later("The library has no game “{game}”."),
    Fault.NO_GAMES: later("The library has no games yet."),
    Fault.GAMES_LEFT_OUT: lambda f: trn(
        "{n} game is damaged and is left out. Restoring a backup may bring it back.",
        "{n} games are damaged and are left out. Restoring a backup may bring them back.",
        len(f["games"]),
    ),
    Fault.ANOTHER_WINDOW: later("Another Oh Hell window is using the library. Close it."),
    Fault.SAME_TABLE: later(
        "{first} and {second} played in the same game on {date}, so they are two people."
    ),
    Fault.SOMEBODY_ELSE: later(
        "Somebody else has played as “{name}”. If they are one person, use Same person as."
    ),
    Flaw.SAVED_GAME: later("This is a saved game, not a score sheet. Open it instead."),
    Flaw.NOT_TEXT: later("This is neither a workbook nor a text file."),
    Flaw.NO_HEADER: later(
        "No table of scores was found. It needs the players’ names, and headings such as Bid, "
        "Tricks or Points."
    ),
    Flaw.TWO_COLUMNS: later("Row {row} has two columns called “{column}”."),
    Flaw.NO_ROWS: later(
        "No played hand was found under the headings. If the scores are formulas, open the file "
        "in a spreadsheet and save it again."
    ),
    Flaw.TOO_MANY_ROWS: later(
        "The file has more than the limit of {limit} rows or bids. Split it."
    ),
    Flaw.TOO_MANY_GAMES: later("The file has more than the limit of {limit} games. Split it."),
    Flaw.TOO_MUCH_ELSE: later(
        "By row {row}, rows without scores have more than the limit of {limit} cells."
    ),
    Flaw.OPEN_QUOTE: later("Row {row} opens a quotation mark that is never closed."),
    Flaw.ROW_TOO_LONG: later(
        "Row {row} has more than the limit of {limit} characters. Is a quotation mark left open?"
    ),
    Flaw.BAD_ROW: later("Row {row} can’t be read: {cause}."),
    Flaw.LONG_ROW: later(
        "Row {row} has more cells than the header. Does a name in it need quotation marks?"
    ),
    Flaw.IN_ROW: lambda f: tr("Row {row}: {cause}", row=f["row"], cause=explain(f["refusal"])),
    Flaw.NOT_A_NUMBER: later("Row {row}: “{text}” under {column} is not a whole number."),
    Flaw.OUT_OF_RANGE: later("Row {row}: {column} must be {least} to {most}, not {number}."),
    Flaw.MISSING_VALUE: later("Row {row} has nothing under {column}."),
    Flaw.NOT_A_TRUMP: later("Row {row}: “{text}” is not a suit."),
    Flaw.NOT_A_DATE: later("Row {row}: “{text}” is not a date such as 2025-12-31."),
    Flaw.AMBIGUOUS_DATE: later(
        "Row {row}: “{text}” could have the day or the month first. Choose which."
    ),
    Flaw.NOT_RULES: later("Row {row}: the rules column can’t be read ({cause})."),
    Flaw.PLAYER_TWICE: later("Rows {other} and {row} are both {name}’s in one hand."),
    Flaw.LONE_PLAYER: later("Row {row} is the only one for hand {hand}."),
    Flaw.ROWS_DISAGREE: later(
        "Rows {other} and {row} are for one hand, but differ under {column}."
    ),
    Flaw.UNKNOWN_DEALER: later("Row {row}: the dealer “{name}” is not a player."),
    Flaw.SCORING_UNKNOWN: later(
        "The file has no points to tell the scoring by. Choose a scoring system."
    ),
    Flaw.NO_FILES: later("There is no spreadsheet or CSV file in this folder."),
    Flaw.BAD_WORKBOOK: later("This is not a workbook, or it is damaged. Save it again as .xlsx."),
    Flaw.WORKBOOK_NOT_OPENED: later("The workbook can’t be opened: {cause}."),
    Flaw.LOCKED_WORKBOOK: later("This workbook has a password. Save a copy without one."),
    Flaw.HUGE_WORKBOOK: later(
        "This workbook is too large to read. Is there a stray cell far from the scores? Copy the "
        "scores into a new workbook."
    ),
    Flaw.IN_SHEET: lambda f: tr(
        "Sheet “{sheet}”: {cause}", sheet=f["sheet"], cause=explain(f["refusal"])
    ),
    Flaw.COLUMN_LACKING: later("Row {row} has no column “{column}”, though others have theirs."),
    Flaw.UNSURE_COLUMNS: later(
        "In the table at row {row}, it is not clear whose numbers are which. It needs players, "
        "and their bids or points."
    ),
    Flaw.UNSURE_POINTS: later(
        "From row {row}, the scores could be each hand’s points or running totals. Say which in "
        "the preview, or add a row called Total."
    ),
    Flaw.UNSURE_MARK: later("Row {row}: “{text}” could mean made or missed. Write made or set."),
    Flaw.MIXED_SUITS: later("No one pack of cards has these trumps: {suits}."),
}
