"""A hand or a board with one item more or one fewer. Places count from 1."""

from typing import TypeVar

T = TypeVar("T")

_NO_PLACE = "there is no such place"


def inserted(row: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    if not 1 <= place <= len(row) + 1:
        raise IndexError(_NO_PLACE)
    return (*row[: place - 1], item, *row[place - 1 :])


def without(row: tuple[T, ...], place: int) -> tuple[T, ...]:
    if not 1 <= place <= len(row):
        raise IndexError(_NO_PLACE)
    return row[: place - 1] + row[place:]
