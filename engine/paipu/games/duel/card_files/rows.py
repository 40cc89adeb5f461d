"""The rows of a card or deck file, in CSV, JSON or TOML, each with the place that it came from."""

import csv
import io
import json
import os
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from paipu._errors import PaipuError
from paipu._words import printable, quoted
from paipu.games.duel.rules.cards import folded
from paipu.games.duel.rules.pools.validation import MOST_CARDS
from paipu.system.text_files import decode_text

FILE_BYTES = 1024 * 1024

_HEADERS = {
    "name": "name card cardname minion 名称 名字 名 卡名 牌名 卡牌 卡牌名 卡牌名称 随从",
    "zh": "zh chinese chinesename namezh 中文 中文名 中文名称",
    "cost": "cost mana manacost crystals 费用 费 花费 消耗 水晶 法力 法力值",
    "attack": "attack atk 攻击 攻击力 攻",
    "health": "health hp life 生命 生命值 血量 血",
    "keywords": "keywords keyword abilities 关键词 关键字 特性 特效 技能",
    "count": "count copies quantity qty amount 数量 张数 份数",
}
_FIELDS = {word: field for field, words in _HEADERS.items() for word in words.split()}
_SEPARATORS = ",;\t|，；"
_TITLE_LINES = 50
_TOTALS = ("total", "totals", "sum", "合计", "总计")  # a last row so named sums the others


class Row(msgspec.Struct, frozen=True):
    where: str
    fields: dict[str, Any]
    loose: Sequence[str] = ()  # the cells of a CSV with no header, in place of `fields`
    others: dict[str, Any] = {}  # what stands under headers that name no field


def read_rows(
    path: str | os.PathLike[str],
    required: Sequence[str],
    sections: Sequence[str],
    encoding: str | None,
) -> list[Row]:
    """`sections` are the keys under which a document may keep its list."""
    name = printable(os.fspath(path))
    text = _text_of(Path(path), name, encoding)
    suffix = Path(path).suffix.lower()
    if suffix == ".json" or re.match(r'\s*(\{\s*"|\[\s*[{"].*[,:])', text[:1000], re.DOTALL):
        kind = "TOML" if suffix == ".toml" else "JSON"
    elif suffix == ".toml" or re.search(r"^(\[\[\w+\]\]|(deck|cards) *= *\[)", text, re.MULTILINE):
        kind = "TOML"
    else:
        return _limited(_csv_rows(text, name, required), name)
    return _limited(_document_rows(_parsed(text, kind, name), text, name, sections), name)


def _limited(rows: Iterator[Row], name: str) -> list[Row]:
    listed = list(islice(rows, MOST_CARDS + 1))
    if len(listed) > MOST_CARDS:
        raise PaipuError(f"{name} is over the limit of {MOST_CARDS:,} cards")
    return listed


def _text_of(path: Path, name: str, encoding: str | None) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise PaipuError(f"cannot read {name}: {getattr(error, 'strerror', error)}") from None
    if len(data) > FILE_BYTES:
        raise PaipuError(f"{name} is over the limit of {FILE_BYTES:,} bytes")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise PaipuError(f"{name} is a workbook or an archive; save the sheet as CSV")
    text = decode_text(data, name, encoding)
    if not text.strip():
        raise PaipuError(f"{name} is empty")
    return text


def _field_named(header: str) -> str | None:
    """`Attack`, `attack_`, `攻击力` and `Attack (攻击)` are one field."""
    word = re.sub(r"[\W_]", "", re.split(r"[(\[/]", folded(header))[0])
    return _FIELDS.get(word) or _FIELDS.get(re.sub("[a-z]", "", word))


def _fields_named(headers: Sequence[str], where: str) -> list[str | None]:
    """Other columns are the author's own notes, unless one looks like a slip for a field."""
    fields = [_field_named(header) for header in headers]
    if fields.count("name") == 2 and "zh" not in fields:  # once in each language
        for place, header in enumerate(headers):
            if fields[place] == "name" and not header.isascii() and "zh" not in fields:
                fields[place] = "zh"
    absent = [field for field in _HEADERS if field not in fields]
    for header, field in zip(headers, fields, strict=True):
        if field is not None and fields.count(field) > 1:
            raise PaipuError(f"{where}: {field} is given twice")
        if field is None and (near := get_close_matches(folded(header[:64]), absent, 1, 0.75)):
            raise PaipuError(f"{where}: there is no field {quoted(header)}; is it {near[0]}?")
    return fields


def _csv_rows(text: str, name: str, required: Sequence[str]) -> Iterator[Row]:
    best: tuple[int, int, str, list[str]] = (0, 0, ",", [])
    for separator in _SEPARATORS:
        for line, cells in islice(_lines(text, separator, name, False), _TITLE_LINES):
            known = {_field_named(cell) for cell in cells} - {None}
            if known and len(known) > best[0]:
                best = len(known), line, separator, cells
    _, start, separator, headers = best
    fields = _fields_named(headers, f"{name}, line {start}")
    if missing := [field for field in required if field not in fields]:
        where = f"{name}, line {start}: the header has" if headers else f"{name} has"
        raise PaipuError(
            f"{where} no column for {', '.join(missing)}; "
            "the header should be like name,attack,health,cost,keywords"
        )
    if "name" not in fields:
        start, headers = 0, []
    if len(headers) < 2:
        separator = max(_SEPARATORS, key=text.count)
    body = [(line, cells) for line, cells in _lines(text, separator, name, True) if line > start]
    if body and folded(body[-1][1][0]).rstrip(":") in _TOTALS:
        body.pop()
    labels = [
        header if header and headers.index(header) == place else f"column {place + 1}"
        for place, header in enumerate(headers)
    ]
    for line, cells in body:
        if cells != headers:
            where = f"{name}, line {line}"
            yield _csv_row(where, labels, fields, cells) if headers else Row(where, {}, cells)


def _csv_row(where: str, headers: list[str], fields: list[str | None], cells: list[str]) -> Row:
    if len(cells) > len(fields):
        if fields[-1] != "keywords":  # whose commas people forget to quote
            problem = f"it has {len(cells)} cells, but the header has {len(fields)}"
            raise PaipuError(f"{where}: {problem}; put quotes round a cell with a separator in it")
        cells = [*cells[: len(fields) - 1], " ".join(cells[len(fields) - 1 :])]
    return _row(where, headers, fields, cells + [""] * (len(fields) - len(cells)))


def _row(where: str, headers: list[str], fields: list[str | None], values: list[Any]) -> Row:
    cells = list(zip(headers, fields, values, strict=True))
    others = {header: value for header, field, value in cells if not field}
    return Row(where, {field: value for _, field, value in cells if field}, others=others)


def _lines(text: str, separator: str, name: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row that says anything, with its first line, and without empty cells at its end."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not re.match(r"#(\s|$)|```", cells[0]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise PaipuError(f"{name}, line {line}: {error}; is a quote left open?") from None


def _parsed(text: str, kind: str, name: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for key, value in pairs:
            if key in table:
                raise PaipuError(f"{name}: {quoted(key)} is a duplicate key")
            table[key] = value
        return table

    try:
        if kind == "TOML":
            return tomllib.loads(text)
        # Numbers stay as written, so that a huge one is refused with its place.
        return json.loads(text, object_pairs_hook=without_repeats, parse_int=str)
    except RecursionError:
        raise PaipuError(f"{name} is nested too deeply") from None
    except ValueError as error:
        raise PaipuError(f"{name} is not valid {kind}: {printable(str(error)[:200])}") from None


def _document_rows(document: Any, text: str, name: str, sections: Sequence[str]) -> Iterator[Row]:
    """A list of names or of tables; or a table from each name to its count, or to its fields."""
    if isinstance(document, Mapping):
        parts = {folded(key): part for key, part in document.items() if type(part) in (list, dict)}
        lists = [part for part in parts.values() if isinstance(part, list)]
        named = [parts[key] for key in sections if key in parts]
        document = named[0] if named else lists[0] if len(lists) == 1 else document
    if isinstance(document, Mapping):
        document = [
            {"name": key, **(value if isinstance(value, Mapping) else {"count": value})}
            for key, value in document.items()
        ]
    if not isinstance(document, list):
        raise PaipuError(f"{name} should hold a list of cards, not {quoted(document)}")
    found = 0
    for number, item in enumerate(document, 1):
        where = f"{name}, card {number}"
        if not isinstance(item, (str, Mapping)):
            raise PaipuError(f"{where}: {quoted(item)} is not a card")
        given = {"name": item} if isinstance(item, str) else item
        row = _row(where, list(given), _fields_named(list(given), where), list(given.values()))
        # Neither parser keeps line numbers, so a card's line is where its name next appears.
        if mention := _mention(row.fields.get("name"), text, found):
            found = mention
            line = text.count("\n", 0, found) + 1
            row = msgspec.structs.replace(row, where=f"{name}, line {line} (card {number})")
        yield row


def _mention(card: object, text: str, start: int) -> int:
    if not isinstance(card, str):
        return 0
    spellings = json.dumps(card, ensure_ascii=False), json.dumps(card), f"'{card}'"
    places = [text.find(spelling, start) for spelling in spellings]
    return min([place + 1 for place in places if place >= 0], default=0)
