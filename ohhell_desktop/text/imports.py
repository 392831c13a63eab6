"""Words for what an import found."""

from collections.abc import Callable
from datetime import date
from itertools import groupby

from ..engine.scoresheet import Scoresheet
from ..exchange.importing import Found
from ..exchange.layout import Meaning
from ..exchange.remarks import Concern
from ..exchange.survey import PageSurvey, Survey
from .translate import day, later, minus, tr, trn

_HANDS_NAMED = 10


def found_game(found: Found, spell: Callable[[date], str] = day) -> str:
    game, when = found.record.game, spell(found.record.started.date())
    if game.totals_only:
        return tr(
            "{date}: {players}, final scores only",
            date=when,
            players=", ".join(player.name for player in game.players),
        )
    return trn(
        "{date}: {players}, {n} hand",
        "{date}: {players}, {n} hands",
        len(game.hands) if game.ended else sum(hand.scored for hand in game.hands),
        date=when,
        players=", ".join(player.name for player in game.players),
    )


def remarks(found: Found) -> list[str]:
    """A line for each kind of remark, with the hands that it is about."""
    lines = []
    for concern in dict.fromkeys(remark.concern for remark in found.remarks):
        alike = [remark for remark in found.remarks if remark.concern is concern]
        if concern is Concern.SIMILAR_NAME:
            lines += [_similar_name(*remark.names) for remark in alike]
        elif concern in _OF_HANDS:
            hands = [str(remark.hand) for remark in alike[:_HANDS_NAMED]]
            named = ", ".join(hands) + "…" * (len(alike) > _HANDS_NAMED)
            lines.append(_OF_HANDS[concern](len(alike), named))
        else:
            lines.append(tr(_SENTENCES[concern]))
    return lines


def _similar_name(name: str, other: str) -> str:
    return tr(
        "“{name}” and “{other}” count as two players. If they are one, merge them in History.",
        name=name,
        other=other,
    )


def final_scores(found: Found) -> str:
    standings = Scoresheet(found.record.game).standings
    return ", ".join(
        tr("{name} {total}", name=each.player.name, total=minus(each.total)) for each in standings
    )


def undated(found: list[Found]) -> list[str]:
    count = sum(not each.record.dated and not each.known for each in found)
    said = trn(
        "{n} game has no date, so today’s is used.",
        "{n} games have no date, so today’s is used.",
        count,
    )
    return [said] if count else []


def _rows(page: PageSurvey) -> str:
    """Each run of rows, with the words that it begins with."""
    rows = sorted(each for each in dict(page.passed[::-1]).items() if each[0] not in page.dating)
    runs = [[*run] for _, run in groupby(enumerate(rows), lambda each: each[1][0] - each[0])]
    named = []
    for run in runs[:_HANDS_NAMED]:
        (first, text), (last, _) = run[0][1], run[-1][1]
        named.append(
            # Translators: an item in the list after “Passed over:”; the text is how the row begins.
            tr("row {row} (“{text}”)", row=first, text=text)
            if first == last
            else tr("rows {first}–{last} (“{text}”)", first=first, last=last, text=text)
        )
    return ", ".join(named) + "…" * (len(runs) > _HANDS_NAMED)


def passed_over(survey: Survey) -> list[str]:
    """What a file has besides its games, and where the user's earlier word was followed."""
    lines = []
    for page in survey:
        if page.rows and not page.games:
            lines.append(tr("Passed over the sheet “{sheet}”, which is no game.", sheet=page.name))
            continue
        unused = dict.fromkeys(label[:30] for table in page.tables for label in table.unused)
        parts = [rows] if (rows := _rows(page)) else []
        # Translators: an item in the list after “Passed over:”.
        parts += [tr("the column “{name}”", name=name) for name in list(unused)[:_HANDS_NAMED]]
        if parts and page.name:
            lines.append(
                tr("Passed over in “{sheet}”: {parts}.", sheet=page.name, parts=", ".join(parts))
            )
        elif parts:
            # Translators: the rows and columns of a file that were not imported.
            lines.append(tr("Passed over: {parts}.", parts=", ".join(parts)))
    if any(table.layout.told for page in survey for table in page.tables):
        lines.append(tr("The columns are read as you have said for sheets of this shape."))
    return lines


def field_name(field: str) -> str:
    return " / ".join(
        # Translators: a column with something else, such as a note or a seat.
        tr(FIELDS[each]) if each in FIELDS else tr("Detail")
        for each in field.split("/")
    )


def meaning_name(meaning: Meaning) -> str:
    if not meaning.player or not meaning.field:
        return field_name(meaning.field)
    return tr("{name}: {field}", name=meaning.player, field=field_name(meaning.field))


# What the user can say that a column holds.
FIELDS = {
    "": later("Not used"),
    "bid": later("Bid"),
    "tricks": later("Tricks"),
    # Translators: a column that says whether each bid was made.
    "made": later("Made or set"),
    "points": later("Points"),
    "total": later("Running total"),
    "final": later("Final score"),
    # Translators: a noun; a column of points or of totals.
    "score": later("Score"),
    "bonus": later("Bonus"),
    "player": later("Player"),
    # Translators: one deal of a game.
    "hand": later("Hand"),
    "cards": later("Cards"),
    "trump": later("Trump"),
    "dealer": later("Dealer"),
    "date": later("Date"),
    "game": later("Game"),
    # Translators: the table at which a game was played.
    "table": later("Table"),
    "title": later("Title"),
    "number": later("Not clear"),
}
# Each takes how many hands there are, and their numbers.
_OF_HANDS: dict[Concern, Callable[[int, str], str]] = {
    Concern.POINTS_KEPT: lambda n, hands: trn(
        "The scoring does not give the file’s points in hand {hands}; kept as written.",
        "The scoring does not give the file’s points in hands {hands}; kept as written.",
        n,
        hands=hands,
    ),
    Concern.NO_NUMBER: lambda n, hands: trn(
        "Scores with no number beside them were read as hand {hands}.",
        "Scores with no number beside them were read as hands {hands}.",
        n,
        hands=hands,
    ),
    Concern.HOOK_BROKEN: lambda n, hands: trn(
        "The bids break the hook in hand {hands}; kept and marked.",
        "The bids break the hook in hands {hands}; kept and marked.",
        n,
        hands=hands,
    ),
    Concern.TRICKS_DO_NOT_ADD_UP: lambda n, hands: trn(
        "The tricks don’t add up in hand {hands}; kept and marked.",
        "The tricks don’t add up in hands {hands}; kept and marked.",
        n,
        hands=hands,
    ),
    Concern.ABOVE_CARDS: lambda n, hands: trn(
        "A number is above the cards dealt in hand {hands}; kept and marked.",
        "A number is above the cards dealt in hands {hands}; kept and marked.",
        n,
        hands=hands,
    ),
    Concern.HAND_UNFINISHED: lambda n, hands: trn(
        "There are bids but no tricks in hand {hands}; left out.",
        "There are bids but no tricks in hands {hands}; left out.",
        n,
        hands=hands,
    ),
    Concern.HANDS_MISSING: lambda n, hands: trn(
        "The file skips a hand before hand {hands}; numbered afresh.",
        "The file skips a hand before hands {hands}; numbered afresh.",
        n,
        hands=hands,
    ),
    Concern.POINTS_DIFFER: lambda n, hands: trn(
        "The file’s points differ in hand {hands}; scored afresh.",
        "The file’s points differ in hands {hands}; scored afresh.",
        n,
        hands=hands,
    ),
}
_SENTENCES = {
    Concern.ROWS_ARE_HANDS: later(
        "The rows under one date were read as hands. If each is a game, mark the scores as final "
        "in the preview."
    ),
    Concern.NO_SCORING_FITS: later("No listed scoring explains the points; kept as written."),
    Concern.TOTALS_DIFFER: later(
        "The file’s totals are not the sums of its points; the sums are used."
    ),
    Concern.RUNNING_TOTALS: later("The scores were read as running totals."),
    Concern.POINTS_OF_HANDS: later("The totals were read as the points of each hand."),
    Concern.NEWEST_FIRST: later("The newest hand stands first, so they were read in reverse."),
    Concern.AFTER_EMPTY_ROW: later(
        "An empty row was taken as the start of this game. If it goes on from the one above, "
        "delete that row."
    ),
    Concern.ROWS_ARE_GAMES: later(
        "The scores are too high for single hands, so they were read as final scores."
    ),
    Concern.BONUS_ADDED: later("The bonuses were added to the points."),
    Concern.COLUMNS_GUESSED: later(
        "Bids, tricks and scores have no headings, and were told apart by their numbers."
    ),
    Concern.OTHER_VERSION_KEPT: later(
        "The library has this game with other numbers; both are kept."
    ),
    Concern.OTHER_SCORING_STAYS: later(
        "The library has this game with another scoring. To change that, open it and use Rules."
    ),
}
