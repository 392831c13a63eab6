import re
from pathlib import Path

from ohhell_desktop import engine

PAGE = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")


def test_the_example_prints_what_the_page_says(capsys):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL))
    exec(blocks["python"], {})
    assert capsys.readouterr().out == blocks["text"]


def test_the_page_lists_exactly_what_the_engine_exports():
    assert sorted(re.findall(r"^\| `(\w+)", PAGE, re.MULTILINE)) == sorted(engine.__all__)
