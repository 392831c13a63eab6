"""Words for what an import found."""

import locale
from collections.abc import Callable
from datetime import date
from itertools import groupby

from ohhell_desktop.engine.game import Game
from ohhell_desktop.engine.limits import MAX_PLAYERS
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.exchange.importer.column_map import Meaning
from ohhell_desktop.exchange.importer.questions import Answer, Question, TopicKind
from ohhell_desktop.exchange.importer.reader import ImportedGame
from ohhell_desktop.exchange.importer.report import ImportReport, PageReport
from ohhell_desktop.exchange.importer.warnings import WarningKind
from ohhell_desktop.scorekeeping.library.matching import Match, Verdict, changed_hands

from .formats import format_date, format_list, format_number
from .i18n import N_, language, tr, trn

_HANDS_NAMED = 10
_GAMES_NAMED = 3


def code_page() -> str:
    """What this user's spreadsheet saves text in. Off Windows, only the language tells."""
    system = locale.getencoding()
    return system if system.startswith("cp") else "cp1250" if language() == "ro" else "cp1252"


def question_text(question: Question) -> str:
    """The question that an import asks."""
    choices = {answer.choice for answer in question.answers}
    if question.kind == "scores" and "final" in choices:
        return tr("Is each row one hand, or a whole game?")
    return tr(_QUESTIONS[question.kind][0], text=question.subject[:60])


def answer_text(question: Question, answer: Answer) -> str:
    """One answer to a question."""
    named = _QUESTIONS[question.kind][1].get(answer.choice)
    if question.kind == "layout":
        return ", ".join(answer.players)[:60]
    if question.kind == "player" and not named:
        return tr("No: {field}", field=field_name(answer.choice))
    return tr(named) if named else field_name(answer.choice.removeprefix("unused"))


def outcome_text(question: Question, answer: Answer) -> str:
    """The winners that an answer gives, after its players where the question is about those."""
    winners = [
        tr("{name} {total}", name=format_list(names), total=format_number(total))
        for names, total in answer.winners[:_GAMES_NAMED]
    ]
    listed = "; ".join(winners) + ("…" if len(answer.winners) > _GAMES_NAMED else "")
    won = trn(
        "Winner: {winners}", "Winners of {n} games: {winners}", len(answer.winners), winners=listed
    )
    players = f"{format_list(answer.players[:MAX_PLAYERS])}. " if question.kind == "player" else ""
    return players + won if winners else tr("No winner")


def new_players(names: list[str]) -> str:
    """The sentence that names those whom an import adds to the players, if there are any."""
    said = trn("New player: {names}.", "New players: {names}.", len(names), names=", ".join(names))
    return said if names else ""


def found_game(found: ImportedGame, spell: Callable[[date], str] = format_date) -> str:
    """One line that tells an imported game from others: its date, players and length."""
    game, night = found.record.game, found.record.night
    when = spell(night) if night else tr("No date")
    facts = {"date": when, "players": ", ".join(player.name for player in game.players)}
    if game.totals_only:
        return tr("{date}: {players}, final scores only", **facts)
    hands = len(game.hands) if game.ended else sum(hand.scored for hand in game.hands)
    return trn("{date}: {players}, {n} hand", "{date}: {players}, {n} hands", hands, **facts)


def warning_lines(found: ImportedGame) -> list[str]:
    """A line for each kind of warning, with the hands that it is about."""
    lines = []
    for kind in dict.fromkeys(warning.kind for warning in found.warnings):
        alike = [warning for warning in found.warnings if warning.kind is kind]
        if kind is WarningKind.SIMILAR_NAME:
            lines += [_similar_name(*warning.names) for warning in alike]
        elif kind is WarningKind.TOTALS_DIFFER:
            lines.append(tr(_SENTENCES[kind], names=format_list(alike[0].names)))
        elif kind in _OF_HANDS:
            hands = [str(warning.hand) for warning in alike[:_HANDS_NAMED]]
            named = ", ".join(hands) + ("…" if len(alike) > _HANDS_NAMED else "")
            lines.append(_OF_HANDS[kind](len(alike), named))
        else:
            lines.append(tr(_SENTENCES[kind]))
    return lines


def _similar_name(name: str, other: str) -> str:
    return tr(
        "“{name}” and “{other}” count as two players. If they are one, merge them in History.",
        name=name,
        other=other,
    )


def final_scores(game: Game) -> str:
    return ", ".join(
        tr("{name} {total}", name=each.player.name, total=format_number(each.total))
        for each in Scoresheet(game).standings
    )


def verdict_sentence(match: Match) -> str:
    """What importing a game does to the library's copy of it. It is empty if there is none."""
    if match.held is None or match.verdict in (Verdict.NEW, Verdict.KNOWN):
        return ""
    held, new = match.held, match.found.record
    facts = {"old": final_scores(held.game), "new": final_scores(new.game)}
    if match.verdict is Verdict.DELETED:
        return tr("This game was deleted, and importing brings it back.")
    if match.verdict is Verdict.OUTDATED:
        return tr("The library’s copy has been changed since, and stays as it is: {old}.", **facts)
    if match.verdict is Verdict.SIMILAR:
        return tr("The library has a game much like it: {old}. The sheet has {new}.", **facts)
    said = []
    if hands := [str(index + 1) for index in changed_hands(held.game, new.game)]:
        changed = trn(
            "Hand {hands} is corrected.",
            "Hands {hands} are corrected.",
            len(hands),
            hands=format_list(hands),
        )
        said += [] if new.game.totals_only else [changed]
        said.append(tr("The scores were {old}, and are now {new}.", **facts))
    if new.night and new.night != held.night and not held.date_set:
        said.append(tr("Its date is now {date}.", date=format_date(new.night)))
    return " ".join(said)


def undated(matches: list[Match]) -> list[str]:
    """The note about games that have no date, if there are any."""
    count = sum(match.lacks_date for match in matches)
    said = trn(
        "{n} game has no date, so it is in no night or season.",
        "{n} games have no date, so they are in no night or season.",
        count,
    )
    return [said] if count else []


def _rows(page: PageReport) -> str:
    """Each run of rows, with the words that it begins with."""
    rows = sorted(each for each in dict(page.passed[::-1]).items() if each[0] not in page.dating)
    runs = [[*run] for _, run in groupby(enumerate(rows), lambda each: each[1][0] - each[0])]
    named = []
    for run in runs[:_HANDS_NAMED]:
        (first, text), (last, _) = run[0][1], run[-1][1]
        text = text if len(text) <= 30 else f"{text[:29]}…"
        named.append(
            # Translators: an item in the list after “Passed over:”; the text is how the row begins.
            tr("row {row} (“{text}”)", row=first, text=text)
            if first == last
            else tr("rows {first}–{last} (“{text}”)", first=first, last=last, text=text)
        )
    return ", ".join(named) + ("…" if len(runs) > _HANDS_NAMED else "")


def passed_over(report: ImportReport) -> list[str]:
    """What a file has besides its games, and where the user's earlier word was followed."""
    lines = []
    for page in report:
        if page.hidden:
            lines.append(tr("Left out the hidden sheet “{sheet}”.", sheet=page.name))
        if page.rows and not page.games and not page.tables:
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
    if any(table.layout.overrides for page in report for table in page.tables):
        lines.append(tr("The columns are read as you have said for sheets of this shape."))
    if any(page.answered for page in report):
        lines.append(tr("Where the sheet leaves a doubt, it is read as you have answered."))
    return lines


def field_name(field: str) -> str:
    """The name of what a column holds, such as "Bid"."""
    return " / ".join(
        # Translators: a column with something else, such as a note or a seat.
        tr(FIELDS[each]) if each in FIELDS else tr("Detail")
        for each in field.split("/")
    )


def meaning_name(meaning: Meaning) -> str:
    """The name of what a column holds, with its player if it has one."""
    if not meaning.player or not meaning.field:
        return field_name(meaning.field)
    return tr("{name}: {field}", name=meaning.player, field=field_name(meaning.field))


# What the user can say that a column holds.
FIELDS = {
    "": N_("Not used"),
    "bid": N_("Bid"),
    "tricks": N_("Tricks"),
    # Translators: a column that says whether each bid was made.
    "made": N_("Made or set"),
    "points": N_("Points"),
    "total": N_("Running total"),
    "final": N_("Final score"),
    "bonus": N_("Bonus"),
    "penalty": N_("Penalty"),
    "adjustment": N_("Bonus or penalty"),
    "player": N_("Player"),
    # Translators: one deal of a game.
    "hand": N_("Hand"),
    "cards": N_("Cards"),
    "trump": N_("Trump"),
    "dealer": N_("Dealer"),
    "date": N_("Date"),
    "game": N_("Game"),
    # Translators: the table at which a game was played.
    "table": N_("Table"),
    "title": N_("Title"),
}
# Each takes how many hands there are, and their numbers.
_OF_HANDS: dict[WarningKind, Callable[[int, str], str]] = {
    WarningKind.POINTS_KEPT: lambda n, hands: trn(
        "The scoring does not give the file’s points in hand {hands}; kept as written.",
        "The scoring does not give the file’s points in hands {hands}; kept as written.",
        n,
        hands=hands,
    ),
    WarningKind.HOOK_BROKEN: lambda n, hands: trn(
        "The bids break the hook in hand {hands}; kept and marked.",
        "The bids break the hook in hands {hands}; kept and marked.",
        n,
        hands=hands,
    ),
    WarningKind.TRICKS_DO_NOT_ADD_UP: lambda n, hands: trn(
        "The tricks don’t add up in hand {hands}; kept and marked.",
        "The tricks don’t add up in hands {hands}; kept and marked.",
        n,
        hands=hands,
    ),
    WarningKind.ABOVE_CARDS: lambda n, hands: trn(
        "A number is above the cards dealt in hand {hands}; kept and marked.",
        "A number is above the cards dealt in hands {hands}; kept and marked.",
        n,
        hands=hands,
    ),
    WarningKind.HAND_UNFINISHED: lambda n, hands: trn(
        "There are bids but no tricks in hand {hands}; left out.",
        "There are bids but no tricks in hands {hands}; left out.",
        n,
        hands=hands,
    ),
    WarningKind.HANDS_MISSING: lambda n, hands: trn(
        "The file skips a hand before hand {hands}; numbered afresh.",
        "The file skips a hand before hands {hands}; numbered afresh.",
        n,
        hands=hands,
    ),
    WarningKind.POINTS_DIFFER: lambda n, hands: trn(
        "The file’s points differ in hand {hands}; scored afresh.",
        "The file’s points differ in hands {hands}; scored afresh.",
        n,
        hands=hands,
    ),
}
_SENTENCES = {
    WarningKind.NO_SCORING_FITS: N_("No listed scoring explains the points; kept as written."),
    WarningKind.TOTALS_DIFFER: N_(
        "The sheet’s totals for {names} are not the sums of the points. They are kept, with the "
        "difference as a bonus or penalty."
    ),
    WarningKind.BROKEN_OFF: N_("The game was broken off, so it is unfinished and has no winner."),
    WarningKind.LOWEST_WINS: N_("The lowest total wins."),
}
_SCORES = {
    "points": N_("Each hand’s points"),
    "total": N_("Running totals"),
    "final": N_("Each game’s final scores"),
}
# Each kind of question, and the words for its answers. Other answers are what a column holds.
_QUESTIONS: dict[TopicKind, tuple[str, dict[str, str]]] = {
    "layout": (N_("Who are the players?"), {}),
    "player": (N_("Is {text} a player?"), {"player": N_("Yes"), "unused": N_("No")}),
    "column": (N_("What does the column “{text}” hold?"), {}),
    "scores": (N_("Are these each hand’s points, or running totals?"), _SCORES),
    "brackets": (
        N_("Do the brackets in {text} mean minus?"),
        {"minus": N_("Yes"), "plus": N_("No")},
    ),
    "row": (
        N_("What are the numbers “{text}”?"),
        {
            "hand": N_("Scores like the others"),
            "total": N_("The totals so far"),
            "add": N_("Points to add"),
            "subtract": N_("Points to take off"),
            "other": N_("Something that does not count"),
        },
    ),
    "break": (N_("Does a new game begin with “{text}”?"), {"new": N_("Yes"), "same": N_("No")}),
    "zeros": (
        N_("Does a 0 mean a missed bid, with the total staying as it was?"),
        {"miss": N_("Yes"), "total": N_("No")},
    ),
    "order": (
        N_("Does the last hand stand first?"),
        {"newest-first": N_("Yes"), "oldest-first": N_("No")},
    ),
    "extras": (
        N_("Do the points already include the bonuses and penalties?"),
        {"included": N_("Yes"), "added": N_("No")},
    ),
    "totals": (
        N_("The sheet’s totals are not the sums of its points. Which count?"),
        {"stated": N_("The sheet’s totals"), "sums": N_("The sums of the points")},
    ),
    "winner": (
        N_("Does the lowest number win, as with places or penalty points?"),
        {"lowest": N_("Yes"), "highest": N_("No")},
    ),
    "finished": (
        N_("The last hands have no scores. Was the game played to its end?"),
        {"yes": N_("Yes"), "no": N_("No")},
    ),
}
