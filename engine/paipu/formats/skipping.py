"""Tells the files of no known format that could hold games from those that may be skipped."""

import re
from pathlib import PurePath

from paipu.formats.archives import HEAD_BYTES
from paipu.formats.text.titles import is_short_prose, names_a_game
from paipu.system.text_files import encoding_of, lenient_lines

# How the names of records, stores and archives end.
SUFFIXES = frozenset(
    {".paipu", ".txt", ".text", ".log", ".json", ".jsonl", ".ndjson", ".xml", ".db", ".sqlite"}
    | {".sqlite3", ".gz", ".tgz", ".tar", ".zip", ".7z", ".rar", ".xz", ".bz2", ".zst"}
    | {".mjlog", ".mjson", ".mjai"}
)
_SUFFIX = re.compile(r"\.(?!\d+$)[a-z0-9]{1,8}")
_NO_RECORD = re.compile(r"^readme|^licen[cs]e|receipt|\.seal$|^thumbs\.db$")


def could_hold_games(name: str, head: bytes, given_encoding: str | None) -> bool:
    """Whether it has a Game tag; or is named as a record might be, and holds more than a title."""
    path = PurePath(name.lower())
    if path.name.partition(".")[0] in ("", "readme"):
        return False
    text = lenient_lines(iter([head]), name, encoding_of(head, given_encoding))
    lines = [line for line in text if line.strip()]
    if names_a_game(lines):
        return True
    suffixes = list(filter(_SUFFIX.fullmatch, path.suffixes))
    if _NO_RECORD.search(path.name) or (suffixes and SUFFIXES.isdisjoint(suffixes)):
        return False
    return len(head) >= HEAD_BYTES or b"\0" in head or not is_short_prose(lines)
