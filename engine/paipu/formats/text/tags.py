"""Reads tags' values, and matches tags to a game's rule options and setup keys."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec

from paipu._errors import OverLimit, PaipuError
from paipu._words import quoted
from paipu.core.model.game import Game
from paipu.formats.text.lines import CORE_TAGS, MOVES_CHARS
from paipu.formats.text.syntax import SEAT, folded, keyword_of
from paipu.formats.values import json_value

_SEPARATOR = re.compile("[,，、;；/|]")
_QUOTES = "\"'“”‘’＂「」"
_ENTRY = re.compile(r'([^:："\[{]{1,64})[:：](.*)')
_NUMBERED = re.compile(r"p?(\d{1,2})")
_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(("yes", "on", "是", "有", "开", "開"), True),
    **dict.fromkeys(("no", "off", "否", "无", "無", "关", "關"), False),
    "none": None,
}


class Setting(msgspec.Struct, frozen=True):
    section: str  # "rules" or "setup"
    key: str
    type: Any
    is_list: bool
    length: int  # of a list that always has the same length, and otherwise 0
    is_seat: bool


@cache
def settings_of(game: Game) -> dict[str, Setting]:
    """Settings by tag: `setup.hands`, `hands`, `hand`, or the `title` in the field's `Meta`.

    A bare name that both have is the setup's.
    """
    named: dict[str, Setting] = {}
    for section, kind in (("rules", game.rules_type), ("setup", game.setup_type)):
        for field in msgspec.structs.fields(kind):
            shape, key = msgspec.inspect.type_info(field.type), folded(field.encode_name)
            listed = _list_in(shape)
            length = len(getattr(listed, "item_types", ()))
            is_list, is_seat = listed is not None, _is_seat(shape)
            setting = Setting(section, field.encode_name, field.type, is_list, length, is_seat)
            title = (getattr(shape, "extra_json_schema", None) or {}).get("title", key)
            named |= dict.fromkeys((f"{section}.{key}", key, keyword_of(title)), setting)
    for name, setting in list(named.items()):
        if setting.is_list:
            named.setdefault(name.removesuffix("s"), setting)
    return {name: setting for name, setting in named.items() if name not in CORE_TAGS}


def _list_in(shape: Any) -> Any:
    if isinstance(shape, msgspec.inspect.Metadata):
        return _list_in(shape.type)
    if isinstance(shape, msgspec.inspect.UnionType):
        return next(filter(None, map(_list_in, shape.types)), None)
    is_list = isinstance(shape, (msgspec.inspect.TupleType, msgspec.inspect.CollectionType))
    return shape if is_list else None


def _is_seat(shape: Any) -> bool:
    if isinstance(shape, msgspec.inspect.Metadata):
        return bool((shape.extra or {}).get("seat")) or _is_seat(shape.type)
    return any(map(_is_seat, getattr(shape, "types", ())))


def text_of(value: str) -> str:
    """A JSON string's text, or else the value itself without any quotation marks round it."""
    value = value.strip()
    with suppress(PaipuError):
        if value.startswith('"') and isinstance(text := json_value(value), str):
            return text
    if len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES:
        return value[1:-1]
    return value


def texts_of(value: str) -> list[str]:
    """A list of texts: in JSON, with or without its brackets, or between commas."""
    for spelling in (value, f"[{value}]"):
        with suppress(PaipuError):
            items = json_value(spelling)
            if isinstance(items, list) and len(items) > 1 and all(type(i) is str for i in items):
                return items
    if len(value) > MOVES_CHARS:
        raise OverLimit(f"a list that is not JSON takes at most {MOVES_CHARS:,} characters")
    if not set(value[1:-1]) & set(_QUOTES):
        value = text_of(value)
    items = _SEPARATOR.split(value)
    return [text_of(item) for item in (items if len(items) > 1 else value.split())]


def entry_of(value: str) -> tuple[str, str] | None:
    """The `甲` and the `345` of `甲: 345`, which is one entry of a list."""
    entry = _ENTRY.fullmatch(value)
    return (entry[1].strip(), entry[2].strip()) if entry else None


def seat_of(label: str, players: Sequence[str]) -> int | None:
    """The seat that `seat 1`, a player's name, `1` or `P1` means, in that order."""
    key = folded(label)
    if numbered := SEAT.fullmatch(key):
        return int(numbered[1])
    seats = [seat for seat, name in enumerate(players) if name == label]
    seats = seats or [seat for seat, name in enumerate(players) if folded(name) == key]
    if len(seats) > 1:
        raise PaipuError(f"several players are called {quoted(label)}; write seat {seats[0]}")
    if not seats and (numbered := _NUMBERED.fullmatch(key)):
        return int(numbered[1])
    return seats[0] if seats else None


def fits(setting: Setting, value: Any) -> bool:
    try:
        msgspec.convert(value, setting.type)
    except (msgspec.ValidationError, RecursionError):
        return False
    return True


def setting_value(setting: Setting, spellings: Iterator[Any]) -> Any:
    """The first reading that the setting's type takes; else the first, for the game to refuse."""
    tried = []
    for value in spellings:
        if fits(setting, value):
            return value
        tried.append(value)
    return tried[0]


def readings(value: str, players: Sequence[str], is_list: bool = False) -> Iterator[Any]:
    """What a typed value could mean, the most literal first."""
    with suppress(PaipuError):
        yield json_value(value)
    if is_list:
        with suppress(PaipuError):
            yield json_value(f"[{value}]")
        yield texts_of(value)
    text = text_of(value)
    yield text
    yield folded(text)
    with suppress(PaipuError):
        yield json_value(folded(text))
    if folded(text) in _WORDS:
        yield _WORDS[folded(text)]
    if (seat := seat_of(text, players)) is not None:
        yield seat
