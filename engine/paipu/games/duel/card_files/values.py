"""The names, numbers and keywords in a row's cells."""

import json
import re

from paipu import _limits
from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.games.duel.card_files.rows import FIELD_CHARS, Row, plain
from paipu.games.duel.rules.cards import MOST_POINTS
from paipu.games.duel.rules.pools.validation import checked_keywords

_NOTHING = {"", "-", "–", "—", "none", "null", "n/a", "na", "无", "無"}
# Three zeros after a mark are a thousand in one locale and decimals in another, so are not taken.
_NUMBER = re.compile(r"'?(\+?[0-9]{1,12}(?:[.,](?!000$)[0-9]{0,12})?(?:e[+-]?[0-9]{1,2})?)")


def shown(value: object) -> str:
    """A value as a file spells it, rather than as Python does."""
    if isinstance(value, (list, dict)):
        return "a list" if isinstance(value, list) else "a set of named values"
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    return quoted(value) if isinstance(value, (str, int)) else str(value)


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and plain(value) in _NOTHING)


def name_in(row: Row, field: str) -> str:
    name = row.fields.get(field, "")
    if not isinstance(name, str) or re.search("[\ud800-\udfff]", name):
        raise PaipuError(f"{row.where}, {field}: {shown(name)} is not a name")
    name = " ".join(name.split())
    if not name:
        raise PaipuError(f"{row.where}, {field}: it is missing")
    if len(name) > _limits.NAME_CHARS:
        problem = f"is longer than {_limits.NAME_CHARS} characters"
        raise PaipuError(f"{row.where}, {field}: {quoted(name)} {problem}")
    return name


def number_in(row: Row, field: str, least: int, default: int | None = None) -> int:
    value = row.fields.get(field)
    wanted = f"a whole number from {least} to {MOST_POINTS}"
    if value is None or value == "":
        if default is None:
            raise PaipuError(f"{row.where}, {field}: it is missing; give {wanted}")
        return default
    number = points(value)
    if number is None or number < least:
        raise PaipuError(f"{row.where}, {field}: {shown(value)} is not {wanted}")
    return number


def points(value: object) -> int | None:
    """The value as a whole number that a card could have."""
    written = numeral(value)
    number = float(written[1].replace(",", ".")) if written else -1.0
    return int(number) if number.is_integer() and 0 <= number <= MOST_POINTS else None


def numeral(value: object) -> re.Match[str] | None:
    return _NUMBER.fullmatch(plain(value if isinstance(value, str) else shown(value)))


def text_of(given: object) -> str:
    """A cell's text, or that of a list's items."""
    parts = given[:FIELD_CHARS] if type(given) is list else [given]
    return " ".join([p if isinstance(p, str) else shown(p) for p in parts if not is_blank(p)])


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\s,;|/+&、，；]+", text)


def keywords_in(row: Row) -> tuple[str, ...]:
    given = row.fields.get("keywords")
    try:
        parts = given if type(given) is list else [given]
        if len(parts) > FIELD_CHARS or len(text := text_of(given)) > FIELD_CHARS:
            raise PaipuError(f"they are longer than the limit of {FIELD_CHARS} characters")
        for part in parts:
            if not (part is None or isinstance(part, str)):
                raise PaipuError(f'{shown(part)} is no keyword; write them like "taunt, shield"')
        return checked_keywords(split_words(text))
    except PaipuError as error:
        raise PaipuError(f"{row.where}, keywords: {error}") from None
