"""Reads what people type, from a terminal or from a pipe."""

import contextlib
import sys

from paipu import _limits
from paipu._words import printable
from paipu.cli.terminal import console

_LONGEST_LINE = 4 * _limits.ACTION_CHARS + 8  # in bytes; a longer one is cut, and still refused


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def read_line(prompt: str) -> str:
    """The next line, trimmed. Raises `EOFError` at the end of the input."""
    prompt = printable(prompt)
    if is_interactive():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (gives `input` editing and history)
        return input(prompt).strip()
    sys.stdout.write(prompt)
    sys.stdout.flush()
    # In a script, unlike at a keyboard, a blank line does not mean "yes".
    while not (typed := _piped_line().strip("\ufeff").strip()):
        pass
    console.line(typed[: _limits.NAME_CHARS])
    return typed


def _piped_line() -> str:
    stream = getattr(sys.stdin, "buffer", sys.stdin)
    line = rest = stream.readline(_LONGEST_LINE)
    while rest and rest[-1:] not in (b"\n", "\n"):
        rest = stream.readline(_LONGEST_LINE)
    if not line:
        raise EOFError
    if isinstance(line, str):
        return line
    for encoding in ("utf-8", sys.stdin.encoding):
        with contextlib.suppress(UnicodeDecodeError):
            return str(line, encoding)
    return str(line, "gb18030", "replace")
