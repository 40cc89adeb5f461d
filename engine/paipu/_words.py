"""Wording for people: either language, and users' text made safe to show."""

import re
import unicodedata
from collections.abc import Sequence

# Control codes, line separators, lone surrogates, and the marks that reverse reading order.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """`text` on one line, with anything that a terminal would obey spelled out instead."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(value: object) -> str:
    """A user's value, short and safe enough for an error message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = printable(repr(value))
    return text if len(text) <= 60 else text[:57] + "..."


def padded(labels: Sequence[str]) -> list[str]:
    """Each with the spaces that make it as wide as the widest, on a terminal."""
    widths = [
        sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in label) for label in labels
    ]
    return [label + " " * (max(widths) - widths[place]) for place, label in enumerate(labels)]


def say(lang: str, english: str, chinese: str) -> str:
    return chinese if lang == "zh" else english


def name_of(seat: int, names: Sequence[str], lang: str) -> str:
    if 0 <= seat < len(names):
        return printable(names[seat])
    return say(lang, f"seat {seat}", f"座位{seat}")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def ordinal(number: int) -> str:
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
