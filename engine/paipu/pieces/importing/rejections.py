"""Turns what goes wrong with one game into a `Rejected`, so that the next is still read."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec

from paipu._data_errors import explain_data_error
from paipu._errors import OverLimit, PaipuError
from paipu._words import quoted
from paipu.core.model.hooks.importer import Rejected, Transcript
from paipu.system.notices import notify

MOST_REJECTED = 10_000  # in one file

T = TypeVar("T")
S = TypeVar("S", bound=msgspec.Struct)
Found = Iterator[Transcript | Rejected]


class Unsupported(PaipuError):
    """The game was played under rules that paipu lacks, so it cannot be judged."""


def attempt(place: str, read: Callable[..., T], *arguments: Any) -> T | Rejected:
    try:
        return read(*arguments)
    except PaipuError as error:
        return rejection(place, error)


def rejection(place: str, error: PaipuError) -> Rejected:
    if isinstance(error, Unsupported):
        return Rejected(place, str(error), "unsupported")
    if isinstance(error, OverLimit):
        return Rejected(place, str(error), "over_limit")
    return Rejected(place, str(error))


@contextmanager
def within(part: str) -> Iterator[None]:
    """Names the part of a game in which a fault lies. Other rules are no fault of one part."""
    try:
        yield
    except Unsupported:
        raise
    except PaipuError as error:
        raise type(error)(f"{part}: {error}") from None


def shaped(value: Any, kind: type[T]) -> T:
    """Decoded JSON as a `kind`. A number may be given as text."""
    try:
        return msgspec.convert(value, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise PaipuError(explain_data_error(error)) from None


def shaped_document(value: Any, kind: type[S]) -> S:
    """A whole match, likewise. A key that is not read is named, if it could hold a game."""
    document = shaped(value, kind)
    for key, held in value.items():
        if held and isinstance(held, (list, dict)) and key not in kind.__struct_encode_fields__:
            notify(f"ignored the key {quoted(key)}")
    return document


def with_rejections_limited(found: Iterable[T | Rejected]) -> Iterator[T | Rejected]:
    """Stops a file of millions of scraps from becoming millions of findings."""
    rejected = 0
    for game in found:
        rejected += isinstance(game, Rejected)
        if isinstance(game, Rejected) and rejected > MOST_REJECTED:
            problem = f"over {MOST_REJECTED:,} of its games could not be read, so reading stopped"
            raise OverLimit(f"{game.place}: {problem}")
        yield game
