"""One line for each reason of each layer's errors."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from ohhell_desktop.engine import Why, limits
from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer.errors import ImportReason
from ohhell_desktop.scorekeeping.errors import KeepingReason
from ohhell_desktop.storage.errors import StorageReason

from .formats import format_date, format_list
from .formula import FORMULA_ERRORS
from .i18n import N_, tr, trn
from .labels import trump_name

Facts = dict[str, Any]


def error_message(error: AppError) -> str:
    """The sentence for an error. It may name the error's facts, and the limits."""
    sentence, facts = SENTENCES[error.why], error.facts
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


def _at_table(f: Facts) -> str:
    return tr("Table {table}: {cause}", table=f["table"], cause=error_message(f["cause"]))


def _newer_version(f: Facts) -> str:
    return tr(
        "{file} was saved by a newer version of Oh Hell, and is left as it is. Install that "
        "version.",
        file=f.get("path") or tr("The game"),
    )


def _formula_mistake(f: Facts) -> str:
    cause = tr(FORMULA_ERRORS[f["reason"]], **f, limits=limits)
    return tr("Line {line} of the scoring: {cause}", line=f["line"], cause=cause)


def _formula_fails(f: Facts) -> str:
    cause = tr(FORMULA_ERRORS[f["reason"]], limits=limits)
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
        hands=format_list(map(str, f["hands"])),
    )


def _same_table(f: Facts) -> str:
    if f["night"] is None:
        return tr("{first} and {second} played in the same game, so they are two people.", **f)
    return tr(
        "{first} and {second} played in the same game on {date}, so they are two people.",
        date=format_date(f["night"]),
        **f,
    )


_NOT_IN_FORMULA = {
    "bonus": N_("This scoring has no bonus. For a one-off, use Table, Bonus or penalty."),
    "wager": N_("This scoring has no wager."),
    "points": N_("The points of this hand follow from its bids and tricks."),
}

SENTENCES: dict[Enum, str | Callable[[Facts], str]] = {
    Why.PLAYER_COUNT: _player_count,
    Why.NIGHT_SIZE: N_(
        "A night at several tables takes {least} to {limits.MAX_AT_NIGHT} players, not {people}."
    ),
    KeepingReason.AT_TABLE: _at_table,
    KeepingReason.AT_ANOTHER_TABLE: N_("{name} plays at table {table} in this round."),
    KeepingReason.ROUND_BEGUN: N_("The round has just begun, so its seats stay as they are."),
    StorageReason.NO_SUCH_NIGHT: N_(
        "There is no such night at several tables. History lists them."
    ),
    StorageReason.DAMAGED_NIGHT: N_(
        "The plan of a night is damaged. Its games are whole, and a backup may bring it back."
    ),
    Why.EMPTY_NAME: N_("A name can’t be empty."),
    Why.LONG_NAME: N_("A name can have {limits.MAX_NAME} characters at most: “{name}…”."),
    Why.SAME_NAME: N_("Two players are called “{name}”. Add an initial to one."),
    Why.LONG_TEXT: N_("That text can have {limit} characters at most."),
    Why.LADDER_SPELLING: N_(
        "“{part}” is not part of a ladder. Write a number (5), a run (7..1..7) or a repeat (1x4), "
        "and after it any of no-trump, blind, forehead, double, misere and golden."
    ),
    Why.HAND_SIZE: N_("A hand has 1 to {limits.MAX_CARDS} cards, not {cards!s:.20}."),
    Why.HAND_COUNT: N_("A game has 1 to {limits.MAX_HANDS} hands, not {hands!s:.20}."),
    Why.BOTTOM_ABOVE_TOP: N_("The smallest hand, {bottom}, is bigger than the biggest, {top}."),
    Why.DECK_TOO_SMALL: _deck_too_small,
    Why.PACK_COUNT: N_("A game takes 1 to {limits.MAX_PACKS} decks."),
    Why.POINTS_RANGE: N_("Points go from −{limits.MAX_POINTS} to {limits.MAX_POINTS}."),
    StorageReason.RULES_NAME_TAKEN: N_("There is a rule set called “{name}” already."),
    StorageReason.NO_SUCH_RULES: N_("There is no rule set “{name}”. There are: {known}."),
    Why.BONUS_SPELLING: N_(
        "“{part}” is no bonus. List up to {limits.MAX_BONUSES}, as in Pirate 30, Mermaid 20."
    ),
    Why.KINDS_CLASH: N_("A hand can’t be both misère and golden."),
    Why.NO_SUCH_SUIT: lambda f: tr(
        "{suit}: these cards have no such suit. The * key steps through theirs.",
        suit=trump_name(f["suit"]),
    ),
    Why.FORMULA_MISTAKE: _formula_mistake,
    Why.FORMULA_FAILS: _formula_fails,
    Why.HANDS_LACK_COUNTS: _hands_lack_counts,
    Why.BARRED: N_("By these rules, nobody may bid {bid}."),
    Why.NEEDS_COUNT: N_("How many tricks did {name} take in hand {hand}? The points depend on it."),
    Why.NO_BIDS: N_("Nobody bids in hand {hand}. Type the tricks."),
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
    Why.NOT_IN_PLAY: N_("That works only on a number of the hand in play."),
    Why.HAND_FULL: N_("The hand has no room for another number. Retype it from here instead."),
    KeepingReason.LOCKED: N_("This earlier game is locked. To change it, press Correct this game."),
    KeepingReason.NOT_A_TIME: N_("“{text}” is not a time such as 19:30."),
    KeepingReason.NOBODY_CHOSEN: N_("Pick the player first."),
    KeepingReason.BIDS_HIDDEN: N_("Hidden bids can’t be moved. Pick a bid and type it again."),
    KeepingReason.DEPENDS_ON_HIDDEN_BIDS: N_(
        "That depends on the hidden bids. Wait until everyone has bid, or take the bids back."
    ),
    KeepingReason.ANOTHER_GAME: N_("Another game is open now, so nothing was changed."),
    KeepingReason.BID_BY_PHONE: N_("{name} has just bid from a phone."),
    KeepingReason.TRICKS_BY_PHONE: N_("{name}’s tricks have just come from a phone."),
    KeepingReason.ASKED_TOO_SOON: N_("This phone has only just asked. Try again in a second."),
    KeepingReason.MOVED_ON: N_("The game had moved on, so that tap was not counted."),
    KeepingReason.NAME_ASKED_FOR: N_(
        "Another phone has asked for that name. Tell the score keeper."
    ),
    KeepingReason.NOT_PAIRED: N_("This phone is not let in. Ask whoever is at the computer."),
    KeepingReason.DROPPED: N_("This screen was dropped at the computer."),
    KeepingReason.NOT_OUR_ADDRESS: N_(
        "{address} is not this computer’s address on a home network."
    ),
    KeepingReason.CANNOT_LISTEN: N_("Can’t share on {address}: {cause}."),
    KeepingReason.NOT_SHARED: N_("The open window has not started sharing. It says why."),
    Why.HOOKED: N_("{name} can’t bid {bid}: the bids would add up to {cards}."),
    Why.ABOVE_CARDS: lambda f: trn(
        "{number} is too many: this hand has only {n} card.",
        "{number} is too many: this hand has only {n} cards.",
        f["cards"],
        **f,
    ),
    Why.TRICKS_DO_NOT_ADD_UP: N_("The tricks in hand {hand} add up to {tricks}, not {cards}."),
    Why.GAME_OVER: N_("The game is over. To correct a number, pick it on the sheet."),
    Why.NOT_REACHED: N_("The game has not reached that number yet."),
    Why.TRUMP_FIXED: N_("The rules decide the trump of hand {hand}."),
    Why.HAND_STARTED: N_(
        "Hand {hand} has begun. Undo its numbers, or throw it in as a misdeal, first."
    ),
    Why.NOT_IN_HAND: N_("{name} does not play hand {hand}."),
    Why.NOTHING_SCORED: N_("No hand has been scored yet."),
    Why.NOTHING_TO_MEND: N_("This hand has no tricks that fail to add up."),
    Why.BROKEN_GAME: N_("The saved game is damaged ({where})."),
    StorageReason.DAMAGED_JSON: N_("The saved game is damaged ({where})."),
    StorageReason.DAMAGED_UNDO: N_("That step is damaged and can’t be replayed. The scores stand."),
    StorageReason.NOT_A_GAME_FILE: N_("This is not a saved Oh Hell game."),
    StorageReason.IS_THE_LIBRARY: N_("{path} holds all your games. Choose another file."),
    StorageReason.NOT_A_BACKUP: N_("“{name}” is not an Oh Hell backup."),
    StorageReason.DAMAGED_BACKUP: N_("The backup “{name}” is damaged, or was not copied whole."),
    StorageReason.DAMAGED_RULES: N_("The saved rule set “{name}” is damaged."),
    StorageReason.DAMAGED_PREFERENCES: N_("{path} is damaged."),
    StorageReason.SEASON_NAME: N_("Give the season a name of up to {limit} letters."),
    StorageReason.SEASON_NAME_TAKEN: N_("There is a season called “{name}” already."),
    StorageReason.SEASON_DATES: N_("The season ends before it begins."),
    StorageReason.NO_SUCH_SEASON: N_("There is no season “{name}”. History lists the seasons."),
    StorageReason.DAMAGED_SEASON: N_("A season is damaged. Restoring a backup may bring it back."),
    StorageReason.NEWER_VERSION: _newer_version,
    StorageReason.FILE_TOO_BIG: N_("The file is bigger than the limit of {limit} MB."),
    StorageReason.FILE_IN_USE: N_(
        "{path} is open in another program, such as Excel, or is read-only. Close it there, or "
        "choose another name."
    ),
    StorageReason.FILE_ERROR: N_("Can’t use {path}: {cause}."),
    StorageReason.LIBRARY_ERROR: N_("Can’t use the library {path}: {cause}."),
    StorageReason.LIBRARY_DAMAGED: N_("The library {path} is damaged: {cause}."),
    StorageReason.NO_SUCH_GAME: N_("The library has no game “{game}”."),
    StorageReason.NO_GAMES: N_("The library has no games yet."),
    StorageReason.GAMES_LEFT_OUT: lambda f: trn(
        "{n} game is damaged and is left out. Restoring a backup may bring it back.",
        "{n} games are damaged and are left out. Restoring a backup may bring them back.",
        len(f["games"]),
    ),
    StorageReason.ANOTHER_WINDOW: N_("Another Oh Hell window is using the library. Close it."),
    StorageReason.SAME_TABLE: _same_table,
    StorageReason.SOMEBODY_ELSE: N_(
        "Somebody else has played as “{name}”. If they are one person, use Same person as."
    ),
    ImportReason.SAVED_GAME: N_("This is a saved game, not a score sheet. Open it instead."),
    ImportReason.NOT_TEXT: N_("This is neither a workbook nor a text file."),
    ImportReason.OTHER_FORMAT: N_(
        "This file is {format}, not a table. Import reads workbooks and CSV files."
    ),
    ImportReason.QUESTION: N_("The sheet can be read in more than one way."),
    ImportReason.FRACTIONS: N_("Row {row} has “{text}”, but scores must be whole numbers."),
    ImportReason.NO_HEADER: N_(
        "No table of scores was found. It needs the players’ names, and headings such as Bid, "
        "Tricks or Points."
    ),
    ImportReason.TWO_COLUMNS: N_("Row {row} has two columns called “{column}”."),
    ImportReason.NO_ROWS: N_(
        "No played hand was found under the headings. If the scores are formulas, open the file "
        "in a spreadsheet and save it again."
    ),
    ImportReason.TOO_MANY_ROWS: N_(
        "The file has more than the limit of {limit} rows or bids. Split it."
    ),
    ImportReason.TOO_MANY_GAMES: N_("The file has more than the limit of {limit} games. Split it."),
    ImportReason.TOO_MUCH_ELSE: N_(
        "By row {row}, rows without scores have more than the limit of {limit} cells."
    ),
    ImportReason.OPEN_QUOTE: N_("Row {row} opens a quotation mark that is never closed."),
    ImportReason.ROW_TOO_LONG: N_(
        "Row {row} has more than the limit of {limit} characters. Is a quotation mark left open?"
    ),
    ImportReason.BAD_ROW: N_("Row {row} can’t be read: {cause}."),
    ImportReason.LONG_ROW: N_(
        "Row {row} has more cells than the header. Does a name in it need quotation marks?"
    ),
    ImportReason.IN_ROW: lambda f: tr(
        "Row {row}: {cause}", row=f["row"], cause=error_message(f["refusal"])
    ),
    ImportReason.NOT_A_NUMBER: N_("Row {row}: “{text}” under {column} is not a whole number."),
    ImportReason.OUT_OF_RANGE: N_("Row {row}: {column} must be {least} to {most}, not {number}."),
    ImportReason.MISSING_VALUE: N_("Row {row} has nothing under {column}."),
    ImportReason.NOT_A_DATE: N_("Row {row}: “{text}” is not a date such as 2025-12-31."),
    ImportReason.AMBIGUOUS_DATE: N_(
        "Row {row}: “{text}” could have the day or the month first. Choose which."
    ),
    ImportReason.NOT_RULES: N_("Row {row}: the rules column can’t be read ({cause})."),
    ImportReason.PLAYER_TWICE: N_("Rows {other} and {row} are both {name}’s in one hand."),
    ImportReason.LONE_PLAYER: N_("Row {row} is the only one for hand {hand}."),
    ImportReason.ROWS_DISAGREE: N_(
        "Rows {other} and {row} are for one hand, but differ under {column}."
    ),
    ImportReason.SCORING_UNKNOWN: N_(
        "The file has no points to tell the scoring by. Choose a scoring system."
    ),
    ImportReason.NO_FILES: N_("There is no spreadsheet or CSV file in this folder."),
    ImportReason.BAD_WORKBOOK: N_(
        "This is not a workbook, or it is damaged. Save it again as .xlsx."
    ),
    ImportReason.WORKBOOK_NOT_OPENED: N_("The workbook can’t be opened: {cause}."),
    ImportReason.LOCKED_WORKBOOK: N_("This workbook has a password. Save a copy without one."),
    ImportReason.HUGE_WORKBOOK: N_(
        "This workbook is too large to read. Is there a stray cell far from the scores? Copy the "
        "scores into a new workbook."
    ),
    ImportReason.IN_SHEET: lambda f: tr(
        "Sheet “{sheet}”: {cause}", sheet=f["sheet"], cause=error_message(f["refusal"])
    ),
    ImportReason.COLUMN_LACKING: N_(
        "Row {row} has no column “{column}”, though others have theirs."
    ),
    ImportReason.UNSURE_COLUMNS: N_(
        "In the table at row {row}, it is not clear whose numbers are which. It needs players, "
        "and their bids or points."
    ),
    ImportReason.NO_VALUE: N_(
        "Row {row} has a formula with an error, or with no saved result. Open the file in a "
        "spreadsheet, mend any error, and save it again."
    ),
    # Translators: the words to write, made and set, stay English.
    ImportReason.UNSURE_MARK: N_(
        "Row {row}: “{text}” could mean made or missed. Write made or set."
    ),
}
