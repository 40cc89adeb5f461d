"""Finds the XML documents in a file, and reads their elements. Entities and DTDs are refused."""

import re
from collections.abc import Callable, Iterator
from typing import NoReturn
from xml.parsers import expat

from paipu._errors import OverLimit, PaipuError
from paipu.system.text_files import NOT_TEXT, is_garbled

DOCUMENT_CHARS = 1_000_000


def xml_documents(lines: Iterator[str], root: str) -> Iterator[tuple[int, str]]:
    """Each document with its first line's number. It runs until the next `root` begins."""
    starts = re.compile(rf"<\?xml\b|<!DOCTYPE\b|<{root}\b")
    held: list[str] = []
    first, size, has_root = 1, 0, False
    for number, line in enumerate(lines, 1):
        begin = 0
        for start in starts.finditer(line):
            if has_root:
                _check_size(size + start.start() - begin, first)
                yield first, "\n".join([*held, line[begin : start.start()]]).lstrip()
                held, size, begin = [], 0, start.start()
            has_root = start[0] == f"<{root}"
        if not held:
            first = number
        if held or line.strip():
            size += len(line) - begin + 1
            _check_size(size, first)
            held.append(line[begin:])
    if held:
        yield first, "\n".join(held).lstrip()


def read_elements(text: str, line: int, element: Callable[[str, dict[str, str]], None]) -> None:
    """Calls `element` with each one's name and attributes. The text begins on that `line`."""
    if is_garbled(text):
        raise PaipuError(NOT_TEXT)
    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = _refuse_doctype  # the only place where entities are declared
    parser.StartElementHandler = element
    try:
        parser.Parse(text, False)
    except expat.ExpatError as error:
        place = f"line {line + error.lineno - 1}, column {error.offset + 1}"
        problem = expat.ErrorString(error.code)
        raise PaipuError(f"the XML goes wrong at {place}: {problem}") from None
    try:
        parser.Parse("", True)
    except expat.ExpatError:
        raise PaipuError("the XML ends too soon: it is cut short, or a tag is left open") from None


def _check_size(size: int, line: int) -> None:
    if size > DOCUMENT_CHARS:
        raise OverLimit(f"line {line}: an XML document has at most {DOCUMENT_CHARS:,} characters")


def _refuse_doctype(*declared: object) -> NoReturn:
    raise PaipuError("it has a DOCTYPE, and paipu reads no DTD or entities; remove it")
