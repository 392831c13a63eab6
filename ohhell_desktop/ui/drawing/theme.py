"""Every colour and the type, light and dark."""

from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QDir
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from ohhell_desktop.resource_files import resource

FAMILY = "Inter"
BASE_PIXELS = 14
REGULAR, SEMIBOLD, BOLD = 400, 600, 700


class Theme(NamedTuple):
    """The colours of the light or the dark theme.

    Text that is not disabled has a contrast of 7:1 or more on each ground that it is on.
    """

    desk: str
    paper: str
    rule: str
    edge: str
    ink: str
    soft: str
    disabled: str
    green: str
    made: str
    on_green: str
    now: str
    amber: str
    gold: str
    pill: str
    on_pill: str
    red: str
    # Red, orange, yellow, green, blue and purple.
    suits: tuple[str, ...]
    wrong: str


LIGHT = Theme(
    desk="#f3f1ea",
    paper="#fdfcf9",
    rule="#e2dfd5",
    edge="#b9b5a7",
    ink="#1b2422",
    soft="#424b48",
    disabled="#8f928b",
    green="#0b5439",
    made="#e3f2e7",
    on_green="#f7fbf8",
    now="#fcefc7",
    amber="#634200",
    gold="#d49a0a",
    pill="#f0c75e",
    on_pill="#141c1a",
    red="#941a14",
    suits=("#c22a22", "#c25a00", "#a88200", "#1c7f3c", "#1f62c2", "#7d3fb8"),
    wrong="#fde7e3",
)
DARK = Theme(
    desk="#101b19",
    paper="#1a2927",
    rule="#2b3d3a",
    edge="#536965",
    ink="#ecede6",
    soft="#bccbc6",
    disabled="#71837f",
    green="#8fe3b4",
    made="#1c382d",
    on_green="#0c1a14",
    now="#3a341b",
    amber="#f0c75e",
    gold="#f0c75e",
    pill="#f0c75e",
    on_pill="#141c1a",
    red="#ffb0a8",
    suits=("#ff9086", "#ffab5e", "#f2d64b", "#6fdc8c", "#7db8ff", "#cda4ff"),
    wrong="#44211e",
)


def current_theme() -> Theme:
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def text_scale() -> float:
    """The factor by which the user has enlarged the text."""
    return QGuiApplication.font().pixelSize() / BASE_PIXELS


def scaled(pixels: float) -> int:
    """A length that grows with the text size that the user chose."""
    return round(pixels * text_scale())


@cache
def _load_fonts() -> None:
    for path in sorted(resource("fonts").glob("*.otf")):
        if QFontDatabase.addApplicationFont(str(path)) < 0:
            raise OSError(f"cannot load the font {path}")


@cache
def font(pixels: int, weight: int = REGULAR, *, even_digits: bool = False) -> QFont:
    """The program's typeface in this size and weight."""
    _load_fonts()
    face = QFont(FAMILY)
    face.setPixelSize(pixels)
    face.setWeight(QFont.Weight(weight))
    # Hinting that leaves widths alone, so that a layout holds at every scale.
    face.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    face.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    if even_digits:
        face.setFeature(QFont.Tag("tnum"), 1)
    return face


@cache
def colour(name: str) -> QColor:
    return QColor(name)


def _palette(theme: Theme) -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(colour(theme.paper), colour(theme.desk))
    for name, roles in (
        (theme.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.paper, (role.Base, role.Button, role.ToolTipBase)),
        (theme.desk, (role.AlternateBase,)),
        (theme.green, (role.Highlight, role.Link, role.Accent)),
        (theme.on_green, (role.HighlightedText,)),
        (theme.soft, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, colour(name))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour(theme.disabled))
    return palette


def _style_sheet(theme: Theme) -> str:
    focus, tick = (theme.pill, "light") if theme is LIGHT else (theme.ink, "dark")
    sizes = {"box": scaled(15), "button": scaled(26), "arrow": scaled(11)}
    template = Template(resource("style.qss").read_text("utf-8"))
    return template.substitute(theme._asdict() | sizes, focus=focus, tick=tick)


def use_text_size(percent: int) -> None:
    QApplication.setFont(font(round(BASE_PIXELS * percent / 100)))


def apply_theme(app: QApplication, theme: Theme, text_size: int) -> None:
    """Give every widget a theme's palette and style sheet, and a text size in percent."""
    use_text_size(text_size)
    app.setPalette(_palette(theme))
    QDir.setSearchPaths("marks", [str(resource("marks"))])
    app.setStyleSheet(_style_sheet(theme))
