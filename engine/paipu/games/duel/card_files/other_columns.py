"""The columns that are not read: names them, and refuses one that holds a field's values."""

import re
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.games.duel.card_files.remarks import Remarks
from paipu.games.duel.card_files.rows import FIELD_CHARS, Row, field_named, plain
from paipu.games.duel.card_files.values import (
    is_blank,
    keywords_in,
    name_in,
    numeral,
    shown,
    split_words,
    text_of,
)
from paipu.games.duel.rules.effects.keywords import keyword_named

# Headers that say that a column is no field, whatever it holds. A first with none numbers the rows.
_NOTES = re.compile(
    r"(notes?|comments?|flavou?r|id|no|number|index|row|column 1)(?![a-z0-9])"
    r"|#|备注|说明|描述|编号|序号|備註|備注|說明|編號|序號"
)
_CHINESE_NAME = re.compile("[\u4e00-\u9fff]{1,8}")


def note_ignored(rows: Sequence[Row], remarks: Remarks) -> None:
    for header in other_columns(rows):
        remarks.add("columns ignored", header)


def check_others(rows: Sequence[Row], optional: Sequence[str]) -> None:
    """Refuses a column that holds an optional field under an unknown header, and would be lost."""
    for header, filled in other_columns(rows).items():
        for field in () if field_named(header) or is_notes(header) else optional:
            if lost := _holding(field, header, filled):
                value = lost[0].others[header]
                written = quoted(text_of(value)) if isinstance(value, list) else shown(value)
                raise PaipuError(
                    f"{lost[0].where}: {quoted(header)} is no field, so its {written} would be "
                    f"lost; put such values under the header {field}, or head the column notes"
                )


def is_notes(header: str) -> bool:
    return bool(_NOTES.match(plain(header)))


def without_columns(rows: Sequence[Row], headers: Collection[str]) -> list[Row]:
    return [
        replace(row, others={key: cell for key, cell in row.others.items() if key not in headers})
        for row in rows
    ]


def other_columns(rows: Sequence[Row]) -> dict[str, list[Row]]:
    """Each header that is not read, with the rows that have something under it."""
    columns: dict[str, list[Row]] = {}
    for row in rows:
        for header, value in row.others.items():
            if not is_blank(value):
                columns.setdefault(header, []).append(row)
    return columns


def _holding(field: str, header: str, rows: list[Row]) -> list[Row]:
    """The rows in which the column plainly gives a `field` that they would otherwise lack."""
    if field == "keywords":
        marks = zip(rows, _marks(header, [_words(row, header) for row in rows]), strict=True)
        return [row for row, marked in marks if marked and marked - set(keywords_in(row))]
    if any(field in row.fields for row in rows):
        return []
    if field == "zh":  # unlike kinds or rarities, names do not repeat
        cells = [" ".join(_words(row, header)) for row in rows]
        named = all(map(_CHINESE_NAME.fullmatch, cells)) and len(set(cells)) == len(cells) > 1
        return rows if named and all(name_in(row, "name").isascii() for row in rows) else []
    numbers = [row for row in rows if numeral(row.others[header])]
    return numbers if 2 * len(numbers) > len(rows) else []


def _words(row: Row, header: str) -> list[str]:
    return split_words(text_of(row.others[header])[:FIELD_CHARS])


def _marks(header: str, cells: list[list[str]]) -> list[set[str]]:
    """The keywords of each cell that is mostly keywords, or is a tick in a column named for one."""
    if keyword := keyword_named(header[:FIELD_CHARS]):
        unticked = ("0", "false", "no", "n", "否")
        return [set() if plain(" ".join(words)) in unticked else {keyword.name} for words in cells]
    every = {word for words in cells for word in words}
    names = {word: keyword.name for word in every if (keyword := keyword_named(word))}
    named = [[names[word] for word in words if word in names] for words in cells]
    pairs = zip(named, cells, strict=True)
    return [set(found) if 2 * len(found) >= len(words) else set() for found, words in pairs]
