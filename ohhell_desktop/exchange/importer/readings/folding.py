"""Making one row of a hand that takes several."""

from collections import Counter

from ohhell_desktop.exchange.importer.cells.words import is_mark, numbered, owner_and_word
from ohhell_desktop.exchange.importer.source.pages import SourceRow

from .column_map import ColumnMap, Meaning, Reader
from .headings import NUMBER, WHAT, what_word

_MAX_DEPTH = 4
# A hand's rows, by their place in it.
Group = dict[int, SourceRow]


def fold(layout: ColumnMap, body: list[SourceRow]) -> list[SourceRow] | None:
    """The folded rows, with `layout` made to fit them. None where a hand has one row."""
    reader = Reader(layout)
    own = [i for i, meaning in enumerate(layout.meanings) if meaning.player]
    if not own:
        return None
    words: list[str] = []
    if what := layout.places(WHAT):
        words, groups = _by_words(layout, body, what[0], own)
    else:
        groups = _by_hands(layout, body, reader, own)
    depth = len(words) or max(map(len, groups), default=1)
    if not what and (depth > _MAX_DEPTH or 2 * sum(len(g) > 1 for g in groups) <= len(groups)):
        return None
    first = layout.meanings
    layout.meanings = [
        Meaning(words[level] if words and name == NUMBER else name, player)
        if player or (level == 0 and name != WHAT)
        else Meaning()
        for level in range(depth)
        for name, player in first
    ]
    folded = []
    for group in groups:
        cells = [""] * (depth * layout.width)
        for level, (number, row) in group.items():
            layout.depths[number] = level
            for index, cell in enumerate(row):
                at = index + (level * layout.width if first[index].player else 0)
                cells[at] = cells[at] or cell
        if what and what_word(cells[what[0]]) in words:
            cells[what[0]] = ""
        folded.append((min(number for number, _ in group.values()), cells))
    return folded


def _by_words(
    layout: ColumnMap, body: list[SourceRow], what: int, own: list[int]
) -> tuple[list[str], list[Group]]:
    """Rows that say what they hold. A word that comes again begins the next hand."""

    def word_of(cells: list[str]) -> str:
        word, filled = what_word(cells[what]), [cells[i] for i in own if cells[i]]
        return "made" if word == "tricks" and marks and all(map(is_mark, filled)) else word

    results = [c[i] for _, c in body if what_word(c[what]) == "tricks" for i in own if c[i]]
    marks = bool(results) and all(map(is_mark, results))
    counts = Counter(filter(None, (word_of(cells) for _, cells in body)))
    words = [word for word, count in counts.items() if count > 1 or max(counts.values()) == 1]
    groups: list[Group] = []
    closed = True
    for number, cells in body:
        word = word_of(cells)
        if word in words:
            level = words.index(word)
            owner = owner_and_word(cells[what])[0]
            if closed or level in groups[-1] or (numbered(owner)[0] and level == 0):
                groups.append({})
            groups[-1][level], closed = (number, cells), False
        elif any(cells[i] for i in own):
            # Such as the totals, which are known by their word. Anything else is then refused.
            groups.append({len(words) - 1: (number, cells)})
            closed = True
    return words, groups


def _by_hands(
    layout: ColumnMap, body: list[SourceRow], reader: Reader, own: list[int]
) -> list[Group]:
    """Rows that do not: a hand goes on until the next is numbered."""
    marks = [*layout.places("hand"), *layout.places("cards")]
    if not marks or any(layout.meanings[i].field != NUMBER for i in own):
        return []
    groups: list[Group] = []
    for number, cells in body:
        if not groups or any(cells[i] for i in marks) or reader.footer(cells):
            groups.append({})
        if groups[-1] or any(cells):
            groups[-1][len(groups[-1])] = number, cells
    usual = Counter(map(len, groups)).most_common(1)[0][0] if groups else 1
    # What follows the last hand with no number, such as its totals, is a row of its own.
    if groups and len(groups[-1]) > usual:
        groups += [{0: groups[-1].pop(level)} for level in range(usual, len(groups[-1]))]
    return [group for group in groups if group]
