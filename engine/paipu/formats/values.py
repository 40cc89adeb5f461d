"""JSON values as both formats spell them."""

import re
from typing import Any, TypeVar

import msgspec

from paipu._errors import PaipuError
from paipu._words import printable, quoted
from paipu.formats.results import ReadError

T = TypeVar("T")
FORMAT_VERSION = 1

# What JSON leaves bare, though a terminal would obey it or an editor break the line at it.
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]")


def json_text(value: object) -> str:
    return _UNSAFE.sub(lambda at: f"\\u{ord(at[0]):04x}", msgspec.json.encode(value).decode())


def json_value(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except RecursionError:
        raise ReadError("the JSON is nested too deep", "over_limit") from None
    except ValueError as error:
        raise PaipuError(str(error)) from None


def converted(value: object, kind: type[T], what: str) -> T:
    try:
        return msgspec.convert(value, kind, strict=False)  # data frames write 1 as 1.0
    except (ValueError, RecursionError) as error:
        raise PaipuError(f"bad {what}: {printable(str(error)[:200])}") from None


def from_hex(value: object, what: str) -> bytes | None:
    try:
        return None if value is None else bytes.fromhex(value)  # type: ignore[arg-type]
    except (ValueError, TypeError):
        raise PaipuError(f"{what} must be hex digits, not {quoted(value)}") from None


def check_version(version: object) -> None:
    if version not in (FORMAT_VERSION, str(FORMAT_VERSION)):
        raise ReadError(
            f"it has format version {quoted(version)}, and this paipu reads up to version "
            f"{FORMAT_VERSION}; upgrade paipu",
            "unsupported",
        )
