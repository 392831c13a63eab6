"""The rules in force, in plain sentences."""

from collections.abc import Iterator, Sequence

from ohhell_desktop.engine.ladder import HAND_KINDS, Rung
from ohhell_desktop.engine.limits import MAX_CARDS
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoring.systems import CUSTOM, Scoring, Streaks
from ohhell_desktop.engine.trump import SeatRole, TrumpRule

from .formats import format_list, format_number, format_signed
from .formula import formula_sentences
from .i18n import N_, bidi_isolate, tr, trn
from .labels import kind_name, kind_sentence, scoring_name, scoring_title, trump_name
from .money import stake_sentence
from .rule_sets import bonus_name

_CHOOSERS: dict[SeatRole, str] = {
    "left": N_("The player left of the dealer chooses trump, or none."),
    "dealer": N_("The dealer chooses trump, or none."),
    "highest-bidder": N_("The highest bidder chooses trump, or none."),
}
_LEADERS: dict[SeatRole, str] = {
    "left": N_("The player left of the dealer leads."),
    "dealer": N_("The dealer leads."),
    "highest-bidder": N_("The highest bidder leads; of equals, the earliest."),
}
_TIES = {
    "extra-hand": N_("A tie for first place adds the biggest hand again, until one player leads."),
    "one-card": N_("A tie for first place adds one-card hands, until one player leads."),
    "most-made": N_("A tie for first place goes to whoever made most bids, or else is shared."),
    "shared": N_("Players who tie for first place share the win."),
}


def goal(rules: Rules) -> str:
    """The target or the lives in a few words. It is empty if the game ends with its ladder."""
    if rules.end == "lives":
        return trn("Out at {n} life lost", "Out at {n} lives lost", rules.lives)
    return tr("Play to {target}", target=rules.target) if rules.end == "target" else ""


def rules_in_brief(rules: Rules) -> str:
    """The scoring, the hook and the goal in one line."""
    if not rules.hooks(MAX_CARDS):
        bids = tr("Hidden bids") if rules.hidden_bids else tr("No hook")
    elif rules.hook_from > 1:
        bids = trn("Hook from {n} card", "Hook from {n} cards", rules.hook_from)
    else:
        bids = tr("Hook on")
    return " · ".join(filter(None, (scoring_title(rules), bids, goal(rules))))


def scoring_in_full(rules: Rules) -> str:
    """All that decides a total, so that two ways of scoring never read the same."""
    scoring, parts = rules.scoring, [scoring_title(rules)]
    if parts == [scoring_name(CUSTOM)]:
        parts = [" ".join(formula_sentences(scoring.formula))]
        parts += [tr("The lowest total wins.")] if scoring.lowest_wins else []
    return " · ".join((*parts, *_streaks(scoring.streaks)))


def _rung(rung: Rung) -> str:
    kinds = ", ".join(map(kind_name, rung.kinds))
    return f"{rung.cards} ({kinds})" if kinds else str(rung.cards)


def _hands(rules: Rules, rungs: Sequence[Rung], players: int) -> Iterator[str]:
    yield trn("The deck has {n} card.", "The deck has {n} cards.", rules.deck.size(players))
    if rules.trump.suits != "french":
        yield tr(
            "Its suits are {suits}.", suits=format_list(map(trump_name, rules.trump.trumps[:-1]))
        )
    if rungs:
        yield trn("There is {n} hand.", "There are {n} hands.", len(rungs))
        yield tr("The cards go {ladder}.", ladder=", ".join(map(_rung, rungs)))
    yield from (
        kind_sentence(kind) for kind in HAND_KINDS if any(kind in rung.kinds for rung in rungs)
    )


def _trump(rule: TrumpRule) -> Iterator[str]:
    match rule.mode:
        case "turned":
            yield tr("A card is turned up for trump.")
            if rule.from_last_card:
                yield tr("When the whole deck is dealt, the last card dealt gives trump.")
            else:
                yield tr("When the whole deck is dealt, there is no trump.")
        case "chosen":
            yield tr(_CHOOSERS[rule.chooser])
        case "rotation":
            yield tr(
                "Trump goes round: {suits}.", suits=format_list(map(trump_name, rule.rotation))
            )
        case "always":
            yield tr("Trump is always the same: {suit}.", suit=trump_name(rule.suit))
        case "never":
            yield tr("There is never a trump.")
    if rule.none_in_last:
        yield tr("The last hand has no trump.")
    if rule.none_in_biggest:
        yield tr("The biggest hands have no trump.")
    for suit in rule.trumps:
        if (factor := rule.factor(suit)) > 1:
            yield tr(
                "With {suit} as trump, a hand counts {n} times.", suit=trump_name(suit), n=factor
            )


def _bidding(rules: Rules) -> Iterator[str]:
    if rules.bidding == "together":
        yield tr("Everyone bids at once, so there is no hook.")
    elif rules.bidding == "dealer-last":
        yield tr("The player left of the dealer bids first, and the dealer last.")
    else:
        yield tr("The dealer bids first, and the player on the dealer’s right last.")
    if rules.hidden_bids:
        yield tr("The bids are hidden until all are in.")
    if rules.hooks(MAX_CARDS):
        yield tr("The last bidder may not make the bids add up to the cards dealt.")
        if rules.hook_from > 1:
            yield tr("That holds in hands of {least} cards or more.", least=rules.hook_from)
    elif rules.bidding != "together":
        yield tr("The bids may add up to the cards dealt.")
    if rules.barred == "zero":
        yield tr("Nobody may bid zero, except with one card.")
    elif rules.barred == "all":
        yield tr("Nobody may bid every trick, except with one card.")
    yield tr(_LEADERS[rules.leads])
    if (lost := rules.lost_tricks) >= MAX_CARDS:
        yield tr("Tricks may go to nobody.")
    elif lost:
        yield trn(
            "{n} trick a hand may go to nobody.", "Up to {n} tricks a hand may go to nobody.", lost
        )


def _scoring(scoring: Scoring) -> Iterator[str]:
    yield from formula_sentences(scoring.formula)
    if scoring.bonuses:
        named = (
            f"{bidi_isolate(bonus_name(each.name))} {format_signed(each.points)}".strip()
            for each in scoring.bonuses
        )
        yield tr("The bonuses are {bonuses}.", bonuses=format_list(named))
    yield from _streaks(scoring.streaks)


def _streaks(streaks: Streaks) -> Iterator[str]:
    if count := streaks.made_every:
        yield trn(
            "Each run of {n} made bid earns a bonus of {points}.",
            "Each run of {n} made bids earns a bonus of {points}.",
            count,
            points=streaks.bonus,
        )
    if count := streaks.missed_every:
        yield trn(
            "Each run of {n} missed bid brings a penalty of {points}.",
            "Each run of {n} missed bids brings a penalty of {points}.",
            count,
            points=streaks.penalty,
        )
    if streaks.one_card_resets and streaks.counted:
        yield tr("A one-card hand starts every run afresh.")


def _ending(rules: Rules) -> Iterator[str]:
    if rules.end == "lives":
        total = format_number(-rules.scoring.direction * rules.lives)
        yield tr("A player is out at a total of {total}, and the last one left wins.", total=total)
    else:
        if rules.end == "target":
            yield tr("The hands repeat until somebody reaches {target}.", target=rules.target)
        yield (
            tr("The lowest total wins.")
            if rules.scoring.lowest_wins
            else tr("The highest total wins.")
        )
    yield tr(_TIES[rules.ties])
    if rules.stake:
        yield stake_sentence(rules)


def rules_in_sentences(rules: Rules, rungs: Sequence[Rung], players: int) -> list[str]:
    """A paragraph for each of hands, trump, bidding, scoring and the end."""
    before = _hands(rules, rungs, players), _trump(rules.trump), _bidding(rules)
    return [" ".join(part) for part in (*before, _scoring(rules.scoring), _ending(rules))]
