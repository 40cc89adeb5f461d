"""Finds the JSON documents in a file: one to a line, each over many lines, or all in one list."""

import json
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, TypeVar

import msgspec

from paipu._data_errors import explain_data_error
from paipu._errors import OverLimit, PaipuError
from paipu.core.model.hooks.importer import Rejected
from paipu.pieces.importing.rejections import rejection, with_rejections_limited
from paipu.system.json_limits import check_json, without_repeats
from paipu.system.text_files import NOT_TEXT, is_garbled

DOCUMENT_BYTES = 32_000_000
LIST_COMMAS = 4_000_000  # which bound the entries of a list before it is split
LIST_ENTRIES = 100_000

_ADVICE = "put each match on a line of its own"

T = TypeVar("T")
Read = Callable[[str, Any], Iterator[T]]
IsOne = Callable[[list[msgspec.Raw]], bool]


def is_json(head: str) -> bool:
    return head.lstrip().startswith(("{", "["))


def games_in_json(
    lines: Iterator[str], read: Read[T], is_one: IsOne = lambda entries: False
) -> Iterator[T | Rejected]:
    """What `read` finds in each decoded document, given also its place. It may raise `PaipuError`.

    A list holds many documents, unless `is_one` says of its entries that they make up one.
    """
    found = (_games_in(data, line, read, is_one) for line, data in _documents(lines))
    return with_rejections_limited(chain.from_iterable(found))


def json_documents(lines: Iterator[str]) -> Iterator[tuple[int, str]]:
    """Each document's text, with the number of its first line."""
    return ((line, _text(data)) for line, data in _documents(lines))


def _games_in(data: bytes, line: int, read: Read[T], is_one: IsOne) -> Iterator[T | Rejected]:
    try:
        entries = _entries(data, is_one)
        if entries is None:
            yield from read(f"line {line}", decoded(_text(data), line))
            return
    except PaipuError as error:
        yield rejection(f"line {line}", error)
        return
    for number, entry in enumerate(entries, 1):
        place = f"line {line}, match {number}"
        try:
            yield from read(place, decoded(_text(entry)))
        except PaipuError as error:
            yield rejection(place, error)


def decoded(text: str, line: int = 1) -> Any:
    """The value of JSON that begins on that line of its file."""
    if is_garbled(text):
        raise PaipuError(NOT_TEXT)
    check_json(text)
    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        error.lineno += line - 1
        is_joined = error.msg == "Extra data" and text[error.pos] in "[{"
        raise PaipuError(explain_data_error(error) + f"; {_ADVICE}" * is_joined) from None
    except ValueError:
        raise PaipuError("it has a number of thousands of digits") from None


def _documents(lines: Iterator[str]) -> Iterator[tuple[int, bytes]]:
    """Each document with its first line's number. What is damaged is passed on as it is."""
    held = bytearray()  # as text, one emoji would make it four times the size
    first, margin, last, is_one_line = 0, "", "", False
    for number, line in enumerate(lines, 1):
        unindented = line.lstrip() if is_one_line and last in "]}" else line.removeprefix(margin)
        if held and _begins_another(unindented, last):
            yield from _taken(held, first)
        if not held:
            if not line.strip():
                continue
            first, margin = number, line[: len(line) - len(line.lstrip())]
        if ending := line.rstrip()[-1:]:
            last, is_one_line = ending, number == first
        held += line.encode(errors="surrogatepass")
        held += b"\n"
        if len(held) > DOCUMENT_BYTES:
            problem = f"a JSON document has at most {DOCUMENT_BYTES:,} bytes; {_ADVICE}"
            raise OverLimit(f"line {first}: {problem}")
    if held:
        yield from _taken(held, first)


def _begins_another(line: str, last: str) -> bool:
    """Whether the line is not indented, and in JSON could not follow the character before it."""
    if not line[:1].strip():
        return False
    return line[0] not in ",]}" if last in "]}" else line[0] in "[{" and last not in "[,:"


def _taken(held: bytearray, first: int) -> list[tuple[int, bytes]]:
    """A last line that is whole by itself ends no document: the one before it was cut short."""
    data = bytes(held).rstrip()
    held.clear()
    start = data.rfind(b"\n") + 1
    if start and data.startswith((b"{", b"["), start) and _is_whole(data[start:]):
        return [(first, data[:start]), (first + data.count(b"\n"), data[start:])]
    return [(first, data)]


def _is_whole(data: bytes) -> bool:
    try:
        msgspec.json.decode(data, type=msgspec.Raw)
    except (msgspec.DecodeError, RecursionError):
        return False
    return True


def _entries(data: bytes, is_one: IsOne) -> list[msgspec.Raw] | None:
    """A list of documents, not yet decoded, so that each is held to the limits by itself."""
    if not data.lstrip().startswith(b"["):
        return None
    if data.count(b",") > LIST_COMMAS:
        raise OverLimit(f"the list has more than the limit of {LIST_COMMAS:,} commas; {_ADVICE}")
    try:
        entries = msgspec.json.decode(data, type=list[msgspec.Raw])
    except (msgspec.DecodeError, RecursionError):
        return None  # decoding it whole will say what is wrong
    if len(entries) > LIST_ENTRIES:
        raise OverLimit(f"the list has more than the limit of {LIST_ENTRIES:,} entries; {_ADVICE}")
    return None if not entries or is_one(entries) else entries


def _text(data: bytes | msgspec.Raw) -> str:
    return bytes(data).decode(errors="surrogatepass")
