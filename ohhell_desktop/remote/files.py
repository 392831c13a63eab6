"""Every file that is served. They are read beforehand, so no request can name one on the disk."""

from collections.abc import Callable
from functools import partial
from html import escape
from string import Template

from ohhell_desktop.resource_files import resource
from ohhell_desktop.text import phones
from ohhell_desktop.text.i18n import PRODUCT, language_tag

# By path: what gives the bytes, in the language that is spoken then, and the type.
Files = dict[str, tuple[Callable[[], bytes], str]]

_PLAIN = {
    "/page.js": ("pages/page.js", "text/javascript; charset=utf-8"),
    "/taps.js": ("pages/taps.js", "text/javascript; charset=utf-8"),
    "/tree.js": ("pages/tree.js", "text/javascript; charset=utf-8"),
    "/icon.png": ("icon.png", "image/png"),
    "/regular.otf": ("fonts/Inter-Regular.otf", "font/otf"),
    "/semibold.otf": ("fonts/Inter-SemiBold.otf", "font/otf"),
    "/bold.otf": ("fonts/Inter-Bold.otf", "font/otf"),
}


def _template(name: str) -> Template:
    return Template(resource(name).read_text("utf-8"))


def _page(template: Template) -> bytes:
    words = {"title": PRODUCT, "language": language_tag(), **phones.built_in_words()}
    return template.substitute({key: escape(text) for key, text in words.items()}).encode()


def served_files(colours: dict[str, str]) -> Files:
    """Read the page, its scripts, style and fonts. `colours` are filled into the style."""
    fixed = {path: (resource(name).read_bytes(), kind) for path, (name, kind) in _PLAIN.items()}
    style = _template("pages/page.css").substitute(colours).encode()
    fixed["/page.css"] = style, "text/css; charset=utf-8"
    page = partial(_page, _template("pages/page.html"))
    return {
        **{path: (partial(bytes, data), kind) for path, (data, kind) in fixed.items()},
        **dict.fromkeys(("/", "/keep"), (page, "text/html; charset=utf-8")),
    }
