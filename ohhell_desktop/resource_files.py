"""Finds the pictures, the font and the licences."""

from pathlib import Path


def resource(name: str) -> Path:
    """The path of a file in `resources`.

    A wheel and a bundle hold `resources` inside the package; a checkout holds it beside.
    """
    package = Path(__file__).parent
    inside = package / "resources"
    return (inside if inside.is_dir() else package.parent / "resources") / name
