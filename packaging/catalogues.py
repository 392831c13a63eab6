"""Brings each catalogue in line with the source, and compiles it. `do.py translate` runs this."""

import ast
import io
import re
import sys
from collections import Counter
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message, mofile, pofile

from project import HERE, ROOT, TRANSLATIONS, quietly, say
from words import CODES

_NOTE = "# Translators: "
# What each marking function's first arguments are.
_MARKS = {
    "tr": ("text",),
    "N_": ("text",),
    "trn": ("text", "plural"),
    "tr_as": ("context", "text"),
    "NC_": ("context", "text"),
}


class _Catalogue(Catalog):
    """With no dates or tool versions in its header, so that an update changes only messages."""

    def __init__(self, like: Catalog) -> None:
        super().__init__(like.locale, header_comment="# See docs/languages.md.", fuzzy=False)
        self._set_mime_headers([("Plural-Forms", like.plural_forms)])

    def _headers(self) -> list[tuple[str, str]]:
        return [
            ("Language", str(self.locale)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ]

    mime_headers = property(_headers)


def _note_above(lines: list[str], number: int) -> list[str]:
    comment: list[str] = []
    for line in map(str.strip, reversed(lines[: number - 1])):
        if line.startswith(_NOTE):
            return [" ".join([line.removeprefix(_NOTE), *comment])]
        if not line.startswith("#"):
            break
        comment.insert(0, line.removeprefix("# "))
    return []


def _marked_in(path: Path) -> Iterator[Message]:
    """By the syntax tree, because Babel's own extractor cannot see into f-strings."""
    source = path.read_text("utf-8")
    lines, place = source.split("\n"), path.relative_to(ROOT).as_posix()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        given = zip(_MARKS.get(getattr(call.func, "id", ""), ()), call.args, strict=False)
        parts = {role: str(arg.value) for role, arg in given if isinstance(arg, ast.Constant)}
        if text := parts.get("text"):
            yield Message(
                (text, parts["plural"]) if "plural" in parts else text,
                locations=[(place.removeprefix("ohhell_desktop/"), 0)],
                auto_comments=_note_above(lines, call.lineno)
                or _note_above(lines, call.args[0].lineno),
                context=parts.get("context"),
            )


def extract() -> list[Message]:
    found = Catalog()
    for path in (*sorted((ROOT / "ohhell_desktop").rglob("*.py")), HERE / "words.py"):
        for message in _marked_in(path):
            found[message.id] = message
    return [message for message in found if message.id]


def read(code: str) -> Catalog:
    with (TRANSLATIONS / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, code, abort_invalid=True)


def forms(words: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else tuple(words or ("",))


def updated(code: str, messages: list[Message]) -> Catalog:
    """The source's messages in its order, with the translations that there are."""
    new = _Catalogue(old := read(code))
    for message in map(Message.clone, messages):
        known = old.get(forms(message.id)[0], message.context)
        message.flags = set()
        if known and forms(known.id) == forms(message.id):
            message.string, message.user_comments = known.string, known.user_comments
            message.flags = known.flags & {"fuzzy"}
        new[message.id] = message
    return new


def _placeholders(text: str) -> Counter[str]:
    """Ours, and argparse's. A language may do without the commas in a thousand."""
    parts = Formatter().parse(text.replace(":,}", "}"))
    ours = {
        f"{{{name}{f'!{cast}' if cast else ''}{f':{how}' if how else ''}}}"
        for _, name, how, cast in parts
        if name is not None
    }
    return Counter(ours) + Counter(re.findall(r"%(?:\(\w+\))?[rs]", text))


def flaw(message: Message, plurals: int) -> str:
    """What is wrong with a translation; empty if nothing is."""
    english, words = forms(message.id)[-1], forms(message.string)
    if not all(words) or len(words) != (plurals if message.pluralizable else 1):
        return f"needs {plurals} plural forms" if any(words) else "missing"
    if message.fuzzy:
        return "marked as fuzzy"
    wanted = _placeholders(english)
    # A plural form may spell its number out.
    optional = {"{n}"} if message.pluralizable else set()
    for form in words:
        try:
            has = _placeholders(form)
        except ValueError:
            return "a stray brace"
        if (has - wanted).keys() - optional or (wanted - has).keys() - optional:
            return f"the placeholders must be {' '.join(wanted) or 'none'}"
        if len(re.findall(r"&\w", form)) != len(re.findall(r"&\w", english)):
            return "it must mark a letter with & if the English does, and only then"
    return ""


def flaws(catalogue: Catalog) -> list[str]:
    found = ((each, flaw(each, catalogue.num_plurals)) for each in catalogue if each.id)
    return [f"{why}: {forms(message.id)[0]!r}" for message, why in found if why]


def compiled(catalogue: Catalog) -> bytes:
    """A flawed translation is left out, so that the English shows and nothing raises."""
    sound, data = _Catalogue(catalogue), io.BytesIO()
    for message in catalogue:
        if message.id and not flaw(message, catalogue.num_plurals):
            sound[message.id] = message
    mofile.write_mo(data, sound)
    return data.getvalue()


def write(catalogue: Catalog) -> None:
    with (TRANSLATIONS / f"{catalogue.locale}.po").open("wb") as file:
        pofile.write_po(file, catalogue, width=100, include_lineno=False)
    (TRANSLATIONS / f"{catalogue.locale}.mo").write_bytes(compiled(catalogue))


def compile_for_qt(source: Path, target: Path) -> None:
    """For Qt's own words, in a language that Qt does not ship."""
    spec = find_spec("PySide6")
    assert spec is not None
    quietly(Path(str(spec.origin)).with_name("lrelease"), source, "-qm", target)


def main() -> int:
    messages, failed = extract(), False
    for code in CODES:
        write(catalogue := updated(code, messages))
        found = flaws(catalogue)
        say("\n  ".join([f"{code}: {len(found)} of {len(messages)} to mend", *found[:10]]))
        failed |= bool(found)
    for source in (TRANSLATIONS / "qt").glob("*.po"):
        compile_for_qt(source, source.with_suffix(".qm"))
    return failed


if __name__ == "__main__":
    sys.exit(main())
