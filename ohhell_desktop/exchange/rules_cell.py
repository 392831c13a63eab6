"""Rules in two CSV cells: a scoring system's id, and whatever else differs from the defaults."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

import msgspec
from msgspec.structs import replace

from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoring.systems import SCORINGS, system_of
from ohhell_desktop.engine.scoring.version_1 import RESULTS, listed_numbers, upgrade_rules

_ROTATION = "trump.rotation"

# Versions 1 and 2 wrote a change to a listed scoring as one of version 1's numbers.
_NUMBER_SETTING = re.compile(rf"(^| )scoring\.({'|'.join(RESULTS)})[.=]")


def _plain(rules: Rules) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(rules))
    return plain


def _base(system: str) -> dict[str, Any]:
    return _plain(replace(Rules(), scoring=SCORINGS.get(system, Rules().scoring)))


def _escaped(text: str) -> str:
    return "".join(f"%{ord(c):02X}" if c in "% \r\n\t" else c for c in text)


def _differences(path: str, value: Any, base: Any) -> Iterator[str]:
    if value == base:
        return
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _differences(f"{path}.{key}".lstrip("."), inner, (base or {}).get(key))
    elif path == _ROTATION:
        yield f"{path}={','.join(value)}"
    else:
        text = value if isinstance(value, str) else msgspec.json.encode(value).decode()
        yield f"{path}={_escaped(text)}"


@lru_cache(64)
def format_rules(rules: Rules) -> tuple[str, str]:
    """The `scoring` and `rules` cells, such as `exact-only` and `hook=false ladder.top=7`."""
    system = system_of(rules.scoring)
    return system, " ".join(_differences("", _plain(rules), _base(system)))


def _apply_setting(plain: dict[str, Any], setting: str) -> None:
    """Change the field that a setting such as `ladder.top=7` names."""
    path, _, value = setting.partition("=")
    *parents, key = path.split(".")
    holder: Any = plain
    for parent in parents:
        if not isinstance(holder, dict) or parent not in holder:
            raise ValueError(path)
        # Only version 1's numbers for a made zero can be absent.
        holder[parent] = holder[parent] or {"base": 0, "per_card": 0}
        holder = holder[parent]
    if not isinstance(holder, dict) or key not in holder:
        raise ValueError(path)
    if path == _ROTATION:
        holder[key] = value.split(",")
    elif isinstance(holder[key], list):
        holder[key] = _read_list(unquote(value))
    else:
        holder[key] = None if (key, value) == ("zero", "null") else unquote(value)


@lru_cache(64)
def parse_rules(system: str, text: str) -> Rules:
    """Read the cells that `format_rules` writes, or raise ValueError."""
    plain = _base(system)
    if _NUMBER_SETTING.search(text):
        plain["scoring"] |= listed_numbers(plain["scoring"].pop("formula"))
    for setting in filter(None, text.split(" ")):
        _apply_setting(plain, setting)
    try:
        upgrade_rules(plain, strict=False)
        return msgspec.convert(plain, Rules, strict=False)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from error


def _read_list(text: str) -> object:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(text) from error
