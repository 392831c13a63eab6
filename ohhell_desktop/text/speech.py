"""What a screen reader says of the game: what has just happened, and what is wanted next."""

from collections.abc import Iterator

from msgspec.structs import replace

from ohhell_desktop.engine.game import Cell, Game
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.question import Question
from ohhell_desktop.scorekeeping.selection import TrumpOf
from ohhell_desktop.scorekeeping.steps import step_between

from . import play
from .formats import format_list
from .i18n import tr, trn
from .labels import kinds_of, trump_sentence
from .news import last_change_sentence
from .prompt import prompt


def situation(question: Question) -> str:
    """What is wanted now, for someone who has just come to the sheet."""
    return _sentences(*_wanted(None, question))


def narration(before: Question, question: Question) -> str:
    """What has happened between two questions, and what is wanted next. It may be empty."""
    said = prompt(question)
    if question.standings_wanted:
        return _sentences(said.news, said.heading)
    if question.refusal:
        return said.alert
    if question == before and not question.picked:
        return ""
    return _sentences(*_happened(before, question), *_wanted(before, question))


def _sentences(*parts: str) -> str:
    return " ".join(part + ("." if part[-1] not in ".?!" else "") for part in parts if part)


def _happened(before: Question, question: Question) -> Iterator[str]:
    old, sheet = before.sheet, question.sheet
    if old.game == sheet.game:
        return
    if (
        question.last_change
        and not question.last_change.since
        and question.last_change != before.last_change
    ):
        # With no place, a correction does not go on to name the turn, which comes last here.
        yield last_change_sentence(replace(question, place=None))
    else:
        yield _entered(old.game, sheet)
    if (scored := question.just_scored) is not None:
        yield _who_made_it(sheet, scored)
    taken_back = sheet.scored_hands < old.scored_hands
    if (scored is not None or old.totals != sheet.totals) and not (taken_back or sheet.finished):
        yield play.totals(sheet)


def _entered(old: Game, sheet: Scoresheet) -> str:
    game = sheet.game
    step = step_between(old, game)
    if step.what == "trump":
        return trump_sentence(game.hands[step.hand].trump)
    if not (cell := step.cell) or not (entry := game.hands[cell.hand].entry(cell.player)):
        return ""
    name = game.player(cell.player).name
    if step.what != "number" or old.has(cell):
        return play.cell_sentence(sheet, cell)
    if cell.part == "tricks" and entry.missed:
        # Translators: spoken by a screen reader. The player did not take what they bid.
        return tr("{name} missed.", name=name)
    if cell.part == "tricks":
        # Translators: spoken by a screen reader. {tricks} is a bare number.
        return tr("{name} took {tricks}.", name=name, tricks=entry.tricks)
    if game.rules.hidden_bids or entry.bid_hidden:
        return ""
    # Translators: spoken by a screen reader.
    return tr("{name} bids {bid}.", name=name, bid=entry.bid)


def _who_made_it(sheet: Scoresheet, index: int) -> str:
    row = sheet.rows[index]
    names = [sheet.game.player(who).name for who, score in row.scores.items() if score.made]
    if not row.hand.takes_bids:
        return ""
    if not names:
        # Translators: spoken. To make it is to take exactly what one bid.
        return tr("Nobody made it.")
    # Translators: spoken. They took exactly what they bid. {names} is one player, or several.
    return trn("{names} made it.", "{names} made it.", len(names), names=format_list(names))


def _wanted(before: Question | None, question: Question) -> Iterator[str]:
    said, sheet, place = prompt(question), question.sheet, question.place
    if question.hand is None:
        if not before or not before.sheet.finished:
            yield tr("Game over")
        yield from (said.heading, play.totals(sheet))
    elif question.typing or question.tens:
        begun = before and (before.typing or question.tens)
        yield from ("" if begun else said.heading, said.detail.replace("_", ""))
    elif isinstance(place, TrumpOf):
        if not before or before.sheet.game == sheet.game:
            yield from (said.heading, trump_sentence(sheet.game.hands[place.hand].trump))
    elif place and question.picked and (question.correcting or question.wants_points):
        yield play.cell_sentence(sheet, place)
    elif place:
        yield from _turn(before, question, place)
    else:
        yield from (said.alert, said.heading, "" if said.alert else said.detail)


def _turn(before: Question | None, question: Question, turn: Cell) -> Iterator[str]:
    said, game = prompt(question), question.sheet.game
    hand = game.hands[turn.hand]
    if not before or (before.sheet.hand != turn.hand and not hand.started):
        trump = trump_sentence(hand.trump) if hand.trump else ""
        yield from (play.tie(question.sheet), play.hand_heading(game, turn.hand), kinds_of(hand))
        yield from (trump, play.deals(game, hand))
    elif (
        turn.part == "tricks" and before.sheet.turn and before.sheet.turn[::2] == (turn.hand, "bid")
    ):
        yield trn(
            "{bids} of {n} trick bid.", "{bids} of {n} tricks bid.", hand.cards, bids=hand.bids
        )
        yield play.leads(game, hand)
    yield from (said.alert, said.heading)
    if question.forbidden is not None:
        # Translators: spoken after "Ann’s bid": the one number that the hook forbids.
        yield tr("It may not be {bid}.", bid=question.forbidden)
