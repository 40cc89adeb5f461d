"""Finds the JSON documents in a file, whether each has a line to itself or runs over many."""

from collections.abc import Iterator

import msgspec

from paipu._errors import PaipuError

_MOST_CHARS = 32_000_000  # of one document


def documents(lines: Iterator[str]) -> Iterator[tuple[int, str]]:
    """The text of each, with its first line's number. What is damaged is passed on as it is."""
    held: list[str] = []
    first = size = 0
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        if _is_whole(line) and (not held or line.startswith("{")) and len(line) > 200:
            if held:
                yield first, "\n".join(held)
            held, size = [], 0
            yield number, line
            continue
        if not held:
            first = number
        held.append(line)
        size += len(line)
        if size > _MOST_CHARS:
            raise PaipuError(
                f"line {first}: a JSON document has at most {_MOST_CHARS:,} characters"
            )
        if line.rstrip() in ("}", "]") and _is_whole(text := "\n".join(held)):
            held, size = [], 0
            yield first, text
    if held:
        yield first, "\n".join(held)


def _is_whole(text: str) -> bool:
    try:
        msgspec.json.decode(text, type=msgspec.Raw)
    except (ValueError, RecursionError):
        return False
    return True
