"""What the import contracts cannot see: a front end that reaches the library through an object."""

import ast
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "ohhell_desktop"


@pytest.mark.parametrize("front_end", ["cli", "remote", "ui"])
def test_a_front_end_never_touches_the_library_or_its_autosave(front_end):
    paths = list((SOURCE / front_end).rglob("*.py"))
    reached = [
        (path.name, node.lineno)
        for path in paths
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("library", "autosave")
    ]
    assert paths
    assert reached == []
