"""Pools and decks from people's files, as the values that the `pool` and `deck` options take."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from paipu import _limits
from paipu._errors import PaipuError
from paipu._words import printable, quoted
from paipu.core.model.settings import checked_settings
from paipu.games.duel.card_files.rows import Row, read_rows
from paipu.games.duel.rules.abilities.keywords import keyword_named
from paipu.games.duel.rules.cards import DECK_SIZE, MOST_POINTS, Card, folded
from paipu.games.duel.rules.options import Entry, Rules
from paipu.games.duel.rules.pools.validation import (
    checked_deck,
    checked_keywords,
    checked_pool,
    nearest,
)

_NOTHING = {"", "-", "–", "—", "none", "null", "n/a", "na", "无"}
# Three zeros after a mark are a thousand in one locale and decimals in another, so are not taken.
_NUMBER = re.compile(r"'?(\+?[0-9]{1,12}(?:[.,](?!000$)[0-9]{0,12})?(?:e[+-]?[0-9]{1,2})?)")
_TITLE_LINES = 5
_POOL_SECTIONS = ("cards", "card", "pool", "卡牌")
_DECK_SECTIONS = ("deck", "卡组", "牌组", "cards", "card")
# Headers that say that a column is no field, whatever it holds. A first with none numbers the rows.
_NOTES = re.compile(
    r"(notes?|comments?|flavou?r|id|no|number|index|row|column 1)(?![a-z0-9])"
    r"|#|备注|说明|描述|编号|序号"
)
_CHINESE_NAME = re.compile("[\u4e00-\u9fff]{1,8}")
_COUNTED = (
    re.compile(r"(?P<count>[0-9]{1,2}) ?[x×*]? (?P<name>.+)"),
    re.compile(r"(?P<name>.+?) ?[ x×*] ?(?P<count>[0-9]{1,2})"),
)


def read_cards(
    path: str | os.PathLike[str], *, encoding: str | None = None
) -> list[dict[str, Any]]:
    """The cards in a CSV, JSON or TOML file, checked, for the rule option `pool`."""
    return cards_in(pool_rows(path, encoding), path)


def read_deck(
    path: str | os.PathLike[str], pool: Any = "starter", *, encoding: str | None = None
) -> list[str]:
    """The 30 names in a file, checked against `pool`, for a seat's option `deck`."""
    return deck_in(deck_rows(path, encoding), path, pool)


def pool_rows(path: str | os.PathLike[str], encoding: str | None) -> list[Row]:
    return read_rows(path, ("name", "attack", "health"), _POOL_SECTIONS, encoding)


def deck_rows(path: str | os.PathLike[str], encoding: str | None) -> list[Row]:
    return read_rows(path, (), _DECK_SECTIONS, encoding)


def cards_in(rows: Sequence[Row], path: str | os.PathLike[str]) -> list[dict[str, Any]]:
    entries = [_entry(row) for row in rows]
    _check_others(rows, ("keywords", "cost", "zh"))
    cards = [entry._card() for entry in entries]
    checked_pool(cards, printable(os.fspath(path)), lambda index: rows[index].where)
    return [msgspec.structs.asdict(entry) for entry in entries]


def deck_in(rows: Sequence[Row], path: str | os.PathLike[str], pool: Any) -> list[str]:
    cards = checked_settings(Rules, {"pool": pool}, "rules")._by_name
    names: list[str] = []
    places: list[str] = []
    if len(rows) != DECK_SIZE:  # or else it is a card to a row, and needs no counts
        _check_others(rows, ("count",))
    for row in rows:
        for each in _loose_rows(row, cards) if row.loose else [row]:
            name, copies = _name(each, "name"), _number(each, "count", 0, default=1)
            names += [name] * copies
            places += [row.where] * copies
    extra = names[:-DECK_SIZE]
    if extra and rows[0].loose and _is_title(extra, cards):
        names, places = names[-DECK_SIZE:], places[-DECK_SIZE:]
    deck = checked_deck(names, cards, printable(os.fspath(path)), places.__getitem__)
    return [card.name for card in deck]


def ignored_columns(rows: Sequence[Row]) -> list[str]:
    """The headers or keys in a file that name no field, and have something under them."""
    return list(_others(rows))


def _others(rows: Sequence[Row]) -> dict[str, list[Row]]:
    """Each header that names no field, with the rows that have something under it."""
    columns: dict[str, list[Row]] = {}
    for row in rows:
        for header, value in row.others.items():
            if not _is_blank(value):
                columns.setdefault(header, []).append(row)
    return columns


def _check_others(rows: Sequence[Row], optional: Sequence[str]) -> None:
    """Refuses a column that holds an optional field under an unknown header, and would be lost."""
    for header, filled in _others(rows).items():
        for field in () if _NOTES.match(folded(header)) else optional:
            if lost := _holding(field, header, filled):
                value = quoted(lost[0].others[header])
                raise PaipuError(
                    f"{lost[0].where}: {quoted(header)} is no field, so its {value} would be lost; "
                    f"put such values under the header {field}, or head the column notes"
                )


def _holding(field: str, header: str, rows: list[Row]) -> list[Row]:
    """The rows in which the column plainly gives a `field` that they would otherwise lack."""
    if field == "keywords":
        return [row for row in rows if _marked(header, row.others[header]) - set(_keywords(row))]
    if any(field in row.fields for row in rows):
        return []
    if field == "zh":  # unlike kinds or rarities, names do not repeat
        cells = [" ".join(_words(row.others[header])) for row in rows]
        named = all(map(_CHINESE_NAME.fullmatch, cells)) and len(set(cells)) == len(cells) > 1
        return rows if named and all(_name(row, "name").isascii() for row in rows) else []
    numbers = [row for row in rows if _numeral(row.others[header])]
    return numbers if 2 * len(numbers) > len(rows) else []


def _marked(header: str, value: object) -> set[str]:
    """The keywords of a cell that is mostly keywords, or of a tick in a column named for one."""
    if keyword := keyword_named(header):
        unticked = folded(" ".join(_words(value))) in ("0", "false", "no", "n", "否")
        return set() if unticked else {keyword.name}
    words = _words(value)
    named = [keyword.name for word in words if (keyword := keyword_named(word))]
    return set(named) if 2 * len(named) >= len(words) else set()


def _entry(row: Row) -> Entry:
    name = _name(row, "name")
    attack, health = _number(row, "attack", 0), _number(row, "health", 1)
    cost = None if _is_blank(row.fields.get("cost")) else _number(row, "cost", 0)
    zh = "" if _is_blank(row.fields.get("zh")) else _name(row, "zh")
    return Entry(name, attack, health, cost, _keywords(row), zh)


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and folded(value) in _NOTHING)


def _name(row: Row, field: str) -> str:
    name = row.fields.get(field, "")
    if not isinstance(name, str) or re.search("[\ud800-\udfff]", name):
        raise PaipuError(f"{row.where}, {field}: {quoted(name)} is not a name")
    name = " ".join(name.split())
    if not name:
        raise PaipuError(f"{row.where}, {field}: it is missing")
    if len(name) > _limits.NAME_CHARS:
        problem = f"is longer than {_limits.NAME_CHARS} characters"
        raise PaipuError(f"{row.where}, {field}: {quoted(name)} {problem}")
    return name


def _number(row: Row, field: str, least: int, default: int | None = None) -> int:
    value = row.fields.get(field)
    wanted = f"a whole number from {least} to {MOST_POINTS}"
    if value is None or value == "":
        if default is None:
            raise PaipuError(f"{row.where}, {field}: it is missing; give {wanted}")
        return default
    written = _numeral(value)
    number = float(written[1].replace(",", ".")) if written else -1.0
    if not number.is_integer() or not least <= number <= MOST_POINTS:
        raise PaipuError(f"{row.where}, {field}: {quoted(value)} is not {wanted}")
    return int(number)


def _numeral(value: object) -> re.Match[str] | None:
    return _NUMBER.fullmatch(folded(value if isinstance(value, str) else quoted(value)))


def _words(given: object) -> list[str]:
    parts = [part for part in (given if type(given) is list else [given]) if not _is_blank(part)]
    text = " ".join([part if isinstance(part, str) else quoted(part) for part in parts])
    return re.findall(r"[^\s,;|/+&、，；]+", text)


def _keywords(row: Row) -> tuple[str, ...]:
    try:
        return checked_keywords(_words(row.fields.get("keywords")))
    except PaipuError as error:
        raise PaipuError(f"{row.where}, keywords: {error}") from None


def _is_title(lines: Sequence[str], pool: Mapping[str, Card]) -> bool:
    """With no header to mark the start, a title is what precedes 30 cards and is like no card."""
    return len(lines) <= _TITLE_LINES and not any(nearest(line, pool) for line in lines)


def _loose_rows(row: Row, pool: Mapping[str, Card]) -> Iterator[Row]:
    """With no header, a line is names, or a name and its count in either order: `3x Red Fox`."""
    cells: Sequence[str] = [cell for cell in row.loose if cell]
    if len(cells) == 2:
        for name, count in (cells, cells[::-1]):
            if folded(name) in pool and folded(count) not in pool and not count[0].isalpha():
                yield Row(row.where, {"name": name, "count": count})
                return
    for cell in cells:
        plain = folded(cell) in pool or len(cell) > 2 * _limits.NAME_CHARS
        counted = None if plain else _COUNTED[0].fullmatch(cell) or _COUNTED[1].fullmatch(cell)
        yield Row(row.where, counted.groupdict() if counted else {"name": cell})
