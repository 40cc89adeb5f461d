"""The lines of `surface.txt`, and what counts as breaking one.

`subject {a, b}` is a set, which may grow. `subject (a, b=1, *, c=2)` is what a caller gives: it may
gain parts that have defaults, and those before the `*` keep their places.
"""

import re
from itertools import takewhile

_LINE = re.compile(r"(.+?) ([({])(.*)[)}]")


def group(subject, parts):
    return f"{subject} {{{', '.join(sorted(set(parts)))}}}"


def row(subject, parts):
    return f"{subject} ({', '.join(parts)})"


def breaks(pinned, present):
    """In words, each way that a program written for `pinned` could fail on `present`."""
    now = _parsed(present)
    for (subject, bracket), old in _parsed(pinned).items():
        new = now.get((subject, bracket))
        if new is None:
            yield f"{subject} is gone"
            continue
        # A part that had to be given may gain a default.
        new = [name if (name := part.partition("=")[0]) in old else part for part in new]
        if lost := [part for part in old if part not in new]:
            yield f"{subject} has lost {', '.join(lost)}"
        elif bracket == "(":
            placed = list(takewhile(lambda part: part != "*" and not part.startswith("**"), old))
            if new[: len(placed)] != placed:
                yield f"{subject} has moved one of {', '.join(placed)}"
            if needed := [part for part in new if part not in old and not re.search("[=*]", part)]:
                yield f"{subject} now needs {', '.join(needed)}"


def _parsed(lines):
    matches = [_LINE.fullmatch(line) for line in lines]
    parsed = {(m[1], m[2]): m[3].split(", ") if m[3] else [] for m in matches}
    assert len(parsed) == len(lines), "two lines have one subject"
    return parsed
